"""The blind tasting: a host describes one of their bottles, and the taster must name it."""

from __future__ import annotations

from typing import Any, NamedTuple

from boardkit.plugin import Action, Effect, Prompt, Table, Words, primitive

_EXPRESSION = "pack.schema.json#/$defs/expression"
_SCHEMA = {
    "description": (
        "A player reads out the text and region of one of their cards, other than the prize. `me` wins the prize by "
        "naming that card, or else pays them its price. Nothing happens unless they hold the prize and another card."
    ),
    "type": "object",
    "properties": {
        "host": {"description": "The player who describes a card.", "$ref": _EXPRESSION},
        "prize": {"description": "The host's card that is played for.", "$ref": _EXPRESSION},
    },
    "required": ["host", "prize"],
    "additionalProperties": False,
}
_DESCRIBED = "described"


class _Round(NamedTuple):
    """What the whole table knows. The bottle described is never here: it is one of the table's secrets."""

    taster: int
    host: int
    prize: str
    region: str | None = None
    clue: tuple[tuple[str, str], ...] = ()
    """The text that was read out, by language."""


@primitive("blind_tasting", _SCHEMA, reads=["cards", "cash"], changes=["cards", "cash"])
def blind_tasting(effect: Effect) -> Action:
    return _Tasting(effect).start


class _Tasting:
    def __init__(self, effect: Effect) -> None:
        self._host, self._prize = effect.player("host"), effect.card("prize")
        effect.offers(f"card:{ref}" for ref in effect.rules.cards)
        step = effect.step
        self._on_pick, self._on_guess, self._on_skill = step(self._read_out), step(_guess), step(_settle)
        self._scene, self._picking, self._guessing = step(_scene), step(_host_prompt), step(_taster_prompt)

    def start(self, table: Table, _: None) -> None:
        host, prize = self._host(table), self._prize(table)
        if prize is None or host == table.me or prize not in table.cards_of(host):
            return
        tasting = _Round(table.me, host, prize)
        moves = tuple([f"card:{ref}" for ref in _others_in_cellar(table, tasting)])
        if moves:
            table.emit({"type": "tasting", "seat": table.me, "opponent": host, "prize": prize})
            table.show(self._scene, tasting, masked=(host,))
            table.ask(host, "describe", moves, self._on_pick, tasting, self._picking)

    def _read_out(self, table: Table, tasting: _Round, move: str) -> None:
        rules = table.rules
        card = rules.cards[move.removeprefix("card:")]
        region, text = card.fields.get("region"), card.fields.get("text", "")
        tasting = tasting._replace(region=region, clue=(("en", text),) if isinstance(text, str) else (*text.items(),))
        same_region = [ref for ref in rules.decks[card.deck].cards if rules.cards[ref].fields.get("region") == region]
        possible = [ref for ref in _others_in_cellar(table, tasting) if ref in same_region]
        table.hide(_DESCRIBED, card.ref, [tasting.host], possible)
        event = {"type": "describe", "seat": tasting.host, "deck": card.deck, "card": card.id, "region": region}
        table.whisper(event | {"origin": _origin(table, tasting), "text": text}, ["card"], [tasting.host])
        table.show(self._scene, tasting, masked=(tasting.host,))
        if table.players[tasting.taster].skill is None:
            moves = tuple([f"card:{ref}" for ref in dict.fromkeys(same_region)])
            table.ask(tasting.taster, "guess", moves, self._on_guess, tasting, self._guessing)
        else:
            table.by_skill(tasting.taster, self._on_skill, tasting)


def _others_in_cellar(table: Table, tasting: _Round) -> list[str]:
    cellar = table.cards_of(tasting.host, table.rules.cards[tasting.prize].deck)
    return [ref for ref in dict.fromkeys(cellar) if ref != tasting.prize]


def _origin(table: Table, tasting: _Round) -> Any:
    return "–" if tasting.region is None else table.rules.regions[tasting.region]


def _guess(table: Table, tasting: _Round, move: str) -> None:
    card = table.rules.cards[move.removeprefix("card:")]
    table.emit({"type": "guess", "seat": tasting.taster, "deck": card.deck, "card": card.id})
    _settle(table, tasting, card.ref == table.hidden(_DESCRIBED))


def _settle(table: Table, tasting: _Round, right: bool) -> None:
    card = table.rules.cards[table.hidden(_DESCRIBED)]
    table.hide(_DESCRIBED, card.ref, table.clockwise(0), [card.ref])
    table.show(None)
    table.emit({"type": "unmask", "seat": tasting.host, "deck": card.deck, "card": card.id})
    table.emit({"type": "verdict", "seat": tasting.taster, "right": right})
    if right:
        table.move_card(tasting.prize, tasting.host, tasting.taster)
    else:
        table.pay(tasting.taster, tasting.host, card.fields.get("price", 0), "rule:tasting")


def _clue(table: Table, tasting: _Round, words: Words) -> list[str]:
    return [words.say("tasting.region", origin=_origin(table, tasting)), words.text(dict(tasting.clue))]


def _host_prompt(table: Table, tasting: _Round, words: Words) -> Prompt:
    question = words.say("ask.describe", seat=words.holder(tasting.taster), prize=words.card(tasting.prize))
    return Prompt(question, private=True)


def _taster_prompt(table: Table, tasting: _Round, words: Words) -> Prompt:
    return Prompt(words.say("ask.guess"), _clue(table, tasting, words))


def _scene(table: Table, tasting: _Round, words: Words, viewer: int | None) -> dict[str, Any]:
    names = {"seat": words.holder(tasting.taster), "opponent": words.holder(tasting.host)}
    stake = words.say("event.tasting", prize=words.card(tasting.prize), **names)
    return {
        "kind": "tasting",
        "title": words.say("scene.tasting"),
        "lines": [stake, *(_clue(table, tasting, words) if tasting.clue else [])],
        "seat": tasting.taster,
        "host": tasting.host,
        "prize": tasting.prize,
        "region": tasting.region,
    }
