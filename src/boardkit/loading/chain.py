"""Finds a pack, and the packs that it extends."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.loading.files import MAIN_FILES, WORKBOOK_SUFFIXES, Archive, Folder, ZippedFolder
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, Place, Source, brief, from_python
from boardkit.loading.plugins import example_packs, installed_packs, named_packs
from boardkit.loading.python_objects import PYTHON_PLUGIN, PythonObjects
from boardkit.loading.yaml.reader import read_yaml
from boardkit.text import did_you_mean

PackSource: TypeAlias = str | PathLike[str] | Mapping[str, object]


@dataclass(frozen=True, eq=False)
class Layer:
    """One pack in a chain of `extends`, as it is written, before it is merged with its base."""

    node: Node
    id: str
    folder: Folder | None = None
    declares_given: bool = False
    """Whether plugins passed to `load_pack` are used even though this pack does not list them."""
    own_plugins: Mapping[str, object] = field(default_factory=dict)
    """For a pack given as a mapping, the plugin that holds its Python functions."""
    constants: Mapping[str, object] | None = None
    """Values passed by the caller, as with `--set`, that override the pack's own constants."""


def find_pack(source: str | PathLike[str]) -> Path:
    """The main file of a pack given by its installed name, its folder or that file. Raises PackError.

    A folder that holds a pack wins over an installed pack of the same name, so that an author's edits count.
    """
    path = Path(source)
    if found := _main_file_in(path):
        return found
    installed = named_packs()
    if isinstance(source, str) and source in installed and (found := _main_file_in(installed[source])):
        return found
    if os.path.isfile(path):  # noqa: PTH113 (Path's own tests raise on some names)
        if path.suffix.lower() in (".yaml", ".yml", ".json", ".zip", *WORKBOOK_SUFFIXES):
            return path
        message = MESSAGES("not_a_pack_file")
    elif os.path.isdir(path):  # noqa: PTH112
        message = MESSAGES("no_main_file")
    else:
        message = MESSAGES("no_pack", hint=did_you_mean(source, installed), installed=list(installed) or "-")
    raise PackError([Fault(message, file=os.fspath(source))])


def _main_file_in(folder: Path) -> Path | None:
    return next((folder / name for name in MAIN_FILES if os.path.lexists(folder / name)), None)


def main_file(source: str | PathLike[str], report: FaultLog) -> tuple[Folder, str]:
    """A pack's folder, which may be inside a zip file, and the name of its main file there."""
    file = find_pack(source)
    if file.suffix.lower() != ".zip":
        return Folder(file.parent), file.name
    content = Folder(file.parent).read(file.name, Place(Source(str(file))), report, limits.ZIP_BYTES)
    if content is None:
        raise PackError(report.faults)
    return Archive(file, content, report).main_file(report)


def read_chain(source: PackSource, report: FaultLog) -> list[Layer]:
    """The pack's layers, from the first base to the pack itself."""
    if isinstance(source, str | PathLike):
        layers = [_read_layer(*main_file(source, report), report)]
    else:
        layers = [_layer_of_mapping(source, report)]
    while True:
        node = layers[-1].node
        if not isinstance(node.value, dict):
            report.stop(node.at, "empty_pack" if node.value is None else "not_a_mapping")
        if "extends" not in node.value:
            return layers[::-1]
        extends = node.value["extends"]
        folder, name = _find_base(extends, layers[-1].folder, report)
        main_files = [Path(layer.node.at.source.name).resolve() for layer in layers if layer.node.at.source]
        if Path(os.path.realpath(folder.path / name)) in main_files:
            names = [layer.id for layer in layers] + [folder.name]
            report.stop(extends.at, "extends_cycle", chain=" → ".join(names))
        if len(layers) > limits.BASES:
            report.stop(extends.at, "too_many_bases", limit=limits.BASES)
        layers.append(_read_layer(folder, name, report))


def _layer_of_mapping(source: Mapping[str, object], report: FaultLog) -> Layer:
    objects = PythonObjects()
    node = from_python(source, report, convert=objects.as_data)
    if objects.functions and isinstance(node.value, dict):
        node.value["formulas"] = Node(
            node.child("formulas").entries() | from_python(objects.named_formulas(), report).value
        )
    if objects.bots:
        # These are registered by the plugin, and would otherwise be replaced by empty bots of the same names.
        node.value["bots"] = Node(
            {name: bot for name, bot in node.child("bots").entries().items() if name not in objects.bots}
        )
    own_plugins = {PYTHON_PLUGIN: objects} if objects.functions or objects.bots else {}
    return Layer(node, "pack", declares_given=True, own_plugins=own_plugins)


def _read_layer(folder: Folder, main: str, report: FaultLog) -> Layer:
    file = folder.path / main
    exported, is_workbook = file.suffix.lower() == ".json", file.suffix.lower() in WORKBOOK_SUFFIXES
    # A JSON export embeds its pictures, so it gets no folder from which to read other files.
    source = Source(str(file), folder=None if exported else folder)
    limit = limits.EXPORT_BYTES if exported else limits.WORKBOOK_FILE_BYTES if is_workbook else limits.FILE_BYTES
    content = folder.read(main, Place(source), report, limit)
    if content is not None and is_workbook:
        from boardkit.loading.sheets.whole_packs import read_whole_pack  # openpyxl is slow to import.

        node = read_whole_pack(content, folder, main, source, report)
    else:
        node = None if content is None else read_yaml(content, source, report)
    if node is None:
        raise PackError(report.faults)
    name = folder.name if file.name in MAIN_FILES else file.stem
    return Layer(node, re.sub(r"[^\w-]+", "_", name).strip("_-")[:64] or "pack", folder if source.folder else None)


def _find_base(extends: Node, folder: Folder | None, report: FaultLog) -> tuple[Folder, str]:
    """Finds the pack that `extends` names: an installed one, or a folder inside or beside this one, but not a link."""
    name, at = extends.value, extends.at
    if not isinstance(name, str) or not name.isprintable():
        report.stop(at, "bad_extends")
    installed = installed_packs()
    if name in installed and (found := _main_file_in(installed[name])):
        return Folder(found.parent), found.name
    written = PureWindowsPath(name)
    parts, known = written.parts, [*installed, *example_packs()]
    beside = len(parts) == 2 and parts[0] == ".." and parts[1] != ".."
    if written.anchor or not parts or (".." in parts and not beside):
        report.stop(at, "base_too_far", name=brief(name))
    if isinstance(folder, ZippedFolder):
        if zipped := folder.pack_at(parts) or (name == parts[0] and folder.pack_at(("..", name))):
            return zipped
    elif folder is not None:
        candidates = [folder.real.parent / parts[1]] if beside else [folder.real.joinpath(*parts)]
        if name == parts[0]:
            candidates.append(folder.real.parent / name)
        for candidate in candidates:
            if Path(os.path.realpath(candidate)) != candidate:
                report.stop(at, "base_too_far", name=brief(name))
            if found := _main_file_in(candidate):
                shown = Path(os.path.normpath(folder.path / os.path.relpath(candidate, folder.real)))
                return Folder(shown if Path(os.path.realpath(shown)) == candidate else found.parent), found.name
        if beside:
            known = [f"../{file.parent.name}" for file in folder.real.parent.glob("*/pack.yaml")]
    # Examples are tried last, so that an author's folder wins over an example of the same name.
    if name in example_packs():
        return Folder(example_packs()[name]), MAIN_FILES[0]
    raise PackError([*report.faults, at.fault(MESSAGES("no_base", name=brief(name), hint=report.suggest(name, known)))])
