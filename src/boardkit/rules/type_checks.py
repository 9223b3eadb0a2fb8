"""What the types show to be wrong, or doubtful: a value of the wrong sort, a test never true, a name never read."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import chain, islice

from boardkit.errors import Fault
from boardkit.rules import tree
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.inference import Types
from boardkit.rules.tree import Expr, FormulaNode, Tree
from boardkit.rules.types import Tag, Type
from boardkit.text import Phrase, did_you_mean

_IDS = Tag.SQUARE | Tag.CARD | Tag.DECK | Tag.STORE | Tag.KIND | Tag.REGION
_HAVE_FIELDS = Tag.PLAYER | Tag.SQUARE | Tag.CARD | Tag.STORE | Tag.PIECE
_MOST_DOUBTS = 100


def doubts(rules: Tree, types: Types, with_warnings: bool) -> list[Fault]:
    found: list[Fault] = []
    for term in rules.formulas:
        if (with_warnings or term.strict) and len(found) < _MOST_DOUBTS:
            check = _Check(types, term)
            found += [Fault(message, term.path, warning=not term.strict) for message in islice(check.misuses(), 1)]
            found += [Fault(message, term.path, warning=True) for message in islice(check.vain_tests(), with_warnings)]
    if with_warnings:
        found += islice(chain(_mixed_variables(rules, types), _unread_names(rules, types)), _MOST_DOUBTS)
    return found


def sort_in_words(sort: Tag) -> Phrase:
    first = Tag.LIST if Tag.LIST in sort else next((one for one in Tag if one in sort), Tag.WORD)
    return MESSAGES(f"sort.{str(first.name).lower()}")


class _Check:
    def __init__(self, types: Types, term: FormulaNode) -> None:
        self._types = types
        self._term = term
        self._on_track = types.rules.track is not None

    def _of(self, expr: Expr) -> Type:
        return self._types.of(expr, self._term)

    def misuses(self) -> Iterator[Phrase]:
        term = self._term
        yield from self._expect(term.expr, term.wanted)
        # A square of a track counts as its number in a sum, though it is no sum to pay.
        number = Tag.NUMBER | (Tag.SQUARE if self._on_track else Tag.NOTHING)
        for part in term.expr.walk():
            match part:
                case tree.Arithmetic(_, left, right) | tree.Comparison("<" | "<=" | ">" | ">=", left, right):
                    yield from (*self._expect(left, number), *self._expect(right, number))
                case tree.Index(_, place):
                    yield from self._expect(place, number)
                case tree.Field(owner, name):
                    yield from self._field(owner, name)
                case tree.Call(_, function, arguments) if function in SIGNATURES:
                    for argument, wanted in zip(arguments, SIGNATURES[function].takes(len(arguments)), strict=False):
                        yield from self._expect(argument, wanted | number if Tag.NUMBER in wanted else wanted)

    def _expect(self, expr: Expr, wanted: Tag) -> Iterator[Phrase]:
        found = self._of(expr).tags
        if wanted == Tag.FLAG or Tag.UNKNOWN in wanted | found:
            return
        accepted = wanted & ~Tag.LIST
        accepted |= Tag.FLAG if Tag.NUMBER in wanted else Tag.NOTHING
        accepted |= Tag.WORD if wanted & _IDS else Tag.NOTHING
        is_seat = Tag.PLAYER in wanted and isinstance(expr, tree.Literal | tree.Listing | tree.VariableName)
        accepted |= Tag.NUMBER if Tag.SQUARE in wanted or is_seat else Tag.NOTHING
        is_list = Tag.LIST in found and not isinstance(expr, tree.TurnName | tree.VariableName | tree.Field)
        if (found & ~Tag.LIST and not found & accepted) or (is_list and Tag.LIST not in wanted):
            yield MESSAGES("type.wrong", wanted=sort_in_words(wanted & ~Tag.LIST), found=sort_in_words(found))

    def _field(self, owner: Expr, name: str) -> Iterator[Phrase]:
        sort = self._of(owner).tags
        is_a_players = name in {*names.PLAYER_FACTS, *names.PLAYER_FIELDS, *self._types.scope.zones}
        is_a_players |= name in self._types.variables and self._types.rules.variables[name].squares is None
        has_none = sort and not sort & (_HAVE_FIELDS | Tag.UNKNOWN | Tag.WORD | Tag.NUMBER)
        if (
            has_none
            or (sort == Tag.PLAYER and not is_a_players)
            or (sort == Tag.PIECE and name not in names.PIECE_FIELDS)
        ):
            yield MESSAGES("type.no_field", found=sort_in_words(sort), name=name)

    def vain_tests(self) -> Iterator[Phrase]:
        for part in self._term.expr.walk():
            match part:
                case tree.Comparison("in", left, tree.Listing(items)):
                    yield from (doubt for item in items for doubt in self._never_equal(left, item))
                case tree.Comparison("==" | "in", left, right):
                    yield from (*self._never_equal(left, right), *self._never_equal(right, left))

    def _never_equal(self, one: Expr, other: Expr) -> Iterator[Phrase]:
        found, given = self._of(one).item, self._of(other).item
        if not found.tags or not given.tags or Tag.UNKNOWN in found.tags | given.tags:
            return
        if isinstance(other, tree.Literal) and isinstance(other.value, str) and not isinstance(one, tree.Literal):
            known = self._words(found)
            if known is not None and other.value not in known and not other.value.isdecimal():
                yield MESSAGES("type.never_word", word=other.value, hint=did_you_mean(other.value, known))
        elif not self._alike(found.tags) & self._alike(given.tags) and not isinstance(one, tree.Literal):
            is_seat = Tag.PLAYER in found.tags and isinstance(other, tree.Literal)
            if not is_seat and not (Tag.PLAYER in given.tags and isinstance(one, tree.VariableName)):
                yield MESSAGES("type.never_equal", one=sort_in_words(found.tags), other=sort_in_words(given.tags))

    def _alike(self, sort: Tag) -> Tag:
        """With the sorts whose values can equal its own."""
        sort |= Tag.NUMBER if sort & (Tag.FLAG | Tag.SQUARE | Tag.WORD) else Tag.NOTHING
        return sort | _IDS if Tag.WORD in sort else sort

    def _words(self, found: Type) -> Collection[str] | None:
        rules = self._types.rules
        known = {*(found.words or ())}
        for sort, ids in (
            (Tag.SQUARE, rules.squares),
            (Tag.CARD, [name for card in rules.cards.values() for name in (card.ref, card.id)]),
            (Tag.DECK, rules.decks),
            (Tag.STORE, [*rules.stores, *rules.zones]),
            (Tag.KIND, [*rules.kinds, *rules.pieces]),
            (Tag.REGION, rules.regions),
        ):
            known.update(ids if sort in found.tags else ())
        return None if found.words is None and found.tags & (Tag.WORD | Tag.PIECE) else known


def _mixed_variables(rules: Tree, types: Types) -> Iterator[Fault]:
    """0 would be both a number and the first seat."""
    mixed = {name for name, one in types.variables.items() if Tag.PLAYER | Tag.NUMBER in one.tags}
    for assignment in (one for use in rules.effects for one in use.assignments):
        value = assignment.value
        if (
            assignment.name in mixed
            and Tag.NUMBER in (types.of_term(value) if isinstance(value, FormulaNode) else value).tags
        ):
            yield Fault(MESSAGES("type.mixed", name=assignment.name), assignment.path, warning=True)


def _unread_names(rules: Tree, types: Types) -> Iterator[Fault]:
    read = {part.name for term in rules.formulas for part in term.expr.walk() if isinstance(part, tree.TurnName)}
    a_plugin_may_read = any(use.is_opaque for use in rules.effects)
    unread = {
        one.name: one for use in rules.effects for one in use.assignments if one.is_written and one.name not in read
    }
    for name, assignment in list(unread.items())[:_MOST_DOUBTS]:
        hint = did_you_mean(name, {*types.variables, *read})
        if name not in types.variables and (hint.template or not a_plugin_may_read):
            yield Fault(MESSAGES("never_read", name=name, hint=hint), assignment.path, warning=True)
