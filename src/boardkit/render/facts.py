"""What every front end tells players about a pack: its box, its rules, its squares' numbers and its scores."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from boardkit.engine.model import OptionValue
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.render.style import PackStyle
from boardkit.rules.queries import fields_read, idle_variables
from boardkit.text import translate
from boardkit.text.catalogs import RENDER as MESSAGES

_MAX_VARIABLES_BEFORE_PRINTING_SCORE_SHEET = 4


class Passage(NamedTuple):
    kind: Literal["heading", "item", "text"]
    words: str


def facts(pack: Pack, lang: str) -> str:
    """One line that gives the number of players, the minimum age and the playing time."""
    counts, box = pack.player_counts, pack.rules.box
    key = "facts.players" if len(counts) > 1 else "facts.players.exactly"
    phrases = [MESSAGES(key, min=counts[0], max=counts[-1])]
    given = {"age": box.age, "minutes": box.minutes}
    phrases += [MESSAGES(f"facts.{name}", value=value) for name, value in given.items() if value is not None]
    return " · ".join(fact.render(lang) for fact in phrases)


def rule_paragraphs(pack: Pack, lang: str) -> list[list[Passage]]:
    """The pack's rule book, followed by its house rules."""
    paragraphs = _parse_rule_text(translate(pack.rules.box.rule_book, lang))
    if pack.rules.house_rules:
        paragraphs.append([Passage("heading", MESSAGES("house_rules").render(lang))])
    for rule in pack.rules.house_rules.values():
        name = translate(rule.name, lang)
        name = MESSAGES("house_rules.optional", name=name).render(lang) if rule.optional else name
        text = translate(rule.text, lang).strip()
        first, *rest = _parse_rule_text(
            "- " + (MESSAGES("card.field", name=name, value=text).render(lang) if text else name)
        )
        paragraphs[-1] += first
        paragraphs += rest
    return paragraphs


def _parse_rule_text(text: str) -> list[list[Passage]]:
    """Blank lines separate paragraphs, "# " starts a heading and "- " a list item."""
    paragraphs: list[list[Passage]] = [[]]
    for row in map(str.strip, text.splitlines()):
        passages = paragraphs[-1]
        if not row:
            paragraphs.append([])
        elif row.startswith(("# ", "- ")):
            passages.append(Passage("heading" if row[0] == "#" else "item", row[2:]))
        elif passages and passages[-1].kind != "heading":
            passages[-1] = Passage(passages[-1].kind, f"{passages[-1].words} {row}")
        else:
            passages.append(Passage("text", row))
    return [passages for passages in paragraphs if passages]


class Fact(NamedTuple):
    field: str
    label: str
    """The field's label, which is empty if the value needs none."""
    value: str

    def worded(self, style: PackStyle) -> str:
        return style.say("card.field", name=self.label, value=self.value) if self.label else self.value


def square_facts(style: PackStyle) -> dict[str, list[Fact]]:
    """The fields that the rules read from each square, which players must therefore be able to see."""
    rules, found = style.pack.rules, dict[str, list[Fact]]()
    types = rules.board.fields
    read = [name for name in fields_read(compiled(style.pack).tree, types) if name != "card"]
    for square in rules.squares.values():
        facts = []
        card = rules.cards.get(square.card or "")
        # A square that is named after its card does not need to name that card again.
        if card and (sold := style.field_value("card", "card", card.ref)) != style.square_name(square):
            label = style.text(rules.decks[card.deck].card_name) or style.decks[card.deck].name
            facts.append(Fact("card", label, sold))
        for name in read:
            if square.fields.get(name) is not None:
                label = "" if types[name] == "flag" else style.field_label(name)
                facts.append(Fact(name, label, style.field_value(name, types[name], square.fields[name])))
        if facts := [fact for fact in facts if fact.value]:
            found[square.id] = facts
    return found


class Scorekeeping(NamedTuple):
    """Which of a game's variables a screen shows, and whether there are enough to need a score sheet."""

    shown: tuple[str, ...]
    """The variables to show: those that have a name, except any that the chosen options never set."""
    has_sheet: bool


def scorekeeping(pack: Pack, options: Mapping[str, OptionValue]) -> Scorekeeping:
    return _cached_scorekeeping(pack, tuple(options.items()))


@lru_cache(maxsize=8)
def _cached_scorekeeping(pack: Pack, options: tuple[tuple[str, OptionValue], ...]) -> Scorekeeping:
    variables, idle = pack.rules.variables, idle_variables(compiled(pack).tree, dict(options))
    shown = tuple(name for name, variable in variables.items() if variable.name and name not in idle)
    return Scorekeeping(
        shown, sum(variables[name].per_player for name in shown) > _MAX_VARIABLES_BEFORE_PRINTING_SCORE_SHEET
    )
