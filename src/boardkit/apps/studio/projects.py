"""A project is a draft plus the pack that it was opened from. That pack's files are kept, and never rewritten."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import os
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import NotRequired, TypedDict

from boardkit import BoardkitError
from boardkit.authoring.drafts import (
    Draft,
    differences,
    in_own_languages,
    installed_base,
    read_draft,
    read_faulty_draft,
)
from boardkit.engine import limits
from boardkit.errors import Fault, PackError
from boardkit.loading.chain import PackSource, main_file, read_chain
from boardkit.loading.exporting import extract_pictures, free_name
from boardkit.loading.files import MAIN_FILES, Folder, ZippedFolder
from boardkit.loading.loader import read_edition
from boardkit.loading.nodes import NOWHERE, FaultLog
from boardkit.loading.plugins import named_packs
from boardkit.loading.proofreading.editions import Edition
from boardkit.loading.yaml.writer import as_yaml
from boardkit.text.catalogs import STUDIO as MESSAGES

_MANIFEST_FILE = ".studio.json"
_IGNORED_FOLDERS = {"__pycache__", "node_modules", "venv", "build"}


class SourcePack(TypedDict):
    base: str | None
    """The name of the installed pack that it extends, directly or through other packs."""
    folder: str | None
    """The path, within `files`, of the folder of the pack that was opened."""
    files: dict[str, str]
    """The content of each of the pack's files, in base 64, keyed by path."""


class Project(TypedDict):
    draft: Draft
    origin: SourcePack
    id: NotRequired[str]
    faults: NotRequired[list[str]]
    """What was wrong in the file that it was opened from."""


def opened(source: PackSource) -> Project:
    return opened_with_faults(source)[0]


def opened_with_faults(source: PackSource) -> tuple[Project, list[Fault]]:
    """A pack as a project, and the faults that keep it from loading. Raises PackError if it cannot even be read."""
    assert not isinstance(source, Mapping)
    folder, main = main_file(source, FaultLog())
    if project := _restore_exported_project(folder):
        return project, []
    draft, faults = _draft_and_faults(source)
    origin = SourcePack(base=installed_base(source), folder=None, files={})
    installed = {path.resolve() for path in named_packs().values()}
    if folder.real in installed:
        del draft["id"]
    elif main in MAIN_FILES:
        folders = [layer.folder for layer in read_chain(source, FaultLog()) if layer.folder]
        own = [one for one in folders if one.real not in installed]
        # Keep the folders' relative positions, because a pack refers to its base by a relative path.
        top = Path(os.path.commonpath([one.real.parent for one in own]))
        for one in own:
            inside = one.real.relative_to(top)
            origin["files"] |= {(inside / name).as_posix(): text for name, text in _base64_files(one)}
        # A pack with faults cannot be a base. Its files are kept all the same.
        origin["folder"] = None if faults else folder.real.relative_to(top).as_posix()
    return Project(draft=draft, origin=origin), faults


def _draft_and_faults(source: PackSource) -> tuple[Draft, list[Fault]]:
    try:
        return read_draft(source), []
    except PackError as error:
        with suppress(ValueError):
            if draft := read_faulty_draft(source):
                return _validate_draft_structure(draft), [fault for fault in error.faults if not fault.warning]
        raise


def _base64_files(folder: Folder) -> Iterator[tuple[str, str]]:
    if isinstance(folder, ZippedFolder):
        names = [str(path.relative_to(folder.inside)) for path in folder.files()]
    else:
        names = [path.relative_to(folder.real).as_posix() for path in folder.real.rglob("*") if path.is_file()]
    size = 0
    for name in sorted(names):
        steps = name.split("/")
        is_private = any(step in _IGNORED_FOLDERS or (step[0] == "." and step != ".schemas") for step in steps)
        content = None if is_private else folder.read(name, NOWHERE, FaultLog(), limits.ZIP_BYTES)
        if (size := size + len(content or b"")) > limits.ZIP_BYTES:
            raise BoardkitError(MESSAGES("folder_too_big", folder=str(folder.path), limit=limits.ZIP_BYTES // 10**6))
        if content is not None:
            yield name, base64.b64encode(content).decode()


def _restore_exported_project(folder: Folder) -> Project | None:
    """Restores the project of a pack that the studio exported. Returns None if any of its files has since changed."""

    def content(name: str) -> bytes:
        return folder.read(name, NOWHERE, FaultLog(), limits.EXPORT_BYTES) or b""

    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        record = json.loads(content(_MANIFEST_FILE))
        if all(_sha256_hex(content(name)) == digest for name, digest in record["written"].items()):
            files = {name: base64.b64encode(content(name)).decode() for name in record["kept"]}
            if all(_sha256_hex(content(name)) == digest for name, digest in record["kept"].items()):
                draft = _validate_draft_structure(record["draft"]) if "draft" in record else None
                source = folder.archive.path if isinstance(folder, ZippedFolder) else folder.path
                origin = SourcePack(base=record["base"], folder=record["folder"], files=files)
                return Project(draft=draft or read_draft(source), origin=origin)
    return None


def _validate_draft_structure(draft: Draft) -> Draft:
    """Raises ValueError unless a draft has the structure that the forms need. Its content may still have faults."""
    lists = [draft["languages"], draft.get("board", {}).get("squares", [{}])]
    lists += [deck["cards"] or [{}] for deck in draft.get("decks", {}).values()]
    if not all(isinstance(one, list) and one for one in lists) or not all(
        isinstance(member, dict) for one in lists[1:] for member in one
    ):
        raise ValueError
    return draft


def _sha256_hex(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def zipped(draft: Draft, origin: SourcePack, lang: str, *, has_faults: bool) -> bytes:
    """A zip of the pack: the original pack's files, unchanged, plus a layer that holds the draft's changes."""
    kept = {name: base64.b64decode(text) for name, text in origin["files"].items()}
    written = _generate_pack_files(deepcopy(draft), origin, kept, lang)
    record: dict[str, object] = {"base": origin["base"], "folder": origin["folder"]}
    for key, files in (("written", written), ("kept", kept)):
        record[key] = {name: _sha256_hex(content) for name, content in files.items()}
    # A pack with faults cannot be loaded, so the draft itself is stored too, to let the studio reopen it.
    written[_MANIFEST_FILE] = json.dumps(record | ({"draft": draft} if has_faults else {}), indent=1).encode()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (written | kept).items():
            archive.writestr(f"{draft['id']}/{name}", content)
    return file.getvalue()


def _generate_pack_files(draft: Draft, origin: SourcePack, kept: Mapping[str, bytes], lang: str) -> dict[str, bytes]:
    extends = f"./{origin['folder']}" if origin["folder"] else origin["base"]
    layer = in_own_languages(draft)
    if extends is not None:
        layer = {"format": 1, "id": draft["id"], "extends": extends} | differences(_base_draft(origin, kept), draft)
    files = dict(kept)
    board = layer.get("replace", layer).get("board", {})
    sections = {key: _edited_members(layer.get(key, {}), is_variant=extends is not None) for key in ("decks", "kinds")}
    with_cards = {name: deck for name, deck in sections["decks"].items() if "cards" in deck}
    extract_pictures({"board": board, "decks": with_cards, "kinds": sections["kinds"]}, files)
    for name, deck in with_cards.items():
        cards, deck["cards"] = deck["cards"], free_name(f"decks/{name}", "yaml", files)
        files[deck["cards"]] = as_yaml(cards).encode()
    files["pack.yaml"] = f"# {MESSAGES('heading').render(lang)}\n{as_yaml(layer)}".encode()
    return {name: content for name, content in files.items() if name not in kept}


def _edited_members(section: Draft, is_variant: bool) -> Draft:
    is_edit = is_variant and section.keys() <= {"remove", "change", "add"}
    return section.get("change", {}) | section.get("add", {}) if is_edit else section


def bases_of(origin: SourcePack) -> list[Edition]:
    """The packs that a draft will extend when it is exported, the nearest first."""
    return _read_bases(origin["base"], origin["folder"], tuple(origin["files"].items()))


@lru_cache(maxsize=1)
def _read_bases(base: str | None, folder: str | None, files: tuple[tuple[str, str], ...]) -> list[Edition]:
    sources: list[PackSource] = [named_packs().get(base, base)] if base else []
    if folder is not None:
        with suppress(PackError):
            kept = {name: base64.b64decode(text) for name, text in files}
            sources.insert(0, _base_draft(SourcePack(base=base, folder=folder, files={}), kept))
    return [edition for edition in map(read_edition, sources) if edition]


def _base_draft(origin: SourcePack, kept: Mapping[str, bytes]) -> Draft:
    if origin["folder"] is None:
        return read_draft(named_packs().get(origin["base"] or "", origin["base"] or ""))
    with tempfile.TemporaryDirectory() as place:
        file = Path(place) / "origin.zip"
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("pack.yaml", as_yaml({"extends": f"./{origin['folder']}"}))
            for name, content in kept.items():
                archive.writestr(name, content)
        return read_draft(file)
