"""A bot that collects one card of each deck, and takes cards from the leaders to slow them down."""

from __future__ import annotations

from collections.abc import Sequence

from boardkit.plugin import Situation


def greedy(situation: Situation) -> str:
    table = situation.glance
    mine = _decks_of(table.cards(situation.seat))

    def worth(move: str) -> float:
        family, _, target = move.partition(":")
        if family == "deck":
            return -mine.count(target)
        if family == "player":
            # Prefer a rival who holds a deck that the bot lacks, and then a rival who is near the finish.
            theirs, square = _decks_of(table.cards(int(target))), str(table.square(int(target)))
            progress = int(square) / len(situation.pack.rules.squares) if square.isdecimal() else 0
            return 2 * (not set(theirs).issubset(mine)) + bool(theirs) * (1 + progress)
        if family == "card":
            deck = target.partition("/")[0]
            owner = next((seat for seat in table.seats if target in table.cards(seat)), None)
            if owner is None or owner == situation.seat:
                # The bot is giving up a card, so it prefers one from a deck of which it has several.
                return mine.count(deck)
            return 2 * (deck not in mine) + (_decks_of(table.cards(owner)).count(deck) == 1)
        return 0

    worths = list(map(worth, situation.moves))
    best = [move for move, score in zip(situation.moves, worths, strict=True) if score == max(worths)]
    return situation.random.choice(best)


def _decks_of(cards: Sequence[str]) -> list[str]:
    return [ref.partition("/")[0] for ref in cards]
