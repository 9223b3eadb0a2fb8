"""A bot that plays to win from its own view. It counts in bottles: one that brings its goal nearer is worth 1."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from boardkit import Pack
from boardkit.plugin import Situation
from boardkit.typed import Glance

from .routes import Routes

# What a unit of money is worth, in bottles, to a player who is short of it and to one who is not.
_SCARCE, _PLENTIFUL = 1 / 40, 1 / 200
_RESERVE, _HAGGLE, _KEPT_BACK = 30, 10, 0.7
_TURN = 0.35
# Without a mission, about how many more bottles there is time to find.
_OPEN_ENDED = 12
_REGIONS = 6


class _Atlas:
    """What never changes in a pack."""

    def __init__(self, pack: Pack) -> None:
        rules = pack.rules
        self.prices = {ref: card.price for ref, card in rules.cards.items() if card.price is not None}
        self.regions = {ref: rules.cards[ref].fields.get("region") for ref in self.prices}
        islands = {one.fields.get("region", "corsica") for one in rules.squares.values() if one.kind == "ferry"}
        self.islanders = {ref for ref, region in self.regions.items() if region in islands}
        self.stocks = sorted({rules.cards[ref].deck for ref in self.prices})
        self.has_hoard = "state_cellar" in rules.stores
        offers = {square.id: square.fields.get("card") or square.kind for square in rules.squares.values()}
        self.routes = {free: Routes(rules.graph, offers, free) for free in (False, True) if rules.graph}


_ATLASES: WeakKeyDictionary[Pack, _Atlas] = WeakKeyDictionary()


class _Collector:
    """One decision's reckoning."""

    def __init__(self, situation: Situation, table: Glance, atlas: _Atlas) -> None:
        self.situation, self.table, self.atlas = situation, table, atlas
        self.prices = prices = atlas.prices
        self.cash, self.hand = table.cash(situation.seat), table.cards(situation.seat)
        self.cellar = [ref for ref in self.hand if ref in prices]
        self.goal = goal = table.goal()
        self.useful = set(self.cellar if goal is None else goal["held"])
        self.missing = set(prices).difference(self.cellar) if goal is None else set(goal["missing"])
        self.to_find = _OPEN_ENDED if goal is None else goal["need"] - len(self.useful)
        self.spares = len(self.cellar) - len(self.useful)
        #: The missing bottles that are still in stock.
        self.on_sale = {ref for deck in atlas.stocks for ref in self.missing.intersection(table.cards(deck))}
        #: The prices of the cheapest way to finish.
        self.bargains = sorted([prices[ref] for ref in self.on_sale])[: self.to_find]
        self.money = _SCARCE if self.cash < sum(self.bargains) + _RESERVE else _PLENTIFUL

    @property
    def scene(self) -> Mapping[str, Any]:
        return self.table.scene() or {}

    # Bottles

    def gain(self, ref: str) -> float:
        """What getting a bottle is worth. One that is dear or sold out would be hard to get otherwise."""
        price = self.prices.get(ref, 0)
        if ref not in self.missing:
            return price / 1000
        return 1 + price / 500 + 0.2 * (ref not in self.on_sale) + self.new_region(ref)

    def new_region(self, ref: str) -> float:
        if self.goal is not None:
            return 0
        held = {self.atlas.regions[bottle] for bottle in self.cellar}
        return 0.5 * (len(held) < _REGIONS and self.atlas.regions.get(ref) not in held)

    def is_needed(self, ref: str) -> bool:
        """Whether parting with one more copy of a bottle would set it back."""
        copies = self.cellar.count(ref)
        return ref in self.useful and (copies == 1 or copies - self.picked.get(f"card:{ref}", 0) == 1)

    @cached_property
    def picked(self) -> dict[str, int]:
        return {move.id: move.to_dict().get("picked", 0) for move in self.situation.decision.moves}

    def best_of(self, seat: int) -> float:
        return max([self.gain(ref) for ref in self.table.cards(seat) if ref in self.prices], default=0)

    def will_pay(self, price: int, cash: int, in_basket: int = 0) -> bool:
        """Whether a missing bottle is among the cheapest, or leaves most of the money for the others."""
        others = self.bargains[in_basket : self.to_find - 1]
        return price <= cash and (
            price <= max(self.bargains, default=0) + _HAGGLE or cash - price >= _KEPT_BACK * sum(others)
        )

    # Squares

    def kind_worths(self) -> dict[str, float]:
        money, cash, cellar = self.money, self.cash, self.cellar
        bill = affordable = 0
        for price in self.bargains[:3]:
            if bill + price <= cash:
                bill, affordable = bill + price, affordable + 1
        table = self.table
        rivals = [seat for seat in table.seats if seat != self.situation.seat]
        hoard = table.cards("state_cellar") if self.atlas.has_hoard else ()
        to_take = any(not self.missing.isdisjoint(table.cards(rival)) for rival in rivals)
        chance = len(self.on_sale) / max(len(self.prices), 1)
        islanders = [ref for ref in self.on_sale & self.atlas.islanders if self.prices[ref] <= cash]
        spare = self.spares > 0
        return {
            "start": 50 * money,
            "question": 0.6 * chance + 0.05,
            "surprise": 0.15,
            "police": -min(cash, 70) * money - _TURN,
            "customs": -max(min(len(cellar), 3) - self.spares, 0) - 0.1,
            "auction": 20 * money * min(self.spares, 3) if spare else -0.6 * bool(cellar),
            "fair": affordable * 0.9,
            "blind_tasting": 0.6 * to_take - 10 * money,
            "producer": 20 * money - _TURN,
            "dinner": -0.1 if spare else -1.0 * bool(cellar),
            "birthday": len(rivals) * (0.1 + 0.7 * chance),
            "barter": (to_take - (not spare)) * bool(cellar),
            "jackpot": len(self.missing.intersection(hoard)) + table.cash("state_cellar") * money,
            "ferry": len(islanders) * 0.8,
        }

    @cached_property
    def worths(self) -> dict[str, float]:
        """What stopping is worth now, on a square of each kind and on one that sells each bottle."""
        others = sum(self.bargains[: self.to_find - 1])
        dearest = min(self.cash, max(max(self.bargains, default=0) + _HAGGLE, self.cash - _KEPT_BACK * others))
        return self.kind_worths() | {ref: 0.9 for ref in sorted(self.on_sale) if self.prices[ref] <= dearest}

    @property
    def routes(self) -> Routes:
        return self.atlas.routes[bool(self.situation.options.get("u_turns"))]

    # Decisions: each gives a function that scores a move

    def square(self) -> Callable[[str], float]:
        return lambda move: self.routes.prospect((_target(move), None), self.worths)

    def buy(self) -> Callable[[str], float]:
        shop = self.scene
        basket, cash = shop["cards"], self.cash - shop["bill"]
        complete = self.goal is not None and len(basket) >= self.to_find

        def score(move: str) -> float:
            ref = _target(move)
            if move == "done":
                return 0
            if ref not in self.missing or ref in basket or complete:
                return -1
            price = shop["prices"][ref]
            return 1 + self.new_region(ref) - price / 1000 if self.will_pay(price, cash, len(basket)) else -1

        return score

    def bid(self) -> Callable[[str], float]:
        wanted = self.missing.intersection(self.scene["cards"])
        if len(wanted) >= self.to_find:
            limit = self.cash
        else:
            fair_price = max(self.bargains, default=0) + (5 if self.money == _SCARCE else 25)
            limit = sum(fair_price + 20 * (ref not in self.on_sale) for ref in wanted)
        lowest = self.situation.moves[0]
        choice = lowest if int(_target(lowest)) <= limit else "pass"
        return lambda move: move == choice

    def take(self) -> Callable[[str], float]:
        return lambda move: 0 if move == "done" else self.gain(_target(move))

    def give(self) -> Callable[[str], float]:
        """The cheapest bottle that it can do without."""
        return lambda move: 0 if move == "done" else -self.is_needed(_target(move)) - self.price(move) / 1000

    def sell(self) -> Callable[[str], float]:
        """The dearest bottles that it can do without. While it has money, it keeps some for gifts and customs."""
        stop = 1 if self.money == _PLENTIFUL else 0

        def score(move: str) -> float:
            if move == "done":
                return stop
            return -1 - self.price(move) / 1000 if self.is_needed(_target(move)) else self.price(move) / 1000

        return score

    def card(self) -> Callable[[str], float]:
        """For a choice that does not say what it is for."""
        own = all(move == "done" or _target(move) in self.hand for move in self.situation.moves)
        return self.give() if own else self.take()

    def describe(self) -> Callable[[str], float]:
        return self.price

    def price(self, move: str) -> int:
        return self.prices.get(_target(move), 0)

    def player(self) -> Callable[[str], float]:
        """Somebody to take from: who has the best bottle for it, and then the fullest cellar."""
        return lambda move: self.best_of(int(_target(move))) + self.variety(move) / 50

    def variety(self, move: str) -> int:
        return len(set(self.table.cards(int(_target(move)))))

    def recipient(self) -> Callable[[str], float]:
        return lambda move: -self.variety(move)

    def payer(self) -> Callable[[str], float]:
        return lambda move: self.table.cash(int(_target(move)))

    def rival(self) -> Callable[[str], float]:
        return self.variety

    def companion(self) -> Callable[[str], float]:
        return lambda move: self.routes.outlook((self.table.square(int(_target(move))) or "", None), self.worths)

    def play_kept(self) -> Callable[[str], float]:
        return lambda move: 0 if move == "roll" else 1 if self.is_time_for(move.partition("/")[2]) else -1

    def is_time_for(self, card: str) -> bool:
        """Three kept surprises are worth saving for the right moment. Any other is played at once."""
        here, routes = self.table.square(self.situation.seat) or "", self.routes
        if card == "mail_order":
            return bool(self.bargains) and self.bargains[0] + 10 <= self.cash
        if card == "local_guide":
            return routes.best_in_reach(here, self.worths) > 0.8
        if card == "three_point_turn":
            return routes.best_outlook(here, self.worths) > 0.2 + routes.outlook(
                (here, self.table.came_from(self.situation.seat)), self.worths
            )
        return True


def _target(move: str) -> str:
    return move.partition(":")[2]


_SCORERS: Mapping[str, Callable[[_Collector], Callable[[str], float]]] = {
    "square": _Collector.square,
    "buy": _Collector.buy,
    "bid": _Collector.bid,
    "take": _Collector.take,
    "swap_take": _Collector.take,
    "give": _Collector.give,
    "swap_give": _Collector.give,
    "sell": _Collector.sell,
    "card": _Collector.card,
    "describe": _Collector.describe,
    "player": _Collector.player,
    "recipient": _Collector.recipient,
    "rival": _Collector.rival,
    "companion": _Collector.companion,
    "payer": _Collector.payer,
    "play_kept": _Collector.play_kept,
}
_NEED_ROADS = ("road", "square", "companion", "play_kept")


def greedy(situation: Situation) -> str:
    kind, pack = situation.kind, situation.pack
    if kind == "reply":
        return situation.moves[0]
    if (kind != "road" and kind not in _SCORERS) or (pack.rules.graph is None and kind in _NEED_ROADS):
        return situation.random.choice(situation.moves)
    table, atlas = situation.glance, _ATLASES.get(pack) or _ATLASES.setdefault(pack, _Atlas(pack))
    if kind == "road":
        return _road(situation, table, atlas)
    return max(situation.moves, key=_SCORERS[kind](_Collector(situation, table, atlas)))


def _road(situation: Situation, table: Glance, atlas: _Atlas) -> str:
    drive, worths = table.scene() or {}, _Collector(situation, table, atlas).worths
    best_stop, at, left = (
        atlas.routes[bool(situation.options.get("u_turns"))].best_stop,
        drive["square"],
        drive["left"] - 1,
    )
    return max(situation.moves, key=lambda move: best_stop((_target(move), at), left, worths))
