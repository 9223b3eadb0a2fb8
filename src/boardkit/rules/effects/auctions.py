"""Selling a lot of cards, or a square, to the highest bidder."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.engine.model import BANK, Holder, PluginData, Seat
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect, gives
from boardkit.rules.effects.builtin import builtin, cause_of, has_one_of
from boardkit.rules.effects.money import has_money, owner_of
from boardkit.rules.effects.variables import set_on_square
from boardkit.rules.faults import MESSAGES
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words

PASS = "pass"
# The lot is stored in `State.locals`, where a sample redeals secret cards. No formula can spell this key.
_LOT_KEY = "auction:lot"


class _Sale(NamedTuple):
    """The state of an auction in progress."""

    seller: Holder
    opening: int
    queue: tuple[Seat, ...]
    """The seats that have not passed, starting with the next to bid. The highest bidder is last."""
    bid: int | None = None
    bidder: Seat | None = None


@builtin("auction", reads="cards cash variables", changes="cards cash variables")
def auction(effect: Effect) -> Action:
    gives(effect, "buyer", Tag.PLAYER, none_if="none.nobody")
    gives(effect, "paid", Tag.NUMBER)
    return _Auction(effect).open if has_money(effect) else lambda table, _: None


class _Auction:
    def __init__(self, effect: Effect) -> None:
        money = effect.rules.money
        assert money is not None
        self._money_step = money.step
        self._cards_for_sale, self._seller = effect.cards("cards"), effect.holder("from")
        self._square_for_sale = effect.square("square") if "square" in effect.arguments else None
        self._payment_cause = cause_of(effect)
        if has_one_of(effect, "cards", "square") and self._square_for_sale and effect.rules.ownership is None:
            effect.fault("square", MESSAGES("no_ownership"))
        self._opening_bid, self._effects_if_unsold = effect.number("opening", 0), effect.effects("unsold")
        highest = effect.arguments.get("max_bid", money.total)
        if highest is None or not 1 <= highest // money.step <= limits.BIDS:
            effect.fault("max_bid", MESSAGES("bids_need_a_limit", least=money.step, most=limits.BIDS * money.step))
            highest = 0
        # The move at index n bids n steps of money, so that the legal bids are always a slice.
        self._bid_moves = tuple([f"bid:{amount}" for amount in range(0, highest + 1, money.step)])
        effect.offers([*self._bid_moves[1:], PASS])
        self._move_step = effect.step(self._bid_or_pass)
        self._prompt_step = effect.step(self._bid_prompt)
        self._scene_step = effect.step(self._describe_scene)

    def open(self, table: Table, _: None) -> None:
        seller, opening = self._seller(table), self._opening_bid(table)
        lot: tuple[str, ...] = tuple(
            (Counter(self._cards_for_sale(table)) & Counter(table.cards_of(seller))).elements()
        )
        if self._square_for_sale and (square := self._square_for_sale(table)):
            owner = owner_of(table, square)
            seller, lot = BANK if owner is None else owner, (square,)
        table.state.locals.update(buyer=None, paid=0)
        if lot:
            opening = max(opening - opening % self._money_step, self._money_step)
            queue = tuple(
                seat
                for seat in table.state.order.lineups[seller if isinstance(seller, int) else table.me]
                if seat != seller
            )
            table.state.locals[_LOT_KEY] = lot
            table.emit({"type": "auction", "from": seller, **_visible_lot(table), "price": opening})
            self._ask_next_bidder(table, _Sale(seller, opening, queue))

    def _ask_next_bidder(self, table: Table, sale: _Sale) -> None:
        lowest = sale.opening if sale.bid is None else sale.bid + self._money_step
        while sale.queue and sale.queue[0] != sale.bidder:
            seat = sale.queue[0]
            bids = self._bid_moves[lowest // self._money_step : table.state.cash[seat] // self._money_step + 1]
            if bids:
                table.show(self._scene_step, sale)
                table.ask(seat, "bid", (*bids, PASS), self._move_step, sale, self._prompt_step)
                return
            table.emit({"type": "pass", "seat": seat})
            sale = sale._replace(queue=sale.queue[1:])
        self._close_auction(table, sale)

    def _bid_or_pass(self, table: Table, sale: _Sale, move: str) -> None:
        seat, rest = sale.queue[0], sale.queue[1:]
        if move == PASS:
            table.emit({"type": "pass", "seat": seat})
            self._ask_next_bidder(table, sale._replace(queue=rest))
        else:
            amount = int(move.removeprefix("bid:"))
            table.emit({"type": "bid", "seat": seat, "amount": amount})
            self._ask_next_bidder(table, _Sale(sale.seller, sale.opening, (*rest, seat), amount, seat))

    def _close_auction(self, table: Table, sale: _Sale) -> None:
        table.show(None)
        lot = table.state.locals.pop(_LOT_KEY)
        if sale.bidder is None or sale.bid is None:
            table.emit({"type": "unsold", "from": sale.seller})
            table.run(self._effects_if_unsold)
            return
        table.emit({"type": "sold", "from": sale.seller, "to": sale.bidder, "amount": sale.bid})
        payee = BANK if sale.seller not in table.state.cash else sale.seller
        paid = table.pay(sale.bidder, payee, sale.bid, self._payment_cause(table))
        table.state.locals.update(buyer=sale.bidder, paid=paid)
        for ref in lot:
            if self._square_for_sale:
                set_on_square(table, table.rules.ownership or "", ref, sale.bidder)
            else:
                table.move_card(ref, sale.seller, sale.bidder)

    def _bid_prompt(self, table: Table, sale: _Sale, words: Words) -> Prompt:
        cash = words.say("buy.cash", amount=words.money(table.state.cash[sale.queue[0]]))
        return Prompt(words.say("ask.bid"), [*_summary_lines(table, sale, words), cash])

    def _describe_scene(self, table: Table, sale: _Sale, words: Words, viewer: int | None) -> dict[str, object]:
        return {
            "kind": "auction",
            "title": words.say("scene.auction", seller=words.holder(sale.seller)),
            "lines": _summary_lines(table, sale, words),
            "seller": sale.seller,
            **_visible_lot(table),
            "opening": sale.opening,
            "bid": sale.bid,
            "bidder": sale.bidder,
            "bidding": sorted(sale.queue),
        }


def _visible_lot(table: Table) -> dict[str, PluginData]:
    """The lot as everybody sees it. A card of a secret deck is sold face down, and so appears as None."""
    rules, lot = table.rules, table.state.locals[_LOT_KEY]
    if lot[0] not in rules.cards:
        return {"cards": [], "square": lot[0]}
    return {"cards": [None if rules.decks[rules.cards[ref].deck].secret else ref for ref in lot]}


def _summary_lines(table: Table, sale: _Sale, words: Words) -> list[str]:
    lot = _visible_lot(table)
    cards = [words.say("card.unseen") if ref is None else words.card(ref) for ref in lot["cards"]]
    cards += [words.square(lot["square"])] if "square" in lot else []
    if sale.bidder is None or sale.bid is None:
        standing = words.say("auction.opening", amount=words.money(sale.opening))
    else:
        standing = words.say("auction.best", seat=words.holder(sale.bidder), amount=words.money(sale.bid))
    return [words.say("auction.lot", cards=cards), standing]
