"""Compiles the bots that a pack defines in its YAML."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from functools import partial
from glob import escape
from typing import NamedTuple

from boardkit.bots.evaluation import best_placed
from boardkit.bots.lookahead import MoveChooser
from boardkit.engine import limits
from boardkit.engine.goals import payoffs
from boardkit.engine.program import Compiled
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.game.internals import information_set
from boardkit.game.situation import Bot, Situation
from boardkit.rules.effect import Effect, compiler_of, location_of, parts_of, typed
from boardkit.rules.formulas.values import numeric
from boardkit.rules.types import Tag
from boardkit.text import Phrase
from boardkit.text.catalogs import BOTS as MESSAGES


class _MovePreference(NamedTuple):
    moves: frozenset[str]
    test: Compiled | None


class _YamlBot:
    def __init__(self, preferences: list[_MovePreference], score: Compiled | None) -> None:
        self._preferences = preferences
        self._choose_among = best_placed if score is None else MoveChooser(partial(_score_position, score))

    def __call__(self, situation: Situation) -> str:
        table: Table | None = None
        moves: Sequence[str] = situation.moves
        for preferred, test in self._preferences:
            legal = [move for move in moves if move in preferred]
            if legal and test is not None:
                table = table or information_set(situation).glance()
                legal = legal if test(table) else []
            if legal:
                moves = legal
                break
        return moves[0] if len(moves) == 1 else self._choose_among(situation, moves)


def _score_position(score: Compiled, table: Table) -> float:
    ending = table.state.ending
    if ending is not None and table.program.payoff is not None:
        # As with a win, a payoff outweighs any score that a position can have.
        return payoffs(table)[table.me] * limits.NUMBER
    if ending is not None and (ending.winners or ending.lost):
        return limits.NUMBER / len(ending.winners) if table.me in ending.winners else -limits.NUMBER
    return float(score(table))


def compile_bots(pack: Effect) -> dict[str, Bot]:
    """Compiles the pack's own bots. Any fault in them is reported with the compiler's other faults."""
    return {name: _compile_bot(pack.part("bots", name)) for name in pack.rules.looks.bots}


def _compile_bot(bot: Effect) -> Bot:
    preferences, all_moves = [], compiler_of(bot).program.moves
    for preference in parts_of(bot, "prefer"):
        pattern = preference.arguments["move"]
        moves = _moves_matching(pattern, all_moves)
        if not moves:
            families = sorted({move.partition(":")[0] + ":*" if ":" in move else move for move in all_moves})
            hint = compiler_of(bot).faults.hint(pattern, all_moves)
            preference.fault("move", MESSAGES("unknown_move", name=pattern, known=families or "–", hint=hint))
        test = _with_error_location(preference, "if", preference.test("if")) if "if" in preference.arguments else None
        preferences.append(_MovePreference(moves, test))
    if "score" not in bot.arguments:
        return _YamlBot(preferences, None)
    score = typed(bot, "score", None, lambda value, rules, seats: numeric(value), Tag.NUMBER)
    return _YamlBot(preferences, _with_error_location(bot, "score", score))


def _moves_matching(pattern: str, moves: Collection[str]) -> frozenset[str]:
    only_stars = "*".join(escape(part) for part in pattern.split("*"))
    return frozenset(move for move in moves if fnmatchcase(move, only_stars))


def _with_error_location(part: Effect, key: str, formula: Compiled) -> Compiled:
    """Wraps a formula so that, if it fails, the error names its place in the pack."""
    path, line, _ = location_of(part, key)

    def evaluate(table: Table) -> object:
        table.work = 0
        try:
            return formula(table)
        except Exception as error:
            cause = error.args[0] if isinstance(error, RuleError) else f"{type(error).__name__}: {error}"
            failure = MESSAGES("failed", place=path, cause=cause)
            raise RuleError(Phrase("{line}: {failure}", line=line, failure=failure) if line else failure) from error

    return evaluate
