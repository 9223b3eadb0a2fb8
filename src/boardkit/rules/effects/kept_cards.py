"""Cards that carry an instruction: followed at once, or kept to be played before a roll or against a penalty."""

from __future__ import annotations

from collections.abc import Callable

from boardkit.engine.model import Card, Seat
from boardkit.engine.table import Table
from boardkit.rules.effect import Action, Effect
from boardkit.rules.effects.builtin import acting_as, builtin
from boardkit.rules.effects.choices import offer_cards
from boardkit.rules.effects.dice import ROLL
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.sections import BEFORE_ROLL, PENALTIES
from boardkit.rules.words import Prompt, Words

ACCEPT = "accept"


def _log_card_and_its_text(table: Table, kind: str, seat: Seat, card: Card) -> None:
    table.emit({"type": kind, "seat": seat, "deck": card.deck, "card": card.id, "text": card.text})


@builtin("follow", reads="cards", changes="cards flow")
def follow(effect: Effect) -> Action:
    deck = effect.deck("deck")

    @effect.step
    def obey(table: Table, _: None, ref: str | None) -> None:
        if ref is None:
            return
        card = table.rules.cards[ref]
        if table.rules.decks[card.deck].secret:
            table.show_top(card.deck, ref)
        _log_card_and_its_text(table, "follow", table.me, card)
        if card.is_kept:
            table.move_card(ref, card.deck, table.me)
        else:
            # The card is discarded before its effects run, since one of them may end the turn.
            table.move_card(ref, card.deck, card.deck, discard=True)
            table.run(table.program.card_effects.get(ref, ()))

    return lambda table, _: table.with_top(deck(table), obey)


class _MomentToPlayCards:
    """A moment at which some kept cards can be played."""

    def __init__(self, effect: Effect, fits: Callable[[Card], bool], question: str) -> None:
        rules = effect.rules
        self._playable_cards = frozenset(ref for ref, card in rules.cards.items() if fits(card))
        decks = (rules.decks[deck] for deck in {rules.cards[ref].deck for ref in self._playable_cards})
        # Anybody holding any card of a secret deck is asked. Otherwise, being asked would reveal which card they hold.
        self._secret_cards = frozenset(ref for deck in decks if deck.secret for ref in deck.cards)
        self._cards_that_prompt = self._playable_cards | self._secret_cards
        self._word_prompt = prompt_of(effect, question)
        self.prompt = effect.step(self._build_prompt)
        offer_cards(effect)

    def arises(self, table: Table, seat: Seat) -> bool:
        return not self._cards_that_prompt.isdisjoint(table.state.hands[seat])

    def _playable_in_hand(self, table: Table, seat: Seat) -> list[str]:
        return sorted(self._playable_cards.intersection(table.state.hands[seat]))

    def moves(self, table: Table, seat: Seat) -> list[str]:
        return ["card:" + ref for ref in self._playable_in_hand(table, seat)]

    def _build_prompt(self, table: Table, seat: Seat, words: Words) -> Prompt:
        cards = [table.rules.cards[ref] for ref in self._playable_in_hand(table, seat)]
        details = [words.say("kept.card", card=card.name, text=card.text) for card in cards]
        labels = {f"card:{card.ref}": {"label": words.say("move.play", card=card.name)} for card in cards}
        private = not self._secret_cards.isdisjoint(table.state.hands[seat])
        return Prompt(self._word_prompt(table, words), details, labels, private=private)


def _play_card(table: Table, seat: Seat, move: str) -> None:
    card = table.rules.cards[move.removeprefix("card:")]
    _log_card_and_its_text(table, "play", seat, card)
    table.move_card(card.ref, seat, card.deck, discard=True)
    table.run(table.program.card_effects.get(card.ref, ()))


@builtin("play_kept", reads="cards", changes="cards flow")
def play_kept(effect: Effect) -> Action:
    occasion = _MomentToPlayCards(effect, lambda card: card.before_roll, "ask.play_kept")
    effect.once(BEFORE_ROLL, lambda: True)
    effect.offers(ROLL)

    @effect.step
    def chosen(table: Table, seat: Seat, move: str) -> None:
        # Choosing `roll` needs nothing here: the `roll` effect that follows sees that the player has acted, and throws.
        if move not in ROLL:
            table.push(after_a_card)
            _play_card(table, seat, move)

    def ask(table: Table, seat: Seat) -> None:
        table.ask(seat, "play_kept", (*ROLL, *occasion.moves(table, seat)), chosen, seat, occasion.prompt, again=again)

    def offer(table: Table, _: None) -> None:
        if occasion.arises(table, table.me):
            ask(table, table.me)

    @effect.step
    def after_a_card(table: Table, _: None) -> None:
        # After playing a card, the player must still be asked to roll.
        table.state.acted = False
        offer(table, None)

    again = effect.step(ask)
    return offer


@builtin("penalty", reads="cards", changes="cards flow")
def penalty(effect: Effect) -> Action:
    name, player, body = effect.arguments["name"], effect.player("player"), effect.effects("do")
    occasion = _MomentToPlayCards(effect, lambda card: name in card.against, "ask.reply")
    effect.once(PENALTIES, set).add(name)
    effect.offers([ACCEPT])
    act_as = acting_as(effect)

    @effect.step
    def replied(table: Table, seat: Seat, move: str) -> None:
        if move == ACCEPT:
            table.run(body)
        else:
            act_as(table, seat)
            _play_card(table, seat, move)

    def ask(table: Table, seat: Seat) -> None:
        table.ask(seat, "reply", (*occasion.moves(table, seat), ACCEPT), replied, seat, occasion.prompt, again=again)

    def inflict(table: Table, _: None) -> None:
        seat = player(table)
        if occasion.arises(table, seat):
            ask(table, seat)
        else:
            table.run(body)

    again = effect.step(ask)
    return inflict
