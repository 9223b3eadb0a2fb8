"""Builds the reference entry of each primitive, function and field, from the schemas and the docstrings."""

from __future__ import annotations

import inspect
import json
from collections.abc import Iterator
from typing import NamedTuple

from boardkit.loading.plugins import Plugins, installed_plugins
from boardkit.loading.shapes import Schema, read_schema
from boardkit.rules.formulas.functions import FUNCTIONS

_TYPE_NAMES = {
    "string": "word",
    "integer": "whole number",
    "number": "number",
    "boolean": "`true` or `false`",
    "array": "list",
    "object": "mapping",
}
_MANUAL_PAGES = {"pack": "format.md", "scenarios": "testing.md"}


class FieldEntry(NamedTuple):
    name: str
    value: str
    meaning: str


class Entry(NamedTuple):
    """One entry of the reference. Its texts are Markdown."""

    name: str
    title: str
    description: str
    fields: tuple[FieldEntry, ...] = ()
    example: str = ""


def _describe_type(part: Schema, document: str) -> str:
    """Describes in a few words which values a schema allows, with links to the definitions."""
    if reference := part.get("$ref") or part.get("then", {}).get("$ref"):
        name = reference.partition("#/$defs/")[2]
        return f"[{name}]({_MANUAL_PAGES[document]}#{name})" if name else "[effect](primitives.md)"
    if "enum" in part or "const" in part:
        return ", ".join(f"`{choice}`" for choice in part.get("enum") or [part["const"]])
    types, words = part.get("type", []), []
    for kind in [types] if isinstance(types, str) else types:
        inner = part.get({"array": "items", "object": "additionalProperties"}.get(kind, ""))
        content = _describe_type(inner, document) if isinstance(inner, dict) else ""
        words.append(f"{_TYPE_NAMES[kind]} ({content})" if content and content != "mapping" else _TYPE_NAMES[kind])
    return " or ".join(words)


def _field_entries(part: Schema, document: str, prefix: str = "") -> Iterator[FieldEntry]:
    for name, field in part.get("properties", {}).items():
        notes = [field.get("description", ""), *["Required."] * (name in part.get("required", ()))]
        if "default" in field:
            notes.append(f"Default: `{json.dumps(field['default'], ensure_ascii=False).strip(chr(34))}`.")
        yield FieldEntry(prefix + name, _describe_type(field, document), " ".join(notes))
        for step, inner in (("", field), ("[]", field.get("items")), (".ID", field.get("additionalProperties"))):
            if isinstance(inner, dict):
                yield from _field_entries(inner, document, f"{prefix}{name}{step}.")


def _schema_entry(name: str, part: Schema, document: str = "pack", note: str = "") -> Entry:
    fields, others = tuple(_field_entries(part, document)), part.get("additionalProperties")
    if not fields and part.get("examples"):
        note = ", ".join(f"`{example}`" for example in part["examples"])
    elif not fields and isinstance(others, dict) and "enum" in others:
        note = f"Each is one of {_describe_type(others, document)}. {others['description']}"
    return Entry(name, name, f"{part.get('description', '')} {note}".strip(), fields, part.get("x-example", ""))


def primitives(plugins: bool = True) -> list[Entry]:
    """The entries of the built-in primitives and the plugins'. With `plugins` false, only bundled plugins count."""
    found = {name: part for name, part in read_schema("effects")["properties"].items() if name not in ("then", "else")}
    owners = {}
    for owner, plugin in installed_plugins().items():
        if plugins or getattr(plugin, "__name__", "").startswith("boardkit_packs."):
            for name, primitive in Plugins({owner: plugin}).primitives().items():
                found[name], owners[name] = primitive.schema, f" It comes from the plugin `{owner}`."
    main = {name: part["x-main"] for name, part in found.items() if "x-main" in part}
    short = {name: f"`{name}: X` stands for `{name}: {{{argument}: X}}`." for name, argument in main.items()}
    return [_schema_entry(name, part, note=short.get(name, "") + owners.get(name, "")) for name, part in found.items()]


def functions() -> Iterator[Entry]:
    for name, function in FUNCTIONS.items():
        arguments = [
            f"{one.name}…" if one.kind is one.VAR_POSITIONAL else one.name + "?" * (one.default is not one.empty)
            for one in list(inspect.signature(function).parameters.values())[1:]
        ]
        description, _, example = (" ".join(part.split()) for part in str(function.__doc__).partition("Example:"))
        yield Entry(name, f"{name}({', '.join(arguments)})", description, (), example)


def whole_pack() -> Entry:
    return _schema_entry("pack.yaml", read_schema("pack"))


def definitions(document: str) -> list[Entry]:
    return [_schema_entry(name, part, document) for name, part in read_schema(document)["$defs"].items()]


def sections() -> Iterator[Entry]:
    """An entry for each top-level section of a pack, listing the fields inside that section."""
    for name, part in read_schema("pack")["properties"].items():
        held = _definitions_in(part)
        own = _schema_entry(name, part)
        yield own._replace(
            fields=own.fields or (_schema_entry(name, read_schema("pack")["$defs"][held[0]]).fields if held else ())
        )


def inner_fields() -> Iterator[Entry]:
    """An entry for each nested field, such as `card.copies` or `money.step`, with the example of its section."""
    pack, done = read_schema("pack"), set()
    for section, part in pack["properties"].items():
        example = part.get("x-example", "")
        owners = {section: part} | {name: pack["$defs"][name] for name in _definitions_in(part)}
        for owner in [name for name in owners if name not in done and section != "deck_defaults"]:
            done.add(owner)
            for name, value, meaning in _field_entries(owners[owner], "pack"):
                yield Entry(name.rpartition(".")[2], f"{owner}.{name}", f"{meaning} ({value})", (), example)


def _definitions_in(part: Schema) -> list[str]:
    """The names of the `$defs` that a schema refers to, directly or indirectly, nearest first."""
    found, queue = [], [part]
    for one in queue:
        if isinstance(one, dict):
            name = str(one.get("$ref")).partition("#/$defs/")[2]
            if name in read_schema("pack")["$defs"] and name not in found:
                found.append(name)
                queue.append(read_schema("pack")["$defs"][name])
            queue += [inner for key, inner in one.items() if key != "patternProperties"]
    return found
