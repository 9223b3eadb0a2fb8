"""Letting a player pick several cards or items, one at a time."""

from __future__ import annotations

from typing import NamedTuple

from boardkit.components.deck import without
from boardkit.engine import limits
from boardkit.engine.model import Holder, Json, Value
from boardkit.engine.table import Table
from boardkit.engine.visibility import can_see, in_sight, note_private
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, compiler_of, gives
from boardkit.rules.effects.at_once import alone_or_at_once
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.choices import DONE, candidate_filter, offer_cards, refuse_cards
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.formulas.values import items
from boardkit.rules.types import Tag
from boardkit.rules.words import Prompt, Words


@builtin("choose_items")
def choose_items(effect: Effect) -> Action:
    among, chooser, count = effect.formula("among"), effect.player("by"), effect.number("count", 1)
    at_least = effect.number("at_least") if "at_least" in effect.arguments else count
    single, formula, types = effect.arguments.get("count", 1) == 1, formula_node(among), compiler_of(effect).types
    name = gives(effect, "chosen", among, "as", item=single, none_if="none.no_choice")
    body, question = effect.effects("do"), prompt_of(effect, "ask.item")
    effect.offers([*(f"item:{place}" for place in range(limits.ITEMS)), DONE])
    refuse_cards(effect, "among", among)

    def shown(value: Value) -> Json:
        return {"seat": value} if type(value) is int and types.is_player(formula.expr, formula) else value

    def go_on(table: Table, picking: _ItemPicking) -> None:
        left, picked = picking.left, picking.picked
        if len(picked) >= picking.most or not left or (not single and len(picked + left) <= picking.fewest):
            finish(table, picked if len(picked) >= picking.most else picked + left)
        else:
            moves = [f"item:{left.index(item)}" for item in dict.fromkeys(left)]
            moves += [DONE] * (len(picked) >= picking.fewest)
            table.ask(picking.seat, effect.arguments.get("kind", "item"), tuple(moves), chosen, picking, prompt)

    def finish(table: Table, picked: tuple[Value, ...]) -> None:
        table.state.locals[name] = next(iter(picked), None) if single else picked
        if picked:
            table.run(body)

    @effect.step
    def chosen(table: Table, picking: _ItemPicking, move: str) -> None:
        if move == DONE:
            table.emit({"type": "choice", "seat": picking.seat, "move": move})
            return finish(table, picking.picked)
        item = picking.left[int(move.removeprefix("item:"))]
        table.emit(
            {"type": "choice", "seat": picking.seat, "move": move, "label": "{item}", "values": {"item": shown(item)}}
        )
        return go_on(table, picking._replace(left=without(picking.left, item), picked=(*picking.picked, item)))

    @effect.step
    def prompt(table: Table, picking: _ItemPicking, words: Words) -> Prompt:
        so_far = [words.say("ask.card.picked", cards=words.value([*map(shown, picking.picked)]))] * bool(picking.picked)
        moves = {f"item:{place}": {"label": words.value(shown(item))} for place, item in enumerate(picking.left)}
        return Prompt(question(table, words), so_far, moves)

    def start(table: Table, _: None) -> None:
        listed = items(among(table))
        if len(listed) > limits.ITEMS:
            raise RuleError(MESSAGES("too_many_choices", limit=limits.ITEMS))
        go_on(table, _ItemPicking(chooser(table), count(table), at_least(table), listed))

    return start


class _ItemPicking(NamedTuple):
    seat: int
    most: int
    fewest: int
    left: tuple[Value, ...]
    picked: tuple[Value, ...] = ()


class _CardPicking(NamedTuple):
    seat: int
    holder: Holder
    most: int
    fewest: int
    picked: tuple[str, ...] = ()


@builtin("choose_cards", reads="cards")
def choose_cards(effect: Effect) -> Action:
    holder, deck, chooser = effect.holder("from"), effect.optional_deck("deck"), effect.player("by")
    count = effect.number("count", 1)
    at_least = effect.number("at_least") if "at_least" in effect.arguments else count
    single, is_alone = effect.arguments.get("count", 1) == 1, "at_once" not in effect.arguments
    name = gives(
        effect,
        "chosen",
        Tag.CARD if single else Tag.CARD | Tag.LIST,
        "as",
        none_if="none.no_choice",
        always=is_alone,
        secret=True,
    )
    keep, body = candidate_filter(effect, "card", Tag.CARD), effect.effects("do")
    question, asked_as = prompt_of(effect, "ask.card"), effect.arguments.get("kind", "card")
    offer_cards(effect)
    effect.offers([DONE])
    rules = effect.rules
    secret_decks = frozenset(deck.id for deck in rules.decks.values() if deck.secret)

    def candidates(table: Table, picking: _CardPicking) -> tuple[str, ...]:
        held = table.cards_of(picking.holder, deck(table))
        if picking.holder in rules.zones:
            # Check each place in the zone, since a face-up card may have a copy that is face down.
            seen = in_sight(rules, table.state, picking.seat, picking.holder)
            held = tuple([ref for ref in seen if ref and ref in held])
        elif secret_decks and picking.holder != picking.seat:
            held = tuple([ref for ref in held if can_see(rules, table.state, picking.seat, picking.holder, ref)])
        left: tuple[str, ...] = tuple(keep(table, held))
        for ref in picking.picked:
            if ref in left:
                left = without(left, ref)
        return left

    def is_private(table: Table, picking: _CardPicking, ref: str) -> bool:
        return bool(secret_decks) and not can_see(rules, table.state, None, picking.holder, ref)

    def finish(table: Table, picked: tuple[str, ...]) -> None:
        table.state.locals[name] = next(iter(picked), None) if single else picked
        if picked:
            table.run(body)

    def go_on(table: Table, picking: _CardPicking) -> None:
        picked = picking.picked
        if len(picked) >= picking.most or not (left := candidates(table, picking)):
            finish(table, picked)
        elif not single and len(picked) + len(left) <= picking.fewest:
            finish(table, picked + left)
        else:
            moves = ["card:" + ref for ref in dict.fromkeys(left)] + [DONE] * (len(picked) >= picking.fewest)
            table.ask(picking.seat, asked_as, tuple(moves), chosen, picking, prompt, again=again)

    @effect.step
    def chosen(table: Table, picking: _CardPicking, move: str) -> None:
        event = {"type": "choice", "seat": picking.seat, "move": move}
        if move != DONE and is_private(table, picking, move.removeprefix("card:")):
            note_private(table.state, name, picking.seat)
            table.whisper(event, ["move"], [picking.seat])
        else:
            table.emit(event)
        if move == DONE:
            finish(table, picking.picked)
        else:
            seat, holder, most, fewest, picked = picking
            go_on(table, _CardPicking(seat, holder, most, fewest, (*picked, move.removeprefix("card:"))))

    @effect.step
    def prompt(table: Table, picking: _CardPicking, words: Words) -> Prompt:
        details = []
        if not single:
            key = "ask.card.count.due" if picking.fewest >= picking.most else "ask.card.count"
            details.append(words.say(key, number=len(picking.picked) + 1, most=picking.most))
        if picking.picked:
            details.append(words.say("ask.card.picked", cards=words.value(picking.picked)))
        private = any(is_private(table, picking, ref) for ref in candidates(table, picking))
        moves = {f"card:{ref}": {"picked": picking.picked.count(ref)} for ref in picking.picked}
        return Prompt(question(table, words), details, moves, private=private)

    @effect.step
    def again(table: Table, picking: _CardPicking) -> None:
        """Asks again in a sample, where the secret cards that were already picked must be replaced too."""
        redone = picking._replace(picked=tuple(ref for ref in picking.picked if not is_private(table, picking, ref)))
        spare = [ref for ref in candidates(table, redone) if is_private(table, picking, ref)]
        go_on(table, redone._replace(picked=(*redone.picked, *spare)[: len(picking.picked)]))

    def start(table: Table, _: None) -> None:
        go_on(table, _CardPicking(chooser(table), holder(table), count(table), at_least(table)))

    return alone_or_at_once(effect, start)
