"""Builds Python functions out of syntax nodes.

The only text that is ever parsed is that of boardkit's own templates. A value from a pack is either embedded as a
number, or stored in the function's globals under a generated name.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from functools import cache
from types import FunctionType
from typing import TypeVar

from boardkit.engine.program import Compiled

_Node = TypeVar("_Node", bound=ast.AST)
_DUMMY_POSITION = {"lineno": 1, "col_offset": 0}


class Namespace:
    """The values and the local names of one generated function."""

    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self._names_by_object_id: dict[int, str] = {}
        self._local_count = 0

    def value(self, value: object) -> ast.expr:
        if value is None or isinstance(value, (int, float)):
            return ast.Constant(value)
        name = self._names_by_object_id.setdefault(id(value), f"_{len(self._names_by_object_id)}")
        self.values[name] = value
        return ast.Name(name, ast.Load())

    def local(self) -> str:
        """A new local variable's name."""
        self._local_count += 1
        return f"v{self._local_count}"

    def expression(self, template: str, **holes: object) -> ast.expr:
        """Fills each name in a template with the node or value given for it. `kept` becomes a new local variable."""
        nodes = {name: hole if isinstance(hole, ast.AST) else self.value(hole) for name, hole in holes.items()}
        nodes.setdefault("kept", ast.Name(self.local(), ast.Load()))
        return _substituted(_parsed_template(template), nodes)

    def function(self, body: list[ast.stmt]) -> FunctionType:
        module = ast.parse("def rule(table): pass")
        assert isinstance(module.body[0], ast.FunctionDef)
        module.body[0].body = body
        for node in ast.walk(module):
            node.__dict__.update(_DUMMY_POSITION, end_lineno=1, end_col_offset=0)
        [code] = [part for part in compile(module, "<rule>", "exec").co_consts if hasattr(part, "co_code")]
        return FunctionType(code, self.values)


@cache
def _parsed_template(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def _substituted(node: _Node, holes: Mapping[str, ast.AST]) -> _Node:
    """A copy of a syntax tree in which some names are replaced by other nodes."""
    if isinstance(node, ast.Name) and node.id in holes:
        hole = holes[node.id]
        return ast.Name(hole.id, node.ctx) if isinstance(hole, ast.Name) else hole  # type: ignore[return-value]

    def copy(part: object) -> object:
        if isinstance(part, list):
            return [copy(item) for item in part]
        return _substituted(part, holes) if isinstance(part, ast.AST) else part

    return type(node)(**{name: copy(part) for name, part in ast.iter_fields(node)})


def _build_then_call(table: object) -> object:
    """The first body of a lazy function. `on_first_call` gives it globals in which `build` exists."""
    return globals()["build"]()(table)


def on_first_call(make: Callable[[], FunctionType]) -> Compiled:
    """A lazy function of the table. Its first call generates the real code and swaps it in, leaving no wrapper.

    Most of a pack's formulas never run in one game, and types are known only once the whole pack has been read.
    """
    function = FunctionType(_build_then_call.__code__, {})

    def build() -> FunctionType:
        made = make()
        function.__globals__.update(made.__globals__)
        function.__code__ = made.__code__
        return function

    function.__globals__["build"] = build
    return function
