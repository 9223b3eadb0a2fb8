"""Rewrites an expression of a step, with whatever is known at load worked out."""

from __future__ import annotations

import ast
import builtins
import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import FunctionType, MethodType
from typing import cast

from boardkit.compiler.formulas import Formula, formula_of
from boardkit.compiler.syntax import Namespace
from boardkit.engine.table import Table
from boardkit.fusion.sources import Source, outer_value, parameters_of, source_of
from boardkit.model import Value

TABLE, STATE = ast.Name("table", ast.Load()), ast.Name("state", ast.Load())
_OPERATORS: Mapping[type, Callable[..., Value]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt,
    ast.GtE: operator.ge, ast.Is: operator.is_, ast.IsNot: operator.is_not, ast.In: lambda item, things: item in things,
    ast.NotIn: lambda item, things: item not in things, ast.Add: operator.add, ast.Sub: operator.sub,
    ast.Not: operator.not_, ast.USub: operator.neg,
}  # fmt: skip
_PURE = (len, abs, bool, type, isinstance)


class Known(ast.expr):
    """A value that is the same in every game. Nothing of a compiled pack changes, so its attributes are known too."""

    def __init__(self, value: Value) -> None:
        self.known = value


@dataclass
class Frame:
    """One call of a function that is being written out. `names` gives what each of its locals now stands for."""

    function: FunctionType
    names: dict[str, ast.expr]

    def copy(self) -> Frame:
        return Frame(self.function, dict(self.names))


class Rewriter:
    """`facts` are the attributes of the table that are known."""

    def __init__(self, namespace: Namespace, facts: Mapping[str, Value]) -> None:
        self.namespace = namespace
        self.facts = facts
        #: The generated locals that are assigned more than once.
        self.changing: set[str] = set()
        #: Set when an expression may read or change the agenda.
        self.sees_agenda = False
        self._in_comprehension = False

    def local(self, changing: bool = False) -> ast.Name:
        name = self.namespace.local()
        self.changing.update([name] * changing)
        return ast.Name(name, ast.Load())

    def is_settled(self, node: ast.expr) -> bool:
        """Whether it can stand for its value anywhere later."""
        if isinstance(node, ast.Tuple):
            return all(map(self.is_settled, node.elts))
        return isinstance(node, Known) or (isinstance(node, ast.Name) and node.id not in self.changing)

    def value(self, node: ast.expr, frame: Frame) -> ast.expr:
        match node:
            case Known():
                return node
            case ast.Constant(constant):
                return Known(constant)
            case ast.Name(name):
                found = frame.names[name] if name in frame.names else Known(outer_value(frame.function, name))
                return found if isinstance(node.ctx, ast.Load) else ast.Name(found.id, node.ctx)  # type: ignore[attr-defined]
            case ast.Attribute(owner, name, context):
                return self._attribute(self.value(owner, frame), name, context)
            case ast.IfExp(test, chosen, otherwise):
                test = self.value(test, frame)
                if isinstance(test, Known):
                    return self.value(chosen if test.known else otherwise, frame)
                return ast.IfExp(test, self.value(chosen, frame), self.value(otherwise, frame))
            case ast.BoolOp(word, operands):
                return self._logic(word, operands, frame)
            case ast.Call():
                return self.call(self.parts(node, frame))
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                return self._comprehension(node, frame)
        return _folded(self.parts(node, frame))

    def parts(self, node: Value, frame: Frame) -> Value:
        """A copy of a node, with each expression in it rewritten."""

        def rewritten(part: Value) -> Value:
            if isinstance(part, list):
                return list(map(rewritten, part))
            if isinstance(part, ast.keyword | ast.comprehension | ast.FormattedValue):
                return self.parts(part, frame)
            return self.value(part, frame) if isinstance(part, ast.expr) else part

        return type(node)(**{name: rewritten(part) for name, part in ast.iter_fields(node)})

    def _attribute(self, owner: ast.expr, name: str, context: ast.expr_context) -> ast.expr:
        self.sees_agenda |= name in ("agenda", "waiting")
        if isinstance(context, ast.Load):
            if isinstance(owner, Known):
                with suppress(AttributeError):
                    return Known(getattr(owner.known, name))
            elif _is(owner, TABLE) and (name == "state" or name in self.facts):
                return STATE if name == "state" else Known(self.facts[name])
        return ast.Attribute(owner, name, context)

    def _logic(self, word: ast.boolop, operands: list[ast.expr], frame: Frame) -> ast.expr:
        kept = []
        for operand in operands:
            found = self.value(operand, frame)
            decides = isinstance(found, Known) and bool(found.known) == isinstance(word, ast.Or)
            if decides or not isinstance(found, Known) or operand is operands[-1]:
                kept.append(found)
            if decides:
                break
        return kept[0] if len(kept) == 1 else ast.BoolOp(word, kept)

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp, frame: Frame
    ) -> ast.expr:
        inner, outside, self._in_comprehension = frame.copy(), self._in_comprehension, True
        targets = (part for clause in node.generators for part in ast.walk(clause.target))
        inner.names |= {part.id: self.local(changing=True) for part in targets if isinstance(part, ast.Name)}
        found: ast.GeneratorExp = self.parts(node, inner)
        found.generators[0].iter = self.value(node.generators[0].iter, frame)
        self._in_comprehension = outside
        return found

    # Calls

    def callee(self, call: ast.Call) -> tuple[Source, Frame] | None:
        """The source of what a rewritten call calls, and its parameters, if it can be written out."""
        target, arguments = call.func, list(call.args)
        function: Value = target.known if isinstance(target, Known) else None
        if isinstance(function, MethodType):
            function, arguments = function.__func__, [Known(function.__self__), *arguments]
        elif isinstance(target, ast.Attribute) and _is(target.value, TABLE):
            function, arguments = getattr(Table, target.attr, None), [TABLE, *arguments]
        source = source_of(function)
        if (
            source is None
            or any(isinstance(one, ast.Starred) for one in arguments)
            or None in (k.arg for k in call.keywords)
        ):
            return None
        assert isinstance(function, FunctionType)
        names, defaults = parameters_of(function)
        given = dict(zip(names, arguments, strict=False)) | {str(one.arg): one.value for one in call.keywords}
        return source, Frame(
            function, given | {name: Known(one) for name, one in defaults.items() if name not in given}
        )

    def call(self, call: ast.Call) -> ast.expr:
        function = call.func.known if isinstance(call.func, Known) else None
        if (formula := formula_of(function)) is not None:
            if formula.fixed or not self._in_comprehension:
                return self._formula(formula)
            return call
        if (
            (callee := self.callee(call))
            and (result := callee[0].result)
            and all(map(self._is_quick, callee[1].names.values()))
        ):
            return self.value(result, callee[1])
        if len(call.args) == 1 and isinstance(listed := call.args[0], ast.Tuple) and self.is_settled(listed):
            if function is len:
                return Known(len(listed.elts))
            if function is sum and len(listed.elts) == 1:
                return ast.UnaryOp(ast.UAdd(), listed.elts[0])
        is_pure = any(function is one for one in _PURE) or isinstance(getattr(function, "__self__", None), str)
        if is_pure and function and not call.keywords and all(isinstance(one, Known) for one in call.args):
            with suppress(TypeError):
                return Known(function(*(one.known for one in call.args)))  # type: ignore[attr-defined]
        if not self._only_reads(call):
            self.sees_agenda = True
        return call

    def _only_reads(self, call: ast.Call) -> bool:
        if isinstance(call.func, ast.Attribute) and _is(call.func.value, TABLE):
            return call.func.attr in ("spend", "cards_of", "clockwise", "hidden", "pay", "emit", "whisper")
        module = getattr(getattr(call.func, "known", None), "__module__", None) or ""
        return module.startswith("boardkit.language.") or not any(_is(one, TABLE) for one in call.args)

    def _is_quick(self, node: ast.expr) -> bool:
        """Whether it costs nothing to work out again, within one expression."""
        return (
            isinstance(node, ast.Name)
            or self.is_settled(node)
            or (isinstance(node, ast.Attribute) and _is(node.value, TABLE))
        )

    def _formula(self, formula: Formula) -> ast.expr:
        """It is generated code already, whose names are the table, values of the namespace, and locals of its own."""
        syntax, values = formula.syntax(self.namespace), self.namespace.values
        names = {part.id for part in ast.walk(syntax) if isinstance(part, ast.Name)} - vars(builtins).keys()
        meanings: dict[str, ast.expr] = {
            name: Known(values[name]) if name in values else ast.Name(name, ast.Load()) for name in names
        }
        return self.value(syntax, Frame(cast(FunctionType, formula.function), meanings))


def _is(node: ast.expr, name: ast.Name) -> bool:
    return isinstance(node, ast.Name) and node.id == name.id


def _folded(node: ast.expr) -> ast.expr:
    with suppress(LookupError, TypeError):
        match node:
            case ast.Compare(Known(known=left), [sign], [Known(known=right)]) | ast.BinOp(
                Known(known=left), sign, Known(known=right)
            ):
                return Known(_OPERATORS[type(sign)](left, right))
            case ast.Compare(Known(known=low), [first, second], [Known(known=middle), Known(known=high)]):
                return Known(_OPERATORS[type(first)](low, middle) and _OPERATORS[type(second)](middle, high))
            case ast.Compare(
                ast.Attribute(ast.Name("table"), "me"), [ast.NotEq()], [ast.Attribute(ast.Name("table"), "me")]
            ):
                return Known(False)
            case ast.UnaryOp(sign, Known(known=operand)):
                return Known(_OPERATORS[type(sign)](operand))
            case ast.Subscript(Known(known=things), Known(known=key), ast.Load()):
                return Known(things[key])
            case ast.BinOp(Known(known=()), ast.Add(), ast.Tuple() as right):
                return right
            case ast.BinOp(ast.Tuple(left), ast.Add(), ast.Tuple(right)):
                return ast.Tuple([*left, *right], ast.Load())
            case ast.Tuple(items, ast.Load()) if all(isinstance(item, Known) for item in items):
                return Known(tuple(item.known for item in items))  # type: ignore[attr-defined]
            case ast.JoinedStr(parts):
                return _joined(parts)
    return node


def _joined(parts: list[ast.expr]) -> ast.expr:
    blanks = [part if isinstance(part, ast.FormattedValue) else ast.FormattedValue(part, -1, None) for part in parts]
    if all(isinstance(one.value, Known) and one.conversion == -1 and one.format_spec is None for one in blanks):
        return Known("".join(format(one.value.known) for one in blanks))  # type: ignore[attr-defined]
    return ast.JoinedStr([*blanks])
