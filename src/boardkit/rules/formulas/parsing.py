"""Parses a formula into the tree. Python's parser does the reading, but the text is never run or put into any code."""

from __future__ import annotations

import ast
import inspect
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from itertools import islice, pairwise
from keyword import iskeyword
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.engine.model import Material, Value, Zone
from boardkit.engine.program import Compiled
from boardkit.errors import DataPath
from boardkit.rules import tree
from boardkit.rules.faults import Faults
from boardkit.rules.formulas import names
from boardkit.rules.tree import Expr, Literal
from boardkit.rules.types import Tag

_MAX_DEPTH, _MAX_NODES_IN_A_CHAIN, _MAX_EXPANDED_NODES = 30, 4_000, 4_000
_NAMED_FORMULA_SIGNATURE = re.compile(r"\s*(\w+)\s*(?:\(([\w\s,]*)\))?\s*")
_SINGLE_EQUALS_SIGN = re.compile(r"(?<![<>=!])=(?!=)")
_TYPOGRAPHIC_TO_ASCII = str.maketrans({"‘": "'", "’": "'", "×": "*", "−": "-", "\u00a0": " ", "\u202f": " ", "\n": " "})
ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
COMPARISONS = {ast.Eq: "==", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.In: "in"}
_NEGATED_COMPARISONS = {ast.NotEq: "==", ast.NotIn: "in"}
UNREADABLE = Literal(None)
"""Stands in for a formula that could not be parsed, once its fault has been reported."""


class NamedFormula(NamedTuple):
    """An entry of a pack's `formulas`. Each use is replaced by its body, so the rest of the compiler never sees one."""

    parameters: tuple[str, ...]
    body: Value
    path: DataPath


class Scope:
    """The names that a pack's formulas can use."""

    def __init__(self, rules: Material, functions: Mapping[str, Compiled]) -> None:
        self.rules = rules
        self.functions = functions
        self.formulas: dict[str, NamedFormula] = {}
        self.fields = names.field_names(rules)
        self.identifiers = names.identifiers(rules)
        self.reserved = {*names.RESERVED, *rules.variables, *rules.constants}
        self.zones: dict[str, list[Zone]] = {}
        for zone in rules.zones.values():
            self.zones.setdefault(zone.group, []).append(zone)
        self.reserved.update(self.zones)
        # A house rule must not change what the base's formulas mean, so its option gives way to any other name.
        switches = {name for name, rule in rules.house_rules.items() if rule.optional}
        #: The options that formulas can read.
        self.options = rules.options.keys() - (switches & {*self.reserved, *self.identifiers})
        self.reserved.update(self.options)
        self.material = {name: (read(rules), tags) for name, (read, tags) in names.MATERIAL_NAMES.items()}


class _InvalidFormula(Exception):
    """Stops the parser once it has reported a fault."""


def parse_formula(source: Value, scope: Scope, faults: Faults, path: DataPath, bound: Collection[str] = ()) -> Expr:
    """`bound` names the values that the caller puts in `table.bound`."""
    try:
        return _Parser(scope, faults, path, bound).parse(source)
    except _InvalidFormula:
        return UNREADABLE


def define_formulas(written: Mapping[str, Value], scope: Scope, faults: Faults) -> None:
    """Adds a pack's named formulas to the scope. Each is parsed once here, so that a fault is reported only once."""
    for heading, body in written.items():
        path, match = ("formulas", heading), _NAMED_FORMULA_SIGNATURE.fullmatch(heading)
        name, *parameters = [match[1], *(match[2] or "").replace(",", " ").split()] if match else [heading]
        if not all(word.isidentifier() and not iskeyword(word) for word in (name, *parameters)):
            faults.report(path, "formula.heading", name=heading)
        elif name in scope.reserved or name in scope.identifiers or len(set(parameters)) < len(parameters):
            faults.report(path, "name_taken", name=name)
        else:
            scope.formulas[name] = NamedFormula(tuple(parameters), body, path)
            scope.reserved.add(name)
    for name, formula in scope.formulas.items():
        own = Faults()
        parse_formula(formula.body, scope, own, formula.path, formula.parameters)
        if own_faults := [fault for fault in own.found if fault.path == formula.path]:
            faults.add(formula.path, own_faults[0].message)
            scope.formulas[name] = formula._replace(body=None)


@cache
def _signature(function: Compiled) -> inspect.Signature:
    return inspect.signature(function)


class _Parser:
    def __init__(self, scope: Scope, faults: Faults, path: DataPath, bound: Collection[str]) -> None:
        self.scope = scope
        self.faults = faults
        self.path = path
        self.bound_by_primitive = {name: partial(tree.BoundName, name) for name in bound}
        #: Each name in scope that a primitive, a loop or a call binds, with a function that makes its node.
        self.bound: Mapping[str, Callable[[], Expr]] = self.bound_by_primitive
        #: The named formulas whose bodies are being parsed, the innermost last.
        self.expanding: tuple[str, ...] = ()
        self.expanded_nodes = self.depth = 0

    def parse(self, source: Value) -> Expr:
        if not isinstance(source, str):
            return Literal(source)
        text = source.strip()
        # An id such as saint-emilion is not a subtraction.
        if not text.isidentifier() and not text.isdecimal() and text in self.scope.identifiers:
            return Literal(self.scope.identifiers[text])
        try:
            with warnings.catch_warnings(action="ignore"):
                syntax = ast.parse(text.translate(_TYPOGRAPHIC_TO_ASCII), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            key = "formula.equals" if _SINGLE_EQUALS_SIGN.search(text) else "formula.syntax"
            raise self.refuse(key, text=text[:80]) from None
        return self.read(syntax)

    def _inline_named_formula(self, name: str, arguments: list[ast.expr]) -> Expr:
        """Parses a named formula's body in place of its use. Each use of a parameter parses its argument again."""
        formula, caller = self.scope.formulas[name], (self.path, self.bound, self.expanding)
        if len(arguments) != len(formula.parameters):
            raise self.refuse("formula.arguments", name=name, expected=list(formula.parameters) or "–")
        if name in self.expanding:
            raise self.refuse("formula.circle", name=name)

        def read_argument(argument: ast.expr) -> Expr:
            callee = self.path, self.bound, self.expanding
            self.path, self.bound, self.expanding = caller
            expr = self.read(argument)
            self.path, self.bound, self.expanding = callee
            return expr

        given = {name: partial(read_argument, one) for name, one in zip(formula.parameters, arguments, strict=True)}
        self.path, self.bound, self.expanding = formula.path, self.bound_by_primitive | given, (*self.expanding, name)
        expr = self.parse(formula.body)
        self.path, self.bound, self.expanding = caller
        return expr

    def refuse(self, key: str, **values: object) -> _InvalidFormula:
        self.faults.report(self.path, key, **values)
        return _InvalidFormula()

    def not_allowed(self, node: ast.AST) -> _InvalidFormula:
        try:
            text = ast.unparse(node)[:80]
        except (RecursionError, ValueError):
            text = "…"
        return self.refuse("formula.not_allowed", text=text)

    def read(self, node: ast.expr | None) -> Expr:
        self.depth += 1
        self.expanded_nodes += bool(self.expanding)
        if self.depth > _MAX_DEPTH * (2 if self.expanded_nodes else 1) or self.expanded_nodes > _MAX_EXPANDED_NODES:
            raise self.refuse("formula.too_deep", limit=_MAX_DEPTH)
        expr = Literal(None) if node is None else self._to_tree_node(node)
        self.depth -= 1
        return expr

    def all(self, nodes: list[ast.expr]) -> tuple[Expr, ...]:
        return tuple(map(self.read, nodes))

    def _to_tree_node(self, node: ast.expr) -> Expr:
        match node:
            case ast.Constant(int() | float() as number):
                if not abs(number) <= limits.NUMBER:
                    raise self.refuse("number_too_large", limit=limits.NUMBER)
                return Literal(number)
            case ast.Constant(value) if value is None or (isinstance(value, str) and value.isprintable()):
                return Literal(value)
            case ast.Name(name):
                return self.bound[name]() if name in self.bound else self._resolve_name(name)
            case ast.Attribute(owner, name):
                return self._parse_field(self.read(owner), name)
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                return tree.Arithmetic(ARITHMETIC[type(operator)], self.read(left), self.read(right))
            case ast.UnaryOp(ast.Not(), operand):
                return tree.Not(self.read(operand))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return tree.Arithmetic("*", Literal(-1 if isinstance(sign, ast.USub) else 1), self.read(operand))
            case ast.BoolOp(operator, operands):
                return tree.Logic("or" if isinstance(operator, ast.Or) else "and", self.all(operands))
            case ast.Compare(first, operators, rest) if all(
                type(one) in COMPARISONS | _NEGATED_COMPARISONS for one in operators
            ):
                links = tuple(map(self._parse_comparison, operators, pairwise(self.all([first, *rest]))))
                chain = tree.Logic("and", links)
                # `a < b < c` uses `b` twice, so nested chains double in size at each level and must be limited.
                if len(links) > 1 and any(islice(chain.walk(), _MAX_NODES_IN_A_CHAIN, None)):
                    raise self.refuse("formula.too_deep", limit=_MAX_DEPTH)
                return links[0] if len(links) == 1 else chain
            case ast.IfExp(test, chosen, otherwise):
                return tree.Choice(*self.all([test, chosen, otherwise]))
            case ast.List(items) | ast.Tuple(items):
                return tree.Listing(self.all(items))
            case ast.Subscript(listed, ast.Slice(start, stop, None)):
                return tree.Slice(self.read(listed), self.read(start), self.read(stop))
            case ast.Subscript(listed, place):
                return tree.Index(self.read(listed), self.read(place))
            case ast.Call(ast.Name(name), arguments, []):
                return self._parse_call(name, arguments)
            case ast.ListComp(element, [clause]) | ast.GeneratorExp(element, [clause]):
                if isinstance(clause.target, ast.Name) and not clause.is_async:
                    source, outer = self.read(clause.iter), self.bound
                    self.bound = {**outer, clause.target.id: partial(tree.LoopName, source)}
                    loop = tree.Loop(source, self.read(element), self.all(clause.ifs))
                    self.bound = outer
                    return loop
        raise self.not_allowed(node)

    def _resolve_name(self, name: str) -> Expr:
        rules = self.scope.rules
        if name in self.scope.formulas:
            return self._inline_named_formula(name, [])
        if name in names.NEED_A_BOARD and not rules.squares:
            self.faults.report(self.path, "no_board")
        if name in names.LITERALS:
            return Literal(names.LITERALS[name])
        if name in rules.constants:
            return Literal(rules.constants[name])
        if name in names.RESERVED:
            return Literal(*self.scope.material[name]) if name in self.scope.material else tree.BuiltinName(name)
        if name in rules.variables:
            on_squares = rules.variables[name].squares is not None
            return tree.Field(tree.BuiltinName("square"), name) if on_squares else tree.VariableName(name)
        if zones := self.scope.zones.get(name):
            if zones[0].seat is not None:
                return tree.Field(tree.BuiltinName("me"), name)
            return Literal(name) if zones[0].id == name else Literal(tuple(z.id for z in zones), Tag.STORE | Tag.LIST)
        if name in self.scope.options:
            return tree.OptionName(name)
        return tree.TurnName(name, self.path if self.expanding else ())

    def _parse_field(self, owner: Expr, name: str) -> Expr:
        rules = self.scope.rules
        if not self.faults.known(self.path, "field", name, self.scope.fields):
            raise _InvalidFormula
        if name in names.NEED_A_BOARD and not rules.squares and not any(name in c.fields for c in rules.cards.values()):
            raise self.refuse("no_board")
        return tree.Field(owner, name)

    def _parse_comparison(self, operator: ast.cmpop, sides: tuple[Expr, Expr]) -> Expr:
        match sides:
            case (tree.OptionName(name), Literal(str() as word)) if choices := self.scope.rules.options[name].choices:
                self.faults.known(self.path, "choice", word, choices)
        if type(operator) in _NEGATED_COMPARISONS:
            return tree.Not(tree.Comparison(_NEGATED_COMPARISONS[type(operator)], *sides))
        return tree.Comparison(COMPARISONS[type(operator)], *sides)

    def _parse_call(self, name: str, arguments: list[ast.expr]) -> Expr:
        if name in self.scope.formulas:
            return self._inline_named_formula(name, arguments)
        if not self.faults.known(self.path, "function", name, {*self.scope.functions, *self.scope.formulas}):
            raise _InvalidFormula
        call = tree.Call(name, self.scope.functions[name], self.all(arguments))
        try:
            _signature(call.function).bind(None, *arguments)
        except TypeError:
            expected = list(_signature(call.function).parameters)[1:]
            raise self.refuse("formula.arguments", name=name, expected=expected) from None
        return call
