"""Turns the tree of a formula into a plain Python function of the table."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import FunctionType

from boardkit.engine import limits
from boardkit.engine.model import Card, Square, Value
from boardkit.engine.program import Compiled
from boardkit.rules import tree
from boardkit.rules.formulas import functions, names, operators, values
from boardkit.rules.formulas.functions import SIGNATURES
from boardkit.rules.formulas.inference import Types
from boardkit.rules.formulas.syntax import Namespace, on_first_call
from boardkit.rules.tree import Expr, FormulaNode
from boardkit.rules.types import Tag

_FORMULA_NODES_BEFORE_WORK_LIMIT = 40
_NUMERIC_TAGS = Tag.NUMBER | Tag.FLAG | Tag.PLAYER
_FUNCTIONS_RETURNING_PIECES = {functions.pieces, functions.pieces_on, functions.mine, functions.rivals}
_PLAIN_WORD_TAGS = Tag.KIND | Tag.REGION | Tag.DECK | Tag.STORE | Tag.PIECE


@dataclass(eq=False)
class CompiledFormula:
    """A formula's node, with the `function` that evaluates it on a table."""

    node: FormulaNode
    types: Types
    read: values.Reader[object] | None = None
    """Checks and converts the formula's value."""
    folded: tuple[object] | None = None
    """If the checked value is a constant, a tuple that holds it. The tuple tells a constant None from no constant."""
    function: Compiled = field(init=False)

    def __post_init__(self) -> None:
        self.function = on_first_call(self._generate)
        self.function.__dict__["formula"] = self

    def _generate(self) -> FunctionType:
        namespace = Namespace()
        value = namespace.value(self.folded[0]) if self.folded else _CodeGenerator(self, namespace).whole()
        return namespace.function([ast.Return(value)])


def formula_node(function: Compiled) -> FormulaNode:
    """The node of the formula that a compiled function evaluates."""
    formula: CompiledFormula = function.__dict__["formula"]
    return formula.node


def size_of(expr: Expr) -> int:
    return sum(1 for _ in expr.walk())


def _is_plain_index(expr: Expr) -> bool:
    return isinstance(expr, tree.Literal) and (expr.value is None or type(expr.value) is int)


class _CodeGenerator:
    """Translates one formula into a Python expression. It uses the inferred types to pick quicker, equivalent code."""

    def __init__(self, formula: CompiledFormula, namespace: Namespace) -> None:
        self.read = formula.read
        self.formula = formula.node
        self.types = formula.types
        self.rules = formula.types.rules
        self.namespace = namespace
        self.code = namespace.expression
        self.loop_names: dict[Expr, ast.expr] = {}

    def whole(self) -> ast.expr:
        expr, read = self.formula.expr, self.read
        value = self.test(expr) if self.formula.wanted == Tag.FLAG else self.value(expr)
        if (size := size_of(expr)) > _FORMULA_NODES_BEFORE_WORK_LIMIT:
            value = self.code("table.spend(size) or value", size=size, value=value)
        if read is None or (
            read in values.ACCEPT_ANY_SEAT and isinstance(expr, tree.BuiltinName) and expr.name == "me"
        ):
            return value
        if (
            read is values.many(values.piece)
            and isinstance(expr, tree.Call)
            and expr.function in _FUNCTIONS_RETURNING_PIECES
        ):
            return value
        return self.checked(value, read)

    def checked(self, value: ast.expr, read: values.Reader[object]) -> ast.expr:
        """Passes a value through its reader, except in the common cases where that would change nothing."""
        call, valid = "read(kept, rules, len(table.players))", self.valid_ids(read)
        if read is values.whole_number:
            template = f"kept if type(kept := value) is int else {call}"
        elif read is values.many(values.whole_number):
            template = f"(kept,) if type(kept := value) is int else visit(table, {call}, 1)"
        elif read in values.VALID_IDS:
            template = f"kept if (kept := value) in valid else {call}"
        elif valid:
            listed = f"kept if type(kept) is tuple and valid.issuperset(kept) else {call}"
            template = f"(kept,) if (kept := value) in valid else visit(table, {listed}, 1)"
        elif Tag.LIST in self.formula.wanted:
            template = f"() if (kept := value) == () else visit(table, {call}, 1)"
        else:
            template = "read(value, rules, len(table.players))"
        return self.code(template, read=read, value=value, rules=self.rules, visit=operators.visited, valid=valid)

    def valid_ids(self, read: values.Reader[object]) -> frozenset[str]:
        """The ids that a reader of one id, or of a list of them, accepts as they are."""
        known = self.types.valid_ids
        if read not in known:
            lists = [ids(self.rules) for one, ids in values.VALID_IDS.items() if read in (one, values.many(one))]
            known[read] = frozenset().union(*lists)
        return known[read]

    def tags(self, expr: Expr) -> Tag:
        return self.types.of(expr, self.formula).tags

    def test(self, expr: Expr) -> ast.expr:
        if isinstance(expr, tree.Logic):
            return ast.BoolOp(ast.Or() if expr.operator == "or" else ast.And(), list(map(self.test, expr.operands)))
        return self.truth(expr, self.value(expr))

    def truth(self, expr: Expr, value: ast.expr) -> ast.expr:
        if self.types.is_player(expr, self.formula):
            # This is `operators.is_somebody`, without the cost of a call.
            return self.code("type(kept := value) is int or kept", value=value)
        return value

    def number(self, expr: Expr) -> ast.expr:
        value = self.value(expr)
        if isinstance(expr, tree.Arithmetic) or (isinstance(value, ast.Constant) and value.value is not None):
            return value
        # The inferred type is not trusted here, since a given position or a plugin can store any value.
        return self.code("kept if type(kept := value) is int else check(kept)", value=value, check=values.numeric)

    def value(self, expr: Expr) -> ast.expr:
        code = self.code
        match expr:
            case tree.Literal(value):
                return self.namespace.value(value)
            case tree.Name():
                return self.name(expr)
            case tree.LoopName(source):
                return self.loop_names[source]
            case tree.Field(owner, name):
                return self.field(owner, name)
            case tree.Arithmetic(operator, left, right):
                other = self.number(right)
                if operator in ("/", "//", "%") and not (isinstance(other, ast.Constant) and other.value):
                    other = code("check(value)", check=operators.divisor, value=other)
                result = code(f"left {operator} right", left=self.number(left), right=other)
                bounded = "kept if least <= (kept := result) <= most else refuse()"
                return code(
                    bounded, result=result, least=-limits.NUMBER, most=limits.NUMBER, refuse=operators.too_large
                )
            case tree.Comparison("in", left, tree.Listing(items)) if (known := self.constants(left, items)) is not None:
                return code("item in known", item=self.value(left), known=known)
            case tree.Comparison("==" | "in" as operator, left, right):
                sides = {"left": self.value(left), "right": self.value(right)}
                tags = self.tags(left) | self.tags(right)
                is_none = isinstance(right, tree.Literal) and right.value is None
                if operator == "==" and (is_none or not tags & ~_NUMERIC_TAGS or self.are_plain_words(left, right)):
                    return code("left == right", **sides)
                if operator == "in" and tags & ~Tag.LIST == Tag.SQUARE:
                    return code("left in visit(table, right, 1)", visit=operators.visited, **sides)
                if operator == "==" and isinstance(right, tree.Literal) and type(right.value) is int:
                    # A square of a track equals its number.
                    return code("left in spellings", left=sides["left"], spellings=(right.value, str(right.value)))
                compare = operators.equal if operator == "==" else operators.among
                return code("compare(table, left, right)", compare=compare, **sides)
            case tree.Comparison(operator, left, right):
                return code(f"left {operator} right", left=self.number(left), right=self.number(right))
            case tree.Not(operand):
                return code("not test", test=self.test(operand))
            case tree.Logic(operator, operands):
                return self.logic(operator, operands)
            case tree.Choice(test, chosen, otherwise):
                return ast.IfExp(self.test(test), self.value(chosen), self.value(otherwise))
            case tree.Listing(items):
                parts = ast.List(list(map(self.value, items)), ast.Load())
                return code("flatten(table, parts)", flatten=operators.flattened, parts=parts)
            case tree.Loop():
                return self.loop(expr)
            case tree.Index(listed, place):
                return self.call(operators.item_at, self.value(listed), self.value(place))
            case tree.Slice(listed) if all(map(_is_plain_index, ends := list(expr.children())[1:])):
                part = slice(*map(self.constant, ends))
                return code(
                    "visit(table, listed, 1)[part]", visit=operators.visited, listed=self.value(listed), part=part
                )
            case tree.Slice():
                return self.call(operators.part_of, code("table"), *map(self.value, expr.children()))
            case tree.Call("any" | "all" as name, function, (tree.Loop() as loop,)) if (
                function in SIGNATURES and self.is_a_test(loop.element)
            ):
                return self.search(loop, name)
            case tree.Call("count", function, (listed,)) if function in SIGNATURES:
                template = "len(kept) if type(kept := listed) is tuple else count(table, kept)"
                return code(template, listed=self.value(listed), count=function)
            case tree.Call("first" | "last" as name, function, (listed,)) if function in SIGNATURES:
                template = "kept[place] if type(kept := listed) is tuple and kept else function(table, kept)"
                return code(template, listed=self.value(listed), place=0 if name == "first" else -1, function=function)
            case tree.Call("any" | "all", function, (listed,)) if self.types.is_player(listed, self.formula):
                tests = code(
                    "tuple(map(test, items(listed)))",
                    test=operators.is_somebody,
                    items=values.items,
                    listed=self.value(listed),
                )
                return self.call(function, code("table"), tests)
            case tree.Call(_, function, arguments):
                return self.call(function, code("table"), *map(self.value, arguments))
        raise AssertionError(expr)

    def call(self, function: Compiled, *arguments: ast.expr) -> ast.expr:
        return ast.Call(self.namespace.value(function), list(arguments), [])

    def constants(self, sought: Expr, items: tuple[Expr, ...]) -> tuple[Value, ...] | None:
        """The values of a constant list, if Python's own `in` gives the right result for it. Otherwise None."""
        known = [self.constant(item) for item in items]
        are_numbers = not self.tags(sought) & ~_NUMERIC_TAGS and all(type(one) is int for one in known)
        are_words = all(type(one) is str for one in known) and self.are_plain_words(sought, *items)
        return tuple(known) if are_numbers or are_words else None

    def constant(self, expr: Expr) -> Value:
        if isinstance(expr, tree.TurnName) and expr.name not in self.types.given and not self.types.has_plugins:
            return self.types.scope.identifiers.get(expr.name)
        return expr.value if isinstance(expr, tree.Literal) else None

    def is_a_test(self, expr: Expr) -> bool:
        """Whether an expression always gives a boolean."""
        return isinstance(expr, tree.Comparison | tree.Not) or (
            isinstance(expr, tree.Logic) and all(map(self.is_a_test, expr.operands))
        )

    def is_a_seat(self, expr: Expr) -> bool:
        source = expr.source if isinstance(expr, tree.LoopName) else expr
        wanted = ("players", "others") if source is not expr else ("me", "current")
        return isinstance(source, tree.BuiltinName) and source.name in wanted

    def are_plain_words(self, *sides: Expr) -> bool:
        """Whether all these are strings with one spelling, so that Python's `==` will do. A card has two spellings."""
        for side in sides:
            found = self.types.of(side, self.formula)
            words = found.words if found.tags & ~_PLAIN_WORD_TAGS else found.words or ()
            is_text = not found.tags & (_NUMERIC_TAGS | Tag.LIST | Tag.UNKNOWN)
            if not is_text or words is None or any("/" in word for word in words):
                return False
        return True

    def name(self, expr: tree.Name) -> ast.expr:
        code, name = self.code, expr.name
        match expr:
            case tree.BuiltinName("square" | "position") if self.types.visits_squares:
                here = code("here(table, table.me)", here=names.here)
                return here if name == "square" else self.call(names.number_of, code("table"), here)
            case tree.BuiltinName("me"):
                return code("table.me")
            case tree.BuiltinName() if name in names.GAME_NAMES:
                return self.call(names.GAME_NAMES[name].read, code("table"))
            case tree.BuiltinName("square") if self.rules.start is not None:
                return code("table.state.squares[table.me]")
            case tree.BuiltinName():
                return code("read(table, table.me)", read=names.PLAYER_NAMES[name].read)
            case tree.VariableName():
                whose = "[table.me]" if self.rules.variables[name].per_player else ""
                return code("table.state.variables[name]" + whose, name=name)
            case tree.OptionName():
                return code("table.config.options[name]", name=name)
            case tree.BoundName():
                return code("table.bound[name]", name=name)
        identifier = self.types.scope.identifiers.get(name)
        if name in self.types.given or self.types.has_plugins:
            return code("table.state.locals.get(name, identifier)", name=name, identifier=identifier)
        return self.namespace.value(identifier)

    def field(self, owner: Expr, name: str) -> ast.expr:
        value = self.value(owner)
        if name in self.rules.variables and self.rules.variables[name].squares is not None:
            template = (
                "table.state.variables[name][numbers[kept]] if (kept := owner) in numbers else field(table, kept, name)"
            )
            return self.code(template, owner=value, numbers=self.types.square_numbers, field=names.field, name=name)
        if self.is_a_seat(owner) and name == "square" and self.rules.start is not None:
            return self.code("table.state.squares[seat]", seat=value)
        if self.is_a_seat(owner) and name in names.PLAYER_NAMES:
            return self.code("read(table, seat)", read=names.PLAYER_NAMES[name].read, seat=value)
        if self.is_a_seat(owner) and name in self.rules.variables and self.rules.variables[name].per_player:
            return self.code("table.state.variables[name][seat]", name=name, seat=value)
        if self.is_a_seat(owner) and f"{name}.0" in self.rules.zones:
            zones = {zone.seat: zone.id for zone in self.rules.zones.values() if zone.group == name}
            return self.code("zones[seat]", zones=zones, seat=value)
        if self.tags(owner) == Tag.PIECE and name in names.PIECE_FIELDS:
            template = (
                "read(table.config.pieces.group_of[kept], table.state.pieces[kept])"
                " if (kept := owner) in table.state.pieces else field(table, kept, name)"
            )
            return self.code(template, owner=value, read=names.PIECE_FIELDS[name].read, field=names.field, name=name)
        if self.tags(owner) in (Tag.SQUARE, Tag.CARD) and name != "cash":
            template = "printed[kept] if (kept := owner) in printed else field(table, kept, name)"
            return self.code(template, owner=value, printed=self.printed(name), field=names.field, name=name)
        return self.code("field(table, owner, name)", field=names.field, owner=value, name=name)

    def printed(self, name: str) -> Mapping[str, Value]:
        """The value of a field on every square and card, as a table that the generated code can index."""
        if name not in self.types.printed_fields:
            things: list[tuple[str, Square | Card]] = [*self.rules.squares.items(), *self.rules.cards.items()]
            self.types.printed_fields[name] = {key: names.computable(one.fields.get(name)) for key, one in things}
        return self.types.printed_fields[name]

    def logic(self, operator: str, operands: tuple[Expr, ...]) -> ast.expr:
        first, *rest = operands
        if not rest:
            return self.value(first)
        if not any(self.types.is_player(operand, self.formula) for operand in operands):
            return ast.BoolOp(ast.Or() if operator == "or" else ast.And(), list(map(self.value, operands)))
        kept = ast.Name(self.namespace.local(), ast.Load())
        test = self.truth(first, self.code("(kept := value)", kept=kept, value=self.value(first)))
        others = self.logic(operator, tuple(rest))
        return ast.IfExp(test, kept, others) if operator == "or" else ast.IfExp(test, others, kept)

    def loop(self, loop: tree.Loop) -> ast.expr:
        # Flattening is needed only if an element can be `none` or a list.
        is_flat = (
            isinstance(loop.element, tree.Arithmetic) or self.is_a_test(loop.element) or self.is_a_seat(loop.element)
        )
        made = (
            "tuple([element for item in kept if test])"
            if is_flat
            else "flatten(table, [element for item in kept if test])"
        )
        return self.over(loop, made + " if (kept := visit(table, source, cost)) else ()")

    def search(self, loop: tree.Loop, name: str) -> ast.expr:
        """Generates `any` or `all` over a loop, short-circuiting at the first item that decides the result."""
        found = f"{name}(element for item in kept if test)"
        return self.over(loop, f"{found} if (kept := visit(table, source, cost)) else {name == 'all'}")

    def over(self, loop: tree.Loop, template: str) -> ast.expr:
        source = self.value(loop.source)
        item = self.loop_names[loop.source] = ast.Name(self.namespace.local(), ast.Load())
        return self.code(
            template,
            flatten=operators.flattened,
            visit=operators.visited,
            element=self.value(loop.element),
            test=ast.BoolOp(ast.And(), [ast.Constant(True), *map(self.test, loop.tests), ast.Constant(True)]),
            item=item,
            source=source,
            cost=2 * size_of(loop),
        )
