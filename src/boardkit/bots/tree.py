"""The search tree: one node for each decision as its own seat sees it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import isqrt, log, sqrt

from boardkit.engine.state import OpenDecision
from boardkit.engine.table import Table
from boardkit.engine.visibility import in_sight, knows_variable

_VISITS_PER_WIDENING = 24
_EXPLORATION = 0.1
# The first choice counts as better by this much chance of winning, a favour that fades with its visits.
_FAVOUR = 0.1


class Node:
    """Plays the move that it starts with. As it is visited more, it tries the others too (UCB, widened by steps)."""

    __slots__ = ("_moves", "_totals", "_tries", "_visits")

    def __init__(self, first: str, moves: Sequence[str]) -> None:
        self._moves = [first, *(move for move in moves if move != first)]
        self._tries = [0]
        self._totals = [0.0]
        self._visits = 0

    def choose(self) -> str:
        tries = self._tries
        if len(tries) <= isqrt(self._visits // _VISITS_PER_WIDENING) and len(tries) < len(self._moves):
            tries.append(0)
            self._totals.append(0.0)
        return self._moves[0 if len(tries) == 1 else max(range(len(tries)), key=self._promise)]

    def _promise(self, at: int) -> float:
        tries = self._tries[at]
        if not tries:
            return 2
        bonus = _EXPLORATION * sqrt(log(self._visits)) + _FAVOUR * (at == 0)
        return self._totals[at] / tries + bonus / sqrt(tries)

    def learn(self, move: str, value: float) -> None:
        at = self._moves.index(move)
        self._visits += 1
        self._tries[at] += 1
        self._totals[at] += value


def observation_key(table: Table, ask: OpenDecision) -> Hashable:
    """Equal for the positions that the deciding seat cannot tell apart."""
    state, seat, decks = table.state, ask.seat, table.rules.decks

    def seen(refs: Sequence[object]) -> tuple[object, ...]:
        return tuple([ref for ref in refs if ref not in table.rules.secret_cards])

    return (
        (seat, ask.kind, ask.moves, ask.then, ask.data),
        (state.round, state.current, state.me, state.extra_turns),
        (*state.squares, *state.came_from, *state.skips, *state.cash.values(), *state.pieces.values()),
        tuple([_known(table, seat, name) for name in state.variables] if state.turned else state.variables.values()),
        tuple(
            [tuple(in_sight(table.rules, state, seat, holder)) if hand else () for holder, hand in state.hands.items()]
        ),
        (state.order.seats, state.order.out),
        tuple([pile for deck, pile in state.piles.items() if not decks[deck].secret]),
        seen(tuple(state.locals.values())),
        tuple([step for step, _ in state.agenda]),
        tuple([secret for secret in state.secrets if seat in secret.seats]),
        tuple([sighting for sighting in state.sightings if sighting.seat == seat]),
    )


def _known(table: Table, seat: int, name: str) -> Hashable:
    rules, state = table.rules, table.state
    held = state.variables[name] if rules.variables[name].per_player else (state.variables[name],)
    return tuple([one if knows_variable(rules, state, seat, name, owner) else None for owner, one in enumerate(held)])
