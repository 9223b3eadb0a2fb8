"""A bot that collects different decks, and keeps the leaders from doing so."""

from __future__ import annotations

from collections import Counter

from boardkit.plugin import Situation
from boardkit.typed import PlayerView


def greedy(situation: Situation) -> str:
    players = situation.view["players"]
    mine = _decks(players[situation.seat])

    def worth(move: str) -> float:
        family, _, target = move.partition(":")
        if family == "deck":
            return -mine[target]
        if family == "player":
            return _as_opponent(players[int(target)], mine, len(situation.pack.rules.squares))
        if family == "card":
            deck = target.partition("/")[0]
            owner = next((player for player in players if target in player["cards"]), None)
            if owner is None or owner["seat"] == situation.seat:
                # One of its own, to part with: a spare if it has one.
                return mine[deck]
            return 2 * (mine[deck] == 0) + (_decks(owner)[deck] == 1)
        return 0

    best = max(map(worth, situation.moves))
    return situation.random.choice([move for move in situation.moves if worth(move) == best])


def _decks(player: PlayerView) -> Counter[str]:
    return Counter(ref.partition("/")[0] for ref in player["cards"])


def _as_opponent(player: PlayerView, mine: Counter[str], track: int) -> float:
    """Best is one who has a deck that it lacks, and then one who is near the finish."""
    theirs = _decks(player)
    progress = int(player["square"] or 0) / track if str(player["square"]).isdecimal() else 0
    return 2 * any(mine[deck] == 0 for deck in theirs) + bool(theirs) * (1 + progress)
