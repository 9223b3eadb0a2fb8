"""Finds seats that can never win, in a game that others can."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping

from boardkit.engine.players import Player
from boardkit.errors import BoardkitError, Fault
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.game.playout import playout
from boardkit.game.seating import seats_without_goal
from boardkit.loading.checks.winning import limited_bot
from boardkit.rules import tree
from boardkit.text.catalogs import PROOFREADING as MESSAGES

_TRIAL_GAMES, _MAX_EVENTS, _MAX_ROUNDS = 150, 60_000, 200


def faults_in(pack: Pack) -> Iterator[Fault]:
    seats = pack.player_counts[-1]
    for options in _ways_to_play(pack):
        if lacking := seats_without_goal(pack, seats, options):
            cards = [card for card in pack.rules.cards.values() if card.collect is not None]
            deck, most = cards[0].deck, seats - lacking
            paths = [("decks", deck, "cards"), ("players", "max")]
            values = {"deck": deck, "most": most, "seats": seats, "limit": f"{{max: {most}}}", "among": paths}
            yield Fault(MESSAGES("too_few_goals", **values), paths[0], warning=True)
            return
    if _tells_seats_apart(pack) and (losers := _seats_that_never_win(pack, seats)):
        numbers = [seat + 1 for seat in losers]
        yield Fault(
            MESSAGES("seat_never_wins", losers=numbers, seats=seats, games=_TRIAL_GAMES), ("players",), warning=True
        )


def _ways_to_play(pack: Pack) -> Iterator[Mapping[str, object]]:
    """The default options, and then each other choice on its own."""
    yield {}
    for name, option in pack.options.items() if pack.rules.goal_cards else ():
        others = option.choices or ([not option.default] if isinstance(option.default, bool) else [])
        yield from ({name: value} for value in others if value != option.default)


def _tells_seats_apart(pack: Pack) -> bool:
    """Whether the rules can treat seats differently. If they cannot, only the order of play does, which is balance."""
    formulas = (formula for formula in compiled(pack).tree.formulas if formula.path[0] != "bots")
    for part in (part for formula in formulas for part in formula.expr.walk()):
        match part:
            case tree.BuiltinName("seat") | tree.Field(_, "seat") | tree.Index(tree.BuiltinName("players"), _):
                return True
            case tree.Call("first" | "last", _, (tree.BuiltinName("players"),)):
                return True
    rules, setup = pack.rules, compiled(pack).tree.setup
    # Seats differ too if they follow routes of their own, or if the set-up runs out of cards before the last one.
    return bool(rules.board.routes) or (
        bool(setup) and any(0 < len(deck.cards) < rules.max_players for deck in rules.decks.values())
    )


def _seats_that_never_win(pack: Pack, seats: int) -> list[int]:
    """Bots play until every seat has won. The list is empty if the games are too long to play enough of them."""
    losers, events, won = set(range(seats)), 0, 0
    for seed in range(_TRIAL_GAMES):
        try:
            game = pack.new_game([Player(bot="random", skill=0.9)] * seats, seed)
            with warnings.catch_warnings(action="ignore"):
                game, played = playout(game, bots=[limited_bot(pack, "random")] * seats, max_rounds=_MAX_ROUNDS)
        except BoardkitError:
            return []
        losers -= set(game.winners)
        events, won = events + len(played), won + bool(game.winners)
        if not losers or events > _MAX_EVENTS * (seed + 5) / _TRIAL_GAMES:
            return []
    return sorted(losers) if 2 * won > _TRIAL_GAMES else []
