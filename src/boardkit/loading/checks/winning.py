"""Finds games that nobody can win. That cannot be decided from the rules alone, so bots play until one wins."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from boardkit.engine.model import Material, PackData
from boardkit.engine.players import Player
from boardkit.errors import BoardkitError, DataPath, Fault, RuleError
from boardkit.game.decisions import Move
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.playout import playout
from boardkit.game.situation import Bot, Situation
from boardkit.loading.nodes import MESSAGES
from boardkit.rules import queries, tree
from boardkit.rules.tree import Expr, FormulaNode

_MAX_ROUNDS, _MAX_EVENTS, _MAX_GAMES = 400, 20_000, 300
_MAX_WORK_PER_TRIAL_GAME, _FEWEST_DECISIONS_TO_JUDGE = 3_000, 500
_PIECES_PER_UNIT_OF_WORK, _CARDS_PER_UNIT_OF_WORK, _MOVES_PER_UNIT_OF_WORK = 30, 500, 20
_GREEDY_GAME_NUMBERS = (1, 3)


class _TooManyDecisions(BoardkitError):
    def __init__(self, decisions: int) -> None:
        super().__init__("")
        self.decisions = decisions


def faults_in(pack: Pack) -> Iterator[Fault]:
    try:
        games = _games_without_a_winner(pack) if queries.may_end(compiled(pack).tree) else None
    except RuleError as error:
        yield Fault(MESSAGES("fails_in_play", cause=error.args[0]), ("turn",), warning=True)
        return
    if games is None:
        return
    for formula in compiled(pack).tree.formulas:
        if (beyond := _unreachable_threshold(formula, pack.rules)) is not None:
            message = MESSAGES("never_won.because", needed=beyond[0], most=beyond[1])
            yield Fault(message, _constant_read(pack, formula, beyond[0]) or formula.path, warning=True)
            return
    yield Fault(MESSAGES("never_won", games=games), ("turn",), warning=True)


def _constant_read(pack: Pack, formula: FormulaNode, value: float) -> DataPath | None:
    """The path of the constant that gives a formula this value, since that is what a variant has to change."""
    written: PackData = pack.data
    # A formula's path may go on past its text, where an effect's main argument is written without its name.
    with suppress(LookupError, TypeError):
        for step in formula.path:
            written = written[step]
    names = (name for name in re.findall(r"\w+", str(written)) if pack.rules.constants.get(name) == value)
    return next((("constants", name) for name in names), None)


def _games_without_a_winner(pack: Pack) -> int | None:
    """How many games the bots played with no winner. None if one of them won, or if the result proves nothing."""
    seats, events = pack.player_counts[0], 0
    for number in count():
        if number > max(_GREEDY_GAME_NUMBERS) and (events > _MAX_EVENTS or number >= _MAX_GAMES):
            return number
        name = "greedy" if number in _GREEDY_GAME_NUMBERS else "random"
        try:
            game = pack.new_game([Player(bot=name, skill=0.9)] * seats, number)
            if game.time_limit is not None:
                return None
            with warnings.catch_warnings(action="ignore"):
                game, played = playout(game, bots=[limited_bot(pack, name)] * seats, max_rounds=_MAX_ROUNDS)
        except _TooManyDecisions as stopped:
            if name == "random" and stopped.decisions < _FEWEST_DECISIONS_TO_JUDGE:
                return None
            events += _MAX_EVENTS // 2
            continue
        except RuleError:
            raise
        except BoardkitError:
            return None
        if game.winners:
            return None
        events += len(played)
    return None


def limited_bot(pack: Pack, name: str) -> Bot:
    """Wraps a bot so that it abandons the game before it has done too much work, which keeps the check short."""
    rules, work, decisions = pack.rules, 0.0, 0
    size = (
        1
        + len(rules.piece_sets[rules.max_players].group_of) / _PIECES_PER_UNIT_OF_WORK
        + len(rules.cards) / _CARDS_PER_UNIT_OF_WORK
    )

    def bot(situation: Situation) -> Move | str:
        nonlocal work, decisions
        decisions += 1
        # A bot that looks ahead plays each move, and the cost of a move grows with the box.
        work += size * (1 + len(situation.moves) / (_MOVES_PER_UNIT_OF_WORK if name == "random" else 1))
        if work > _MAX_WORK_PER_TRIAL_GAME:
            raise _TooManyDecisions(decisions)
        return pack.bots[name](situation)

    return bot


def _unreachable_threshold(formula: FormulaNode, rules: Material) -> tuple[float, int] | None:
    """Finds a comparison that asks for more than the box holds. Returns the number asked and the maximum."""
    for part in formula.expr.walk():
        if isinstance(part, tree.Comparison):
            for one, other in ((part.left, part.right), (part.right, part.left)):
                most, needed = _upper_bound(one, rules), queries.constant(other)
                if most is not None and isinstance(needed, int | float) and needed > most:
                    return needed, most
    return None


def _upper_bound(expr: Expr, rules: Material) -> int | None:
    match expr:
        case tree.Call("decks_held", _, _):
            return sum(bool(deck.cards) for deck in rules.decks.values())
        case tree.Call("count", _, (tree.Call("cards", _, (_, tree.TurnName(deck))),)) if deck in rules.decks:
            return len(rules.decks[deck].cards)
        case tree.Call("count", _, (tree.Call("cards", _, _),)):
            return sum(len(deck.cards) for deck in rules.decks.values())
        case tree.BuiltinName("cash") if rules.money:
            return rules.money.total
        case tree.BuiltinName("position") if rules.track:
            return rules.track.length
    return None
