"""Finds the seats that a game would leave with no goal card, and so with no way to win."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from boardkit.engine.goals import goal_progress
from boardkit.engine.runner import Runner
from boardkit.errors import BoardkitError, SetupError
from boardkit.game.internals import compiled, config_of, state_of
from boardkit.game.pack import Pack
from boardkit.rules import queries
from boardkit.text.catalogs import ENGINE as MESSAGES

_MAX_MOVES_IN_SETUP = 500


def seating_problem(pack: Pack, seats: int, options: Mapping[str, object]) -> SetupError | None:
    """Why people should not sit down to this game, or None. A program may still start it."""
    if lacking := seats_without_goal(pack, seats, options):
        return SetupError(MESSAGES("setup.player_count.goals", most=seats - lacking, count=seats))
    return None


def seats_without_goal(pack: Pack, seats: int, options: Mapping[str, object]) -> int:
    """How many seats get no goal card because there are too few, when nothing else could make them win."""
    return 0 if pack.rules.goal_cards is None else _deal_and_count(pack, seats, tuple(options.items()))


@lru_cache(maxsize=32)
def _deal_and_count(pack: Pack, seats: int, options: tuple[tuple[str, object], ...]) -> int:
    try:
        game = pack.new_game(seats, 0, dict(options))
        for _ in range(_MAX_MOVES_IN_SETUP):
            if game.over or state_of(game).round:
                break
            game.play(game.bot_move("random"))
        table = Runner(config_of(game), state_of(game).copy())
        goals = [goal_progress(table, seat) for seat in range(seats)]
    except BoardkitError:
        # Starting the real game reports this error.
        return 0
    tree, goal = compiled(pack).tree, table.program.goal
    idle = queries.unreachable_effects(tree, game.options)
    if goal is None or goal.when or any(node.verdict for node in tree.effects if node not in idle):
        return 0
    decks = {pack.rules.cards[one["card"]].deck for one in goals if one}
    held = sum(pack.rules.cards[ref].deck in decks for seat in range(seats) for ref in table.state.hands[seat])
    # While a goal card is left over, a seat may still come by it during the game.
    if not decks or held < sum(len(pack.rules.decks[deck].cards) for deck in decks):
        return 0
    return sum(not any(goals[mate] for mate in side) for side in table.config.sides)
