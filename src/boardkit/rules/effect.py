"""How a primitive reads one use of itself in a pack. Whatever it asks for becomes part of the tree.

Every primitive is given an `Effect`, whose methods are promised to plugins. The functions after the class do the work
of those methods. The built-in primitives call them directly, to tell the tree more than the promised interface can.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from operator import or_
from typing import Self, TypeAlias, TypeVar

from boardkit.engine.model import CardRef, Holder, Json, Material, PackData, PluginData, Seat, SquareId, Value
from boardkit.engine.program import CHECK_GOAL, Block, Compiled, Location, Step
from boardkit.engine.table import Table
from boardkit.errors import DataPath, Fault, RuleError
from boardkit.rules.compiler import Compiler
from boardkit.rules.faults import MESSAGES, Faults
from boardkit.rules.formulas import values
from boardkit.rules.formulas.codegen import CompiledFormula, formula_node
from boardkit.rules.formulas.parsing import UNREADABLE, parse_formula
from boardkit.rules.tree import Assignment, Branch, EffectNode, FormulaNode, Literal
from boardkit.rules.types import UNKNOWN, GamePart, Tag, Type
from boardkit.text import BLANK, Phrase, Text, wordings

Action: TypeAlias = Callable[[Table, PluginData], None]
"""What a primitive does during play. Its second argument is None, unless a step pushed it with data."""
Bound: TypeAlias = Collection[str] | Mapping[str, Type | FormulaNode]
"""The names that a primitive puts in `table.bound` before it evaluates a formula, with their types if it knows them."""
_Result = TypeVar("_Result")

_EFFECTS_BEFORE_WORK_LIMIT = 50
_NO_ARGUMENTS_SCHEMA = {"type": "object", "properties": {}, "additionalProperties": False}


@dataclass(frozen=True)
class Primitive:
    """A verb of the rules. `build` reads one use of it, at load, and returns what that use does."""

    name: str
    build: Callable[[Effect], Action]
    schema: Mapping[str, PackData]
    """The JSON Schema of its arguments. It may refer to `pack.schema.json#/$defs/expression` and the like."""
    reads: Collection[str] | None = None
    """The parts of the game that it reads, apart from what its formulas read. None stands for all."""
    changes: Collection[str] | None = None
    """The parts of the game that it can change, apart from what its nested effects change. None stands for all."""

    def __post_init__(self) -> None:
        for part in (*(self.reads or ()), *(self.changes or ())):
            if part.upper() not in GamePart.__members__:
                raise ValueError(f"{part!r} is none of {', '.join(str(one.name).lower() for one in GamePart)}")


def primitive(
    name: str,
    schema: Mapping[str, PackData] | None = None,
    *,
    reads: Collection[str] | None = None,
    changes: Collection[str] | None = None,
) -> Callable[[Callable[[Effect], Action]], Primitive]:
    """Makes a `Primitive` of its `build` function. Without a schema, it takes no arguments."""
    return lambda build: Primitive(name, build, schema or _NO_ARGUMENTS_SCHEMA, reads, changes)


def _game_parts(names: Collection[str] | None) -> GamePart:
    if names is None:
        return GamePart.EVERYTHING
    return reduce(or_, (GamePart[name.upper()] for name in names), GamePart.NOTHING)


class Effect:
    """One use of a primitive in a pack. Each method compiles an argument, and reports what is wrong with it.

    A method that returns a formula takes a `default`, written as the pack would write it.
    """

    def __init__(
        self,
        compiler: Compiler,
        primitives: Mapping[str, Primitive],
        node: EffectNode,
        arguments: PackData,
        path: DataPath,
        main_argument: str | None = None,
    ) -> None:
        self._compiler = compiler
        self._primitives = primitives
        self._node = node
        self._path = path
        # Set where the pack wrote a single value, as in `pay: 10`, to the name of the argument that it stands for.
        self._main_argument = main_argument
        self._strict_types = False
        #: The arguments as written.
        self.arguments: PackData = arguments

    @property
    def rules(self) -> Material:
        return self._compiler.rules

    @property
    def pack_data(self) -> Mapping[str, PackData]:
        """The whole resolved pack."""
        return self._compiler.data

    def part(self, *keys: str) -> Self:
        """A mapping inside the arguments, to be read in the same way."""
        arguments = self.arguments
        for key in keys:
            arguments = arguments.get(key) or {}
        return self._effect_for_part(arguments, *keys)

    def _effect_for_part(self, arguments: PackData, *keys: str | int) -> Self:
        part = type(self)(self._compiler, self._primitives, self._node, arguments, (*self._path, *keys))
        part._strict_types = self._strict_types
        return part

    def _path_of(self, key: str | None) -> DataPath:
        """The path of an argument, or the effect's own path if that argument is not written under its own key."""
        is_written = isinstance(self.arguments, Mapping) and key in self.arguments and key != self._main_argument
        return (*self._path, key) if key is not None and is_written else self._path

    def fault(self, key: str | None, message: Phrase | str) -> None:
        """Reports a fault in an argument, or in the whole effect. The pack will not load."""
        self._compiler.faults.add(self._path_of(key), message if isinstance(message, Phrase) else Phrase(message))

    def known(self, key: str | None, what: str, name: str, names: Collection[str]) -> bool:
        """Whether an id is among `names`; if not, a fault says that there is no such `what`."""
        return self._compiler.faults.known(self._path_of(key), what, name, names)

    # Formulas

    def _compile(self, source: Value, path: DataPath, wanted: Tag = Tag.UNKNOWN, bound: Bound = ()) -> CompiledFormula:
        compiler = self._compiler
        expr = parse_formula(source, compiler.scope, compiler.faults, path, bound)
        types = bound if isinstance(bound, Mapping) else dict.fromkeys(bound, UNKNOWN)
        return compiler.formula(FormulaNode(expr, path, wanted, types, self._strict_types), self._node)

    def formula(self, key: str, default: PackData = None, bound: Bound = ()) -> Compiled:
        """A formula of any type. `bound` names values that the primitive puts in `table.bound` first."""
        return self._compile(self.arguments.get(key, default), self._path_of(key), bound=bound).function

    def formulas(self, key: str) -> list[Compiled]:
        listed = enumerate(self.arguments.get(key, ()))
        return [self._compile(source, (*self._path_of(key), index)).function for index, source in listed]

    def test(self, key: str, default: PackData = True, bound: Bound = ()) -> Compiled:
        return self._compile(self.arguments.get(key, default), self._path_of(key), Tag.FLAG, bound).function

    def number(self, key: str, default: PackData = None) -> Callable[[Table], int]:
        """A whole number, rounded down."""
        return typed(self, key, default, values.whole_number, Tag.NUMBER)

    def player(self, key: str, default: PackData = "me") -> Callable[[Table], Seat]:
        return typed(self, key, default, values.player, Tag.PLAYER)

    def players(self, key: str, default: PackData = None) -> Callable[[Table], tuple[Seat, ...]]:
        return typed(self, key, default, values.many(values.player), Tag.PLAYER | Tag.LIST)

    def holder(self, key: str, default: PackData = "me") -> Callable[[Table], Holder]:
        """A player, a store or a deck."""
        return typed(self, key, default, values.holder, Tag.HOLDER)

    def account(self, key: str, default: PackData = "me") -> Callable[[Table], Holder]:
        """A player or a store."""
        return typed(self, key, default, values.account, Tag.ACCOUNT)

    def deck(self, key: str, default: PackData = None) -> Callable[[Table], str]:
        return typed(self, key, default, values.deck, Tag.DECK)

    def optional_deck(self, key: str) -> Callable[[Table], str | None]:
        return self.deck(key) if key in self.arguments else lambda table: None

    def decks(self, key: str, default: PackData = "decks") -> Callable[[Table], tuple[str, ...]]:
        return typed(self, key, default, values.many(values.deck), Tag.DECK | Tag.LIST)

    def square(self, key: str, default: PackData = None) -> Callable[[Table], SquareId | None]:
        """A square's id, or None where the formula gives `none`."""
        return typed(self, key, default, values.square_or_none, Tag.SQUARE)

    def squares(self, key: str, default: PackData = "squares") -> Callable[[Table], tuple[SquareId, ...]]:
        return typed(self, key, default, values.many(values.square), Tag.SQUARE | Tag.LIST)

    def card(self, key: str, default: PackData = None) -> Callable[[Table], CardRef | None]:
        """A card's ref, or None where the formula gives `none`."""
        return typed(self, key, default, values.card_or_none, Tag.CARD)

    def cards(self, key: str, default: PackData = None) -> Callable[[Table], tuple[CardRef, ...]]:
        return typed(self, key, default, values.many(values.card), Tag.CARD | Tag.LIST)

    def blanks(self, text: Text, key: str | None = None) -> Callable[[Table], dict[str, PackData]]:
        """The values of a text's `{formula}` blanks, ready for `Words.value`."""
        formulas = {source: self._compile(source, self._path_of(key)) for source in _blank_sources(text)}
        return partial(_blank_values, formulas)

    # Names, effects, steps and moves

    def gives(self, name: str, key: str | None = None, player: bool = False) -> str:
        """Declares a name that the primitive sets in `table.state.locals`; the argument `key` can replace it."""
        return gives(self, name, Type(Tag.PLAYER) if player else UNKNOWN, key, always=False)

    def needs(self, name: str) -> None:
        """Requires that some effect of the pack gives this name."""
        self._node.names_read.append(name)
        self.later(lambda: self.known(name, "variable", name, {*self._compiler.types.given, *self.rules.variables}))

    def names_players(self, key: str) -> bool:
        """Whether an argument is a player or a list of players, as far as the effects read so far can tell."""
        formula = FormulaNode(parse_formula(self.arguments.get(key), self._compiler.scope, Faults(), ()), ())
        return self._compiler.types.is_player(formula.expr, formula)

    def effects(self, key: str) -> Block:
        """A list of effects, for `table.run`."""
        return branch(self, key)

    @cached_property
    def _location(self) -> Location:
        return self._compiler.location(self._path, self._node)

    def step(self, function: Compiled) -> Step:
        """Numbers a function, for `table.push`, `ask`, `chance`, `with_top` or `show`. It serves as a decorator."""
        return self._compiler.step(function, self._location, self._node)

    def offers(self, moves: Iterable[str]) -> None:
        """Declares the ids of all the moves that the primitive can offer."""
        self._compiler.program.moves.update(dict.fromkeys(moves))

    def once(self, key: str, make: Callable[[], _Result]) -> _Result:
        """What `make` returned the first time that any effect of this pack asked for `key`."""
        shared = self._compiler.shared
        if key not in shared:
            shared[key] = make()
        found: _Result = shared[key]
        return found

    def later(self, check: Callable[[], object]) -> None:
        """Runs a check once every effect of the pack is compiled."""
        self._compiler.deferred.append(check)


def compiler_of(effect: Effect) -> Compiler:
    return effect._compiler


def node_of(effect: Effect) -> EffectNode:
    return effect._node


def location_of(effect: Effect, key: str) -> Location:
    return effect._compiler.location(effect._path_of(key))


def parts_of(effect: Effect, key: str) -> list[Effect]:
    """Like `Effect.part`, for each mapping in a list."""
    return [
        effect._effect_for_part(arguments, key, index) for index, arguments in enumerate(effect.arguments.get(key, ()))
    ]


def empty_part(effect: Effect, key: str) -> Effect:
    """An effect with no arguments, placed at this key. A fault in a default that it compiles is reported there."""
    return effect._effect_for_part({}, key)


def with_strict_types(effect: Effect) -> Effect:
    """Makes a wrong argument type an error. Older primitives only warn, so that released packs still load."""
    effect._strict_types = True
    return effect


def warn(effect: Effect, key: str | None, message: Phrase) -> None:
    effect._compiler.faults.warnings.append(Fault(message, effect._path_of(key), warning=True))


def typed(
    effect: Effect, key: str, default: PackData, read: values.Reader[_Result], wanted: Tag, bound: Bound = ()
) -> Callable[[Table], _Result]:
    """Compiles an argument whose value `read` checks and converts. A constant argument is checked at load."""
    compiler, rules, written = effect._compiler, effect.rules, effect.arguments.get(key, default)
    formula = effect._compile(written, effect._path_of(key), wanted, bound)
    formula.read = read

    def check_constant(value: Value) -> None:
        try:
            read(value, rules, rules.max_players)
        except RuleError as error:
            formula.node.wanted = Tag.UNKNOWN
            if isinstance(written, str) and written in rules.constants:
                # The fault is reported at the constant, since that is what a variant has to change.
                compiler.faults.report(("constants", written), "bad_constant", name=written, cause=error.args[0])
            else:
                effect.fault(key, error.args[0])
        # A seat number can be folded into a constant only if even the smallest game has that seat.
        with suppress(RuleError):
            formula.folded = (read(value, rules, rules.min_players),) if Tag.LIST not in wanted else None

    expr = formula.node.expr
    if isinstance(expr, Literal) and expr is not UNREADABLE and expr.tags is None:
        check_constant(expr.value)
    elif isinstance(written, str) and written in compiler.scope.identifiers and written not in bound:
        # A bare id is a constant unless some effect gives a name spelt the same, which is known only at the end.
        taken = (compiler.types.given, compiler.scope.reserved)
        effect.later(lambda: None if any(written in names for names in taken) else check_constant(written))
    return formula.function


def gives(
    effect: Effect,
    name: str,
    value: Tag | Type | Compiled,
    key: str | None = None,
    *,
    item: bool = False,
    none_if: str | None = None,
    always: bool = True,
    secret: bool = False,
) -> str:
    """Declares a name that the primitive sets, and returns it. The argument `key`, if written, replaces the name.

    `value` is the name's type, or the formula that it is set to. `Assignment` describes the other arguments.
    """
    source = Type(value, None) if isinstance(value, Tag) else value if isinstance(value, Type) else formula_node(value)
    path = effect._path_of(key or name)
    if key and key in effect.arguments:
        name = str(effect.arguments[key])
    effect._compiler.check_name(name, path)
    assignment = Assignment(name, path, source, item, none_if=none_if, is_secret=secret, is_certain=always)
    effect._compiler.assign(assignment, effect._node)
    return name


def sets(effect: Effect, key: str, name: str, value: Tag | Compiled, *, declares: bool) -> None:
    """Declares that the argument `key` assigns to a variable, or to a name that the pack's author chose."""
    source = Type(value) if isinstance(value, Tag) else formula_node(value)
    assignment = Assignment(name, effect._path_of(key), source, is_written=True)
    if name in effect.rules.variables:
        effect._compiler.assign(assignment, effect._node)
    elif declares:
        effect._compiler.check_name(name, assignment.path)
        effect._compiler.assign(assignment, effect._node)
    else:
        # `add` may not create a name. Otherwise, adding to a misspelt variable would be silently lost after the turn.
        effect.needs(name)
        effect._node.assignments.append(assignment._replace(is_written=False))


def branch(effect: Effect, key: str, test: Compiled | None = None, truth: bool = True) -> Block:
    """Compiles a nested list of effects. With a `test`, the tree records that they run only if it equals `truth`."""
    nodes, block = compile_effects(effect, effect.arguments.get(key), effect._path_of(key))
    effect._node.branches.append(Branch(nodes, None if test is None else formula_node(test), truth))
    return block


def label_blanks(
    effect: Effect, key: str, text: Text, bound: Mapping[str, Type | FormulaNode] | None = None
) -> Callable[[Table], dict[str, Json]]:
    """Like `Effect.blanks`, except that braces which hold no valid formula are only a warning, and stay as text."""
    compiler, formulas = effect._compiler, dict[str, CompiledFormula]()

    def compile_blank(source: str) -> None:
        faults, path = Faults(), effect._path_of(key)
        formula = FormulaNode(parse_formula(source, compiler.scope, faults, path, bound or ()), path, bound=bound or {})
        if faults.found or compiler.unknown_names(formula):
            warn(effect, key, MESSAGES("label_not_formula", text=source[:80]))
        else:
            formulas[source] = compiler.formula(formula, effect._node)

    for source in _blank_sources(text):
        effect.later(partial(compile_blank, source))
    return partial(_blank_values, formulas)


def _blank_sources(text: Text) -> Iterable[str]:
    return dict.fromkeys(blank for wording in wordings(text) for blank in BLANK.findall(wording))


def _blank_values(formulas: Mapping[str, CompiledFormula], table: Table) -> dict[str, Json]:
    return {source: displayed(table, formula.function(table), formula) for source, formula in formulas.items()}


def displayed(table: Table, value: Value, formula: CompiledFormula) -> Json:
    """A formula's value as events carry it. A seat becomes `{"seat": n}`, so that it is told as a name."""
    if isinstance(value, tuple):
        table.spend(len(value))
        return [displayed(table, item, formula) for item in value]
    is_seat = type(value) is int and 0 <= value < len(table.players)
    return {"seat": value} if is_seat and formula.types.is_player(formula.node.expr, formula.node) else value


def compile_effects(parent: Effect, written: PackData, path: DataPath) -> tuple[tuple[EffectNode, ...], Block]:
    """Compiles a list of effects. This is the one place that knows how an effect is written."""
    compiler, primitives = parent._compiler, parent._primitives
    nodes, steps = [], []
    for index, entry in enumerate(written if isinstance(written, list) else [] if written is None else [written]):
        entry_path: DataPath = (*path, index)
        if isinstance(entry, str) or "if" in entry:
            name, arguments = (entry, {}) if isinstance(entry, str) else ("if", entry)
        else:
            [(name, arguments)] = entry.items()
            entry_path = (*entry_path, name)
        if not compiler.faults.known((*path, index), "primitive", name, primitives):
            continue
        verb = primitives[name]
        is_opaque = verb.reads is None or verb.changes is None
        node = EffectNode(entry_path, _game_parts(verb.reads), _game_parts(verb.changes), is_opaque)
        nodes.append(node)
        compiler.tree.effects.append(node)
        compiler.tree.primitives.add(name)
        main = None if isinstance(arguments, Mapping) else verb.schema.get("x-main")
        effect = Effect(compiler, primitives, node, {main: arguments} if main else arguments, entry_path, main)
        node.first_step = compiler.step(verb.build(effect), effect._location, node, node.formulas)
        steps.append(node.first_step)
        # Cards are left out, because `Table.move_card` schedules its own check whenever a card really moves.
        changes = node.changes | (GamePart.NAMES if node.assignments else GamePart.NOTHING)
        if changes & compiler.goal_reads & ~GamePart.CARDS:
            steps.append(CHECK_GOAL)
    if (count := len(steps)) > _EFFECTS_BEFORE_WORK_LIMIT:
        steps.insert(0, compiler.step(lambda table, _: table.spend(count), compiler.location(path)))
    return tuple(nodes), tuple((step, None) for step in reversed(steps))
