"""Letting a player choose: an option, a player, a deck, a square or some cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from boardkit.compiler.effect import Action, BuiltinEffect
from boardkit.components.deck import without
from boardkit.effects.builtin import builtin
from boardkit.engine.table import Table
from boardkit.language.types import Sort, Type
from boardkit.model import Holder, Value
from boardkit.text import Phrase, Text
from boardkit.wording.decisions import Prompt
from boardkit.wording.words import Words

DONE = "done"


def offer_cards(effect: BuiltinEffect) -> None:
    effect.once("cards", lambda: effect.offers(f"card:{ref}" for ref in effect.rules.cards))


def wording(effect: BuiltinEffect, default_key: str) -> Callable[[Table, Words], str]:
    """The effect's own `prompt`, or else a built-in one."""
    text = effect.arguments.get("prompt", effect.rules.messages[default_key])
    blanks = effect.blanks(text, "prompt")

    return lambda table, words: _filled(text, blanks(table), words)


def _filled(text: Text, values: dict[str, Value], words: Words) -> str:
    return Phrase(text, **{name: words.value(value) for name, value in values.items()}).render(words.lang)


def candidate_filter(effect: BuiltinEffect, name: str, sort: Sort) -> Callable[[Table, Iterable[Value]], list[Value]]:
    """Keeps the candidates that pass the effect's `where`, in which `name` is the candidate."""
    if "where" not in effect.arguments:
        return lambda table, candidates: list(candidates)
    test = effect.test("where", bound={name: Type(sort, None)})

    def keep(table: Table, candidates: Iterable[Value]) -> list[Value]:
        kept, listed, bound = [], tuple(candidates), table.bound
        table.spend(10 * len(listed))
        for candidate in listed:
            bound[name] = candidate
            if test(table):
                kept.append(candidate)
        return kept

    return keep


@builtin("choose")
def choose(effect: BuiltinEffect) -> Action:
    options = {name: effect.part("options", name) for name in effect.arguments["options"]}
    tests = {name: option.test("if") for name, option in options.items()}
    bodies = {name: option.branch("do", tests[name]) for name, option in options.items()}
    labels = {name: option.arguments["label"] for name, option in options.items() if "label" in option.arguments}
    blanks = {name: options[name].label("label") for name in labels}
    chooser, question = effect.player("by"), wording(effect, "ask.choose")
    effect.offers(options)

    @effect.step
    def prompt(table: Table, _: None, words: Words) -> Prompt:
        offered = [name for name in labels if tests[name](table)]
        moves = {name: {"label": _filled(labels[name], blanks[name](table), words)} for name in offered}
        return Prompt(question(table, words), moves=moves)

    @effect.step
    def chosen(table: Table, seat: int, move: str) -> None:
        worded = {"label": labels[move], "values": blanks[move](table)} if move in labels else {}
        table.emit({"type": "choice", "seat": seat, "move": move, **worded})
        table.run(bodies[move])

    def start(table: Table, _: None) -> None:
        moves = tuple([name for name, test in tests.items() if test(table)])
        if moves:
            seat = chooser(table)
            table.ask(seat, "choose", moves, chosen, seat, prompt)

    return start


def _choose_one(effect: BuiltinEffect, kind: str, name: str, candidates: Callable[[Table], Iterable[Value]]) -> Action:
    """Offers the moves `kind:CANDIDATE`, and gives the one picked a name."""
    sort = Sort[kind.upper()]
    name = effect.names(name, sort, "as", none_if="none.no_choice")
    keep, chooser, body = candidate_filter(effect, name, sort), effect.player("by"), effect.effects("do")
    question, asked_as = wording(effect, f"ask.{kind}"), effect.arguments.get("kind", kind)

    @effect.step
    def prompt(table: Table, _: None, words: Words) -> Prompt:
        return Prompt(question(table, words))

    @effect.step
    def chosen(table: Table, seat: int, move: str) -> None:
        table.emit({"type": "choice", "seat": seat, "move": move})
        picked = move.partition(":")[2]
        table.state.locals[name] = int(picked) if kind == "player" else picked
        table.run(body)

    def start(table: Table, _: None) -> None:
        moves = tuple([f"{kind}:{candidate}" for candidate in keep(table, dict.fromkeys(candidates(table)))])
        table.state.locals[name] = None
        if moves:
            seat = chooser(table)
            table.ask(seat, asked_as, moves, chosen, seat, prompt)

    return start


@builtin("choose_player")
def choose_player(effect: BuiltinEffect) -> Action:
    effect.offers(f"player:{seat}" for seat in range(effect.rules.max_players))
    return _choose_one(effect, "player", "opponent", effect.players("among", "others"))


@builtin("choose_deck", reads="cards")
def choose_deck(effect: BuiltinEffect) -> Action:
    among = effect.decks("among")
    effect.offers(f"deck:{deck}" for deck in effect.rules.decks)

    def not_empty(table: Table) -> list[str]:
        piles = table.state.piles
        return [deck for deck in among(table) if piles[deck].cards or piles[deck].discards]

    return _choose_one(effect, "deck", "deck", not_empty)


@builtin("choose_square")
def choose_square(effect: BuiltinEffect) -> Action:
    among, squares = effect.squares("among"), effect.rules.squares
    effect.once("squares", lambda: effect.offers(f"square:{square}" for square in squares))
    return _choose_one(
        effect, "square", "target", lambda table: [at for at in among(table) if not squares[at].fields.get("off_road")]
    )


class _Picking(NamedTuple):
    seat: int
    holder: Holder
    most: int
    fewest: int
    picked: tuple[str, ...] = ()


@builtin("choose_cards", reads="cards")
def choose_cards(effect: BuiltinEffect) -> Action:
    holder, deck, chooser = effect.holder("from"), effect.optional_deck("deck"), effect.player("by")
    count = effect.number("count", 1)
    at_least = effect.number("at_least") if "at_least" in effect.arguments else count
    single = effect.arguments.get("count", 1) == 1
    name = effect.names("chosen", Sort.CARD if single else Sort.CARD | Sort.LIST, "as", none_if="none.no_choice")
    keep, body = candidate_filter(effect, "card", Sort.CARD), effect.effects("do")
    question, asked_as = wording(effect, "ask.card"), effect.arguments.get("kind", "card")
    offer_cards(effect)
    effect.offers([DONE])
    rules = effect.rules
    secret_decks = frozenset(deck.id for deck in rules.decks.values() if deck.secret)

    def candidates(table: Table, picking: _Picking) -> tuple[str, ...]:
        held = table.cards_of(picking.holder, deck(table))
        if secret_decks and picking.holder != picking.seat:
            held = tuple([ref for ref in held if rules.cards[ref].deck not in secret_decks])
        left = tuple(keep(table, held))
        for ref in picking.picked:
            if ref in left:
                left = without(left, ref)
        return left

    def finish(table: Table, picked: tuple[str, ...]) -> None:
        table.state.locals[name] = next(iter(picked), None) if single else picked
        if picked:
            table.run(body)

    def go_on(table: Table, picking: _Picking) -> None:
        picked = picking.picked
        if len(picked) >= picking.most or not (left := candidates(table, picking)):
            finish(table, picked)
        elif not single and len(picked) + len(left) <= picking.fewest:
            finish(table, picked + left)
        else:
            moves = ["card:" + ref for ref in dict.fromkeys(left)] + [DONE] * (len(picked) >= picking.fewest)
            table.ask(picking.seat, asked_as, tuple(moves), chosen, picking, prompt, again=again)

    @effect.step
    def chosen(table: Table, picking: _Picking, move: str) -> None:
        event = {"type": "choice", "seat": picking.seat, "move": move}
        if move != DONE and rules.cards[move.removeprefix("card:")].deck in secret_decks:
            table.whisper(event, ["move"], [picking.seat])
        else:
            table.emit(event)
        if move == DONE:
            finish(table, picking.picked)
        else:
            seat, holder, most, fewest, picked = picking
            go_on(table, _Picking(seat, holder, most, fewest, (*picked, move.removeprefix("card:"))))

    @effect.step
    def prompt(table: Table, picking: _Picking, words: Words) -> Prompt:
        details = []
        if not single:
            key = "ask.card.count.due" if picking.fewest >= picking.most else "ask.card.count"
            details.append(words.say(key, number=len(picking.picked) + 1, most=picking.most))
        if picking.picked:
            details.append(words.say("ask.card.picked", cards=words.value(picking.picked)))
        private = any(rules.cards[ref].deck in secret_decks for ref in candidates(table, picking))
        moves = {f"card:{ref}": {"picked": picking.picked.count(ref)} for ref in picking.picked}
        return Prompt(question(table, words), details, moves, private=private)

    @effect.step
    def again(table: Table, picking: _Picking) -> None:
        """In a sample, the secret cards already picked are others too."""
        redone = picking._replace(
            picked=tuple(ref for ref in picking.picked if rules.cards[ref].deck not in secret_decks)
        )
        spare = [ref for ref in candidates(table, redone) if rules.cards[ref].deck in secret_decks]
        go_on(table, redone._replace(picked=(*redone.picked, *spare)[: len(picking.picked)]))

    return lambda table, _: go_on(table, _Picking(chooser(table), holder(table), count(table), at_least(table)))
