"""What the uses of a pack's primitives share while it is compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardkit.engine.model import Material, PackData
from boardkit.engine.program import Compiled, Location, Program, Step
from boardkit.engine.table import Table
from boardkit.engine.turns import CORE_STEPS
from boardkit.errors import DataPath
from boardkit.rules import queries
from boardkit.rules.faults import Faults
from boardkit.rules.formulas import names
from boardkit.rules.formulas.codegen import CompiledFormula, size_of
from boardkit.rules.formulas.explaining import explain_none
from boardkit.rules.formulas.inference import Types
from boardkit.rules.formulas.parsing import Scope
from boardkit.rules.tree import Assignment, EffectNode, FormulaNode, Tree, TurnName
from boardkit.rules.types import GamePart, Tag

# Below these sizes the limit on steps is enough, and running an effect pays for no count of its work.
_MANY_CARDS, _HEAVY = 1_000, 120


class CompiledPack(NamedTuple):
    """What compiling a pack gives. The tools query `tree` and `types`, and the engine runs `program`."""

    tree: Tree
    types: Types
    program: Program


class Compiler:
    def __init__(
        self,
        data: Mapping[str, PackData],
        rules: Material,
        functions: Mapping[str, Compiled],
        faults: Faults,
        line_of: Callable[[DataPath], str],
    ) -> None:
        self.data = data
        self.rules = rules
        self.faults = faults
        self.scope = Scope(rules, functions)
        self.types = Types(self.scope)
        self.tree = Tree()
        #: What each procedure takes.
        self.parameters = {name: tuple(one.get("with", ())) for name, one in data.get("procedures", {}).items()}
        self.program = Program()
        #: What to check once every effect is compiled.
        self.deferred: list[Callable[[], object]] = []
        #: What the uses of a primitive tell one another, under keys of its choosing.
        self.shared: dict[str, PackData] = {}
        #: An effect that changes any of this is followed by a check of the goal.
        self.goal_reads = GamePart.NOTHING
        self._line_of = line_of
        self._cards = sum(len(deck.cards) for deck in rules.decks.values())
        for _, (function, section) in sorted(CORE_STEPS.items()):
            self.step(function, self.origin((section if section in data else "turn",)))
        taken = set(names.RESERVED)
        for section, declared in (
            ("variables", rules.variables),
            ("options", rules.options),
            ("constants", rules.constants),
            ("zones", self.scope.zones),
        ):
            for name in taken.intersection(declared):
                faults.report((section, name), "name_taken", name=name)
            taken.update(declared)
        for section, declared in (("zones", self.scope.zones), ("pieces", rules.pieces)):
            for name in declared:
                if not name.isidentifier():
                    faults.report((section, name), "not_a_name", name=name)
                elif name in rules.stores or name in rules.decks or (section == "pieces" and name in taken):
                    faults.report((section, name), "name_taken", name=name)

    def step(self, function: Compiled, origin: Location, terms: list[FormulaNode] | None = None) -> Step:
        """Numbers a function. If it may be slow, it counts its own size against the limit on work."""
        size = sum(size_of(term.expr) + 3 for term in terms or ())
        work = (size if size > _HEAVY else 0) + (self._cards // 20 if self._cards > _MANY_CARDS else 0)

        def charged(table: Table, *arguments: PackData) -> PackData:
            table.spend(work)
            return function(table, *arguments)

        self.program.steps.append(charged if work else function)
        self.program.origins.append(origin)
        return len(self.program.steps) - 1

    def origin(self, path: DataPath, use: EffectNode | None = None) -> Location:
        """A path as its author would say it: squares and cards by id, effects counted from 1."""
        words: list[str] = []
        value: PackData = self.data
        for key in path:
            is_item = isinstance(value, list) and isinstance(key, int)
            value = value[key] if is_item else value.get(key) if isinstance(value, Mapping) else None
            if isinstance(key, str):
                words.append(key)
            elif isinstance(value, Mapping) and "id" in value:
                words.append(value["id"])
            else:
                words[-1] += f"[{key + 1}]"
        return Location(
            ".".join(words), self._line_of(path), partial(explain_none, self.tree, self.types, use) if use else None
        )

    def formula(self, term: FormulaNode, use: EffectNode) -> CompiledFormula:
        use.formulas.append(term)
        self.tree.formulas.append(term)
        return CompiledFormula(term, self.types)

    def assign(self, assignment: Assignment, use: EffectNode) -> None:
        use.assignments.append(assignment)
        self.types.note(assignment)

    def check_name(self, name: str, path: DataPath) -> None:
        """For one that is to last until the turn ends."""
        if name in self.scope.reserved:
            self.faults.report(path, "name_taken", name=name)
        elif not name.isidentifier():
            self.faults.report(path, "not_a_name", name=name)

    def unknown_names(self, term: FormulaNode) -> list[str]:
        """A name that an effect gives may be read anywhere, so this is known only at the end."""
        read = dict.fromkeys(part.name for part in term.expr.walk() if isinstance(part, TurnName))
        return [name for name in read if name not in self.types.given and name not in self.scope.identifiers]

    def finish(self) -> None:
        self.types.has_plugins = any(use.is_opaque for use in self.tree.effects)
        self.types.settle()
        for check in self.deferred:
            check()
        known = {*self.types.given, *self.scope.identifiers, *self.scope.reserved}
        for term in self.tree.formulas:
            for name in self.unknown_names(term):
                self.faults.known(term.path, "name", name, known)
        self.program.reads_round = queries.pack_reads(self.tree, GamePart.ROUND)
        self._note_who_is_a_player()

    def _note_who_is_a_player(self) -> None:
        """A variable for players starts as nobody, not as seat 0, if any rule asks whether it holds somebody."""
        holders = [
            name for name, one in self.types.variables.items() if one.tags & (Tag.PLAYER | Tag.NUMBER) == Tag.PLAYER
        ]
        parts = (part for term in self.tree.formulas for part in queries.tested_parts(term, term.wanted == Tag.FLAG))
        tested = {getattr(part, "name", None) for part in parts if not isinstance(part, TurnName)} if holders else set()
        variables = self.rules.variables
        assert isinstance(variables, dict)
        for name in holders:
            start = variables[name].start
            variables[name] = replace(
                variables[name], holds_players=True, start=None if name in tested and start == 0 else start
            )
