"""Cards that carry an instruction: followed at once, or kept to be played before a roll or against a penalty."""

from __future__ import annotations

from collections.abc import Callable

from boardkit.engine.model import Card
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.choices import offer_cards
from boardkit.rules.effects.dice import ROLL
from boardkit.rules.effects.flow import become
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.sections import BEFORE_ROLL, PENALTIES
from boardkit.rules.words import Prompt, Words

ACCEPT = "accept"


def _tell(table: Table, kind: str, seat: int, card: Card) -> None:
    table.emit({"type": kind, "seat": seat, "deck": card.deck, "card": card.id, "text": card.fields.get("text", "")})


@builtin("follow", reads="cards", changes="cards flow")
def follow(effect: BuiltinEffect) -> Action:
    deck = effect.deck("deck")

    @effect.step
    def obey(table: Table, _: None, ref: str | None) -> None:
        if ref is None:
            return
        card = table.rules.cards[ref]
        if table.rules.decks[card.deck].secret:
            table.show_top(card.deck, ref)
        _tell(table, "follow", table.me, card)
        if card.is_kept:
            table.move_card(ref, card.deck, table.me)
        else:
            # Discarded first, so that it is not left behind by an effect that ends the turn.
            table.move_card(ref, card.deck, card.deck, discard=True)
            table.run(table.program.card_effects.get(ref, ()))

    return lambda table, _: table.with_top(deck(table), obey)


class _Occasion:
    """A moment at which some kept cards can be played."""

    def __init__(self, effect: BuiltinEffect, fits: Callable[[Card], bool], question: str) -> None:
        rules = effect.rules
        self._cards = frozenset(ref for ref, card in rules.cards.items() if fits(card))
        decks = (rules.decks[deck] for deck in {rules.cards[ref].deck for ref in self._cards})
        # Whoever holds a secret card is asked, whichever it is: being asked must not give it away.
        self._secret = frozenset(ref for deck in decks if deck.secret for ref in deck.cards)
        self._worth_asking = self._cards | self._secret
        self._question = prompt_of(effect, question)
        self.prompt = effect.step(self._word)
        offer_cards(effect)

    def arises(self, table: Table, seat: int) -> bool:
        return not self._worth_asking.isdisjoint(table.state.hands[seat])

    def _playable(self, table: Table, seat: int) -> list[str]:
        return sorted(self._cards.intersection(table.state.hands[seat]))

    def moves(self, table: Table, seat: int) -> list[str]:
        return ["card:" + ref for ref in self._playable(table, seat)]

    def _word(self, table: Table, seat: int, words: Words) -> Prompt:
        cards = [table.rules.cards[ref] for ref in self._playable(table, seat)]
        details = [words.say("kept.card", card=card.name, text=card.fields.get("text", "")) for card in cards]
        labels = {f"card:{card.ref}": {"label": words.say("move.play", card=card.name)} for card in cards}
        private = not self._secret.isdisjoint(table.state.hands[seat])
        return Prompt(self._question(table, words), details, labels, private=private)


def _play(table: Table, seat: int, move: str) -> None:
    card = table.rules.cards[move.removeprefix("card:")]
    _tell(table, "play", seat, card)
    table.move_card(card.ref, seat, card.deck, discard=True)
    table.run(table.program.card_effects.get(card.ref, ()))


@builtin("play_kept", reads="cards", changes="cards flow")
def play_kept(effect: BuiltinEffect) -> Action:
    occasion = _Occasion(effect, lambda card: card.before_roll, "ask.play_kept")
    effect.once(BEFORE_ROLL, lambda: True)
    effect.offers(ROLL)

    @effect.step
    def chosen(table: Table, seat: int, move: str) -> None:
        # Having been asked, the player is not asked again by the `roll` that follows.
        if move not in ROLL:
            table.push(after_a_card)
            _play(table, seat, move)

    def ask(table: Table, seat: int) -> None:
        table.ask(seat, "play_kept", (*ROLL, *occasion.moves(table, seat)), chosen, seat, occasion.prompt, again=again)

    def offer(table: Table, _: None) -> None:
        if occasion.arises(table, table.me):
            ask(table, table.me)

    @effect.step
    def after_a_card(table: Table, _: None) -> None:
        # The roll is still to come, as a decision of its own.
        table.state.acted = False
        offer(table, None)

    again = effect.step(ask)
    return offer


@builtin("penalty", reads="cards", changes="cards flow")
def penalty(effect: BuiltinEffect) -> Action:
    name, player, body = effect.arguments["name"], effect.player("player"), effect.effects("do")
    occasion = _Occasion(effect, lambda card: name in card.against, "ask.reply")
    effect.once(PENALTIES, set).add(name)
    effect.offers([ACCEPT])
    hand_back = effect.step(become)

    @effect.step
    def replied(table: Table, seat: int, move: str) -> None:
        if move == ACCEPT:
            table.run(body)
        else:
            table.push(hand_back, table.me)
            table.me = seat
            _play(table, seat, move)

    def ask(table: Table, seat: int) -> None:
        table.ask(seat, "reply", (*occasion.moves(table, seat), ACCEPT), replied, seat, occasion.prompt, again=again)

    def inflict(table: Table, _: None) -> None:
        seat = player(table)
        if occasion.arises(table, seat):
            ask(table, seat)
        else:
            table.run(body)

    again = effect.step(ask)
    return inflict
