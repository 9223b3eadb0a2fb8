"""Works out the type of each formula, variable and name, from everything that a pack assigns to them."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from functools import reduce

from boardkit.engine.model import Value
from boardkit.rules import tree
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.parsing import Scope
from boardkit.rules.tree import Assignment, Expr, FormulaNode
from boardkit.rules.types import UNKNOWN, Tag, Type

_NUMBER_TYPE, _BOOLEAN_TYPE = Type(Tag.NUMBER), Type(Tag.FLAG)
_TAGS_OF_DECLARED_TYPES = {
    **dict.fromkeys(("number", "money", "price"), Tag.NUMBER),
    "numbers": Tag.NUMBER | Tag.LIST,
    "flag": Tag.FLAG,
    "card": Tag.CARD,
    "cards": Tag.CARD | Tag.LIST,
}
_TAGS_OF_BUILTIN_FIELDS = {"deck": Tag.DECK, "region": Tag.REGION, "kind": Tag.KIND, "to": Tag.SQUARE, "card": Tag.CARD}
_MAX_TYPE_WIDENING_PASSES = 20
"""After a name's type has grown this many times, its list of words is dropped, so that inference ends."""


def joined(types: Iterable[Type]) -> Type:
    return reduce(Type.joined, types, Type())


class Types:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.rules = rules = scope.rules
        #: The type of each local name that some effect sets.
        self.given: dict[str, Type] = {}
        self.variables = self._types_of_starts()
        #: Whether `square` can mean a square that is being passed or visited, and not the pawn's own.
        self.visits_squares = False
        #: Whether a primitive may set names that it has not declared.
        self.has_plugins = False
        #: A cache for the code generator: the value of each field on every square and card.
        self.printed_fields: dict[str, dict[str, Value]] = {}
        #: Another such cache: the ids that each reader accepts as they are.
        self.valid_ids: dict[object, frozenset[str]] = {}
        self.square_numbers = {square.id: square.number for square in rules.squares.values()}
        self._field_types: dict[str, Type] = {}
        self._assignments: list[Assignment] = []
        self._inferred: dict[Expr, Type] = {}

    def _types_of_starts(self) -> dict[str, Type]:
        # A start of 0 is the default for every variable, so it says nothing of the type.
        starts = {name: variable.start for name, variable in self.rules.variables.items()}
        return {name: Type() if _is_zero(start) else self.of_value(start) for name, start in starts.items()}

    def add(self, assignment: Assignment) -> None:
        self._assignments.append(assignment)
        self._widen_type_of_name(assignment)

    def solve(self) -> None:
        """Iterates over the assignments to a fixed point, since a name may be read before the line that sets it."""
        readers: defaultdict[str, list[Assignment]] = defaultdict(list)
        queue = deque(one for one in self._assignments if isinstance(one.value, FormulaNode))
        for one in queue:
            assert isinstance(one.value, FormulaNode)
            for formula in (
                one.value,
                *(source for source in one.value.bound.values() if isinstance(source, FormulaNode)),
            ):
                for name in {part.name for part in formula.expr.walk() if isinstance(part, tree.Name | tree.Field)}:
                    readers[name].append(one)
        revisions: defaultdict[str, int] = defaultdict(int)
        while queue:
            one = queue.popleft()
            if self._widen_type_of_name(one, give_up_words=revisions[one.name] > _MAX_TYPE_WIDENING_PASSES):
                revisions[one.name] += 1
                queue += readers[one.name]
        self.variables = {name: one if one.tags else _NUMBER_TYPE for name, one in self.variables.items()}
        self._inferred.clear()

    def solve_again_without(self, ignored: Collection[Assignment]) -> None:
        """Infers the types as if these assignments did not exist. The names that they set stay declared."""
        kept, ignored_ids = self._assignments, set(map(id, ignored))
        self.given, self.variables, self._assignments = dict.fromkeys(self.given, Type()), self._types_of_starts(), []
        for assignment in kept:
            if id(assignment) not in ignored_ids:
                self.add(assignment)
        self.solve()

    def _widen_type_of_name(self, assignment: Assignment, give_up_words: bool = False) -> bool:
        """Adds the assigned value's type to that of the name, and returns whether the name's type grew."""
        self._inferred.clear()
        known = self.variables if assignment.name in self.variables else self.given
        value = self.of_formula(assignment.value) if isinstance(assignment.value, FormulaNode) else assignment.value
        before = known.get(assignment.name, Type())
        after = before.joined(value.item if assignment.is_item else value)
        known[assignment.name] = Type(after.tags, None) if give_up_words else after
        return known[assignment.name] != before

    def of_value(self, value: Value) -> Type:
        if isinstance(value, tuple):
            return joined(map(self.of_value, set(value))).listed
        if not isinstance(value, str):
            return Type() if value is None else _BOOLEAN_TYPE if isinstance(value, bool) else _NUMBER_TYPE
        rules, tags = self.rules, Tag.NOTHING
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
            tags |= one if value in ids else Tag.NOTHING
        return Type(tags or Tag.WORD, frozenset([value]))

    def of_formula(self, formula: FormulaNode) -> Type:
        return self.of(formula.expr, formula)

    def is_player(self, expr: Expr, formula: FormulaNode) -> bool:
        """Whether a whole number from this expression is a seat. If it may be either, only a turn's name counts."""
        tags = self.of(expr, formula).tags
        return Tag.PLAYER in tags and (Tag.NUMBER not in tags or isinstance(expr, tree.TurnName))

    def of(self, expr: Expr, formula: FormulaNode) -> Type:
        if expr not in self._inferred:
            self._inferred[expr] = self._infer(expr, formula)
        return self._inferred[expr]

    def _infer(self, expr: Expr, formula: FormulaNode) -> Type:
        match expr:
            case tree.Literal(value, tags):
                return self.of_value(value) if tags is None else Type(tags, None)
            case tree.BuiltinName(name):
                return self._type_of_builtin(names.GAME_NAMES.get(name) or names.PLAYER_NAMES[name])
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
                source = formula.bound[name]
                return self.of_formula(source).item if isinstance(source, FormulaNode) else source
            case tree.LoopName(listed) | tree.Index(listed, _):
                return self.of(listed, formula).item
            case tree.Slice(listed, _, _) | tree.Loop(_, listed, _):
                return self.of(listed, formula).listed
            case tree.Field(owner, name):
                return self._type_of_field(self.of(owner, formula).tags, name)
            case tree.Arithmetic():
                return _NUMBER_TYPE
            case tree.Logic("and", (*tests, last)):
                # `and` returns one of its earlier operands only when that operand is false or 0.
                falsehoods = joined(self.of(test, formula) for test in tests).tags & (Tag.FLAG | Tag.NUMBER)
                return self.of(last, formula).joined(Type(falsehoods))
            case tree.Logic(_, parts):
                return joined(self.of(part, formula) for part in parts)
            case tree.Choice(_, chosen, otherwise):
                return self.of(chosen, formula).joined(self.of(otherwise, formula))
            case tree.Listing(items):
                return joined(self.of(item, formula) for item in items).listed
            case tree.Call(_, function, arguments):
                signature = SIGNATURES.get(function)
                return signature.result([self.of(one, formula) for one in arguments]) if signature else UNKNOWN
        return _BOOLEAN_TYPE

    def _type_of_builtin(self, spec: names.NameSpec) -> Type:
        tags = spec.tags if self.rules.track or Tag.SQUARE not in spec.tags else Tag.SQUARE
        return Type(tags, None if tags & (Tag.SQUARE | Tag.KIND) else frozenset())

    def _type_of_field(self, owner: Tag, name: str) -> Type:
        if name not in self._field_types:
            rules = self.rules
            cards = [(card.fields, rules.decks[card.deck].fields) for card in rules.cards.values()]
            found = [*cards, *((square.fields, rules.board.fields) for square in rules.squares.values())]
            declared = {(types.get(name), names.computable(fields[name])) for fields, types in found if name in fields}
            self._field_types[name] = joined(self._type_of_printed_value(name, *one) for one in declared)
        found_type = Type() if owner in (Tag.PLAYER, Tag.PIECE) else self._field_types[name]
        if owner == Tag.PIECE and name in names.PIECE_FIELDS:
            return self._type_of_builtin(names.PIECE_FIELDS[name])
        if name in self.variables and self.rules.variables[name].squares is not None:
            return found_type.joined(self.variables[name])
        if not owner or owner & (Tag.PLAYER | Tag.STORE | Tag.UNKNOWN | Tag.NUMBER):
            if name in names.PLAYER_NAMES:
                return found_type.joined(self._type_of_builtin(names.PLAYER_NAMES[name]))
            if name in self.variables:
                return found_type.joined(self.variables[name])
            if name in self.scope.zones:
                return found_type.joined(Type(Tag.STORE, None))
            if name in names.PLAYER_FIELDS:
                return found_type.joined(self._type_of_builtin(names.PLAYER_FIELDS[name]))
        return found_type

    def _type_of_printed_value(self, name: str, declared: str | None, value: Value) -> Type:
        found = self.of_value(value)
        return Type(
            _TAGS_OF_DECLARED_TYPES.get(declared or name) or _TAGS_OF_BUILTIN_FIELDS.get(name) or found.tags,
            found.words,
        )


def _is_zero(value: Value) -> bool:
    return type(value) is int and value == 0
