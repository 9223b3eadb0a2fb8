"""Writes out a step, and the steps that it schedules, as one function.

What a step puts on the agenda is first only noted. If nothing looks at the real agenda before the step ends, those
steps are written out next, and the agenda is never touched. Otherwise the noted steps are really put there, and the
function returns at the end of that step, for the runner to go on as usual.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import FunctionType, MethodType

from boardkit.compiler.syntax import Namespace
from boardkit.engine.program import Block, Compiled, Program, Step
from boardkit.engine.table import Table
from boardkit.fusion.expressions import STATE, TABLE, Frame, Known, Rewriter
from boardkit.fusion.sources import Source, source_of
from boardkit.model import Value

_BUDGET = 6_000
"""Syntax nodes of the ordinary steps, after which nothing more is written out in one function."""
_DEEPEST, _MOST_BRANCHES, _UNROLLED = 24, 6, 8
_AGENDA = ast.Attribute(STATE, "agenda", ast.Load())


@dataclass
class _Branch:
    """One way through the generated function, at the point that it has reached."""

    code: list[ast.stmt]
    frame: Frame
    noted: tuple[tuple[Step, ast.expr], ...] | None
    """The top of the agenda, which is not really there. None once it is."""
    result: ast.expr | None = None
    """Set when the function being written out has returned."""

    def inside(self, code: list[ast.stmt]) -> _Branch:
        return replace(self, code=code, frame=self.frame.copy())


class Fuser:
    """`wanted` names the events to keep, or is None for all. For a type with a field, only that field is noted."""

    def __init__(self, program: Program, facts: Mapping[str, Value], wanted: Mapping[str, str | None] | None) -> None:
        self._program = program
        self._wanted = wanted
        self._namespace = Namespace()
        self._rewriter = Rewriter(self._namespace, facts)
        self._budget = _BUDGET
        self._calls: list[object] = []
        self._steps: list[Step] = []

    def fuse(self, step: Step, rest: Block) -> Compiled:
        """`rest` is what is sure to be on top of the agenda whenever the step runs."""
        function = self._program.steps[step]
        plain = function.__func__ if isinstance(function, MethodType) else function
        if source_of(plain) is None:
            return function
        assert isinstance(plain, FunctionType)
        count = plain.__code__.co_argcount - 1 - (plain is not function)
        parameters = [self._rewriter.local() for _ in range(count)]
        code: list[ast.stmt] = [
            ast.Assign([ast.Name(STATE.id, ast.Store())], ast.Attribute(TABLE, "state", ast.Load()))
        ]
        start = _Branch(code, Frame(plain, {}), tuple((one, Known(data)) for one, data in rest))
        if rest:
            code.append(ast.Delete([ast.Subscript(_AGENDA, ast.Slice(Known(-len(rest))), ast.Del())]))
        # A step with a second argument may be called from inside another, or while other decisions are open.
        self._step(start, step, parameters, depth=0, may_wait=count > 1)
        fused = self._namespace.function([TABLE.id, *(one.id for one in parameters)], self._finished(code))
        fused.__defaults__ = plain.__defaults__
        return fused

    def _finished(self, node: Value) -> Value:
        if isinstance(node, list):
            return [self._finished(part) for part in node]
        if isinstance(node, Known):
            return self._namespace.value(node.known)
        if not isinstance(node, ast.AST):
            return node
        parts = {name: self._finished(part) for name, part in ast.iter_fields(node)}
        return type(node)(**parts | ({"body": [ast.Pass()]} if parts.get("body") == [] else {}))

    # Steps

    def _step(
        self, branch: _Branch, step: Step, arguments: Sequence[ast.expr], depth: int, may_wait: bool = False
    ) -> bool:
        """Writes a step, then the noted steps above `depth`. Returns whether the code after them can be reached."""
        self._steps.append(step)
        below, reached = (branch.noted or ())[:depth], False
        call = ast.Call(Known(self._program.steps[step]), [TABLE, *arguments], [])
        for end in self._call(branch.inside(branch.code), call, merging=False):
            if may_wait:
                self._put_on_agenda(end)
            reached |= self._drain(end, depth)
        self._steps.pop()
        branch.noted = below
        return reached

    def _drain(self, branch: _Branch, depth: int) -> bool:
        while branch.noted is not None and len(branch.noted) > depth:
            step, data = branch.noted[-1]
            if step in self._steps or self._budget < 0 or len(self._steps) > _DEEPEST // 3:
                self._put_on_agenda(branch)
                break
            branch.noted = branch.noted[:-1]
            if not self._step(branch, step, [data], len(branch.noted)):
                return False
        if branch.noted is None:
            branch.code.append(ast.Return(None))
        return branch.noted is not None

    def _put_on_agenda(self, branch: _Branch) -> None:
        if branch.noted:
            entries: list[ast.expr] = [
                Known((step, data.known)) if isinstance(data, Known) else ast.Tuple([Known(step), data], ast.Load())
                for step, data in branch.noted
            ]
            known = [entry.known for entry in entries if isinstance(entry, Known)]
            listed = Known(tuple(known)) if len(known) == len(entries) else ast.Tuple(entries, ast.Load())
            method, argument = ("append", entries[0]) if len(entries) == 1 else ("extend", listed)
            branch.code.append(ast.Expr(ast.Call(ast.Attribute(_AGENDA, method, ast.Load()), [argument], [])))
        branch.noted = None

    # Statements

    def _emit(self, branch: _Branch, statement: ast.stmt) -> None:
        if self._rewriter.sees_agenda:
            self._put_on_agenda(branch)
        self._rewriter.sees_agenda = False
        branch.code.append(statement)

    def _settled(self, branch: _Branch, value: ast.expr) -> ast.expr:
        """Works a value out now, and gives what stands for it from then on."""
        if self._rewriter.is_settled(value):
            return value
        if isinstance(value, ast.Tuple) and not any(isinstance(item, ast.Starred) for item in value.elts):
            sees_agenda, items = self._rewriter.sees_agenda, []
            for item in value.elts:
                self._rewriter.sees_agenda = sees_agenda
                items.append(self._settled(branch, item))
            return ast.Tuple(items, ast.Load())
        name = self._rewriter.local()
        self._emit(branch, ast.Assign([_stored(name)], value))
        return name

    def _block(self, branches: list[_Branch], statements: Iterable[ast.stmt]) -> list[_Branch]:
        for statement in statements:
            branches = [end for one in branches for end in ([one] if one.result else self._statement(one, statement))]
        return branches

    def _statement(self, branch: _Branch, statement: ast.stmt) -> list[_Branch]:
        rewriter, frame = self._rewriter, branch.frame
        match statement:
            case ast.Expr(value) | ast.Return(value) | ast.Assign(_, value) | ast.AnnAssign(_, _, value):
                ends = self._evaluate(branch, value or ast.Constant(None), is_used=not isinstance(statement, ast.Expr))
                for end in ends:
                    assert end.result is not None
                    targets = (
                        [statement.target]
                        if isinstance(statement, ast.AnnAssign)
                        else getattr(statement, "targets", [])
                    )
                    for target in targets:
                        self._assign(end, target, end.result)
                    end.result = end.result if isinstance(statement, ast.Return) else None
                return ends
            case ast.AugAssign(ast.Name(name) as target, sign, value) if self._is_immutable(frame.names[name]):
                return self._statement(branch, ast.Assign([target], ast.BinOp(ast.Name(name, ast.Load()), sign, value)))
            case ast.AugAssign(ast.Name(name) as target):
                if rewriter.is_settled(frame.names[name]):
                    copy = rewriter.local()
                    self._emit(branch, ast.Assign([_stored(copy)], frame.names[name]))
                    value = rewriter.value(statement.value, frame)
                    self._emit(branch, ast.AugAssign(_stored(copy), statement.op, value))
                    frame.names[name] = copy
                    return [branch]
            case ast.If(test, then, otherwise):
                return self._if(branch, rewriter.value(test, frame), then, otherwise)
            case ast.For() | ast.While():
                return self._loop(branch, statement)
            case ast.Assert():
                return [branch]
        self._emit(branch, rewriter.parts(statement, frame))
        return [] if isinstance(statement, ast.Raise) else [branch]

    def _is_immutable(self, value: ast.expr) -> bool:
        return isinstance(value, ast.Tuple) or (isinstance(value, Known) and isinstance(value.known, tuple | int))

    def _assign(self, branch: _Branch, target: ast.expr, value: ast.expr) -> None:
        """`value` is settled."""
        rewriter, names = self._rewriter, branch.frame.names
        match target, value:
            case ast.Name(name), _ if name not in names or rewriter.is_settled(names[name]):
                names[name] = value
            case ast.Tuple(targets), Known(known=tuple() as known) if len(targets) == len(known):
                self._assign(branch, target, ast.Tuple(list(map(Known, known)), ast.Load()))
            case ast.Tuple(targets), _ if not any(isinstance(one, ast.Starred) for one in targets):
                if not isinstance(value, ast.Tuple):
                    parts: list[ast.expr] = [rewriter.local() for _ in targets]
                    self._emit(branch, ast.Assign([ast.Tuple(list(map(_stored, parts)), ast.Store())], value))
                for one, part in zip(targets, value.elts if isinstance(value, ast.Tuple) else parts, strict=True):
                    self._assign(branch, one, part)
            case _:
                fresh = (
                    part.id
                    for part in ast.walk(target)
                    if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
                )
                names |= {
                    name: rewriter.local() for name in fresh if name not in names or rewriter.is_settled(names[name])
                }
                self._emit(branch, ast.Assign([rewriter.value(target, branch.frame)], value))

    def _if(self, branch: _Branch, test: ast.expr, then: list[ast.stmt], otherwise: list[ast.stmt]) -> list[_Branch]:
        if isinstance(test, Known):
            return self._block([branch], then if test.known else otherwise)
        node = ast.If(test, [], [])
        self._emit(branch, node)
        ends = self._block([branch.inside(node.body)], then) + self._block([branch.inside(node.orelse)], otherwise)
        return ends if any(end.result for end in ends) else self._merged(branch, ends)

    def _merged(self, branch: _Branch, ends: list[_Branch]) -> list[_Branch]:
        """The ways through the last statement of `branch`, as one if they leave the agenda alike."""
        if len(ends) > _MOST_BRANCHES or self._budget < 0:
            for end in ends:
                self._put_on_agenda(end)
        if not ends or any(end.noted != ends[0].noted for end in ends):
            return ends

        def common(values: list[ast.expr | None]) -> ast.expr | None:
            if all(value is values[0] for value in values):
                return values[0]
            name = self._rewriter.local()
            for end, value in zip(ends, values, strict=True):
                end.code.append(ast.Assign([_stored(name)], value or Known(None)))
            return name

        names = {
            name: common([end.frame.names.get(name) for end in ends])
            for end in ends[:1]
            for name in dict.fromkeys(key for one in ends for key in one.frame.names)
        }
        frame = Frame(ends[0].frame.function, {name: value for name, value in names.items() if value is not None})
        return [_Branch(branch.code, frame, ends[0].noted, common([end.result for end in ends]))]

    def _loop(self, branch: _Branch, loop: ast.For | ast.While) -> list[_Branch]:
        rewriter, frame = self._rewriter, branch.frame
        if isinstance(loop, ast.For):
            items = self._settled(branch, rewriter.value(loop.iter, frame))
            goes_through = not any(isinstance(part, ast.Break | ast.Continue) for part in ast.walk(loop))
            if (
                isinstance(items, Known)
                and isinstance(items.known, list | tuple)
                and len(items.known) <= _UNROLLED
                and goes_through
                and isinstance(loop.target, ast.Name)
            ):
                branches = [branch]
                for item in items.known:
                    for one in branches:
                        one.frame.names[loop.target.id] = Known(item)
                    branches = self._block(branches, loop.body)
                return branches
        self._put_on_agenda(branch)
        node: ast.For | ast.While
        if isinstance(loop, ast.For):
            node = ast.For(rewriter.value(loop.target, frame), items, [], [])
        else:
            node = ast.While(rewriter.value(loop.test, frame), [], [])
        self._emit(branch, node)
        self._block([branch.inside(node.body)], loop.body)
        self._block([branch.inside(node.orelse)], loop.orelse)
        return [branch]

    # Calls

    def _evaluate(self, branch: _Branch, value: ast.expr, is_used: bool) -> list[_Branch]:
        """Each branch that it gives has the settled value as its `result`."""
        rewriter = self._rewriter
        if isinstance(value, ast.Call):
            return self._call(branch, rewriter.parts(value, branch.frame), is_used=is_used)
        branch.result = self._settled(branch, rewriter.value(value, branch.frame))
        return [branch]

    def _call(self, branch: _Branch, call: ast.Call, merging: bool = True, is_used: bool = False) -> list[_Branch]:
        rewriter, branch.result = self._rewriter, Known(None)
        if self._schedules(branch, call) or self._drops_event(branch, call):
            return [branch]
        callee = rewriter.callee(call)
        if callee and not (callee[0].result and is_used) and self._can_write_out(callee[1].function):
            ends = self._write_out(branch, *callee)
            for end in ends:
                end.result = end.result if is_used else branch.result
            return self._merged(branch, ends) if merging else ends
        value = rewriter.call(call)
        if is_used:
            branch.result = self._settled(branch, value)
        elif not isinstance(value, Known):
            self._emit(branch, ast.Expr(value))
        return [branch]

    def _can_write_out(self, function: FunctionType) -> bool:
        return self._budget > 0 and len(self._calls) < _DEEPEST and self._calls.count(function) < _UNROLLED

    def _write_out(self, branch: _Branch, source: Source, frame: Frame) -> list[_Branch]:
        rewriter, caller = self._rewriter, branch.frame
        self._budget -= source.size
        sees_agenda = rewriter.sees_agenda
        for name, value in frame.names.items():
            rewriter.sees_agenda = sees_agenda
            frame.names[name] = self._settled(branch, value)
        for name in source.reassigned:
            local = rewriter.local(changing=True)
            if name in frame.names:
                self._emit(branch, ast.Assign([_stored(local)], frame.names[name]))
            frame.names[name] = local
        self._calls.append(frame.function)
        ends = self._block([_Branch(branch.code, frame, branch.noted)], source.body)
        self._calls.pop()
        return [_Branch(end.code, caller.copy(), end.noted, end.result or Known(None)) for end in ends]

    def _schedules(self, branch: _Branch, call: ast.Call) -> bool:
        callee = self._rewriter.callee(call)
        if callee is None or branch.noted is None:
            return False
        match callee[1].function, callee[1].names:
            case Table.run, {"effects": Known(known=block)}:
                branch.noted += tuple((step, Known(data)) for step, data in block)
            case Table.push, {"step": Known(known=step), "data": data} if not self._rewriter.sees_agenda:
                branch.noted += ((step, self._settled(branch, data)),)
            case _:
                return False
        return True

    def _drops_event(self, branch: _Branch, call: ast.Call) -> bool:
        match call:
            case ast.Call(
                ast.Attribute(ast.Attribute(ast.Name("table"), "events"), "append")
                | ast.Attribute(ast.Name("table"), "emit"),
                [ast.Dict(keys, values)],
            ) if self._wanted is not None:
                fields = {getattr(key, "known", None): value for key, value in zip(keys, values, strict=True)}
                kind = getattr(fields.get("type"), "known", None)
                if kind is None or self._wanted.get(kind, "") is None:
                    return False
                # A formula is still worked out, since it may fail.
                for value in values:
                    if any(isinstance(part, ast.Call) and TABLE in part.args for part in ast.walk(value)):
                        self._emit(branch, ast.Expr(value))
                if field := self._wanted.get(kind):
                    notes = ast.Subscript(ast.Attribute(TABLE, "notes", ast.Load()), Known(kind), ast.Load())
                    self._emit(
                        branch, ast.Expr(ast.Call(ast.Attribute(notes, "append", ast.Load()), [fields[field]], []))
                    )
                return True
        return False


def _stored(name: Value) -> ast.Name:
    return ast.Name(name.id, ast.Store())
