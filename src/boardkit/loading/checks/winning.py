"""Games that nobody can win. No reading of the rules can settle that, so bots play until one of them does."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from itertools import count

from boardkit.engine.model import Material
from boardkit.engine.players import Player
from boardkit.errors import BoardkitError, Fault
from boardkit.game.decisions import Move
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.playout import playout
from boardkit.game.situation import Bot, Situation
from boardkit.loading.nodes import say
from boardkit.rules import queries, tree
from boardkit.rules.tree import Expr, FormulaNode

_ROUNDS, _MOST_EVENTS, _MOST_GAMES = 400, 20_000, 300
_MOST_DECISIONS = 1_000
_GREEDY_GAMES = (1, 3)


class _OutOfPatience(BoardkitError):
    pass


def faults_in(pack: Pack) -> Iterator[Fault]:
    if not queries.may_end(compiled(pack).tree) or (games := _games_without_a_winner(pack)) is None:
        return
    for term in compiled(pack).tree.formulas:
        if (beyond := _out_of_reach(term, pack.rules)) is not None:
            yield Fault(say("never_won.because", needed=beyond[0], most=beyond[1]), term.path, warning=True)
            return
    yield Fault(say("never_won", games=games), ("turn",), warning=True)


def _games_without_a_winner(pack: Pack) -> int | None:
    """None if somebody won, or if bots cannot tell."""
    seats, events = pack.player_counts[0], 0
    for number in count():
        if number > max(_GREEDY_GAMES) and (events > _MOST_EVENTS or number >= _MOST_GAMES):
            return number
        name = "greedy" if number in _GREEDY_GAMES else "random"
        try:
            game = pack.new_game([Player(bot=name, skill=0.9)] * seats, number)
            if game.time_limit is not None:
                return None
            with warnings.catch_warnings(action="ignore"):
                game, played = playout(game, bots=[_tiring(pack, name)] * seats, max_rounds=_ROUNDS)
        except _OutOfPatience:
            events += _MOST_EVENTS // 2
            continue
        except BoardkitError:
            # That is for `boardkit test` to report.
            return None
        if game.winners:
            return None
        events += len(played)
    return None


def _tiring(pack: Pack, name: str) -> Bot:
    """A bot that gives a game up after so many decisions, which keeps the check short."""
    decisions = count()

    def bot(situation: Situation) -> Move | str:
        if next(decisions) > _MOST_DECISIONS:
            raise _OutOfPatience("")
        return pack.bots[name](situation)

    return bot


def _out_of_reach(term: FormulaNode, rules: Material) -> tuple[float, int] | None:
    """A number that a test asks for, with the most that the material allows."""
    for part in term.expr.walk():
        if isinstance(part, tree.Comparison):
            for one, other in ((part.left, part.right), (part.right, part.left)):
                most, needed = _most(one, rules), queries.constant(other)
                if most is not None and isinstance(needed, int | float) and needed > most:
                    return needed, most
    return None


def _most(expr: Expr, rules: Material) -> int | None:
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
