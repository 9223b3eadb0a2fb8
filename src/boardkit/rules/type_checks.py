"""Type checks: a value of the wrong type, a comparison that is never true, a name that is never read."""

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

_ID_TAGS = Tag.SQUARE | Tag.CARD | Tag.DECK | Tag.STORE | Tag.KIND | Tag.REGION
_TAGS_WITH_FIELDS = Tag.PLAYER | Tag.SQUARE | Tag.CARD | Tag.STORE | Tag.PIECE
_MAX_WARNINGS = 100


def type_faults(pack: Tree, types: Types, with_warnings: bool) -> list[Fault]:
    found: list[Fault] = []
    for formula in pack.formulas:
        if (with_warnings or formula.strict) and len(found) < _MAX_WARNINGS:
            check = _FormulaChecker(types, formula)
            if (message := next(check.wrong_types(), None)) is not None:
                found.append(Fault(message, formula.path, warning=not formula.strict))
            if with_warnings and (message := next(check.never_true_comparisons(), None)) is not None:
                found.append(Fault(message, formula.path, warning=True))
    if with_warnings:
        found += islice(
            chain(_variables_mixing_seats_and_numbers(pack, types), _unread_names(pack, types)), _MAX_WARNINGS
        )
    return found


def _type_in_words(tags: Tag) -> Phrase:
    first = Tag.LIST if Tag.LIST in tags else next((one for one in Tag if one in tags), Tag.WORD)
    return MESSAGES(f"sort.{str(first.name).lower()}")


class _FormulaChecker:
    def __init__(self, types: Types, formula: FormulaNode) -> None:
        self._types = types
        self._formula = formula
        self._on_track = types.rules.track is not None

    def _type_of(self, expr: Expr) -> Type:
        return self._types.of(expr, self._formula)

    def wrong_types(self) -> Iterator[Phrase]:
        formula = self._formula
        yield from self._check_type(formula.expr, formula.wanted)
        # On a track, a square counts as its number in arithmetic, though not as a whole argument such as an amount.
        number = Tag.NUMBER | (Tag.SQUARE if self._on_track else Tag.NOTHING)
        for part in formula.expr.walk():
            match part:
                case tree.Arithmetic(_, left, right) | tree.Comparison("<" | "<=" | ">" | ">=", left, right):
                    yield from (*self._check_type(left, number), *self._check_type(right, number))
                case tree.Index(_, place):
                    yield from self._check_type(place, number)
                case tree.Field(owner, name):
                    yield from self._check_field(owner, name)
                case tree.Call(_, function, arguments) if function in SIGNATURES:
                    for argument, wanted in zip(arguments, SIGNATURES[function].takes(len(arguments)), strict=False):
                        yield from self._check_type(argument, wanted | number if Tag.NUMBER in wanted else wanted)

    def _check_type(self, expr: Expr, wanted: Tag) -> Iterator[Phrase]:
        found = self._type_of(expr).tags
        if wanted == Tag.FLAG or Tag.UNKNOWN in wanted | found:
            return
        accepted = wanted & ~Tag.LIST
        accepted |= Tag.FLAG if Tag.NUMBER in wanted else Tag.NOTHING
        accepted |= Tag.WORD if wanted & _ID_TAGS else Tag.NOTHING
        is_seat = Tag.PLAYER in wanted and isinstance(expr, tree.Literal | tree.Listing | tree.VariableName)
        accepted |= Tag.NUMBER if Tag.SQUARE in wanted or is_seat else Tag.NOTHING
        is_list = Tag.LIST in found and not isinstance(expr, tree.TurnName | tree.VariableName | tree.Field)
        if (found & ~Tag.LIST and not found & accepted) or (is_list and Tag.LIST not in wanted):
            yield MESSAGES("type.wrong", wanted=_type_in_words(wanted & ~Tag.LIST), found=_type_in_words(found))

    def _check_field(self, owner: Expr, name: str) -> Iterator[Phrase]:
        tags = self._type_of(owner).tags
        is_a_players = name in {*names.PLAYER_NAMES, *names.PLAYER_FIELDS, *self._types.scope.zones}
        is_a_players |= name in self._types.variables and self._types.rules.variables[name].squares is None
        has_none = tags and not tags & (_TAGS_WITH_FIELDS | Tag.UNKNOWN | Tag.WORD | Tag.NUMBER)
        if (
            has_none
            or (tags == Tag.PLAYER and not is_a_players)
            or (tags == Tag.PIECE and name not in names.PIECE_FIELDS)
        ):
            yield MESSAGES("type.no_field", found=_type_in_words(tags), name=name)

    def never_true_comparisons(self) -> Iterator[Phrase]:
        for part in self._formula.expr.walk():
            match part:
                case tree.Comparison("in", left, tree.Listing(items)):
                    yield from (fault for item in items for fault in self._check_can_be_equal(left, item))
                case tree.Comparison("==" | "in", left, right):
                    yield from (*self._check_can_be_equal(left, right), *self._check_can_be_equal(right, left))

    def _check_can_be_equal(self, one: Expr, other: Expr) -> Iterator[Phrase]:
        found, given = self._type_of(one).item, self._type_of(other).item
        if not found.tags or not given.tags or Tag.UNKNOWN in found.tags | given.tags:
            return
        if isinstance(other, tree.Literal) and isinstance(other.value, str) and not isinstance(one, tree.Literal):
            known = self._possible_words(found)
            if known is not None and other.value not in known and not other.value.isdecimal():
                yield MESSAGES("type.never_word", word=other.value, hint=did_you_mean(other.value, known))
        elif not self._comparable_tags(found.tags) & self._comparable_tags(given.tags) and not isinstance(
            one, tree.Literal
        ):
            is_seat = Tag.PLAYER in found.tags and isinstance(other, tree.Literal)
            if not is_seat and not (Tag.PLAYER in given.tags and isinstance(one, tree.VariableName)):
                yield MESSAGES("type.never_equal", one=_type_in_words(found.tags), other=_type_in_words(given.tags))

    def _comparable_tags(self, tags: Tag) -> Tag:
        """These tags, together with every tag whose values can equal theirs."""
        tags |= Tag.NUMBER if tags & (Tag.FLAG | Tag.SQUARE | Tag.WORD) else Tag.NOTHING
        return tags | _ID_TAGS if Tag.WORD in tags else tags

    def _possible_words(self, found: Type) -> Collection[str] | None:
        rules = self._types.rules
        known = {*(found.words or ())}
        for tags, ids in (
            (Tag.SQUARE, rules.squares),
            (Tag.CARD, [name for card in rules.cards.values() for name in (card.ref, card.id)]),
            (Tag.DECK, rules.decks),
            (Tag.STORE, [*rules.stores, *rules.zones]),
            (Tag.KIND, [*rules.kinds, *rules.pieces]),
            (Tag.REGION, rules.regions),
        ):
            known.update(ids if tags in found.tags else ())
        return None if found.words is None and found.tags & (Tag.WORD | Tag.PIECE) else known


def _variables_mixing_seats_and_numbers(pack: Tree, types: Types) -> Iterator[Fault]:
    """Warns of a variable that holds both players and numbers, since 0 would then also mean the first seat."""
    mixed = {name for name, one in types.variables.items() if Tag.PLAYER | Tag.NUMBER in one.tags}
    for assignment in (one for node in pack.effects for one in node.assignments):
        value = assignment.value
        if (
            assignment.name in mixed
            and Tag.NUMBER in (types.of_formula(value) if isinstance(value, FormulaNode) else value).tags
        ):
            yield Fault(MESSAGES("type.mixed", name=assignment.name), assignment.path, warning=True)


def _unread_names(pack: Tree, types: Types) -> Iterator[Fault]:
    read = {part.name for formula in pack.formulas for part in formula.expr.walk() if isinstance(part, tree.TurnName)}
    a_plugin_may_read = any(node.is_opaque for node in pack.effects)
    unread = {
        one.name: one for node in pack.effects for one in node.assignments if one.is_written and one.name not in read
    }
    for name, assignment in list(unread.items())[:_MAX_WARNINGS]:
        hint = did_you_mean(name, {*types.variables, *read})
        if name not in types.variables and (hint.template or not a_plugin_may_read):
            yield Fault(MESSAGES("never_read", name=name, hint=hint), assignment.path, warning=True)
