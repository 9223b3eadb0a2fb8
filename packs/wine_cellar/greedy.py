"""A bot that plays to win from its own view. It counts in bottles: one that brings its goal nearer is worth 1."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from boardkit.plugin import Situation
from boardkit.typed import PlayerView

from .routes import Routes

# What a unit of money is worth, in bottles, to a player who is short of it and to one who is not.
_SCARCE, _PLENTIFUL = 1 / 40, 1 / 200
_RESERVE = 30
_TURN = 0.35
# Without a mission, about how many more bottles there is time to find.
_OPEN_ENDED = 12
_REGIONS = 6


class _Atlas:
    """What never changes in a pack."""

    def __init__(self, rules: Any) -> None:
        self.prices: dict[str, int] = {
            ref: card.fields["price"] for ref, card in rules.cards.items() if "price" in card.fields
        }
        self.regions = {ref: rules.cards[ref].fields.get("region") for ref in self.prices}
        self.stocks = sorted({rules.cards[ref].deck for ref in self.prices})
        self.squares = [(square.kind, square.fields.get("card")) for square in rules.squares.values()]
        self.routes = {free: Routes(rules.graph, list(rules.squares), free) for free in (False, True)}


_ATLASES: WeakKeyDictionary[Any, _Atlas] = WeakKeyDictionary()


class _Collector:
    """One decision's reckoning."""

    def __init__(self, situation: Situation) -> None:
        pack, view = situation.pack, situation.view
        self.situation, self.view = situation, view
        self.atlas = _ATLASES.get(pack) or _ATLASES.setdefault(pack, _Atlas(pack.rules))
        self.prices = prices = self.atlas.prices
        self.me = view["players"][situation.seat]
        self.cash = self.me["cash"] or 0
        self.scene = view["scene"] or {}
        self.cellar = [ref for ref in self.me["cards"] if ref in prices]
        goal = view["goal"]
        self.useful = set(self.cellar if goal is None else goal["held"])
        self.missing = set(prices).difference(self.cellar) if goal is None else set(goal["missing"])
        self.to_find: int = _OPEN_ENDED if goal is None else goal["need"] - len(self.useful)

    @cached_property
    def on_sale(self) -> set[str]:
        """The missing bottles that are still in stock."""
        decks = self.view["decks"]
        return {ref for deck in self.atlas.stocks for ref in self.missing.intersection(decks[deck]["cards"] or ())}

    @cached_property
    def bargains(self) -> list[int]:
        """The prices of the cheapest way to finish."""
        return sorted([self.prices[ref] for ref in self.on_sale])[: self.to_find]

    @cached_property
    def money(self) -> float:
        return _SCARCE if self.cash < sum(self.bargains) + _RESERVE else _PLENTIFUL

    @cached_property
    def spares(self) -> int:
        return len(self.cellar) - len(self.useful)

    @property
    def rivals(self) -> list[PlayerView]:
        return [player for player in self.view["players"] if player is not self.me]

    # Bottles

    def gain(self, ref: str) -> float:
        """What getting a bottle is worth. One that is dear or sold out would be hard to get otherwise."""
        price = self.prices.get(ref, 0)
        if ref not in self.missing:
            return price / 1000
        return 1 + price / 500 + 0.2 * (ref not in self.on_sale) + self.new_region(ref)

    def new_region(self, ref: str) -> float:
        if self.view["goal"] is not None:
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

    def best_of(self, player: PlayerView) -> float:
        return max([self.gain(ref) for ref in player["cards"] if ref in self.prices], default=0)

    def will_pay(self, price: int, cash: int, in_basket: int = 0) -> bool:
        """Whether a missing bottle is among the cheapest, or leaves most of the money for the others."""
        others = self.bargains[in_basket : self.to_find - 1]
        return price <= cash and (price <= max(self.bargains, default=0) + 10 or cash - price >= 0.7 * sum(others))

    # Squares

    def kind_worths(self) -> dict[str, float]:
        money, cash, cellar = self.money, self.cash, self.cellar
        bill = affordable = 0
        for price in self.bargains[:3]:
            if bill + price <= cash:
                bill, affordable = bill + price, affordable + 1
        hoard = self.view["stores"].get("state_cellar", {"cash": 0, "cards": [], "hidden": {}})
        to_take = any(not self.missing.isdisjoint(rival["cards"]) for rival in self.rivals)
        chance = len(self.on_sale) / max(len(self.prices), 1)
        islanders = [ref for ref in self.on_sale if self.atlas.regions[ref] == "corsica" and self.prices[ref] <= cash]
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
            "birthday": len(self.rivals) * (0.1 + 0.7 * chance),
            "barter": (to_take - (not spare)) * bool(cellar),
            "jackpot": len(self.missing.intersection(hoard["cards"])) + (hoard["cash"] or 0) * money,
            "ferry": len(islanders) * 0.8,
        }

    @cached_property
    def worths(self) -> list[float]:
        """What stopping on each square is worth now."""
        kinds, prices, cash = self.kind_worths(), self.prices, self.cash
        accepted = {price: self.will_pay(price, cash) for price in {prices[ref] for ref in self.on_sale}}
        bottles = {ref: 0.9 for ref in self.on_sale if accepted[prices[ref]]}
        return [kinds.get(kind, 0) if card is None else bottles.get(card, 0) for kind, card in self.atlas.squares]

    @property
    def routes(self) -> Routes:
        return self.atlas.routes[bool(self.view["options"].get("u_turns"))]

    # Decisions: each gives a function that scores a move

    def road(self) -> Callable[[str], float]:
        drive, worths, routes = self.scene, self.worths, self.routes
        return lambda move: routes.best_stop((_target(move), drive["square"]), drive["left"] - 1, worths)

    def square(self) -> Callable[[str], float]:
        return lambda move: self.routes.prospect((_target(move), None), self.worths)

    def buy(self) -> Callable[[str], float]:
        shop = self.scene
        basket, cash = shop["cards"], self.cash - shop["bill"]
        complete = self.view["goal"] is not None and len(basket) >= self.to_find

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
        own = all(move == "done" or _target(move) in self.me["cards"] for move in self.situation.moves)
        return self.give() if own else self.take()

    def describe(self) -> Callable[[str], float]:
        return self.price

    def price(self, move: str) -> int:
        return self.prices.get(_target(move), 0)

    def player(self) -> Callable[[str], float]:
        """Somebody to take from: who has the best bottle for it, and then the fullest cellar."""
        players = self.view["players"]
        return lambda move: self.best_of(rival := players[int(_target(move))]) + len(set(rival["cards"])) / 50

    def recipient(self) -> Callable[[str], float]:
        return lambda move: -len(set(self.view["players"][int(_target(move))]["cards"]))

    def payer(self) -> Callable[[str], float]:
        return lambda move: float(self.view["players"][int(_target(move))]["cash"] or 0)

    def rival(self) -> Callable[[str], float]:
        return lambda move: len(set(self.view["players"][int(_target(move))]["cards"]))

    def companion(self) -> Callable[[str], float]:
        players = self.view["players"]
        return lambda move: self.routes.outlook((players[int(_target(move))]["square"] or "", None), self.worths)

    def play_kept(self) -> Callable[[str], float]:
        return lambda move: 0 if move == "roll" else 1 if self.is_time_for(move.partition("/")[2]) else -1

    def is_time_for(self, card: str) -> bool:
        """Three kept surprises are worth saving for the right moment. Any other is played at once."""
        here, routes = self.me["square"] or "", self.routes
        if card == "mail_order":
            return bool(self.bargains) and self.bargains[0] + 10 <= self.cash
        if card == "local_guide":
            return routes.best_in_reach(here, self.worths) > 0.8
        if card == "three_point_turn":
            return routes.best_outlook(here, self.worths) > 0.2 + routes.outlook(
                (here, self.me["came_from"]), self.worths
            )
        return True


def _target(move: str) -> str:
    return move.partition(":")[2]


_SCORERS: Mapping[str, Callable[[_Collector], Callable[[str], float]]] = {
    "road": _Collector.road,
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
_NEED_ROADS = ("square", "companion", "play_kept")


def greedy(situation: Situation) -> str:
    if situation.kind == "reply":
        return situation.moves[0]
    scorer = _SCORERS.get(situation.kind)
    if scorer is None or (situation.pack.rules.graph is None and situation.kind in _NEED_ROADS):
        return situation.random.choice(situation.moves)
    return max(situation.moves, key=scorer(_Collector(situation)))
