"""An offer of squares, cards and money, which the other player accepts or refuses."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from boardkit.engine.events import TradeOfferEvent
from boardkit.engine.model import Material, Seat, Value
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, typed
from boardkit.rules.effects.builtin import builtin, cause_of
from boardkit.rules.effects.money import has_money
from boardkit.rules.effects.variables import set_on_square
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import values
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words

ACCEPT, REFUSE = "accept_offer", "refuse_offer"


class _Offer(NamedTuple):
    seat: Seat
    to: Seat
    give: tuple[str, ...]
    take: tuple[str, ...]
    price: int

    def as_event(self) -> TradeOfferEvent:
        seat, to, give, take, price = self
        return {"type": "trade_offer", "seat": seat, "to": to, "give": [*give], "take": [*take], "price": price}


def describe_offer(offer: TradeOfferEvent, words: Words) -> str:
    """The offer as a sentence, for the game's story and for the player who must answer it."""

    def listed(goods: list[str], cash: int) -> list[str]:
        names = [*map(words.value, goods), *([words.money(cash)] if cash > 0 else [])]
        return names or [words.say("offer.nothing")]

    price = offer["price"]
    return words.say(
        "event.trade_offer",
        seat=words.holder(offer["seat"]),
        to=words.holder(offer["to"]),
        give=listed(offer["give"], price),
        take=listed(offer["take"], -price),
        price=words.money(price),
    )


def owner_of(table: Table, square: str) -> int | None:
    name = table.rules.ownership
    if name is None or square not in (table.rules.variables[name].squares or ()):
        raise RuleError(MESSAGES("no_ownership"))
    owner: int | None = table.state.variables[name][table.rules.squares[square].number]
    return owner


def _square_or_card(value: Value, rules: Material, seats: int) -> str:
    if str(value) in rules.squares:
        return str(value)
    ref = values.card(value, rules, seats)
    if rules.decks[rules.cards[ref].deck].secret:
        raise RuleError(MESSAGES("secret_offered"))
    return ref


def _can_give(table: Table, seat: int, goods: tuple[str, ...], cash: int) -> bool:
    cards = Counter(one for one in goods if one not in table.rules.squares)
    owns = all(owner_of(table, one) == seat for one in goods if one in table.rules.squares)
    return owns and cards <= Counter(table.cards_of(seat)) and cash <= table.state.cash.get(seat, 0)


def _hand_over(table: Table, giver: int, taker: int, goods: tuple[str, ...], cash: int, cause: str) -> None:
    if cash > 0:
        table.pay(giver, taker, cash, cause)
    for one in goods:
        if one in table.rules.squares:
            set_on_square(table, table.rules.ownership or "", one, taker)
        else:
            table.move_card(one, giver, taker)


@builtin("offer", reads="cards cash variables", changes="cards cash variables", strict=True)
def offer(effect: Effect) -> Action:
    give, take = (
        typed(effect, key, None, values.many(_square_or_card), Tag.SQUARE | Tag.CARD | Tag.LIST)
        for key in ("give", "take")
    )
    partner, price = effect.player("to"), effect.number("price", 0)
    then, otherwise = effect.effects("then"), effect.effects("else")
    step = effect.rules.money.step if "price" in effect.arguments and has_money(effect) and effect.rules.money else 1
    effect.offers([ACCEPT, REFUSE])
    cause = cause_of(effect)

    @effect.step
    def prompt(table: Table, made: _Offer, words: Words) -> Prompt:
        return Prompt(words.say("ask.offer"), [describe_offer(made.as_event(), words)])

    @effect.step
    def answered(table: Table, made: _Offer, move: str) -> None:
        table.emit({"type": "choice", "seat": made.to, "move": move})
        table.run(then if move == ACCEPT else otherwise)
        if move == ACCEPT:
            _hand_over(table, made.seat, made.to, made.give, made.price, cause(table))
            _hand_over(table, made.to, made.seat, made.take, -made.price, cause(table))

    def start(table: Table, _: None) -> None:
        made = _Offer(table.me, partner(table), give(table), take(table), int(price(table) / step) * step)
        seat, to, given, taken, cash = made
        if seat != to and _can_give(table, seat, given, cash) and _can_give(table, to, taken, -cash):
            table.events.append(made.as_event())
            table.ask(to, "offer", (ACCEPT, REFUSE), answered, made, prompt)
        else:
            table.run(otherwise)

    return start
