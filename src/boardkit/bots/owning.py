"""What a player's squares will bring in, found by imagining a rival who lands on each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from boardkit.engine.model import Material
from boardkit.engine.program import BEGIN_TURN
from boardkit.engine.runner import Runner
from boardkit.engine.state import HERE
from boardkit.engine.table import Table
from boardkit.errors import RuleError

_ROUNDS_FORESEEN = 30
_RICH = 10**9
_RENTS_KEPT = 10_000


class Owning:
    def __init__(self, rules: Material, last_round: float | None) -> None:
        assert rules.ownership is not None
        self._ownership = rules.ownership
        self._squares = list(rules.squares.values())
        self._others = [name for name, one in rules.variables.items() if one.squares and name != rules.ownership]
        self._shared = [name for name, one in rules.variables.items() if not (one.squares or one.per_player)]
        self._last_round = last_round
        dice = next(iter(rules.dice.values()), None)
        self._usual_roll = dice and sum(face for face in dice.faces if type(face) is int) * dice.count // len(
            dice.faces
        )
        self._rents: dict[Hashable, int] = {}
        self._last: tuple[Hashable, list[int]] = (None, [])

    def incomes(self, table: Table) -> list[float]:
        """For each seat, the rent that it can expect before the end, less what it can expect to pay."""
        state, playing = table.state, table.state.order.lineups[0]
        key = tuple([state.variables[name] for name in (self._ownership, *self._others, *self._shared)])
        key = key, playing, state.round
        if self._last[0] != key:
            self._last = key, self._rents_by_seat(table)
        rents = self._last[1]
        rounds = _ROUNDS_FORESEEN if self._last_round is None else min(self._last_round - state.round, _ROUNDS_FORESEEN)
        visits = max(rounds, 0) / len(self._squares)
        return [visits * (rent * len(playing) - sum(rents)) for rent in rents]

    def _rents_by_seat(self, table: Table) -> list[int]:
        variables, rents = table.state.variables, [0] * len(table.players)
        owned = [
            (one, seat)
            for one, seat in zip(self._squares, variables[self._ownership], strict=True)
            if seat in table.state.order.lineups[0]
        ]
        # A rent often depends on how many like squares have the same owner.
        alike = Counter((seat, one.kind, one.fields.get("region")) for one, seat in owned)
        # The rents are kept from game to game, so their key holds what else they may depend on.
        moment = table.state.round, *[variables[name] for name in self._shared]
        for square, seat in owned:
            count = alike[seat, square.kind, square.fields.get("region")]
            key = square.id, count, moment, *[variables[name][square.number] for name in self._others]
            if key not in self._rents:
                if len(self._rents) > _RENTS_KEPT:
                    self._rents.clear()
                self._rents[key] = self._rent(table, square.id, seat)
            rents[seat] += self._rents[key]
        return rents

    def _rent(self, table: Table, square: str, owner: int) -> int:
        visit = Runner(table.config, table.state.copy())
        visit.manual, visit.last_round = True, 0
        state, visit.me = visit.state, (owner + 1) % len(table.players)
        state.pending, state.chance, state.agenda[:] = (), None, [(BEGIN_TURN, None)]
        state.locals = {HERE: (visit.me, square), "roll": self._usual_roll}
        state.cash[visit.me] = _RICH
        if state.squares:
            state.squares[visit.me] = square
        before = state.cash[owner]
        visit.run(table.program.square_effects[square].on_land)
        try:
            visit.advance()
        except RuleError:
            return 0
        return state.cash[owner] - before
