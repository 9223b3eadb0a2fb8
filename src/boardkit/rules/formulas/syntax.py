"""Builds Python functions out of syntax nodes.

The only text that is ever parsed is that of boardkit's own templates. Whatever comes from a pack is a number, or is
looked up in a table of values under a numbered name.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from functools import cache
from types import FunctionType
from typing import TypeVar

from boardkit.engine.model import PackData
from boardkit.engine.program import Compiled

_Node = TypeVar("_Node", bound=ast.AST)
_PLACE = {"lineno": 1, "col_offset": 0}


class Namespace:
    """The values and the local names of one generated function."""

    def __init__(self) -> None:
        self.values: dict[str, PackData] = {}
        self._names: dict[int, str] = {}
        self.locals: list[str] = []

    def value(self, value: PackData) -> ast.expr:
        if value is None or type(value) in (int, float, bool):
            return ast.Constant(value)
        name = self._names.setdefault(id(value), f"_{len(self._names)}")
        self.values[name] = value
        return ast.Name(name, ast.Load())

    def local(self) -> str:
        self.locals.append(f"v{len(self.locals)}")
        return self.locals[-1]

    def expression(self, template: str, **holes: PackData) -> ast.expr:
        """A template with its holes filled, by nodes or by values. `kept` is a new local name."""
        nodes = {name: hole if isinstance(hole, ast.AST) else self.value(hole) for name, hole in holes.items()}
        nodes.setdefault("kept", ast.Name(self.local(), ast.Load()))
        return filled(_parsed(template), nodes)

    def function(self, parameters: list[str], body: list[ast.stmt]) -> FunctionType:
        module = ast.parse(f"def rule({', '.join(parameters)}): pass")
        assert isinstance(module.body[0], ast.FunctionDef)
        module.body[0].body = body or module.body[0].body
        for node in ast.walk(module):
            node.__dict__.update(_PLACE, end_lineno=1, end_col_offset=0)
        [code] = [part for part in compile(module, "<rule>", "exec").co_consts if hasattr(part, "co_code")]
        return FunctionType(code, self.values)


@cache
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def filled(node: _Node, holes: Mapping[str, ast.AST]) -> _Node:
    """A copy of a node, with some names replaced."""
    if isinstance(node, ast.Name) and node.id in holes:
        hole = holes[node.id]
        return ast.Name(hole.id, node.ctx) if isinstance(hole, ast.Name) else hole  # type: ignore[return-value]

    def copy(part: object) -> object:
        if isinstance(part, list):
            return [copy(item) for item in part]
        return filled(part, holes) if isinstance(part, ast.AST) else part

    return type(node)(**{name: copy(part) for name, part in ast.iter_fields(node)})


def _first_call(table: object) -> PackData:
    return globals()["build"]()(table)


def on_first_call(make: Callable[[], FunctionType]) -> Compiled:
    """A function of the table that is generated when it is first called, and then costs no more than any other.

    Most of a pack's formulas never run in one game, and types are known only once the whole pack has been read.
    """
    function = FunctionType(_first_call.__code__, {})

    def build() -> FunctionType:
        made = make()
        function.__globals__.update(made.__globals__)
        function.__code__ = made.__code__
        return function

    function.__globals__["build"] = build
    return function
