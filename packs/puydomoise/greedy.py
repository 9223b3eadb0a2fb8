"""A bot that collects different decks, and keeps the leaders from doing so."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit.plugin import Situation


def greedy(situation: Situation) -> str:
    table = situation.glance
    mine = _decks(table.cards(situation.seat))

    def worth(move: str) -> float:
        family, _, target = move.partition(":")
        if family == "deck":
            return -mine.count(target)
        if family == "player":
            # Best is one who has a deck that it lacks, and then one who is near the finish.
            theirs, square = _decks(table.cards(int(target))), str(table.square(int(target)))
            progress = int(square) / len(situation.pack.rules.squares) if square.isdecimal() else 0
            return 2 * (not set(theirs).issubset(mine)) + bool(theirs) * (1 + progress)
        if family == "card":
            deck = target.partition("/")[0]
            owner = next((seat for seat in table.seats if target in table.cards(seat)), None)
            if owner is None or owner == situation.seat:
                # One of its own, to part with: a spare if it has one.
                return mine.count(deck)
            return 2 * (deck not in mine) + (_decks(table.cards(owner)).count(deck) == 1)
        return 0

    worths = list(map(worth, situation.moves))
    best = [move for move, one in zip(situation.moves, worths, strict=True) if one == max(worths)]
    return situation.random.choice(best)


def _decks(cards: Sequence[str]) -> list[str]:
    return [ref.partition("/")[0] for ref in cards]
