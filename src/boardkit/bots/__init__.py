"""The bots that every pack has."""

from collections.abc import Mapping

from boardkit.bots.evaluation import greedy_bot as greedy_bot
from boardkit.bots.search import Search
from boardkit.game.situation import Bot, Situation


def random_bot(situation: Situation) -> str:
    """Plays any legal move."""
    return situation.random.choice(situation.moves)


BOTS: Mapping[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": Search()}
