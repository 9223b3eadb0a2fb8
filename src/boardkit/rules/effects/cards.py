"""Drawing, showing and passing cards."""

from __future__ import annotations

from boardkit.engine.model import CardRef, Holder, Seat
from boardkit.engine.table import Table
from boardkit.engine.visibility import note_private, note_sighting
from boardkit.rules.effect import Action, Effect, gives
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.choices import offer_cards
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words


@builtin("draw", reads="cards", changes="cards")
def draw(effect: Effect) -> Action:
    deck, count, target = effect.deck("deck"), effect.number("count", 1), effect.account("to")
    name = gives(effect, "card", Tag.CARD, "as", none_if="none.empty_deck", secret=True)

    def draw_one(table: Table, order: tuple[str, Holder, int]) -> None:
        if order[2] > 0:
            table.with_top(order[0], take, order)

    @effect.step
    def take(table: Table, order: tuple[str, Holder, int], ref: CardRef | None) -> None:
        source, holder, left = order
        if ref is not None:
            table.state.locals[name] = ref
            if ref in table.rules.secret_cards:
                note_private(table.state, name, holder)
            table.move_card(ref, source, holder)
            if left > 1:
                table.push(again, (source, holder, left - 1))

    def start(table: Table, _: None) -> None:
        order = deck(table), target(table), count(table)
        table.state.locals[name] = None
        draw_one(table, order)

    again = effect.step(draw_one)
    return start


@builtin("turn_over", reads="cards", changes="cards")
def turn_over(effect: Effect) -> Action:
    deck, name = effect.deck("deck"), gives(effect, "card", Tag.CARD, "as", none_if="none.empty_deck")

    @effect.step
    def show(table: Table, source: str, ref: str | None) -> None:
        table.state.locals[name] = ref
        table.show_top(source, ref)

    return lambda table, _: table.with_top(deck(table), show, deck(table))


def _transfer_cards(effect: Effect, discard: bool) -> Action:
    cards, source = effect.cards("cards"), effect.holder("from")
    target = effect.holder("to") if "to" in effect.arguments else None

    face_up = effect.arguments.get("face_up", False)

    def transfer(table: Table, _: None) -> None:
        giver, taker, refs = source(table), None if target is None else target(table), cards(table)
        if giver == taker and isinstance(giver, int):
            return
        for ref in refs:
            table.spend(len(refs))
            table.move_card(
                ref, giver, table.rules.cards[ref].deck if taker is None else taker, discard, face_up=face_up
            )

    return transfer


@builtin("give", reads="cards", changes="cards")
def give(effect: Effect) -> Action:
    return _transfer_cards(effect, discard=False)


@builtin("discard", reads="cards", changes="cards")
def discard(effect: Effect) -> Action:
    return _transfer_cards(effect, discard=True)


@builtin("shuffle", changes="cards")
def shuffle(effect: Effect) -> Action:
    deck = effect.deck("deck")
    return lambda table, _: table.shuffle(deck(table))


def _remember_read_card(table: Table, seat: Seat, ref: CardRef) -> None:
    """Records that the reader of a secret card now knows who holds it, so that their samples leave it there."""
    holders = [holder for holder, hand in table.state.hands.items() if ref in hand]
    if holders and seat not in holders:
        note_sighting(table.rules, table.state, seat, table.me if table.me in holders else holders[0], ref)


@builtin("read", reads="cards")
def read(effect: Effect) -> Action:
    card, player = effect.card("card"), effect.player("player")

    def show(table: Table, _: None) -> None:
        ref, seat = card(table), player(table)
        if ref is not None:
            shown = table.rules.cards[ref]
            event = {"type": "read", "seat": seat, "deck": shown.deck, "card": shown.id}
            hidden = ["text", "card"] if table.rules.decks[shown.deck].secret else ["text"]
            table.whisper(event | {"text": shown.text}, hidden, [seat])
            if table.rules.decks[shown.deck].secret:
                _remember_read_card(table, seat, ref)

    return show


@builtin("swap", reads="cards", changes="cards")
def swap(effect: Effect) -> Action:
    partner, player, deck = effect.player("with"), effect.player("player"), effect.optional_deck("deck")
    offer_cards(effect)

    def open_cards(table: Table, seat: int, only: str | None) -> tuple[str, ...]:
        """The moves that name a seat's cards. Secret cards are left out, since the other player cannot name them."""
        rules = table.rules
        refs = dict.fromkeys(table.cards_of(seat, only))
        return tuple(["card:" + ref for ref in refs if not rules.decks[rules.cards[ref].deck].secret])

    @effect.step
    def ask_theirs(table: Table, deal: tuple[int, int, str | None], words: Words) -> Prompt:
        return Prompt(words.say("ask.swap.take", opponent=words.holder(deal[1])))

    @effect.step
    def ask_mine(table: Table, deal: tuple[int, int, str], words: Words) -> Prompt:
        return Prompt(words.say("ask.swap.give", opponent=words.holder(deal[1]), card=words.card(deal[2])))

    @effect.step
    def exchange(table: Table, deal: tuple[int, int, str], move: str) -> None:
        seat, other, wanted = deal
        table.move_card(wanted, other, seat)
        table.move_card(move.removeprefix("card:"), seat, other)

    @effect.step
    def picked_theirs(table: Table, deal: tuple[int, int, str | None], move: str) -> None:
        seat, other, only = deal
        wanted = move.removeprefix("card:")
        table.ask(seat, "swap_give", open_cards(table, seat, only), exchange, (seat, other, wanted), ask_mine)

    def start(table: Table, _: None) -> None:
        seat, other, only = player(table), partner(table), deck(table)
        theirs = open_cards(table, other, only)
        if seat != other and theirs and open_cards(table, seat, only):
            table.ask(seat, "swap_take", theirs, picked_theirs, (seat, other, only), ask_theirs)

    return start
