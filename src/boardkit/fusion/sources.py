"""Finds the syntax of boardkit's own functions."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
from collections import defaultdict
from functools import cache
from types import CodeType, FunctionType
from typing import NamedTuple

_READABLE = ("boardkit.effects.", "boardkit.engine.", "boardkit.language.")
_STATEMENTS = (
    ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr | ast.If | ast.For | ast.While | ast.Return | ast.Raise
    | ast.Delete | ast.Assert | ast.Break | ast.Continue | ast.Pass
)  # fmt: skip


class Source(NamedTuple):
    body: list[ast.stmt]
    reassigned: frozenset[str]
    """The names that a loop or `:=` assigns, which have no one value at a given line."""
    size: int

    @property
    def result(self) -> ast.expr | None:
        """What it returns, if that is all that it does."""
        return self.body[0].value if isinstance(self.body[0], ast.Return) and not self.reassigned else None


def source_of(function: object) -> Source | None:
    """None for a plugin's function, for one that is too intricate to write out, and where the source is not at hand."""
    if not isinstance(function, FunctionType) or not str(function.__module__).startswith(_READABLE):
        return None
    return _source(function.__module__, function.__code__)


@cache
def _functions(module: str) -> dict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]]:
    found: defaultdict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]] = defaultdict(list)
    try:
        syntax = ast.parse(inspect.getsource(sys.modules[module]))
    except OSError:
        return found
    for node in ast.walk(syntax):
        if isinstance(node, ast.FunctionDef):
            found[(node.decorator_list[0] if node.decorator_list else node).lineno, node.name].append(node)
        elif isinstance(node, ast.Lambda):
            found[node.lineno, "<lambda>"].append(node)
    return found


@cache
def _source(module: str, code: CodeType) -> Source | None:
    found = _functions(module).get((code.co_firstlineno, code.co_name), [])
    if len(found) != 1 or found[0].args.vararg or found[0].args.kwarg:
        return None
    [node] = found
    body: list[ast.stmt] = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
    body = [one for one in body if not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))]
    nodes = [part for statement in body for part in ast.walk(statement)]
    looped = [part for loop in nodes if isinstance(loop, ast.For | ast.While) for part in ast.walk(loop)]
    if any(isinstance(part, ast.Return) for part in looped) or not all(map(_is_plain, nodes)):
        return None
    targets = [part.target for part in nodes if isinstance(part, ast.NamedExpr)]
    stored = (part for part in (*looped, *targets) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))
    return Source(body or [ast.Return(ast.Constant(None))], frozenset(part.id for part in stored), len(nodes))


def _is_plain(node: ast.AST) -> bool:
    return isinstance(node, _STATEMENTS) if isinstance(node, ast.stmt) else not isinstance(node, ast.Lambda | ast.Yield)


@cache
def _signature(code: CodeType, defaults: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    names = code.co_varnames
    return names[: code.co_argcount], names[code.co_argcount - defaults : code.co_argcount]


def parameters_of(function: FunctionType) -> tuple[tuple[str, ...], dict[str, object]]:
    """The names of its positional parameters, and the defaults of any."""
    defaults = function.__defaults__ or ()
    names, optional = _signature(function.__code__, len(defaults))
    return names, dict(zip(optional, defaults, strict=True)) | (function.__kwdefaults__ or {})


def outer_value(function: FunctionType, name: str) -> object:
    """What a name that the function does not assign stands for."""
    if name in function.__code__.co_freevars and function.__closure__:
        return function.__closure__[function.__code__.co_freevars.index(name)].cell_contents
    scope = function.__globals__
    return scope[name] if name in scope else vars(builtins)[name]
