"""How a primitive reads one use of itself. Whatever it asks for becomes part of the tree."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Self, TypeAlias, TypeVar

from boardkit.engine.model import Holder, Material, PackData
from boardkit.engine.program import CHECK_GOAL, Block, Compiled, Location, Program, Step
from boardkit.engine.table import Table
from boardkit.errors import DataPath, Fault, RuleError
from boardkit.rules.compiler import Compiler
from boardkit.rules.faults import MESSAGES, Faults
from boardkit.rules.formulas import values
from boardkit.rules.formulas.codegen import CompiledFormula, node_of
from boardkit.rules.formulas.parsing import UNREADABLE, parse_formula
from boardkit.rules.tree import Assignment, Branch, EffectNode, FormulaNode, Literal
from boardkit.rules.types import UNKNOWN, GamePart, Tag, Type
from boardkit.text import BLANK, Phrase, Text, wordings

Action: TypeAlias = Callable[[Table, PackData], None]
"""What a primitive does during play. Its second argument is None, unless a step pushed it with data."""
Bound: TypeAlias = Collection[str] | Mapping[str, Type | FormulaNode]
_Shared = TypeVar("_Shared")

_MANY_EFFECTS = 50
_NO_ARGUMENTS = {"type": "object", "properties": {}, "additionalProperties": False}


@dataclass(frozen=True)
class Primitive:
    """A verb of the rules. `build` reads one use of it, at load, and returns what that use does."""

    name: str
    build: Callable[[Effect], Action]
    schema: Mapping[str, PackData]
    """The JSON Schema of its arguments. It may refer to `pack.schema.json#/$defs/expression` and the like."""
    reads: Collection[str] | None = None
    """The parts of the game that it looks at, beside what its formulas do. None stands for all."""
    changes: Collection[str] | None = None
    """Those that it can change, beside what the effects inside it do. None stands for all."""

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
    return lambda build: Primitive(name, build, schema or _NO_ARGUMENTS, reads, changes)


def _aspects(parts: Collection[str] | None) -> GamePart:
    return (
        GamePart.EVERYTHING
        if parts is None
        else reduce(or_, (GamePart[part.upper()] for part in parts), GamePart.NOTHING)
    )


class Effect:
    """One use of a primitive in a pack. Each method compiles an argument, and reports what is wrong with it.

    A method that returns a formula takes a `default`, written as the pack would write it.
    """

    def __init__(
        self,
        compiler: Compiler,
        primitives: Mapping[str, Primitive],
        use: EffectNode,
        arguments: PackData,
        path: DataPath,
        main: str | None = None,
    ) -> None:
        self._compiler = compiler
        self._primitives = primitives
        self._use = use
        self._path = path
        self._main = main
        self._strict = False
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
        part = type(self)(self._compiler, self._primitives, self._use, arguments, (*self._path, *keys))
        part._strict = self._strict
        return part

    def _at(self, key: str | None) -> DataPath:
        if key is not None and key != self._main and isinstance(self.arguments, Mapping) and key in self.arguments:
            return (*self._path, key)
        return self._path

    def fault(self, key: str | None, message: Phrase | str) -> None:
        """Reports a fault in an argument, or in the whole effect. The pack will not load."""
        self._compiler.faults.add(self._at(key), message if isinstance(message, Phrase) else Phrase(message))

    def known(self, key: str | None, what: str, name: str, names: Collection[str]) -> bool:
        """Whether an id is among `names`; if not, a fault says that there is no such `what`."""
        return self._compiler.faults.known(self._at(key), what, name, names)

    # Formulas

    def _formula(self, source: object, path: DataPath, wanted: Tag = Tag.UNKNOWN, bound: Bound = ()) -> CompiledFormula:
        compiler = self._compiler
        expr = parse_formula(source, compiler.scope, compiler.faults, path, bound)
        types = bound if isinstance(bound, Mapping) else dict.fromkeys(bound, UNKNOWN)
        return compiler.formula(FormulaNode(expr, path, wanted, types, self._strict), self._use)

    def formula(self, key: str, default: PackData = None, bound: Bound = ()) -> Compiled:
        """A formula of any sort. `bound` names values that the primitive puts in `table.bound` first."""
        return self._formula(self.arguments.get(key, default), self._at(key), bound=bound).function

    def formulas(self, key: str) -> list[Compiled]:
        listed = enumerate(self.arguments.get(key, ()))
        return [self._formula(source, (*self._at(key), at)).function for at, source in listed]

    def test(self, key: str, default: PackData = True, bound: Bound = ()) -> Compiled:
        return self._formula(self.arguments.get(key, default), self._at(key), Tag.FLAG, bound).function

    def _typed(self, key: str, default: PackData, read: values.Reader, wanted: Tag, bound: Bound = ()) -> Compiled:
        compiler, rules, written = self._compiler, self.rules, self.arguments.get(key, default)
        formula = self._formula(written, self._at(key), wanted, bound)
        formula.read = read = values.many(read) if Tag.LIST in wanted else read

        def check(value: PackData) -> None:
            try:
                read(value, rules, rules.max_players)
            except RuleError as error:
                formula.term.wanted = Tag.UNKNOWN
                if isinstance(written, str) and written in rules.constants:
                    # It is the constant that a variant has to change, not the rule that reads it.
                    compiler.faults.report(("constants", written), "bad_constant", name=written, cause=error.args[0])
                else:
                    self.fault(key, error.args[0])
            # A seat's number is settled now only if every game has that seat.
            with suppress(RuleError):
                formula.fixed = (read(value, rules, rules.min_players),) if Tag.LIST not in wanted else None

        expr = formula.term.expr
        if isinstance(expr, Literal) and expr is not UNREADABLE and expr.tags is None:
            check(expr.value)
        elif isinstance(written, str) and written in compiler.scope.identifiers and written not in bound:
            is_taken = (compiler.types.given, compiler.scope.reserved)
            self.later(lambda: None if any(written in names for names in is_taken) else check(written))
        return formula.function

    def number(self, key: str, default: PackData = None) -> Callable[[Table], int]:
        """A whole number, rounded down."""
        return self._typed(key, default, values.whole_number, Tag.NUMBER)

    def player(self, key: str, default: PackData = "me") -> Callable[[Table], int]:
        return self._typed(key, default, values.player, Tag.PLAYER)

    def players(self, key: str, default: PackData = None) -> Callable[[Table], tuple[int, ...]]:
        return self._typed(key, default, values.player, Tag.PLAYER | Tag.LIST)

    def holder(self, key: str, default: PackData = "me") -> Callable[[Table], Holder]:
        """A player, a store or a deck."""
        return self._typed(key, default, values.holder, Tag.HOLDER)

    def account(self, key: str, default: PackData = "me") -> Callable[[Table], Holder]:
        """A player or a store."""
        return self._typed(key, default, values.account, Tag.ACCOUNT)

    def deck(self, key: str, default: PackData = None) -> Callable[[Table], str]:
        return self._typed(key, default, values.deck, Tag.DECK)

    def optional_deck(self, key: str) -> Callable[[Table], str | None]:
        return self.deck(key) if key in self.arguments else lambda table: None

    def decks(self, key: str, default: PackData = "decks") -> Callable[[Table], tuple[str, ...]]:
        return self._typed(key, default, values.deck, Tag.DECK | Tag.LIST)

    def square(self, key: str, default: PackData = None) -> Callable[[Table], str | None]:
        """A square's id, or None where the formula gives `none`."""
        return self._typed(key, default, values.square_or_none, Tag.SQUARE)

    def squares(self, key: str, default: PackData = "squares") -> Callable[[Table], tuple[str, ...]]:
        return self._typed(key, default, values.square, Tag.SQUARE | Tag.LIST)

    def card(self, key: str, default: PackData = None) -> Callable[[Table], str | None]:
        """A card's ref, or None where the formula gives `none`."""
        return self._typed(key, default, values.card, Tag.CARD)

    def cards(self, key: str, default: PackData = None) -> Callable[[Table], tuple[str, ...]]:
        return self._typed(key, default, values.card, Tag.CARD | Tag.LIST)

    def blanks(self, text: Text, key: str | None = None) -> Callable[[Table], dict[str, PackData]]:
        """The values of a text's `{formula}` blanks, ready for `Words.value`."""
        return self._shown({source: self._formula(source, self._at(key)) for source in _blanks_in(text)})

    def _shown(self, formulas: Mapping[str, CompiledFormula]) -> Callable[[Table], dict[str, PackData]]:
        types = self._compiler.types

        def shown(value: PackData, term: FormulaNode, table: Table) -> PackData:
            if isinstance(value, tuple):
                table.spend(len(value))
                return [shown(item, term, table) for item in value]
            is_seat = type(value) is int and 0 <= value < len(table.players) and types.is_player(term.expr, term)
            return {"seat": value} if is_seat else value

        return lambda table: {source: shown(one.function(table), one.term, table) for source, one in formulas.items()}

    # Names, effects, steps and moves

    def gives(self, name: str, key: str | None = None, player: bool = False) -> str:
        """Declares a name that the primitive sets in `table.state.locals`; the argument `key` can replace it."""
        return self._gives(Assignment(name, self._at(key or name), Type(Tag.PLAYER) if player else UNKNOWN), key)

    def _gives(self, assignment: Assignment, key: str | None) -> str:
        if key and key in self.arguments:
            assignment = assignment._replace(name=str(self.arguments[key]))
        self._compiler.check_name(assignment.name, assignment.path)
        self._compiler.assign(assignment, self._use)
        return assignment.name

    def needs(self, name: str) -> None:
        """Requires that some effect of the pack gives this name."""
        self.later(lambda: self.known(name, "variable", name, {*self._compiler.types.given, *self.rules.variables}))

    def names_players(self, key: str) -> bool:
        """Whether an argument is a player or a list of players, as far as the effects read so far can tell."""
        term = FormulaNode(parse_formula(self.arguments.get(key), self._compiler.scope, Faults(), ()), ())
        return self._compiler.types.is_player(term.expr, term)

    def effects(self, key: str) -> Block:
        """A list of effects, for `table.run`."""
        return self._branch(key)

    def _branch(self, key: str, test: FormulaNode | None = None, truth: bool = True) -> Block:
        uses, block = compile_effects(self._compiler, self._primitives, self.arguments.get(key), self._at(key))
        self._use.branches.append(Branch(uses, test, truth))
        return block

    @cached_property
    def _origin(self) -> Location:
        return self._compiler.origin(self._path, self._use)

    def step(self, function: Compiled) -> Step:
        """Numbers a function, for `table.push`, `ask`, `chance`, `with_top` or `show`. It serves as a decorator."""
        return self._compiler.step(function, self._origin)

    def offers(self, moves: Iterable[str]) -> None:
        """Declares the ids of all the moves that the primitive can offer."""
        self._compiler.program.moves.update(dict.fromkeys(moves))

    def once(self, key: str, make: Callable[[], _Shared]) -> _Shared:
        """What `make` returned the first time that any effect of this pack asked for `key`."""
        shared = self._compiler.shared
        if key not in shared:
            shared[key] = make()
        found: _Shared = shared[key]
        return found

    def later(self, check: Callable[[], object]) -> None:
        """Runs a check once every effect of the pack is compiled."""
        self._compiler.deferred.append(check)


def _blanks_in(text: Text) -> Iterable[str]:
    return dict.fromkeys(blank for wording in wordings(text) for blank in BLANK.findall(wording))


class BuiltinEffect(Effect):
    """What boardkit's own primitives can tell the tree, beyond what is promised to plugins."""

    @property
    def node(self) -> EffectNode:
        return self._use

    @property
    def program(self) -> Program:
        return self._compiler.program

    @property
    def compiler(self) -> Compiler:
        return self._compiler

    def items(self, key: str) -> list[BuiltinEffect]:
        """Like `part`, for each mapping of a list."""
        listed = enumerate(self.arguments.get(key, ()))
        return [
            BuiltinEffect(self._compiler, self._primitives, self._use, one, (*self._path, key, at))
            for at, one in listed
        ]

    def at(self, key: str) -> BuiltinEffect:
        """An effect with no arguments at that key's line, whose defaults are read in their place."""
        return BuiltinEffect(self._compiler, self._primitives, self._use, {}, (*self._path, key))

    def origin_of(self, key: str) -> Location:
        return self._compiler.origin(self._at(key))

    def be_strict(self) -> None:
        """Makes a value of the wrong type an error. For a primitive that no pack has got away with misusing."""
        self._strict = True

    def typed(self, key: str, default: PackData, read: values.Reader, wanted: Tag, bound: Bound = ()) -> Compiled:
        return self._typed(key, default, read, wanted, bound)

    def pieces(self, key: str, default: PackData = None) -> Callable[[Table], tuple[str, ...]]:
        if not self.rules.pieces:
            self.fault(None, MESSAGES("no_pieces"))
        return self._typed(key, default, values.piece, Tag.PIECE | Tag.LIST)

    def zones(self, key: str) -> Callable[[Table], tuple[str, ...]]:
        return self._typed(key, None, values.zone, Tag.STORE | Tag.LIST)

    def warn(self, key: str | None, message: Phrase) -> None:
        self._compiler.faults.warnings.append(Fault(message, self._at(key), warning=True))

    def names(
        self,
        name: str,
        value: Tag | Type | Compiled,
        key: str | None = None,
        *,
        item: bool = False,
        none_if: str | None = None,
    ) -> str:
        """Like `gives`, for a value of a sort, or for what a formula gives, or for one `item` of that."""
        typed = Type(value, None) if isinstance(value, Tag) else value if isinstance(value, Type) else node_of(value)
        return self._gives(Assignment(name, self._at(key or name), typed, item, none_if=none_if), key)

    def sets(self, key: str, name: str, value: Tag | Compiled, declares: bool) -> None:
        """Declares that the argument `key` assigns to a variable, or to a name of the author's choosing."""
        assignment = Assignment(
            name, self._at(key), Type(value) if isinstance(value, Tag) else node_of(value), is_written=True
        )
        if name in self.rules.variables:
            self._compiler.assign(assignment, self._use)
        elif declares:
            self._gives(assignment, None)
        else:
            # Adding to a misspelt variable would otherwise count for one turn and be lost, in silence.
            self.needs(name)
            self._use.assignments.append(assignment._replace(is_written=False))

    def branch(self, key: str, test: Compiled, truth: bool = True) -> Block:
        """Like `effects`, for those that run only if a test comes out one way."""
        return self._branch(key, node_of(test), truth)

    def label(self, key: str) -> Callable[[Table], dict[str, PackData]]:
        """Like `blanks`, but braces that hold no formula are only doubtful, and are shown as they stand."""
        formulas: dict[str, CompiledFormula] = {}

        def read(source: str) -> None:
            faults, path = Faults(), self._at(key)
            term = FormulaNode(parse_formula(source, self._compiler.scope, faults, path), path)
            if faults.found or self._compiler.unknown_names(term):
                self.warn(key, MESSAGES("label_not_formula", text=source[:80]))
            else:
                formulas[source] = self._compiler.formula(term, self._use)

        for source in _blanks_in(self.arguments.get(key, "")):
            self.later(lambda source=source: read(source))  # type: ignore[misc]
        return self._shown(formulas)


def compile_effects(
    compiler: Compiler, primitives: Mapping[str, Primitive], written: PackData, path: DataPath
) -> tuple[tuple[EffectNode, ...], Block]:
    """Reads a list of effects. This is the one place that knows how an effect is written."""
    uses, steps = [], []
    for index, one in enumerate(written if isinstance(written, list) else [] if written is None else [written]):
        at: DataPath = (*path, index)
        if isinstance(one, str) or "if" in one:
            name, arguments = (one, {}) if isinstance(one, str) else ("if", one)
        else:
            [(name, arguments)] = one.items()
            at = (*at, name)
        if not compiler.faults.known((*path, index), "primitive", name, primitives):
            continue
        found = primitives[name]
        use = EffectNode(name, at, _aspects(found.reads), _aspects(found.changes), None in (found.reads, found.changes))
        uses.append(use)
        compiler.tree.effects.append(use)
        main = None if isinstance(arguments, Mapping) else found.schema.get("x-main")
        effect = BuiltinEffect(compiler, primitives, use, {main: arguments} if main else arguments, at, main)
        steps.append(compiler.step(found.build(effect), effect._origin, use.formulas))
        # `Table.move_card` sees to a goal on cards, and only if one really moves.
        if (
            (use.changes | (GamePart.NAMES if use.assignments else GamePart.NOTHING))
            & compiler.goal_reads
            & ~GamePart.CARDS
        ):
            steps.append(CHECK_GOAL)
    if (count := len(steps)) > _MANY_EFFECTS:
        steps.insert(0, compiler.step(lambda table, _: table.spend(count), compiler.origin(path)))
    return tuple(uses), tuple((step, None) for step in reversed(steps))
