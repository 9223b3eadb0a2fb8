"""The pack's JSON Schemas, with their references followed, in a form that is quick to walk."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, TypeAlias

from boardkit.engine.model import PackData

Schema: TypeAlias = Mapping[str, Any]
"""A JSON Schema, or a part of one. The type of each value depends on its keyword."""

_YIELDING = frozenset({"at", "pin"})
_SCHEMA_FILES = {"pack.schema.json": "pack", "effects.schema.json": "effects"}
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
# An editor sees a number in `answer: 1789` or `to: 12`, so the schema allows one. Here they are words.
_WORDS = ("text", "id", "card_id", "range")
# The keywords that validation applies itself as it gives values their types; jsonschema applies any others.
_WALKED = frozenset(
    {"type", "properties", "additionalProperties", "propertyNames", "required", "items", "enum", "const", "pattern"}
    | {"minimum", "maximum", "maxLength", "minItems", "maxItems", "minProperties", "uniqueItems"}
    | {"$schema", "$defs", "$comment", "title", "description", "default", "examples"}
)


@cache
def read_schema(name: str) -> Schema:
    """The contents of `NAME.schema.json`."""
    return dict(json.loads(files("boardkit.schemas").joinpath(f"{name}.schema.json").read_text(encoding="utf-8")))


class Shape:
    """What one value may be. `name` is that of the pack schema's definition that it refers to, if any."""

    def __init__(self, schema: Schema | bool, root: Schema | None = None) -> None:
        found = dict(schema) if isinstance(schema, Mapping) else {}
        self._root = found.copy() if root is None else root
        self.name = ""
        if self._root is read_schema("pack") and "$ref" in found.get("then", ()):
            found["$ref"] = found["then"]["$ref"]  # The board, which may also be a file's name.
        while "$ref" in found:
            file, _, pointer = found.pop("$ref").partition("#")
            self._root = read_schema(_SCHEMA_FILES[file]) if file in _SCHEMA_FILES else self._root
            target = self._root
            for step in pointer.split("/")[1:]:
                target = target[step]
            if self._root is read_schema("pack") and pointer.startswith("/$defs/"):
                self.name = self.name or pointer.removeprefix("/$defs/")
            found = {**target, **found}
        self.schema = found
        self.choices: list[PackData] | None = [found["const"]] if "const" in found else found.get("enum")
        types = found.get("type") or [_JSON_TYPES.get(type(choice)) for choice in self.choices or ()]
        self.types = frozenset([types] if isinstance(types, str) else types or _JSON_TYPES.values())
        if self.name in _WORDS:
            self.types -= {"integer", "number"}
        self.required: list[str] = found.get("required", [])
        # In Python, `$` also matches before a final line break.
        self.pattern = re.compile(re.sub(r"(?<!\\)\$$", r"\\Z", found["pattern"])) if "pattern" in found else None
        self.foreign = self._root is not read_schema("pack") and any(
            keyword not in _WALKED and not keyword.startswith("x-") for keyword in found
        )

    @cached_property
    def properties(self) -> dict[str, Shape]:
        return {name: Shape(schema, self._root) for name, schema in self.schema.get("properties", {}).items()}

    @cached_property
    def entry(self) -> Shape | None:
        """The shape of the entries that `properties` does not name; None if there may be none."""
        schema = {"type": "string"} if self.name == "text" else self.schema.get("additionalProperties", True)
        if schema is False and self.foreign and "patternProperties" in self.schema:
            schema = True
        return None if schema is False else Shape(schema, self._root)

    @cached_property
    def key(self) -> Shape | None:
        return Shape(self.schema["propertyNames"], self._root) if "propertyNames" in self.schema else None

    @cached_property
    def item(self) -> Shape:
        return Shape(self.schema.get("items", True), self._root)

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The words with which a variant edits this value. With none, a variant's value replaces it whole."""
        return frozenset(re.findall("[a-z]+", " ".join(self.schema.get("patternProperties", ()))))

    def child(self, key: str) -> Shape:
        """The shape of the entry with this key. A key that the schema does not describe may hold anything."""
        return self.properties.get(key) or self.entry or Shape(True)

    def foreign_errors(self, value: PackData) -> Iterator[str]:
        """What the rest of JSON Schema, which a plugin's primitive may use, finds wrong with a value."""
        from jsonschema import Draft202012Validator
        from referencing import Registry, Resource

        registry: Registry[bool | Mapping[str, object]] = Registry().with_resources(
            (file, Resource.from_contents(read_schema(name))) for file, name in _SCHEMA_FILES.items()
        )
        schema = {"$defs": self._root.get("$defs", {}), **self.schema}
        return (error.message for error in Draft202012Validator(schema, registry=registry).iter_errors(value))


@cache
def pack_shape() -> Shape:
    return Shape(read_schema("pack"), read_schema("pack"))


@cache
def effect_shape() -> Shape:
    """One effect, with a property for each built-in primitive."""
    return Shape(read_schema("effects"), read_schema("effects"))


@cache
def definition(name: str) -> Shape:
    return Shape({"$ref": f"#/$defs/{name}"}, read_schema("pack"))


@cache
def field_shape(kind: str) -> Shape:
    """The shape of a field declared under `fields` with this type."""
    schemas: dict[str, dict[str, object]] = {
        "text": {"$ref": "#/$defs/text"},
        "word": {"type": "string"},
        "number": {"type": "number"},
        "money": {"type": "integer"},
        "numbers": {"type": "array", "items": {"type": "integer"}},
        "flag": {"type": "boolean"},
        "card": {"$ref": "#/$defs/card_id"},
        "cards": {"type": "array", "items": {"$ref": "#/$defs/card_id"}},
    }
    return Shape(schemas.get(kind, True), read_schema("pack"))


def with_fields(name: str, fields: Mapping[str, object]) -> Shape:
    """A card or a square that takes its own fields and the declared ones, and no others."""
    shape = Shape({"$ref": f"#/$defs/{name}", "additionalProperties": False}, read_schema("pack"))
    declared = {field: field_shape(str(kind)) for field, kind in fields.items()}
    # A pack may have declared a field of its own before boardkit had one of that name.
    usual = definition(name).properties.items()
    overridden = _YIELDING & declared.keys()
    shape.properties = declared | {field: built_in for field, built_in in usual if field not in overridden}
    return shape
