"""A bot that plays to win from its seat's view. It scores in bottles: a bottle that its goal needs is worth 1."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from boardkit import Pack
from boardkit.plugin import Situation
from boardkit.typed import Glance

from .routes import Routes

# One unit of money is worth this many bottles when the player is short of cash, and when they have plenty.
_MONEY_WORTH_IF_POOR, _MONEY_WORTH_IF_RICH = 1 / 40, 1 / 200
_CASH_RESERVE, _PRICE_TOLERANCE = 30, 10
_SHARE_SAVED_FOR_OTHERS = 0.7
_TURN_WORTH = 0.35
# A player with no mission is assumed to have time to find about this many more bottles.
_BOTTLES_WITHOUT_MISSION = 12
_REGIONS_WANTED = 6


class _PackFacts:
    """The prices, regions and routes of a pack, worked out once because no move changes them."""

    def __init__(self, pack: Pack) -> None:
        rules = pack.rules
        self.prices = {ref: card.price for ref, card in rules.cards.items() if card.price is not None}
        self.regions = {ref: rules.cards[ref].region for ref in self.prices}
        islands = {square.region or "corsica" for square in rules.squares.values() if square.kind == "ferry"}
        self.islanders = {ref for ref, region in self.regions.items() if region in islands}
        self.stocks = sorted({rules.cards[ref].deck for ref in self.prices})
        self.has_hoard = "state_cellar" in rules.stores
        offers = {name: square.card or square.kind for name, square in rules.squares.items()}
        self.routes = {free: Routes(rules.graph, offers, free) for free in (False, True) if rules.graph}


_FACTS_BY_PACK: WeakKeyDictionary[Pack, _PackFacts] = WeakKeyDictionary()


class _MoveScorer:
    """Scores the moves of one decision, from what the bot holds and what it still needs."""

    def __init__(self, situation: Situation, table: Glance, facts: _PackFacts) -> None:
        self.situation, self.table, self.facts = situation, table, facts
        self.prices = prices = facts.prices
        self.cash, self.hand = table.cash(situation.seat), table.cards(situation.seat)
        self.cellar = [ref for ref in self.hand if ref in prices]
        self.goal = goal = table.goal()
        self.useful = set(self.cellar if goal is None else goal["held"])
        self.missing = set(prices).difference(self.cellar) if goal is None else set(goal["missing"])
        self.to_find = _BOTTLES_WITHOUT_MISSION if goal is None else goal["need"] - len(self.useful)
        self.spares = len(self.cellar) - len(self.useful)
        #: These are the bottles that the bot lacks and that are still in stock.
        self.on_sale = {ref for deck in facts.stocks for ref in self.missing.intersection(table.cards(deck))}
        #: These are the prices of the cheapest bottles that would complete the goal.
        self.bargains = sorted([prices[ref] for ref in self.on_sale])[: self.to_find]
        self.money = _MONEY_WORTH_IF_POOR if self.cash < sum(self.bargains) + _CASH_RESERVE else _MONEY_WORTH_IF_RICH

    @property
    def scene(self) -> Mapping[str, Any]:
        return self.table.scene() or {}

    # The next methods put a value on bottles.

    def gain(self, ref: str) -> float:
        """The value of getting a bottle. An expensive or sold-out bottle is worth more, being harder to get later."""
        price = self.prices.get(ref, 0)
        if ref not in self.missing:
            return price / 1000
        return 1 + price / 500 + 0.2 * (ref not in self.on_sale) + self.new_region(ref)

    def new_region(self, ref: str) -> float:
        if self.goal is not None:
            return 0
        held = {self.facts.regions[bottle] for bottle in self.cellar}
        return 0.5 * (len(held) < _REGIONS_WANTED and self.facts.regions.get(ref) not in held)

    def is_needed(self, ref: str) -> bool:
        """Whether giving up one more copy of this bottle would take the bot further from its goal."""
        copies = self.cellar.count(ref)
        return ref in self.useful and (copies == 1 or copies - self.picked.get(f"card:{ref}", 0) == 1)

    @cached_property
    def picked(self) -> dict[str, int]:
        return {move.id: move.to_dict().get("picked", 0) for move in self.situation.decision.moves}

    def best_of(self, seat: int) -> float:
        return max([self.gain(ref) for ref in self.table.cards(seat) if ref in self.prices], default=0)

    def will_pay(self, price: int, cash: int, in_basket: int = 0) -> bool:
        """Whether to buy a missing bottle: it must be cheap, or leave most of the money that the others will cost."""
        others = self.bargains[in_basket : self.to_find - 1]
        return price <= cash and (
            price <= max(self.bargains, default=0) + _PRICE_TOLERANCE
            or cash - price >= _SHARE_SAVED_FOR_OTHERS * sum(others)
        )

    # The next methods put a value on squares.

    def kind_worths(self) -> dict[str, float]:
        money, cash, cellar = self.money, self.cash, self.cellar
        bill = affordable = 0
        for price in self.bargains[:3]:
            if bill + price <= cash:
                bill, affordable = bill + price, affordable + 1
        table = self.table
        rivals = [seat for seat in table.seats if seat != self.situation.seat]
        hoard = table.cards("state_cellar") if self.facts.has_hoard else ()
        to_take = any(not self.missing.isdisjoint(table.cards(rival)) for rival in rivals)
        chance = len(self.on_sale) / max(len(self.prices), 1)
        islanders = [ref for ref in self.on_sale & self.facts.islanders if self.prices[ref] <= cash]
        spare = self.spares > 0
        return {
            "start": 50 * money,
            "question": 0.6 * chance + 0.05,
            "surprise": 0.15,
            "police": -min(cash, 70) * money - _TURN_WORTH,
            "customs": -max(min(len(cellar), 3) - self.spares, 0) - 0.1,
            "auction": 20 * money * min(self.spares, 3) if spare else -0.6 * bool(cellar),
            "fair": affordable * 0.9,
            "blind_tasting": 0.6 * to_take - 10 * money,
            "producer": 20 * money - _TURN_WORTH,
            "dinner": -0.1 if spare else -1.0 * bool(cellar),
            "birthday": len(rivals) * (0.1 + 0.7 * chance),
            "barter": (to_take - (not spare)) * bool(cellar),
            "jackpot": len(self.missing.intersection(hoard)) + table.cash("state_cellar") * money,
            "ferry": len(islanders) * 0.8,
        }

    @cached_property
    def worths(self) -> dict[str, float]:
        """The value of stopping on each kind of square, and on the square that sells each affordable bottle."""
        others = sum(self.bargains[: self.to_find - 1])
        dearest = min(
            self.cash,
            max(max(self.bargains, default=0) + _PRICE_TOLERANCE, self.cash - _SHARE_SAVED_FOR_OTHERS * others),
        )
        return self.kind_worths() | {ref: 0.9 for ref in sorted(self.on_sale) if self.prices[ref] <= dearest}

    @property
    def routes(self) -> Routes:
        return self.facts.routes[bool(self.situation.options.get("u_turns"))]

    # Each of the next methods handles one kind of decision, and returns a function that scores its moves.

    def road(self) -> Callable[[str], float]:
        drive, routes, worths = self.scene, self.routes, self.worths
        here, steps_left = drive["square"], drive["left"] - 1
        return lambda move: routes.best_stop((_target_of(move), here), steps_left, worths)

    def square(self) -> Callable[[str], float]:
        return lambda move: self.routes.prospect((_target_of(move), None), self.worths)

    def buy(self) -> Callable[[str], float]:
        shop = self.scene
        basket, cash = shop["cards"], self.cash - shop["bill"]
        complete = self.goal is not None and len(basket) >= self.to_find

        def score(move: str) -> float:
            ref = _target_of(move)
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
            fair_price = max(self.bargains, default=0) + (5 if self.money == _MONEY_WORTH_IF_POOR else 25)
            limit = sum(fair_price + 20 * (ref not in self.on_sale) for ref in wanted)
        lowest = self.situation.moves[0]
        choice = lowest if int(_target_of(lowest)) <= limit else "pass"
        return lambda move: move == choice

    def take(self) -> Callable[[str], float]:
        return lambda move: 0 if move == "done" else self.gain(_target_of(move))

    def give(self) -> Callable[[str], float]:
        """Prefers to give the cheapest bottle that the bot does not need."""
        return lambda move: 0 if move == "done" else -self.is_needed(_target_of(move)) - self.price(move) / 1000

    def sell(self) -> Callable[[str], float]:
        """Prefers to sell dear bottles that the bot does not need. If it is rich, it keeps them for gifts."""
        stop = 1 if self.money == _MONEY_WORTH_IF_RICH else 0

        def score(move: str) -> float:
            if move == "done":
                return stop
            return -1 - self.price(move) / 1000 if self.is_needed(_target_of(move)) else self.price(move) / 1000

        return score

    def card(self) -> Callable[[str], float]:
        """Gives or takes a card when the decision does not say which, by whether the cards are the bot's own."""
        own = all(move == "done" or _target_of(move) in self.hand for move in self.situation.moves)
        return self.give() if own else self.take()

    def describe(self) -> Callable[[str], float]:
        return self.price

    def price(self, move: str) -> int:
        return self.prices.get(_target_of(move), 0)

    def player(self) -> Callable[[str], float]:
        """Prefers to take from the rival with the most useful bottle, and then from the fullest cellar."""
        return lambda move: self.best_of(int(_target_of(move))) + self.variety(move) / 50

    def variety(self, move: str) -> int:
        return len(set(self.table.cards(int(_target_of(move)))))

    def recipient(self) -> Callable[[str], float]:
        return lambda move: -self.variety(move)

    def payer(self) -> Callable[[str], float]:
        return lambda move: self.table.cash(int(_target_of(move)))

    def rival(self) -> Callable[[str], float]:
        return self.variety

    def companion(self) -> Callable[[str], float]:
        return lambda move: self.routes.outlook((self.table.square(int(_target_of(move))) or "", None), self.worths)

    def play_kept(self) -> Callable[[str], float]:
        return lambda move: 0 if move == "roll" else 1 if self.is_time_for(move.partition("/")[2]) else -1

    def is_time_for(self, card: str) -> bool:
        """Whether to play a kept card now. Three cards wait for the right moment, and any other is played at once."""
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


def _target_of(move: str) -> str:
    return move.partition(":")[2]


_SCORER_BY_DECISION: Mapping[str, Callable[[_MoveScorer], Callable[[str], float]]] = {
    "road": _MoveScorer.road,
    "square": _MoveScorer.square,
    "buy": _MoveScorer.buy,
    "bid": _MoveScorer.bid,
    "take": _MoveScorer.take,
    "swap_take": _MoveScorer.take,
    "give": _MoveScorer.give,
    "swap_give": _MoveScorer.give,
    "sell": _MoveScorer.sell,
    "card": _MoveScorer.card,
    "describe": _MoveScorer.describe,
    "player": _MoveScorer.player,
    "recipient": _MoveScorer.recipient,
    "rival": _MoveScorer.rival,
    "companion": _MoveScorer.companion,
    "payer": _MoveScorer.payer,
    "play_kept": _MoveScorer.play_kept,
}
_DECISIONS_NEEDING_ROADS = ("road", "square", "companion", "play_kept")


def greedy(situation: Situation) -> str:
    kind, pack = situation.kind, situation.pack
    if kind == "reply":
        return situation.moves[0]
    if kind not in _SCORER_BY_DECISION or (pack.rules.graph is None and kind in _DECISIONS_NEEDING_ROADS):
        return situation.random.choice(situation.moves)
    table, facts = situation.glance, _FACTS_BY_PACK.get(pack) or _FACTS_BY_PACK.setdefault(pack, _PackFacts(pack))

    return max(situation.moves, key=_SCORER_BY_DECISION[kind](_MoveScorer(situation, table, facts)))
