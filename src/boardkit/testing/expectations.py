"""Compares a game with what a scenario expects of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from boardkit.engine.events import json_copy
from boardkit.errors import Fault
from boardkit.game.game import Game
from boardkit.game.referee import referee_view
from boardkit.loading.nodes import Node
from boardkit.testing.findings import say
from boardkit.testing.naming import groups_by_name, with_seats, zones_by_name

_MOVES_LISTED = 12
_SEATS = ("seat", "from", "to", "winner", "winners", "opponent", "entrants")


def unmet(game: Game, expected: Node) -> list[Fault]:
    facts = _facts(game)
    faults: list[Fault] = []
    for field, node in expected.entries().items():
        if field == "events":
            faults += _missing_events(game, node)
        else:
            faults += _differences(game, [field], node, facts[field])
    if faults and facts["decision"] not in (None, "roll") and not expected.entries().keys() & {"decision", "moves"}:
        waiting = say("scenario.still_waiting", message=faults[-1].message, moves=facts["moves"][:_MOVES_LISTED])
        faults[-1] = replace(faults[-1], message=waiting)
    return faults


def _facts(game: Game) -> dict[str, Any]:
    """The position, secrets included, in a scenario's words."""
    view, names, decision = game.view(), [player.name for player in game.players], game.decision
    players = {name: game.view(seat)["players"][seat] for seat, name in enumerate(names)}
    holders = view["stores"] | players
    rules, whole = game.pack.rules, referee_view(game)
    zones = {name: list(whole.hands[zone]) for name, zone in zones_by_name(rules, names).items()}
    keys = {name: names if one.per_player else rules.square_ids for name, one in rules.variables.items()}
    at = {piece["id"]: piece["square"] for piece in view["pieces"]}
    return {
        "turn": names[view["turn"]],
        "round": view["round"],
        "over": game.over,
        "winners": [names[seat] for seat in game.winners] if game.over else say("scenario.not_over"),
        "squares": {name: player["square"] for name, player in players.items()},
        "skips": {name: player["skips"] for name, player in players.items()},
        "cash": {name: holder["cash"] for name, holder in holders.items()},
        "cards": {name: holder["cards"] for name, holder in holders.items()} | zones,
        "variables": {
            name: json_copy(value if rules.variables[name].is_shared else dict(zip(keys[name], value, strict=True)))
            for name, value in whole.variables.items()
        },
        "pieces": {name: [at[piece] for piece in one.pieces] for name, one in groups_by_name(rules, names).items()},
        "out": [names[seat] for seat in whole.out],
        "ranking": [[names[seat] for seat in tie] for tie in game.ranking],
        "decision": decision and decision.kind,
        "moves": [move.id for move in decision.moves] if decision else [],
    }


def _differences(game: Game, path: list[str], node: Node, found: Any) -> Iterator[Fault]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _differences(game, [*path, key], child, found[key])
        return
    expected, rules, names = node.plain(), game.pack.rules, [player.name for player in game.players]
    if path[0] == "variables":
        expected = with_seats(rules, names, path[1], expected)
    if path[0] == "pieces":
        start = groups_by_name(rules, names)[path[1]].route.start
        expected, found = (sorted(str(at) for at in squares if str(at) != start) for squares in (expected, found))
    if path[0] == "ranking":
        expected, found = [*map(sorted, expected)], [*map(sorted, found)]
    if path[0] == "cards":
        expected = [game.pack.rules.card_refs[card] for card in expected]
    if (
        path[0] in ("cards", "winners", "moves")
        and isinstance(found, list)
        and path[-1] not in zones_by_name(rules, names)
    ):
        expected, found = sorted(expected), sorted(found)
    if _written(expected) != _written(found):
        shown = {"expected": _written(expected), "found": _written(found)}
        yield node.at.fault(say("scenario.differs", what=".".join(path), **shown))


def _written(value: Any) -> Any:
    """A value as a scenario writes it, where square 12 is `12` and nothing is `none`."""
    if isinstance(value, list):
        return f"[{', '.join(str(_written(item)) for item in value)}]"
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else value


def _missing_events(game: Game, expected: Node) -> Iterator[Fault]:
    """The events must have happened in this order, with any others in between."""
    names = [player.name for player in game.players]

    def named(value: Any) -> Any:
        return list(map(named, value)) if isinstance(value, list) else names[value] if type(value) is int else value

    log = [{field: named(value) if field in _SEATS else value for field, value in event.items()} for event in game.log]
    remaining = iter(log)
    for node in expected.items():
        wanted = {field: _written(value) for field, value in node.plain().items()}
        if not any(all(_written(event.get(field)) == wanted[field] for field in wanted) for event in remaining):
            alike = [event for event in log if event["type"] == wanted["type"]]
            found = [
                "{" + ", ".join(f"{field}: {_written(event.get(field))}" for field in wanted) + "}" for event in alike
            ]
            yield node.at.fault(say("scenario.no_event", found=found[-5:] or "–"))
            return
