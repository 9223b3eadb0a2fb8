"""Letting a player choose: an option, a player, a deck, a square or a number."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from boardkit.engine import limits
from boardkit.engine.model import Json, Seat, Value
from boardkit.engine.program import Compiled
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, branch, compiler_of, gives, label_blanks, with_strict_types
from boardkit.rules.effects.at_once import alone_or_at_once
from boardkit.rules.effects.builtin import builtin, has_one_of
from boardkit.rules.effects.options import Options, fill_blanks, prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.formulas.values import items
from boardkit.rules.queries import constant
from boardkit.rules.types import Tag, Type
from boardkit.rules.words import Prompt, Words

DONE = "done"
_Candidate = TypeVar("_Candidate", bound=Value)


def offer_cards(effect: Effect) -> None:
    effect.once("cards", lambda: effect.offers(f"card:{ref}" for ref in effect.rules.cards))


def offer_squares(effect: Effect) -> None:
    effect.once("squares", lambda: effect.offers(f"square:{square}" for square in effect.rules.squares))


def candidate_filter(effect: Effect, name: str, tags: Tag) -> Callable[[Table, Iterable[_Candidate]], list[_Candidate]]:
    """Returns a function that keeps the candidates passing the effect's `where`, in which `name` is the candidate."""
    if "where" not in effect.arguments:
        return lambda table, candidates: list(candidates)
    test = effect.test("where", bound={name: Type(tags, None)})

    def keep(table: Table, candidates: Iterable[_Candidate]) -> list[_Candidate]:
        kept, listed, bound = [], tuple(candidates), table.bound
        table.spend(10 * len(listed))
        for candidate in listed:
            bound[name] = candidate
            if test(table):
                kept.append(candidate)
        return kept

    return keep


@builtin("choose")
def choose(effect: Effect) -> Action:
    if not has_one_of(effect, "options", "for"):
        return lambda table, _: None
    return _choose_computed(with_strict_types(effect)) if "for" in effect.arguments else _choose_listed(effect)


def _choose_computed(effect: Effect) -> Action:
    """The move for an item is `item:N`, where N is the first place of that item in the list."""
    listed, chooser, question = effect.formula("for"), effect.player("by"), prompt_of(effect, "ask.choose")
    name = gives(effect, "item", listed, "as", item=True, none_if="none.no_choice", always=False)
    bound = {name: formula_node(listed)}
    test, label = effect.test("if", bound=bound), effect.arguments.get("label", f"{{{name}}}")
    blanks, body = label_blanks(effect, "label", label, bound), branch(effect, "do", test)
    effect.offers(f"item:{place}" for place in range(limits.ITEMS))
    refuse_cards(effect, "for", listed)

    def label_values(table: Table, item: Value) -> dict[str, Json]:
        table.bound[name] = item
        return blanks(table)

    @effect.step
    def prompt(table: Table, offer: tuple[Seat, tuple[tuple[str, Value], ...]], words: Words) -> Prompt:
        moves = {move: {"label": fill_blanks(label, label_values(table, item), words)} for move, item in offer[1]}
        return Prompt(question(table, words), moves=moves)

    @effect.step
    def chosen(table: Table, offer: tuple[Seat, tuple[tuple[str, Value], ...]], move: str) -> None:
        item = table.state.locals[name] = dict(offer[1])[move]
        event = {"type": "choice", "seat": offer[0], "move": move}
        table.emit(event | {"label": label, "values": label_values(table, item)})
        table.run(body)

    def start(table: Table, _: None) -> None:
        every, offered = items(listed(table)), []
        if len(every) > limits.ITEMS:
            raise RuleError(MESSAGES("too_many_choices", limit=limits.ITEMS))
        table.spend(10 * len(every))
        table.state.locals[name] = None
        for item in dict.fromkeys(every):
            table.bound[name] = item
            if test(table):
                offered.append((f"item:{every.index(item)}", item))
        if offered:
            seat = chooser(table)
            table.ask(seat, "choose", tuple([move for move, _ in offered]), chosen, (seat, tuple(offered)), prompt)

    return alone_or_at_once(effect, start)


def refuse_cards(effect: Effect, key: str, listed: Compiled) -> None:
    """Reports a list of cards where a choice is by place in a list: only `choose_cards` keeps a card secret."""

    @effect.later
    def check() -> None:
        if Tag.CARD in compiler_of(effect).types.of_formula(formula_node(listed)).tags:
            effect.fault(key, MESSAGES("items_not_cards"))


def _choose_listed(effect: Effect) -> Action:
    for key in {"as", "if", "label", "do"}.intersection(effect.arguments):
        effect.fault(key, MESSAGES("needs_for", name=key))
    options, chooser, question = Options(effect, "options"), effect.player("by"), prompt_of(effect, "ask.choose")

    @effect.step
    def prompt(table: Table, _: int, words: Words) -> Prompt:
        return Prompt(question(table, words), moves=options.described(table, words))

    chosen = effect.step(options.take)

    def start(table: Table, _: None) -> None:
        moves = options.open(table)
        if moves:
            seat = chooser(table)
            table.ask(seat, "choose", moves, chosen, seat, prompt)

    return alone_or_at_once(effect, start)


def choose_one(
    effect: Effect,
    kind: str,
    name: str,
    tags: Tag,
    candidates: Callable[[Table], Iterable[_Candidate]],
    move_suffix: Callable[[Table, _Candidate], object] = lambda table, candidate: candidate,
    about: Callable[[Table], Mapping[str, object]] | None = None,
) -> Action:
    """Offers the moves `kind:CANDIDATE`, and gives the one picked a name.

    Candidates with the same `move_suffix` are offered as one move. `about` gives fields to add to every move's view.
    """
    name = gives(effect, name, tags, "as", none_if="none.no_choice", always="at_once" not in effect.arguments)
    keep, chooser, body = candidate_filter(effect, name, tags), effect.player("by"), effect.effects("do")
    question, asked_as = prompt_of(effect, f"ask.{kind}"), effect.arguments.get("kind", kind)

    def offered(table: Table) -> dict[str, _Candidate]:
        moves: dict[str, _Candidate] = {}
        for candidate in keep(table, dict.fromkeys(candidates(table))):
            moves.setdefault(f"{kind}:{move_suffix(table, candidate)}", candidate)
        return moves

    @effect.step
    def prompt(table: Table, _: int, words: Words) -> Prompt:
        return Prompt(question(table, words), moves=dict.fromkeys(offered(table), about(table)) if about else {})

    @effect.step
    def chosen(table: Table, seat: int, move: str) -> None:
        table.emit({"type": "choice", "seat": seat, "move": move})
        suffix = move.partition(":")[2]
        if tags == Tag.PIECE:
            table.state.locals[name] = offered(table).get(move)
        else:
            table.state.locals[name] = int(suffix) if tags in (Tag.PLAYER, Tag.NUMBER) else suffix
        table.run(body)

    def start(table: Table, _: None) -> None:
        moves = tuple(offered(table))
        table.state.locals[name] = None
        if moves:
            seat = chooser(table)
            table.ask(seat, asked_as, moves, chosen, seat, prompt)

    return alone_or_at_once(effect, start)


@builtin("choose_player")
def choose_player(effect: Effect) -> Action:
    effect.offers(f"player:{seat}" for seat in range(effect.rules.max_players))
    return choose_one(effect, "player", "opponent", Tag.PLAYER, effect.players("among", "others"))


@builtin("choose_deck", reads="cards")
def choose_deck(effect: Effect) -> Action:
    among = effect.decks("among")
    effect.offers(f"deck:{deck}" for deck in effect.rules.decks)

    def not_empty(table: Table) -> list[str]:
        piles = table.state.piles
        return [deck for deck in among(table) if piles[deck].cards or piles[deck].discards]

    return choose_one(effect, "deck", "deck", Tag.DECK, not_empty)


@builtin("choose_square")
def choose_square(effect: Effect) -> Action:
    among, squares = effect.squares("among"), effect.rules.squares
    offer_squares(effect)

    def on_the_road(table: Table) -> list[str]:
        return [at for at in among(table) if not squares[at].off_road]

    return choose_one(effect, "square", "target", Tag.SQUARE, on_the_road)


@builtin("choose_number", strict=True)
def choose_number(effect: Effect) -> Action:
    least, most, step = effect.number("from", 0), effect.number("to"), effect.arguments.get("step", 1)
    limit = effect.arguments.get("limit", 100)
    low, high = (constant(formula_node(end).expr) for end in (least, most))
    # Every possible move is declared at load. If `from` is a formula, assume 0, or minus `limit` if that is written.
    possible = _multiples_between(
        low if type(low) is int else -limit * ("limit" in effect.arguments), high if type(high) is int else limit, step
    )
    if len(possible) > limits.BIDS:
        effect.fault("to", MESSAGES("too_many_choices", limit=limits.BIDS))
    else:
        effect.once(f"numbers {possible}", lambda: effect.offers(f"number:{number}" for number in possible))

    def numbers(table: Table) -> range:
        offered = _multiples_between(least(table), most(table), step)
        if offered and (offered[0] not in possible or offered[-1] not in possible):
            raise RuleError(MESSAGES("past_the_limit", least=offered[0], most=offered[-1]))
        table.spend(len(offered))
        return offered

    return choose_one(effect, "number", "number", Tag.NUMBER, numbers)


def _multiples_between(least: int, most: int, step: int) -> range:
    return range(least + -least % step, most + 1, step)
