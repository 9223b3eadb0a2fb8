"""How a scenario names a game's pieces and zones, and its players where they are values."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit.engine.model import Material, PackData, PieceGroup


def groups_by_name(rules: Material, players: Sequence[str]) -> dict[str, PieceGroup]:
    """`A.stone`; `A` alone where players have one kind; and a shared kind by its id."""
    groups = rules.piece_sets[min(len(players), rules.max_players)].groups.values()
    named = {one.id if one.seat is None else f"{players[one.seat]}.{one.kind.id}": one for one in groups}
    if sum(not kind.shared for kind in rules.pieces.values()) == 1:
        named |= {players[one.seat]: one for one in groups if one.seat is not None}
    return named


def zones_by_name(rules: Material, players: Sequence[str]) -> dict[str, str]:
    """`A.played` for a player's own, and its id for any other."""
    return {
        zone.id if zone.seat is None else f"{players[zone.seat]}.{zone.group}": zone.id
        for zone in rules.zones.values()
        if (zone.seat or 0) < len(players)
    }


def with_seats(rules: Material, players: Sequence[str], variable: str, value: PackData) -> PackData:
    """A variable's value as the game holds it: a player by seat, and `none` as None."""
    if isinstance(value, dict):
        return {key: with_seats(rules, players, variable, one) for key, one in value.items()}
    if isinstance(value, list):
        return [with_seats(rules, players, variable, one) for one in value]
    declared = rules.variables[variable]
    if declared.holds_players and value in players:
        return players.index(value)
    return None if value == "none" and declared.start is None else value
