"""What a primitive words its prompts with: the names of a game's things, in one language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from boardkit.engine.config import GameConfig
from boardkit.engine.model import Holder, Material, PluginData
from boardkit.text import Phrase, Text, translate
from boardkit.text.grammar import in_money


@dataclass(frozen=True, slots=True)
class Prompt:
    """How a primitive words a decision. `Decision` describes the fields."""

    text: str
    details: Sequence[str] = ()
    moves: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """For each move's id, fields such as `label` that add to its default description or replace it."""
    input: str | None = None
    seconds: int | None = None
    private: bool = False


def amount_in_words(rules: Material, amount: int, lang: str) -> str:
    money = rules.money
    if money and money.chips and not money.currency:
        return Phrase(rules.messages["chips"], count=amount).render(lang)
    return in_money(amount, money.currency if money else "", lang)


class Words:
    """The names of a game's players, cards, squares and sums, and its sentences."""

    __slots__ = ("_players", "lang", "rules")

    def __init__(self, config: GameConfig, lang: str) -> None:
        self.rules = config.rules
        self._players = config.players
        self.lang = lang

    @property
    def seats(self) -> int:
        return len(self._players)

    def say(self, key: str, /, **values: object) -> str:
        """The pack's sentence with this key, or else the built-in one, with its blanks filled."""
        return Phrase(self.rules.messages.get(key, key), **values).render(self.lang)

    def text(self, text: Text) -> str:
        return translate(text, self.lang)

    def holder(self, holder: Holder) -> str:
        if isinstance(holder, int):
            return self._players[holder].name
        if zone := self.rules.zones.get(holder):
            if zone.seat is not None:
                return self.say("zone.own", zone=zone.name, seat=self.holder(zone.seat))
            return self.text(zone.name) + (f" {zone.number}" if zone.number else "")
        return self.text(self.rules.stores[holder] if holder in self.rules.stores else self.rules.decks[holder].name)

    def card(self, ref: str) -> str:
        return self.text(self.rules.cards[ref].name)

    def piece(self, piece: str, with_owner: bool = False) -> str:
        """The name of a piece's kind."""
        group = self.rules.piece_sets[self.seats].group_of[piece]
        if with_owner and group.seat is not None:
            name = self.text(group.kind.name)
            # English puts the owner first, so the capital of "Piece" would fall in the middle of "Bo’s piece".
            is_inside = self.lang == "en" and name == name.capitalize()
            return self.say("piece.own", piece=name.lower() if is_inside else name, seat=self.holder(group.seat))
        return self.text(group.kind.name)

    def kind(self, square_id: str) -> str:
        """The name of a square's kind."""
        return self.text(self.rules.kinds[self.rules.squares[square_id].kind])

    def square(self, square_id: str) -> str:
        """A square's name, after its number on a track."""
        square = self.rules.squares[square_id]
        if square.name is None and self.rules.board.routes and not self.rules.track:
            # A board shows no id but a number, so say where the square lies on its route instead.
            routes = [one for one in self.rules.board.routes.values() if square_id in one.route.from_start]
            if len(routes) == 1 and routes[0].name and not square_id.isdecimal():
                return self.say("square.of_route", route=routes[0].name, step=routes[0].route.from_start[square_id])
            return f"{square.id} ({kind})" if (kind := self.kind(square_id)) else square.id
        if square.name is None:
            return square.id if self.rules.track else self.kind(square_id) or square.id
        return f"{square.id} ({self.text(square.name)})" if self.rules.track else self.text(square.name)

    def money(self, amount: int) -> str:
        return amount_in_words(self.rules, amount, self.lang)

    def face(self, dice: str, face: int | str) -> str:
        """What is printed on a face of a die."""
        labels = self.rules.dice[dice].labels
        if str(face) in labels:
            return self.text(labels[str(face)])
        return self.holder(face) if isinstance(face, str) and face in self.rules.decks else str(face)

    def value(self, value: PluginData, players: bool = False) -> str:
        """A formula's value in words. `{"seat": n}` means a player, and with `players` so does a plain number."""
        if isinstance(value, list | tuple):
            return ", ".join(self.value(item, players) for item in value)
        if players and type(value) is int and 0 <= value < len(self._players):
            return self.holder(value)
        if isinstance(value, dict):
            return self.holder(value["seat"]) if "seat" in value else self.text(value)
        if value is None or isinstance(value, bool):
            return self.say(f"value.{str(value).lower()}")
        rules = self.rules
        if value in rules.cards:
            return self.card(value)
        if value in rules.piece_sets[self.seats].group_of:
            return self.piece(value, with_owner=True)
        if value in rules.decks or value in rules.stores or value in rules.zones:
            return self.holder(value)
        if value in rules.pieces:
            return self.text(rules.pieces[value].name)
        if value in rules.squares:
            return self.square(value)
        return self.text(rules.regions[value]) if value in rules.regions else str(value)
