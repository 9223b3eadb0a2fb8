"""Works out the type of each formula, variable and name, from everything that a pack assigns to them."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import reduce

from boardkit.engine.model import PackData
from boardkit.rules import tree
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.parsing import Scope
from boardkit.rules.tree import Assignment, Expr, FormulaNode
from boardkit.rules.types import UNKNOWN, Tag, Type

_NUMBER, _FLAG = Type(Tag.NUMBER), Type(Tag.FLAG)
_DECLARED = {
    **dict.fromkeys(("number", "money", "price"), Tag.NUMBER),
    "numbers": Tag.NUMBER | Tag.LIST,
    "flag": Tag.FLAG,
    "card": Tag.CARD,
    "cards": Tag.CARD | Tag.LIST,
}
_USUAL_FIELDS = {"deck": Tag.DECK, "region": Tag.REGION, "kind": Tag.KIND, "to": Tag.SQUARE, "card": Tag.CARD}
_REVISIONS = 20


def joined(types: Iterable[Type]) -> Type:
    return reduce(Type.joined, types, Type())


class Types:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.rules = rules = scope.rules
        #: The names that effects give, which last until the turn ends.
        self.given: dict[str, Type] = {}
        # A start of 0 says nothing, since it is what every variable has unless it says otherwise.
        self.variables = {
            name: Type(Tag.PLAYER) if one.holds_players else Type() if _is_zero(one.start) else self.of_value(one.start)
            for name, one in rules.variables.items()
        }
        #: Whether `square` can mean another square than that of the pawn.
        self.visits_squares = False
        #: Whether a primitive may set names that it has not declared.
        self.has_plugins = False
        self.printed_fields: dict[str, dict[str, PackData]] = {}
        self.square_numbers = {square.id: square.number for square in rules.squares.values()}
        self._fields: dict[str, Type] = {}
        self._assignments: list[Assignment] = []
        self._known: dict[Expr, Type] = {}

    def note(self, assignment: Assignment) -> None:
        self._assignments.append(assignment)
        self._widen(assignment)

    def settle(self) -> None:
        """Goes over the assignments until no type grows, since a name may be read before the line that gives it."""
        readers: defaultdict[str, list[Assignment]] = defaultdict(list)
        queue = deque(one for one in self._assignments if isinstance(one.value, FormulaNode))
        for one in queue:
            assert isinstance(one.value, FormulaNode)
            for term in (
                one.value,
                *(source for source in one.value.bound.values() if isinstance(source, FormulaNode)),
            ):
                for name in {part.name for part in term.expr.walk() if isinstance(part, tree.Name | tree.Field)}:
                    readers[name].append(one)
        revisions: defaultdict[str, int] = defaultdict(int)
        while queue:
            one = queue.popleft()
            if self._widen(one, give_up_words=revisions[one.name] > _REVISIONS):
                revisions[one.name] += 1
                queue += readers[one.name]
        self.variables = {name: one if one.tags else _NUMBER for name, one in self.variables.items()}
        self._known.clear()

    def _widen(self, assignment: Assignment, give_up_words: bool = False) -> bool:
        self._known.clear()
        known = self.variables if assignment.name in self.variables else self.given
        value = self.of_term(assignment.value) if isinstance(assignment.value, FormulaNode) else assignment.value
        before = known.get(assignment.name, Type())
        after = before.joined(value.item if assignment.is_item else value)
        known[assignment.name] = Type(after.tags, None) if give_up_words else after
        return known[assignment.name] != before

    def of_value(self, value: PackData) -> Type:
        if isinstance(value, tuple):
            return joined(map(self.of_value, set(value))).listed
        if not isinstance(value, str):
            return Type() if value is None else _FLAG if isinstance(value, bool) else _NUMBER
        rules, sort = self.rules, Tag.NOTHING
        for one, ids in (
            (Tag.CARD, rules.card_refs),
            (Tag.SQUARE, rules.squares),
            (Tag.DECK, rules.decks),
            (Tag.STORE, rules.stores),
            (Tag.STORE, rules.zones),
            (Tag.KIND, rules.pieces),
            (Tag.KIND, rules.kinds),
            (Tag.REGION, rules.regions),
        ):
            sort |= one if value in ids else Tag.NOTHING
        return Type(sort or Tag.WORD, frozenset([value]))

    def of_term(self, term: FormulaNode) -> Type:
        return self.of(term.expr, term)

    def is_player(self, expr: Expr, term: FormulaNode) -> bool:
        """Whether a whole number that it gives is a seat. One that may be either is so only for a turn's name."""
        sort = self.of(expr, term).tags
        return Tag.PLAYER in sort and (Tag.NUMBER not in sort or isinstance(expr, tree.TurnName))

    def of(self, expr: Expr, term: FormulaNode) -> Type:
        if expr not in self._known:
            self._known[expr] = self._infer(expr, term)
        return self._known[expr]

    def _infer(self, expr: Expr, term: FormulaNode) -> Type:
        match expr:
            case tree.Literal(value, sort):
                return self.of_value(value) if sort is None else Type(sort, None)
            case tree.BuiltinName(name):
                return self._fact(names.TABLE_FACTS.get(name) or names.PLAYER_FACTS[name])
            case tree.VariableName(name):
                return self.variables[name]
            case tree.OptionName(name):
                option = self.rules.options[name]
                if option.choices is None:
                    return Type(Tag.WORD, None) if isinstance(option.default, str) else self.of_value(option.default)
                return joined(map(self.of_value, (option.default, *option.choices)))
            case tree.TurnName(name):
                return self.given.get(name, Type()).joined(self.of_value(self.scope.identifiers.get(name)))
            case tree.BoundName(name):
                source = term.bound[name]
                return self.of_term(source).item if isinstance(source, FormulaNode) else source
            case tree.LoopName(listed) | tree.Index(listed, _):
                return self.of(listed, term).item
            case tree.Slice(listed, _, _) | tree.Loop(_, listed, _):
                return self.of(listed, term).listed
            case tree.Field(owner, name):
                return self._field(self.of(owner, term).tags, name)
            case tree.Arithmetic():
                return _NUMBER
            case tree.Logic("and", (*tests, last)):
                # An earlier operand is given only if it is false.
                falsehoods = joined(self.of(test, term) for test in tests).tags & (Tag.FLAG | Tag.NUMBER)
                return self.of(last, term).joined(Type(falsehoods))
            case tree.Logic(_, parts):
                return joined(self.of(part, term) for part in parts)
            case tree.Choice(_, chosen, otherwise):
                return self.of(chosen, term).joined(self.of(otherwise, term))
            case tree.Listing(items):
                return joined(self.of(item, term) for item in items).listed
            case tree.Call(_, function, arguments):
                signature = SIGNATURES.get(function)
                return signature.result([self.of(one, term) for one in arguments]) if signature else UNKNOWN
        return _FLAG

    def _fact(self, fact: names.NameSpec) -> Type:
        sort = fact.tags if self.rules.track or Tag.SQUARE not in fact.tags else Tag.SQUARE
        return Type(sort, None if sort & (Tag.SQUARE | Tag.KIND) else frozenset())

    def _field(self, owner: Tag, name: str) -> Type:
        if name not in self._fields:
            rules = self.rules
            cards = [(card.fields, rules.decks[card.deck].fields) for card in rules.cards.values()]
            found = [*cards, *((square.fields, rules.board.fields) for square in rules.squares.values())]
            declared = {(types.get(name), names.computable(fields[name])) for fields, types in found if name in fields}
            self._fields[name] = joined(self._of_field(name, *one) for one in declared)
        found_type = Type() if owner in (Tag.PLAYER, Tag.PIECE) else self._fields[name]
        if owner == Tag.PIECE and name in names.PIECE_FIELDS:
            return self._fact(names.PIECE_FIELDS[name])
        if name in self.variables and self.rules.variables[name].squares is not None:
            return found_type.joined(self.variables[name])
        if not owner or owner & (Tag.PLAYER | Tag.STORE | Tag.UNKNOWN | Tag.NUMBER):
            if name in names.PLAYER_FACTS:
                return found_type.joined(self._fact(names.PLAYER_FACTS[name]))
            if name in self.variables:
                return found_type.joined(self.variables[name])
            if name in self.scope.zones:
                return found_type.joined(Type(Tag.STORE, None))
            if name in names.PLAYER_FIELDS:
                return found_type.joined(self._fact(names.PLAYER_FIELDS[name]))
        return found_type

    def _of_field(self, name: str, declared: str | None, value: PackData) -> Type:
        found = self.of_value(value)
        return Type(_DECLARED.get(declared or name) or _USUAL_FIELDS.get(name) or found.tags, found.words)


def _is_zero(value: PackData) -> bool:
    return type(value) is int and value == 0
