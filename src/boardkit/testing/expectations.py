"""Describes a game by the names that a scenario uses, and compares it with what the scenario expects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardkit.engine.events import json_copy
from boardkit.engine.model import Material, PackData, PieceGroup
from boardkit.errors import Fault, first_few
from boardkit.game.game import Game
from boardkit.game.referee import referee_view
from boardkit.loading.nodes import Node
from boardkit.text.catalogs import TESTING as MESSAGES

MAX_MOVES_LISTED = 12
_FIELDS_HOLDING_SEATS = ("seat", "from", "to", "winner", "winners", "opponent", "entrants")


def unmet(game: Game, expected: Node) -> list[Fault]:
    facts = _position_facts(game)
    faults: list[Fault] = []
    for field, node in expected.entries().items():
        if field == "events":
            faults += _missing_events(game, node)
        else:
            faults += _compare_fact(game, [field], node, facts[field])
    if faults and facts["decision"] not in (None, "roll") and not expected.entries().keys() & {"decision", "moves"}:
        moves = first_few(facts["moves"], MAX_MOVES_LISTED)
        waiting = MESSAGES("scenario.still_waiting", message=faults[-1].message, moves=moves)
        faults[-1] = replace(faults[-1], message=waiting)
    return faults


def _position_facts(game: Game) -> dict[str, PackData]:
    """The position, secrets included, in the form that a scenario's `expect` uses."""
    view, names, decision = game.view(), [player.name for player in game.players], game.decision
    players = {name: game.view(seat)["players"][seat] for seat, name in enumerate(names)}
    holders = view["stores"] | players
    rules, referee = game.pack.rules, referee_view(game)
    zones = {name: list(referee.hands[zone]) for name, zone in zones_by_name(rules, names).items()}
    keys = {name: names if one.per_player else rules.square_ids for name, one in rules.variables.items()}
    at = {piece["id"]: piece["square"] for piece in view["pieces"]}
    return {
        "turn": names[view["turn"]],
        "round": view["round"],
        "over": game.over,
        "winners": [names[seat] for seat in game.winners] if game.over else MESSAGES("scenario.not_over"),
        "squares": {name: player["square"] for name, player in players.items()},
        "skips": {name: player["skips"] for name, player in players.items()},
        "cash": {name: holder["cash"] for name, holder in holders.items()},
        "cards": {name: holder["cards"] for name, holder in holders.items()} | zones,
        "variables": {
            name: json_copy(value if rules.variables[name].is_shared else dict(zip(keys[name], value, strict=True)))
            for name, value in referee.variables.items()
        },
        "pieces": {name: [at[piece] for piece in one.pieces] for name, one in groups_by_name(rules, names).items()},
        "out": [names[seat] for seat in referee.out],
        "ranking": [[names[seat] for seat in tie] for tie in game.ranking],
        "decision": decision and decision.kind,
        "moves": [move.id for move in decision.moves] if decision else [],
    }


def _compare_fact(game: Game, path: list[str], node: Node, found: PackData) -> Iterator[Fault]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _compare_fact(game, [*path, key], child, found[key])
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
        expected = [rules.card_refs[card] for card in expected]
    is_unordered = path[0] in ("cards", "winners", "moves") and path[-1] not in zones_by_name(rules, names)
    if is_unordered and isinstance(found, list):
        expected, found = sorted(expected), sorted(found)
    if _as_written(expected) != _as_written(found):
        shown = {"expected": _as_written(expected), "found": _as_written(found)}
        yield node.at.fault(MESSAGES("scenario.differs", what=".".join(path), **shown))


def _as_written(value: object) -> object:
    """Formats a value as a scenario would write it, so that square "12" equals 12, and None is `none`."""
    if isinstance(value, list):
        return f"[{', '.join(str(_as_written(item)) for item in value)}]"
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int | float) else value


def _missing_events(game: Game, expected: Node) -> Iterator[Fault]:
    """Reports the first expected event that did not happen in order. Other events may come in between."""
    names = [player.name for player in game.players]

    def named(value: object) -> object:
        return list(map(named, value)) if isinstance(value, list) else names[value] if type(value) is int else value

    log = [
        {field: named(value) if field in _FIELDS_HOLDING_SEATS else value for field, value in event.items()}
        for event in game.log
    ]
    remaining = iter(log)
    for node in expected.items():
        wanted = {field: _as_written(value) for field, value in node.plain().items()}
        if not any(all(_as_written(event.get(field)) == wanted[field] for field in wanted) for event in remaining):
            alike = [event for event in log if event["type"] == wanted["type"]]
            found = [
                "{" + ", ".join(f"{field}: {_as_written(event.get(field))}" for field in wanted) + "}"
                for event in alike
            ]
            yield node.at.fault(MESSAGES("scenario.no_event", found=found[-5:] or "–"))
            return


def groups_by_name(rules: Material, players: Sequence[str]) -> dict[str, PieceGroup]:
    """Groups of pieces by their names in a scenario: `A.stone`, `A` if players have one kind, or a shared kind's id."""
    groups = rules.piece_sets[min(len(players), rules.max_players)].groups.values()
    named = {one.id if one.seat is None else f"{players[one.seat]}.{one.kind.id}": one for one in groups}
    if sum(not kind.shared for kind in rules.pieces.values()) == 1:
        named |= {players[one.seat]: one for one in groups if one.seat is not None}
    return named


def zones_by_name(rules: Material, players: Sequence[str]) -> dict[str, str]:
    """Zone ids by their names in a scenario: `A.played` for a player's own zone, and the id for any other."""
    return {
        zone.id if zone.seat is None else f"{players[zone.seat]}.{zone.group}": zone.id
        for zone in rules.zones.values()
        if (zone.seat or 0) < len(players)
    }


def with_seats(rules: Material, players: Sequence[str], variable: str, value: PackData) -> PackData:
    """Converts a variable's value from a scenario's form to the game's: a name becomes a seat, and `none` None."""
    if isinstance(value, dict):
        return {key: with_seats(rules, players, variable, one) for key, one in value.items()}
    if isinstance(value, list):
        return [with_seats(rules, players, variable, one) for one in value]
    declared = rules.variables[variable]
    if declared.holds_players and value in players:
        return players.index(value)
    return None if value == "none" and declared.start is None else value
