"""Converts every value to the type that the schema asks for. A value that does not fit is reported and left out."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from boardkit.errors import DataPath
from boardkit.loading.board_edits import AUTO, ROADS
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, Place, brief
from boardkit.loading.omissions import Omissions, meant_by
from boardkit.loading.pictures import Pictures, embed_font
from boardkit.loading.scalars import BadValue, check_words, expectation, is_empty, read_scalar
from boardkit.loading.shapes import Shape, definition, effect_shape, with_fields
from boardkit.loading.sounds import embed_sound
from boardkit.loading.tex import with_readable_maths
from boardkit.loading.vocabulary import english_for
from boardkit.text import Phrase

_BRANCH_KEYS = ("if", "then", "else")
_FIELDS_OF_UNANSWERED_QUESTION = {"prompt", "wrong", "timed", "junior", "accept", "tolerance"}
_MAX_FIELDS_LISTED = 12
_ANY_SHAPE = Shape(True)


class Validator:
    """Validates a pack. Each method returns a typed copy of its node, or None after reporting a fault."""

    def __init__(
        self,
        schemas: Mapping[str, Mapping[str, object]],
        report: FaultLog,
        omissions: Omissions,
        *,
        reads_tex: bool = False,
    ) -> None:
        """With `reads_tex`, the TeX on cards is written as readable maths."""
        self._reads_tex = reads_tex
        self._primitives = {name: Shape(schema) for name, schema in schemas.items() if name not in _BRANCH_KEYS}
        self._report = report
        self._parts_left_out = omissions
        self.pictures = Pictures(report)
        self.languages: dict[str, None] = {}
        """The language codes found in the pack's texts, in order of appearance."""
        self.texts: set[Node] = set()
        """The validated nodes that are texts shown to players, and so can be translated."""
        self._readers: dict[str, Callable[[Node, Shape, DataPath], Node | None]] = {
            "effects": self._read_effects,
            "text": self._read_text,
            "deck": self._read_deck_or_board,
            "board": self._read_deck_or_board,
            "option": self._read_option,
            "picture": self._read_picture,
            "icon": self._read_picture,
            "font": self._read_font,
            "sound": self._read_sound,
            "challenge": self._read_challenge,
        }

    def value(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        if not path:
            self.pictures.shared = node.child("pictures").entries()
        typed = self._readers.get(shape.name, self._read_by_type)(node, shape, path)
        if typed is not None and shape.foreign:
            for problem in shape.foreign_errors(typed.plain()):
                self._report.add(node.at, "refused_by_schema", path, problem=brief(problem))
                typed = None
        if typed is None:
            self._parts_left_out.add_value(node, path)
        return typed

    def _read_by_type(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        value, types = node.value, shape.types
        if isinstance(value, dict) and "object" in types:
            return self._read_mapping(node, shape, path)
        if isinstance(value, list) and "array" in types:
            return self._read_list(node, shape, path)
        if isinstance(value, dict | list):
            self._report_wrong_container(node, shape, path)
            return None
        if is_empty(node, shape) and shape.name != "text" and types & {"object", "array"} and "integer" not in types:
            return self._read_by_type(node.holding({} if "object" in types else []), shape, path)
        is_flat_list = "array" in types and types <= {"array", "object"} and "array" not in shape.item.types
        if is_flat_list and "," not in str(value):
            return self._read_list(node.holding([node]), shape, path)  # A list of one may be written without brackets.
        return self._read_scalar(node, shape, path)

    def _read_scalar(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        try:
            value = read_scalar(node, shape)
        except BadValue as error:
            self._report.keep(node.at.fault(error.message, path))
            return None
        if shape.choices is not None and value not in shape.choices:
            choices = [str(choice) for choice in shape.choices]
            key = "newer_format" if path == ("format",) else "not_a_choice"
            self._report.add(
                node.at, key, path, value=brief(value), choices=choices, hint=self._hint_for(value, choices)
            )
            return None
        return node if value is node.value else node.holding(value)

    def _report_wrong_container(self, node: Node, shape: Shape, path: DataPath) -> None:
        found = MESSAGES("a_object" if isinstance(node.value, dict) else "a_array")
        hint = MESSAGES("quote_hint") if "string" in shape.types and shape.name in ("", "text", "expression") else ""
        self._report.add(node.at, "wrong_container", path, expected=expectation(shape), found=found, hint=hint)

    def _read_list(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        written, schema = node.value, shape.schema
        if len(written) > schema.get("maxItems", math.inf):
            self._report.add(node.at, "too_many_items", path, count=len(written), limit=schema["maxItems"])
            return None
        if len(written) < schema.get("minItems", 0):
            self._report.add(node.at, "too_few_items", path, limit=schema["minItems"])
            return None
        if shape.item.name == "text" and (split := _find_split_decimal(written)):
            self._report.add(split.at, "comma_in_number", path)
            return None
        items, seen = [], set()
        for index, child in enumerate(written):
            if (item := self.value(child, shape.item, (*path, index))) is None:
                continue
            if schema.get("uniqueItems"):
                if (identity := repr(item.plain())) in seen:
                    self._report.add(child.at, "repeated_item", (*path, index), value=brief(item.plain()))
                    continue
                seen.add(identity)
            items.append(item)
        return node.holding(items) if len(items) >= schema.get("minItems", 0) else None

    def _read_mapping(self, node: Node, shape: Shape, path: DataPath, own: Mapping[str, Shape] = {}) -> Node | None:
        """Validates a mapping. `own` overrides the schema's shape for some of its keys."""
        entries: dict[str, Node] = {}
        properties = shape.properties
        misspelt = False
        for key, child in node.value.items():
            inner = own.get(key) or properties.get(key)
            if inner is None:
                inner = shape.entry if self._check_key(key, child.head, shape, path) else None
            if inner is None:
                self._parts_left_out.add_value(child, (*path, key))
                misspelt = True
            elif (typed := self.value(child, inner, (*path, key))) is not None:
                entries[key] = typed
        missing = [key for key in shape.required if key not in node.value]
        file = node.at.source.name if node.at.source else None
        if missing and not misspelt and not self._parts_left_out.in_incomplete_row(file, node.at.line):
            lacks_only_kind = missing == ["kind"] and shape.name == "challenge"
            is_blank = lacks_only_kind and node.value.keys() <= _FIELDS_OF_UNANSWERED_QUESTION
            fields = [f"`{key}`" for key in missing]
            self._report.add(node.head, "blank_answer" if is_blank else "missing_field", path, fields=fields)
        least = shape.schema.get("minProperties", 0)
        if len(node.value) < least:
            self._report.add(node.head, "too_few_items", path, limit=least)
        complete = len(entries) >= least and all(key in entries for key in shape.required)
        return node.holding(entries) if complete else None

    def _check_key(self, key: str, at: Place, shape: Shape, path: DataPath) -> bool:
        if shape.entry is None:
            known = list(shape.properties)
            hint = self._hint_for(key, known)
            if key in shape.verbs:
                hint = MESSAGES("verb_hint")
            elif not str(hint) and shape.name in ("card", "square"):
                hint = MESSAGES("declare_hint")
            elif not str(hint) and 0 < len(known) <= _MAX_FIELDS_LISTED:
                hint = MESSAGES("fields_hint", fields=known)
            self._report.add(at, "unknown_field", (*path, key), field=brief(key), hint=hint)
            return False
        try:
            check_words(key, shape.key or _ANY_SHAPE)
        except BadValue as error:
            self._report.keep(at.fault(error.message, (*path, key)))
            return False
        return True

    def _hint_for(self, word: object, known: list[str]) -> Phrase:
        return self._report.suggest(english_for(str(word), known) or word, known)

    def _read_text(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        typed = self._read_by_type(node, shape, path)
        if typed is not None:
            typed = _with_readable_maths(typed) if self._reads_tex and path[:3:2] == ("decks", "cards") else typed
            self.texts.add(typed)
            self.languages.update(dict.fromkeys(typed.entries()))
        return typed

    def _read_challenge(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        usual = self._reads_tex
        with suppress(BadValue):
            if "literal" in node.entries() and isinstance(node.value["literal"].value, str | bool):
                self._reads_tex = usual and not read_scalar(node.value["literal"], shape.properties["literal"])
        typed = self._read_by_type(node, shape, path)
        self._reads_tex = usual
        return typed

    def _read_picture(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        typed = self._read_by_type(node, shape, path)
        if typed is None or (shape.name == "icon" and not set("./\\") & set(typed.value)):
            return typed
        return self.pictures.embed(typed, path)

    def _read_font(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        typed = self._read_by_type(node, shape, path)
        return typed and embed_font(typed, path, self._report)

    def _read_sound(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        typed = self._read_by_type(node, shape, path)
        return typed and embed_sound(typed, path, self.pictures.shared, self._report)

    def _read_option(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        if "choices" in node.entries() and "default" in node.value:
            # The default is read as an id, so that a choice such as `no` or `2` stays a string.
            return self._read_mapping(node, shape, path, {"default": definition("id")})
        return self._read_by_type(node, shape, path)

    def _read_deck_or_board(self, node: Node, shape: Shape, path: DataPath) -> Node | None:
        """Validates a deck or a board, allowing its cards or squares the custom fields that it declares."""
        if not isinstance(node.value, dict):
            return self._read_by_type(node, Shape({"type": "object"}), path)
        key, member = ("cards", "card") if shape.name == "deck" else ("squares", "square")
        members = Shape({"type": "object"})
        members.key = definition("id")
        members.entry = with_fields(member, {name: kind.value for name, kind in node.child("fields").entries().items()})
        strays = islice((key for key in node.value if key not in shape.properties), _MAX_FIELDS_LISTED)
        undeclared = self._parts_left_out.are_fatal or node.child("fields").items()
        if undeclared or any(meant_by(key, shape) == "fields" for key in strays):
            members.entry.entry = _ANY_SHAPE  # `fields` is broken, so do not report each card's custom fields too.
        # A variant's `add` and `remove` have been applied by now, so the roads must be a plain list.
        roads = Shape({"$ref": "pack.schema.json#/$defs/roads", "type": "array"})
        own = dict.fromkeys(ROADS, roads) if member == "square" else {}
        if own and AUTO in node.child("roads").entries():
            own["roads"] = Shape({"type": "object"})
            own["roads"].properties = {AUTO: definition("roads").properties[AUTO], "add": roads, "remove": roads}
        return self._read_mapping(node, shape, path, {key: members, **own})

    def _read_effects(self, node: Node, shape: Shape, path: DataPath) -> Node:
        written = [] if is_empty(node, shape) else node.value if isinstance(node.value, list) else [node]
        effects = []
        for index, child in enumerate(written):
            if (effect := self._read_effect(child, (*path, index))) is None:
                self._parts_left_out.add_effect(child, (*path, index))
            else:
                effects.append(effect)
        return node.holding(effects)

    def _read_effect(self, node: Node, path: DataPath) -> Node | None:
        if isinstance(node.value, str):
            return self._read_primitive(node.value, Node(None, node.at, node.at), path)
        entries = node.entries()
        if not entries:
            self._report.add(node.at, "not_an_effect", path)
        elif any(key in entries for key in _BRANCH_KEYS):
            return self._read_branch(node, path)
        elif len(entries) == 1:
            return self._read_primitive(*next(iter(entries.items())), path)
        else:
            first, second = list(entries)[:2]
            if first not in self._primitives:
                return self._read_primitive(first, entries[first], path)
            is_argument = second in self._primitives[first].properties or second not in self._primitives
            key = "loose_argument" if is_argument else "two_effects"
            self._report.add(entries[second].head, key, (*path, second), first=first, second=brief(second))
        return None

    def _read_branch(self, node: Node, path: DataPath) -> Node | None:
        entries = node.value
        if stray := next((key for key in entries if key not in _BRANCH_KEYS), None):
            hint = "" if stray in self._primitives else self._hint_for(stray, ["then", "else"])
            self._report.add(entries[stray].head, "beside_if", (*path, stray), field=brief(stray), hint=hint)
        elif "if" not in entries or len(entries) == 1:
            self._report.add(node.at, "lone_if" if "if" in entries else "lone_then", path)
        else:
            typed = self._read_mapping(node, effect_shape(), path)
            if typed is not None and "if" in typed.value:
                default = {} if "then" in entries else {"then": node.holding([])}
                return Node(default | typed.value, node.at)
        return None

    def _read_primitive(self, name: str, arguments: Node, path: DataPath) -> Node | None:
        at = arguments.head
        shape = self._primitives.get(name)
        if shape is None:
            word = next(iter(name.replace(":", " ").split()), "")
            if word in self._primitives:
                self._report.add(at, "effect_needs_colon", path, name=word, rest=brief(name[len(word) :].strip(" :")))
            elif not self._parts_left_out.plugin_missing:
                hint = self._hint_for(name, [*self._primitives])
                self._report.add(at, "unknown_effect", path, name=brief(name), hint=hint)
            return None
        if is_empty(arguments, shape if shape.name == "text" else definition("effects")) and not arguments.rest:
            if shape.required or shape.schema.get("minProperties") or "object" not in shape.types:
                needed = [f"`{key}`" for key in shape.required] or expectation(shape)
                self._report.add(at, "effect_needs", path, name=name, needed=needed)
                return None
            return Node(name, at)
        main = shape.properties.get(shape.schema.get("x-main", ""))
        if main is not None and not isinstance(arguments.value, dict):
            if others := [f"`{key}`" for key in shape.required if key != shape.schema["x-main"]]:
                self._report.add(at, "effect_needs", path, name=name, needed=others)
                return None
            shape = main
        typed = self.value(replace(arguments, key_at=at), shape, (*path, name))
        whole = typed is not None and len(typed.entries()) == len(arguments.entries())
        return Node({name: typed}, at) if whole else None


def _with_readable_maths(text: Node) -> Node:
    if isinstance(text.value, dict):
        wordings = {lang: _with_readable_maths(wording) for lang, wording in text.value.items()}
        return text if wordings == text.value else text.holding(wordings)
    readable = with_readable_maths(text.value) if isinstance(text.value, str) else text.value
    return text if readable == text.value else text.holding(readable)


def _find_split_decimal(items: list[Node]) -> Node | None:
    """Finds a decimal number that YAML split at its comma, as in `[1,5, 2,5]`, and returns its first half."""
    tight = [item for item in items[:-1] if item.rest[:1] == "," and str(item.value)[-1].isdigit()]
    return tight[0] if 0 < len(tight) < len(items) - 1 else None
