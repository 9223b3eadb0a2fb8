"""How far a player's pieces have come, and how much of that a rival could take away."""

from __future__ import annotations

from collections.abc import Mapping

from boardkit.components import Dice
from boardkit.engine.model import PieceGroup
from boardkit.engine.table import Table
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack

# In rolls: what it is worth to have left the start, and to be about to play.
_SET_OFF, _ON_THE_MOVE = 1.5, 1.0
_LONGEST_ROLL = 30


class Racing:
    def __init__(self, pack: Pack) -> None:
        dice = next(iter(pack.rules.dice.values()), None)
        faces = [face for face in dice.faces if type(face) is int and 0 <= face <= _LONGEST_ROLL] if dice else []
        totals = Dice(faces or 6, min(dice.count, 5) if dice and faces else 1).totals()
        self._odds = {total: float(odds) for total, odds in totals.items()}
        self._roll = sum(total * odds for total, odds in self._odds.items())
        self._captures = any(node.captures for node in compiled(pack).tree.effects)
        self._worths: dict[PieceGroup, Mapping[str, float]] = {}
        self._reaches: dict[tuple[PieceGroup, str], Mapping[str, float]] = {}

    def progress(self, table: Table, seat: int) -> float:
        """From 0, with every piece waiting, to 1, with every piece home."""
        every, places = table.config.pieces, table.state.pieces
        own = every.of_seat[seat]
        return sum([self._worth(every.group_of[piece])[places[piece]] for piece in own]) / len(own) if own else 0

    def prospects(self, table: Table, seat: int) -> float:
        """What the next moves are likely to add to that, or to take from it."""
        every, places, state = table.config.pieces, table.state.pieces, table.state
        if not (own := every.of_seat[seat]):
            return 0
        group = every.group_of[own[0]]
        total = _ON_THE_MOVE * self._roll / len(group.route.squares) * (seat == state.current)
        if self._captures and seat != state.current:
            rivals = [
                piece
                for other in state.order.lineups[seat]
                if other not in table.config.sides[seat]
                for piece in every.of_seat[other]
            ]
            reaches = [
                self._reach(*where) for where in dict.fromkeys((every.group_of[one], places[one]) for one in rivals)
            ]
            for piece in own:
                group, square = every.group_of[piece], places[piece]
                if square not in group.route.resting:
                    total -= min(sum([reach.get(square, 0) for reach in reaches]), 1) * self._worth(group)[square]
        return total / len(own)

    def _worth(self, group: PieceGroup) -> Mapping[str, float]:
        if group not in self._worths:
            route, head_start = group.route, _SET_OFF * self._roll
            length = route.to_home.get(route.start, 0) + head_start
            self._worths[group] = {
                square: 0 if square == route.start or not route.home else 1 - route.to_home[square] / length
                for square in route.squares
            }
        return self._worths[group]

    def _reach(self, group: PieceGroup, square: str) -> Mapping[str, float]:
        """The chance that one roll can take a piece to each square."""
        if (group, square) not in self._reaches:
            reach = self._reaches[group, square] = {}
            for total, odds in self._odds.items():
                for end in dict.fromkeys(way.path[-1] for way in group.route.ways(square, total)):
                    reach[end] = reach.get(end, 0) + odds
        return self._reaches[group, square]
