"""What the rules read from a square, and so must be written where players can find it."""

from __future__ import annotations

from typing import NamedTuple

from boardkit.game.internals import compiled
from boardkit.render.style import PackStyle
from boardkit.rules.queries import fields_read


class Fact(NamedTuple):
    field: str
    label: str
    """Empty where the value says it all."""
    value: str

    def worded(self, style: PackStyle) -> str:
        return style.say("card.field", name=self.label, value=self.value) if self.label else self.value


def square_facts(style: PackStyle) -> dict[str, list[Fact]]:
    """For each square that has any. One that is named after its card has told that already."""
    rules, found = style.pack.rules, dict[str, list[Fact]]()
    types = rules.board.fields
    read = [name for name in fields_read(compiled(style.pack).tree, types) if name != "card"]
    for square in rules.squares.values():
        facts = []
        card = rules.cards.get(square.fields.get("card", ""))
        if card and (sold := style.field_value("card", "card", card.ref)) != style.square_name(square):
            facts.append(
                Fact("card", style.text(rules.decks[card.deck].card_name) or style.decks[card.deck].name, sold)
            )
        for name in read:
            if square.fields.get(name) is not None:
                label = "" if types[name] == "flag" else style.field_label(name)
                facts.append(Fact(name, label, style.field_value(name, types[name], square.fields[name])))
        if facts := [fact for fact in facts if fact.value]:
            found[square.id] = facts
    return found
