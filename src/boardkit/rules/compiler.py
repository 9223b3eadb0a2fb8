"""The state that all of a pack's effects share while the pack is compiled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardkit.engine.model import Material, PackData, PluginData
from boardkit.engine.program import Compiled, Location, Program, Step
from boardkit.engine.table import Table
from boardkit.engine.turns import CORE_STEPS
from boardkit.errors import DataPath, Fault, PackError
from boardkit.rules import queries
from boardkit.rules.faults import Faults
from boardkit.rules.formulas import names
from boardkit.rules.formulas.codegen import CompiledFormula, size_of
from boardkit.rules.formulas.explaining import explain_none
from boardkit.rules.formulas.inference import Types
from boardkit.rules.formulas.parsing import Scope, define_formulas, parse_formula
from boardkit.rules.secrecy import SecretFlow
from boardkit.rules.tree import Assignment, EffectNode, FormulaNode, Tree, TurnName
from boardkit.rules.type_checks import type_faults
from boardkit.rules.types import GamePart, Tag

# Up to these sizes, the limit on steps is enough to stop an endless game, so a step need not count its work.
_CARDS_BEFORE_WORK_LIMIT, _FORMULA_NODES_BEFORE_WORK_LIMIT = 1_000, 120


class CompiledPack(NamedTuple):
    """What compiling a pack gives. The tools query `tree` and `types`, and the engine runs `program`."""

    material: Material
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
        #: The names of each procedure's parameters.
        self.parameters = {name: tuple(entry.get("with", ())) for name, entry in data.get("procedures", {}).items()}
        self.program = Program()
        #: Checks to run once every effect is compiled.
        self.deferred: list[Callable[[], object]] = []
        #: The values that effects share through `Effect.once`.
        self.shared: dict[str, PluginData] = {}
        #: The parts of the game that the goal depends on. The goal is checked after each effect that changes one.
        self.goal_reads = GamePart.NOTHING
        self._line_of = line_of
        self._card_count = sum(len(deck.cards) for deck in rules.decks.values())
        for _, (function, section) in sorted(CORE_STEPS.items()):
            self.step(function, self.location((section if section in data else "turn",)))
        self._check_declared_names()
        define_formulas(data.get("formulas", {}), self.scope, faults)

    def _check_declared_names(self) -> None:
        rules, taken = self.rules, set(names.RESERVED)
        for section, declared in (
            ("variables", rules.variables),
            ("options", self.scope.options),
            ("constants", rules.constants),
            ("zones", self.scope.zones),
        ):
            for name in taken.intersection(declared):
                self.faults.report((section, name), "name_taken", name=name)
            taken.update(declared)
        for section, ids in (("zones", self.scope.zones), ("pieces", rules.pieces)):
            for name in ids:
                if not name.isidentifier():
                    self.faults.report((section, name), "not_a_name", name=name)
                elif name in rules.stores or name in rules.decks or (section == "pieces" and name in taken):
                    self.faults.report((section, name), "name_taken", name=name)

    def step(
        self,
        function: Compiled,
        location: Location,
        node: EffectNode | None = None,
        formulas: Iterable[FormulaNode] = (),
    ) -> Step:
        """Adds a function to the program, and returns its number.

        If its formulas are long or the pack has very many cards, each call counts against the limit on work.
        """
        size = sum(size_of(formula.expr) + 3 for formula in formulas)
        work = size if size > _FORMULA_NODES_BEFORE_WORK_LIMIT else 0
        work += self._card_count // 20 if self._card_count > _CARDS_BEFORE_WORK_LIMIT else 0

        def counting_work(table: Table, *arguments: PluginData) -> PluginData:
            table.spend(work)
            return function(table, *arguments)

        step = len(self.program.steps)
        self.program.steps.append(counting_work if work else function)
        self.program.locations.append(location)
        if node is not None:
            self.tree.effect_of_step[step] = node
        return step

    def location(self, path: DataPath, node: EffectNode | None = None) -> Location:
        """Writes a path as the pack's author would: squares and cards by their id, and effects counted from 1."""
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
        explain = partial(explain_none, self.tree, self.types, node) if node else None
        return Location(".".join(words), self._line_of(path), explain)

    def formula(self, formula: FormulaNode, node: EffectNode) -> CompiledFormula:
        node.formulas.append(formula)
        self.tree.formulas.append(formula)
        return CompiledFormula(formula, self.types)

    def assign(self, assignment: Assignment, node: EffectNode) -> None:
        node.assignments.append(assignment)
        self.types.add(assignment)

    def check_name(self, name: str, path: DataPath) -> None:
        """Reports a turn's name that is reserved, or that a formula could not spell."""
        if name in self.scope.reserved:
            is_house_rule = name in self.scope.options and name not in self.data.get("options", ())
            self.faults.report(("house_rules", name) if is_house_rule else path, "name_taken", name=name)
        elif not name.isidentifier():
            self.faults.report(path, "not_a_name", name=name)

    def unknown_names(self, formula: FormulaNode) -> list[tuple[str, DataPath]]:
        """The undefined names in a formula, and where each is written. Ask only once every effect is compiled."""
        return [
            (part.name, part.written_at or formula.path)
            for part in formula.expr.walk()
            if isinstance(part, TurnName) and part.name not in self.types.given
            if part.name not in self.scope.identifiers
        ]

    def finish(self, with_warnings: bool) -> tuple[CompiledPack, list[Fault]]:
        """Infers the types, runs the checks that had to wait for the whole pack, and lists every fault found."""
        self.types.has_plugins = any(node.is_opaque for node in self.tree.effects)
        self.types.solve()
        for check in self.deferred:
            check()
        known = {*self.types.given, *self.scope.identifiers, *self.scope.reserved}
        unknown: dict[tuple[str, DataPath], None] = {}
        for formula in self.tree.formulas:
            unknown.update(dict.fromkeys(self.unknown_names(formula)))
        for name, path in unknown:
            self.faults.known(path, "name", name, known)
        self.program.reads_round = queries.pack_reads(self.tree, GamePart.ROUND)
        self.program.reads_faces = queries.may_read_name(self.tree, "faces")
        faults = [*self.faults.found, *(self.faults.warnings if with_warnings else ())]
        faults += type_faults(self.tree, self.types, with_warnings)
        # A procedure that is never called is checked like any other, but must not change what the other rules mean.
        if unreachable := queries.unreachable_effects(self.tree):
            self.types.solve_again_without([assignment for node in unreachable for assignment in node.assignments])
        secrets = SecretFlow(self.tree, self.types)
        self.program.derives_from_secrets = secrets.needs_replay
        self.program.reads_rivals_secrets = secrets.reads_rivals_secrets
        faults += secrets.leaks() if with_warnings else ()
        material = self._material_with_player_variables(unreachable)
        return CompiledPack(material, self.tree, self.types, self.program), faults

    def _material_with_player_variables(self, unreachable: set[EffectNode]) -> Material:
        """A copy of the material in which the variables that hold players are marked.

        Such a variable starts as `none`, not as seat 0, if any rule tests whether it holds somebody.
        """
        variables = dict(self.rules.variables)
        holding_players = [
            name for name, type_ in self.types.variables.items() if type_.tags & (Tag.PLAYER | Tag.NUMBER) == Tag.PLAYER
        ]
        never_run = {formula for node in unreachable for formula in node.formulas}
        rules = [formula for formula in self.tree.formulas if formula not in never_run and formula.path[0] != "bots"]
        tested = queries.names_tested(rules) if holding_players else set()
        for name in holding_players:
            start = None if name in tested and variables[name].start == 0 else variables[name].start
            variables[name] = replace(variables[name], holds_players=True, start=start)
        return replace(self.rules, variables=variables)


def compile_question(source: str, types: Types, place: str) -> Compiled:
    """Compiles a formula from outside the pack, such as a `--measure`. It runs between turns, so has no turn names."""
    faults, scope = Faults(), types.scope
    expr = parse_formula(source, scope, faults, (place,))
    for part in expr.walk():
        if isinstance(part, TurnName):
            faults.known((place,), "name", part.name, {*scope.identifiers, *scope.reserved})
    if faults.found:
        raise PackError(faults.found)
    return CompiledFormula(FormulaNode(expr, (place,)), types).function
