"""Fits the rule book and the legends to the pack that prints them, so that they follow a variant's edits.

A `{blank}` is replaced by a value of the pack, and `{if …}` leaves out what the pack does not have.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from boardkit.loading.nodes import Node
from boardkit.loading.shapes import definition, pack_shape
from boardkit.text import BLANK, translate

CONDITION = re.compile(r"\{if ([^{}]+)\} *")
_HEADING_PREFIX, _LIST_ITEM_PREFIX = "# ", "- "
# A text may quote what is in these sections by its path, such as `{dice.red.name}`.
_SECTIONS_A_TEXT_MAY_QUOTE = (
    "board",
    "decks",
    "dice",
    "house_rules",
    "kinds",
    "options",
    "regions",
    "stores",
    "variables",
)


def is_path(blank: str) -> bool:
    """Whether a blank is the path of something in the pack, and not the name of a constant or a setting."""
    return blank.count(".") > 1 and blank.partition(".")[0] in _SECTIONS_A_TEXT_MAY_QUOTE


def last_id(path: str) -> str:
    """What is printed for a thing with no name, or a face with no label, as it is everywhere else."""
    return path.removesuffix(".name").rpartition(".")[2]


def feature_words() -> set[str]:
    """The words that `{if …}` accepts beside paths: the fields of a card or a challenge, and the kinds of challenge."""
    challenge = definition("challenge").properties
    return {*definition("card").properties, *challenge, *challenge["kind"].schema["enum"]}


class RuleTexts:
    """Fills in the blanks of a resolved pack's texts, and decides which of their `{if …}` lines apply."""

    def __init__(self, pack: Node) -> None:
        self._pack = pack
        shapes = pack_shape().properties
        known = {"hourglass": pack.child("hourglass").value or shapes["hourglass"].schema["default"]}
        for section in ("money", "players", "board"):
            for name, shape in shapes[section].properties.items():
                written = pack.child(section).child(name).value
                known[f"{section}.{name}"] = shape.schema.get("default") if written is None else written
        known |= {name: node.value for name, node in pack.child("constants").entries().items()}
        self._settings = {key: str(one) for key, one in known.items() if type(one) is int or key == "money.currency"}

    def fitted_pack(self) -> Node:
        fields = dict(self._pack.value)
        if "rules" in fields:
            fields["rules"] = self._with_blanks_filled(fields["rules"])
        for section, key in (("kinds", "legend"), ("house_rules", "text")):
            entries = dict(self._pack.child(section).entries())
            for name, entry in entries.items():
                if key in entry.entries():
                    entries[name] = entry.holding(entry.value | {key: self._with_blanks_filled(entry.value[key])})
            if entries:
                fields[section] = fields[section].holding(entries)
        return self._pack.holding(fields)

    def _node_at_path(self, path: str) -> Node | None:
        """What a dotted path leads to. Cards and squares are found by their ids."""
        node: Node | None = self._pack
        for step in path.split("."):
            if node is not None:
                listed = (item for item in node.items() if item.child("id").value == step)
                node = node.entries().get(step) or next(listed, None)
        return node

    def _with_blanks_filled(self, text: Node, lang: str | None = None) -> Node:
        if not isinstance(text.value, str):
            return text.holding(
                {code: self._with_blanks_filled(wording, code) for code, wording in text.entries().items()}
            )
        lang = lang or next((str(code.value) for code in self._pack.child("languages").items()), "en")
        wording = "\n".join(self._lines_that_apply(text.value)) if CONDITION.search(text.value) else text.value
        return text.holding(BLANK.sub(lambda blank: self._value_of_blank(blank[1], lang) or blank[0], wording))

    def _value_of_blank(self, blank: str, lang: str) -> str | None:
        if not is_path(blank):
            return self._settings.get(blank)
        found = self._node_at_path(blank)
        if found is None:
            return last_id(blank)
        value = found.plain()
        if isinstance(value, dict) and all(isinstance(wording, str) for wording in value.values()):
            return translate(value, lang)
        return str(value) if isinstance(value, str | int) else None

    def _lines_that_apply(self, wording: str) -> Iterator[str]:
        """A condition covers the rest of its line. At the start of an item or a heading, it covers all of that."""
        for section in re.split(r"\n(?=[ \t]*# )", wording):
            lines, is_dropping_item = [], False
            written = section.split("\n")
            for line in written:
                if not line.strip() or line.lstrip().startswith(_LIST_ITEM_PREFIX):
                    is_dropping_item = False
                unmet = next((found for found in CONDITION.finditer(line) if not self._condition_holds(found[1])), None)
                kept = CONDITION.sub("", line[: unmet.start()].rstrip() if unmet else line)
                if unmet and kept.strip() == _HEADING_PREFIX.strip():
                    break
                is_dropping_item |= unmet is not None and kept.strip() == _LIST_ITEM_PREFIX.strip()
                if not is_dropping_item and (kept.strip() or not unmet):
                    lines.append(kept)
            filled = [line for line in lines if line.strip()]
            is_bare_heading = (
                len(lines) < len(written) and len(filled) == 1 and filled[0].lstrip().startswith(_HEADING_PREFIX)
            )
            yield from () if is_bare_heading else lines

    def _condition_holds(self, condition: str) -> bool:
        return any(self._pack_has_feature(word.strip()) for word in condition.split(" or "))

    def _pack_has_feature(self, word: str) -> bool:
        section, _, name = word.partition(".")
        if section == "kinds" and "." not in name:
            return any(
                square.child("kind").value == name for square in self._pack.child("board").child("squares").items()
            )
        if section == "decks" and "." not in name:
            return bool(self._pack.child("decks").child(name).child("cards").items())
        if name:
            found = self._node_at_path(word)
            return found is not None and found.value is not False
        # A misspelt word must not make a rule vanish. `check` reports it.
        return word in self._features_of_pack or word not in feature_words()

    @cached_property
    def _features_of_pack(self) -> set[str]:
        """The fields that some card has, and the fields and kinds of challenge that some card or effect has."""
        decks = self._pack.child("decks").entries().values()
        found = {field for deck in decks for card in deck.child("cards").items() for field in card.entries()}
        stack = [self._pack]
        while stack:
            node = stack.pop()
            stack += [*node.entries().values(), *node.items()]
            if challenge := node.entries().get("challenge"):
                for version in (challenge, challenge.child("junior")):
                    found |= {field for field, value in version.entries().items() if value.value}
                    found.add(str(version.child("kind").value))
        return found
