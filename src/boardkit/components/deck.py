"""Shuffled decks, whose order is decided only when a card is shown."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

CardT = TypeVar("CardT")


def without(cards: tuple[CardT, ...], card: CardT) -> tuple[CardT, ...]:
    """The cards with one copy of `card` removed."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _in_canonical_order(cards: tuple[CardT, ...]) -> tuple[CardT, ...]:
    """Sorts cards that are strings, so that two piles with the same cards compare equal."""
    return tuple(sorted(cards, key=str)) if cards and type(cards[0]) is str else cards


class Pile(NamedTuple, Generic[CardT]):
    """An immutable deck: known cards on top, a pool in no order, known cards at the bottom, and discards."""

    top: tuple[CardT, ...] = ()
    pool: tuple[CardT, ...] = ()
    bottom: tuple[CardT, ...] = ()
    discards: tuple[CardT, ...] = ()
    shown: bool = False
    """Whether the top card has been turned over."""

    @property
    def cards(self) -> tuple[CardT, ...]:
        """The cards in the deck, not counting the discards."""
        return self.top + self.pool + self.bottom

    def with_top(self, card: CardT) -> Pile[CardT]:
        """A copy of the pile in which `card` has moved from the shuffled pool to the top."""
        return Pile((card,), without(self.pool, card), self.bottom, self.discards)

    def refilled(self) -> Pile[CardT]:
        """Refills an empty pile: the first bottom card moves to the top, or else the discards become the pool."""
        if self.bottom:
            return Pile(self.bottom[:1], (), self.bottom[1:], self.discards)
        return Pile(pool=self.discards)

    def turned_over(self) -> Pile[CardT]:
        return Pile(self.top, self.pool, self.bottom, self.discards, True)

    def under(self, card: CardT) -> Pile[CardT]:
        return Pile(self.top, self.pool, (*self.bottom, card), self.discards, self.shown)

    def mixing_in(self, card: CardT) -> Pile[CardT]:
        return Pile(self.top, _in_canonical_order((*self.pool, card)), self.bottom, self.discards, self.shown)

    def discarding(self, card: CardT) -> Pile[CardT]:
        return Pile(self.top, self.pool, self.bottom, _in_canonical_order((*self.discards, card)), self.shown)

    def shuffled(self) -> Pile[CardT]:
        """A copy of the pile with every card, including the discards, in the shuffled pool."""
        return Pile(pool=_in_canonical_order(self.cards + self.discards))

    def less(self, card: CardT) -> Pile[CardT] | None:
        """The pile without a card, or None if it is not in the deck."""
        top, pool, bottom, discards, shown = self
        if card in top:
            return Pile(without(top, card), pool, bottom, discards, shown and top[0] != card)
        if card in pool:
            return Pile(top, without(pool, card), bottom, discards, shown)
        if card in bottom:
            return Pile(top, pool, without(bottom, card), discards, shown)
        return None


class Deck(Generic[CardT]):
    """A shuffled deck with a discard pile, which is reshuffled when the deck runs out."""

    def __init__(self, cards: Iterable[CardT], rng: random.Random | None = None) -> None:
        self._pile: Pile[CardT] = Pile(pool=tuple(cards))
        self._rng = rng or random.Random()

    def __len__(self) -> int:
        return len(self._pile.cards)

    @property
    def cards(self) -> tuple[CardT, ...]:
        """The cards left in the deck, without the discards. Their order does not say which comes next."""
        return self._pile.cards

    @property
    def discards(self) -> tuple[CardT, ...]:
        return self._pile.discards

    def peek(self) -> CardT | None:
        """The top card, left in place; None if the deck and its discards are both empty."""
        if not self._pile.top and not self._pile.pool:
            self._pile = self._pile.refilled()
        if not self._pile.top and self._pile.pool:
            self._pile = self._pile.with_top(self._rng.choice(self._pile.pool))
        return self._pile.top[0] if self._pile.top else None

    def draw(self) -> CardT | None:
        """Removes and returns the top card. Returns None if the deck and its discards are both empty."""
        card = self.peek()
        self._pile = self._pile._replace(top=self._pile.top[1:])
        return card

    def put_on_top(self, card: CardT) -> None:
        self._pile = self._pile._replace(top=(card, *self._pile.top))

    def put_under(self, card: CardT) -> None:
        self._pile = self._pile.under(card)

    def discard(self, card: CardT) -> None:
        self._pile = self._pile._replace(discards=(*self._pile.discards, card))

    def shuffle(self) -> None:
        """Shuffles the deck and its discards together."""
        self._pile = Pile(pool=self._pile.cards + self._pile.discards)
