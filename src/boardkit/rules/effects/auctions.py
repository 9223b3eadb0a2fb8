"""Selling a lot of cards, or a square, to the highest bidder."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.engine.model import BANK, Holder, PackData
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.causes import cause_of
from boardkit.rules.effects.money import has_money
from boardkit.rules.effects.trades import owner_of
from boardkit.rules.effects.variables import set_on_square
from boardkit.rules.faults import MESSAGES
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words

PASS = "pass"
# The lot is among the turn's names, where a sample deals its secret cards afresh. No formula can spell this one.
_LOT = "auction:lot"


class _Sale(NamedTuple):
    seller: Holder
    opening: int
    queue: tuple[int, ...]
    """Those who have not passed, the next to speak first. The best bidder waits at the back."""
    bid: int | None = None
    bidder: int | None = None


@builtin("auction", reads="cards cash variables", changes="cards cash variables")
def auction(effect: BuiltinEffect) -> Action:
    effect.names("buyer", Tag.PLAYER, none_if="none.nobody")
    effect.names("paid", Tag.NUMBER)
    return _Auction(effect).open if has_money(effect) else lambda table, _: None


class _Auction:
    def __init__(self, effect: BuiltinEffect) -> None:
        money = effect.rules.money
        assert money is not None
        self._step = money.step
        self._cards, self._seller = effect.cards("cards"), effect.holder("from")
        self._square = effect.square("square") if "square" in effect.arguments else None
        self._cause = cause_of(effect)
        if ("cards" in effect.arguments) == ("square" in effect.arguments):
            effect.fault(None, MESSAGES("one_of_two", one="cards", other="square"))
        elif self._square and effect.rules.ownership is None:
            effect.fault("square", MESSAGES("no_ownership"))
        self._opening, self._unsold = effect.number("opening", 0), effect.effects("unsold")
        highest = effect.arguments.get("max_bid", money.total)
        if highest is None or not 1 <= highest // money.step <= limits.BIDS:
            effect.fault("max_bid", MESSAGES("bids_need_a_limit", least=money.step, most=limits.BIDS * money.step))
            highest = 0
        # The nth is a bid of n steps, so that the legal ones are a slice.
        self._bids = tuple([f"bid:{amount}" for amount in range(0, highest + 1, money.step)])
        effect.offers([*self._bids[1:], PASS])
        step = effect.step
        self._on_move, self._prompt, self._scene = step(self._speak), step(self._word), step(self._describe)

    def open(self, table: Table, _: None) -> None:
        seller, opening = self._seller(table), self._opening(table)
        lot = tuple((Counter(self._cards(table)) & Counter(table.cards_of(seller))).elements())
        if self._square and (square := self._square(table)):
            owner = owner_of(table, square)
            seller, lot = BANK if owner is None else owner, (square,)
        table.state.locals.update(buyer=None, paid=0)
        if lot:
            opening = max(opening - opening % self._step, self._step)
            queue = tuple(
                seat
                for seat in table.state.order.lineups[seller if isinstance(seller, int) else table.me]
                if seat != seller
            )
            table.state.locals[_LOT] = lot
            table.emit({"type": "auction", "from": seller, **_lot(table), "price": opening})
            self._go_on(table, _Sale(seller, opening, queue))

    def _go_on(self, table: Table, sale: _Sale) -> None:
        lowest = sale.opening if sale.bid is None else sale.bid + self._step
        while sale.queue and sale.queue[0] != sale.bidder:
            seat = sale.queue[0]
            bids = self._bids[lowest // self._step : table.state.cash[seat] // self._step + 1]
            if bids:
                table.show(self._scene, sale)
                table.ask(seat, "bid", (*bids, PASS), self._on_move, sale, self._prompt)
                return
            table.emit({"type": "pass", "seat": seat})
            sale = sale._replace(queue=sale.queue[1:])
        self._close(table, sale)

    def _speak(self, table: Table, sale: _Sale, move: str) -> None:
        seat, rest = sale.queue[0], sale.queue[1:]
        if move == PASS:
            table.emit({"type": "pass", "seat": seat})
            self._go_on(table, sale._replace(queue=rest))
        else:
            amount = int(move.removeprefix("bid:"))
            table.emit({"type": "bid", "seat": seat, "amount": amount})
            self._go_on(table, _Sale(sale.seller, sale.opening, (*rest, seat), amount, seat))

    def _close(self, table: Table, sale: _Sale) -> None:
        table.show(None)
        lot = table.state.locals.pop(_LOT)
        if sale.bidder is None or sale.bid is None:
            table.emit({"type": "unsold", "from": sale.seller})
            table.run(self._unsold)
            return
        table.emit({"type": "sold", "from": sale.seller, "to": sale.bidder, "amount": sale.bid})
        payee = BANK if sale.seller not in table.state.cash else sale.seller
        paid = table.pay(sale.bidder, payee, sale.bid, self._cause(table))
        table.state.locals.update(buyer=sale.bidder, paid=paid)
        for ref in lot:
            if self._square:
                set_on_square(table, table.rules.ownership or "", ref, sale.bidder)
            else:
                table.move_card(ref, sale.seller, sale.bidder)

    def _word(self, table: Table, sale: _Sale, words: Words) -> Prompt:
        cash = words.say("buy.cash", amount=words.money(table.state.cash[sale.queue[0]]))
        return Prompt(words.say("ask.bid"), [*_lines(table, sale, words), cash])

    def _describe(self, table: Table, sale: _Sale, words: Words, viewer: int | None) -> dict[str, PackData]:
        return {
            "kind": "auction",
            "title": words.say("scene.auction", seller=words.holder(sale.seller)),
            "lines": _lines(table, sale, words),
            "seller": sale.seller,
            **_lot(table),
            "opening": sale.opening,
            "bid": sale.bid,
            "bidder": sale.bidder,
            "bidding": sorted(sale.queue),
        }


def _lot(table: Table) -> dict[str, PackData]:
    """A card of a secret deck is sold face down."""
    rules, lot = table.rules, table.state.locals[_LOT]
    if lot[0] not in rules.cards:
        return {"cards": [], "square": lot[0]}
    return {"cards": [None if rules.decks[rules.cards[ref].deck].secret else ref for ref in lot]}


def _lines(table: Table, sale: _Sale, words: Words) -> list[str]:
    lot = _lot(table)
    cards = [words.say("card.unseen") if ref is None else words.card(ref) for ref in lot["cards"]]
    cards += [words.square(lot["square"])] if "square" in lot else []
    if sale.bidder is None or sale.bid is None:
        standing = words.say("auction.opening", amount=words.money(sale.opening))
    else:
        standing = words.say("auction.best", seat=words.holder(sale.bidder), amount=words.money(sale.bid))
    return [words.say("auction.lot", cards=cards), standing]
