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

_REDEFINABLE_FIELDS = frozenset({"at", "pin", "nudge", "place", "icon", "colour"})
_SCHEMA_FILES = {"pack.schema.json": "pack", "effects.schema.json": "effects"}
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
# These definitions are always read as strings. The schema allows numbers only so that editors accept `to: 12`.
_STRING_DEFINITIONS = ("text", "id", "card_id", "range")
# The schema keywords that our own validator handles or ignores. Any other keyword is passed to jsonschema.
_HANDLED_KEYWORDS = frozenset(
    {"type", "properties", "additionalProperties", "propertyNames", "required", "items", "enum", "const", "pattern"}
    | {"minimum", "maximum", "maxLength", "minItems", "maxItems", "minProperties", "uniqueItems"}
    | {"$schema", "$defs", "$comment", "title", "description", "default", "examples"}
)


@cache
def read_schema(name: str) -> Schema:
    """The contents of `NAME.schema.json`."""
    return dict(json.loads(files("boardkit.schemas").joinpath(f"{name}.schema.json").read_text(encoding="utf-8")))


class Shape:
    """The schema of one value, with `$ref` followed. `name` is the pack schema's definition that it refers to."""

    def __init__(self, schema: Schema | bool, root: Schema | None = None) -> None:
        found = dict(schema) if isinstance(schema, Mapping) else {}
        self._root_schema = found.copy() if root is None else root
        self.name = ""
        if self._root_schema is read_schema("pack") and "$ref" in found.get("then", ()):
            found["$ref"] = found["then"]["$ref"]  # The board's schema is inside an `if`, as it may be a file name.
        while "$ref" in found:
            file, _, pointer = found.pop("$ref").partition("#")
            self._root_schema = read_schema(_SCHEMA_FILES[file]) if file in _SCHEMA_FILES else self._root_schema
            target = self._root_schema
            for step in pointer.split("/")[1:]:
                target = target[step]
            if self._root_schema is read_schema("pack") and pointer.startswith("/$defs/"):
                self.name = self.name or pointer.removeprefix("/$defs/")
            found = {**target, **found}
        self.schema = found
        self.choices: list[PackData] | None = [found["const"]] if "const" in found else found.get("enum")
        types = found.get("type") or [_JSON_TYPES.get(type(choice)) for choice in self.choices or ()]
        self.types = frozenset([types] if isinstance(types, str) else types or _JSON_TYPES.values())
        if self.name in _STRING_DEFINITIONS:
            self.types -= {"integer", "number"}
        self.required: list[str] = found.get("required", [])
        # Replace a final `$` by `\Z`, because in Python `$` also matches before a trailing line break.
        self.pattern = re.compile(re.sub(r"(?<!\\)\$$", r"\\Z", found["pattern"])) if "pattern" in found else None
        self.foreign = self._root_schema is not read_schema("pack") and any(
            keyword not in _HANDLED_KEYWORDS and not keyword.startswith("x-") for keyword in found
        )

    @cached_property
    def properties(self) -> dict[str, Shape]:
        return {name: Shape(schema, self._root_schema) for name, schema in self.schema.get("properties", {}).items()}

    @cached_property
    def entry(self) -> Shape | None:
        """The shape of the entries that `properties` does not name; None if there may be none."""
        schema = {"type": "string"} if self.name == "text" else self.schema.get("additionalProperties", True)
        if schema is False and self.foreign and "patternProperties" in self.schema:
            schema = True
        return None if schema is False else Shape(schema, self._root_schema)

    @cached_property
    def key(self) -> Shape | None:
        return Shape(self.schema["propertyNames"], self._root_schema) if "propertyNames" in self.schema else None

    @cached_property
    def item(self) -> Shape:
        return Shape(self.schema.get("items", True), self._root_schema)

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The edit keywords, such as `add`, that a variant may use here. If there are none, it replaces the value."""
        return frozenset(re.findall("[a-z]+", " ".join(self.schema.get("patternProperties", ()))))

    def child(self, key: str) -> Shape:
        """The shape of the entry with this key. A key that the schema does not describe may hold anything."""
        return self.properties.get(key) or self.entry or Shape(True)

    def foreign_errors(self, value: PackData) -> Iterator[str]:
        """Validates a value with jsonschema, for a plugin's schema that uses keywords which our validator lacks."""
        from jsonschema import Draft202012Validator
        from referencing import Registry, Resource

        registry: Registry[bool | Mapping[str, object]] = Registry().with_resources(
            (file, Resource.from_contents(read_schema(name))) for file, name in _SCHEMA_FILES.items()
        )
        schema = {"$defs": self._root_schema.get("$defs", {}), **self.schema}
        return (error.message for error in Draft202012Validator(schema, registry=registry).iter_errors(value))


@cache
def pack_shape() -> Shape:
    return Shape(read_schema("pack"), read_schema("pack"))


@cache
def effect_shape() -> Shape:
    """The shape of one effect, which has a property for each built-in primitive."""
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
    """The shape of a card or a square that allows only the built-in fields and the declared `fields`."""
    shape = Shape({"$ref": f"#/$defs/{name}", "additionalProperties": False}, read_schema("pack"))
    declared = {field: field_shape(str(kind)) for field, kind in fields.items()}
    # An older pack may declare a field whose name boardkit has since adopted. The pack's meaning wins.
    usual = definition(name).properties.items()
    overridden = _REDEFINABLE_FIELDS & declared.keys()
    shape.properties = declared | {field: built_in for field, built_in in usual if field not in overridden}
    return shape
