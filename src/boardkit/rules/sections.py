"""Compiles every list of effects and every formula of a resolved pack."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from itertools import groupby
from operator import or_

from boardkit.engine.config import GameConfig
from boardkit.engine.goals import as_seat, wanted_by
from boardkit.engine.model import PackData
from boardkit.engine.program import Block, Goal, Sides, SquareEffects
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.errors import DataPath
from boardkit.rules import queries
from boardkit.rules.compiler import Compiler
from boardkit.rules.effect import BuiltinEffect, Primitive, compile_effects
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import node_of
from boardkit.rules.tree import Assignment, EffectNode, Field, Name, SquareNodes
from boardkit.rules.types import GamePart, Type

# The keys under which primitives tell, through `Effect.once`, when kept cards can be played.
BEFORE_ROLL, PENALTIES = "before_roll", "penalties"
_OCCASIONS = ("effects", "on_pass", "on_stop")


def compile_rules(compiler: Compiler, primitives: Mapping[str, Primitive]) -> BuiltinEffect:
    """Fills in the tree and the program. It returns the pack as an effect, from which bots read their formulas."""
    data, tree, program = compiler.data, compiler.tree, compiler.program
    pack = BuiltinEffect(compiler, primitives, EffectNode("", ()), data, ())

    def effects(entry: Mapping[str, PackData], key: str, path: DataPath = ()) -> tuple[tuple[EffectNode, ...], Block]:
        return compile_effects(compiler, primitives, entry.get(key), (*path, key))

    kinds = data.get("kinds", {})
    compiler.types.visits_squares = any("on_pass" in kind or "on_stop" in kind for kind in kinds.values())
    compiler.types.visits_squares |= bool(compiler.rules.pieces)
    if data.get("goal"):
        program.goal = _goal(pack.part("goal"))
    for name, parameters in compiler.parameters.items():
        for index, parameter in enumerate(parameters):
            compiler.check_name(parameter, ("procedures", name, "with", index))
            compiler.assign(Assignment(parameter, (), Type()), pack.node)
    tree.setup, program.setup = effects(data, "setup")
    tree.turn, program.turn = effects(data, "turn")
    tree.after_turn, program.after_turn = effects(data, "after_turn")
    if not data.get("turn"):
        compiler.faults.report((), "no_turn")
    by_kind = {name: [effects(kind, key, ("kinds", name)) for key in _OCCASIONS] for name, kind in kinds.items()}
    for square in compiler.rules.squares.values():
        on_land, *others = by_kind.get(square.kind, [((), ())] * len(_OCCASIONS))
        if "effects" in square.fields:
            on_land = effects(square.fields, "effects", ("board", "squares", square.number))
        uses, blocks = zip(on_land, *others, strict=True)
        tree.squares[square.id], program.square_effects[square.id] = SquareNodes(*uses), SquareEffects(*blocks)
    for deck, entry in data.get("decks", {}).items():
        for index, card in enumerate(entry.get("cards", ())):
            if "effects" in card:
                ref = f"{deck}/{card['id']}"
                tree.cards[ref], program.card_effects[ref] = effects(card, "effects", ("decks", deck, "cards", index))
    for name, procedure in data.get("procedures", {}).items():
        tree.procedures[name], program.procedures[name] = effects(procedure, "effects", ("procedures", name))
    program.stuck = pack.test("stuck") if "stuck" in data else None
    program.clock = pack.number("clock") if "clock" in data else None
    program.sections = {section: compiler.origin((section,)) for section in ("stuck", "clock", "goal", "team")}
    program.sides = _teams(pack) if "team" in data else None
    compiler.deferred.append(lambda: _check_kept_cards(compiler))
    return pack


def _teams(pack: BuiltinEffect) -> Callable[[GameConfig], Sides]:
    """They are worked out before the set-up, so they are the same throughout a game."""
    team, known = pack.formula("team"), dict[tuple[PackData, ...], Sides]()
    for part in node_of(team).expr.walk():
        name = part.name if isinstance(part, Name | Field) else None
        if name in pack.rules.variables or queries.reads(part) & (GamePart.PAWNS | GamePart.CASH | GamePart.CARDS):
            pack.fault("team", MESSAGES("teams_are_fixed"))
            break

    def sides(config: GameConfig) -> Sides:
        key = (*(player.age for player in config.players), *config.options.values())
        if key not in known:
            seats = range(len(config.players))
            table = Runner(config, State(config.rules, len(seats)))
            with table.blaming(config.program.sections["team"]):
                teams = [as_seat(table, seat, team) for seat in seats]
            known[key] = tuple(
                (seat,) if teams[seat] is None else tuple(other for other in seats if teams[other] == teams[seat])
                for seat in seats
            )
        return known[key]

    return sides


def _goal(goal: BuiltinEffect) -> Goal:
    compiler, cards = goal.compiler, goal.rules.goal_cards
    if cards is not None:
        lists = {name for deck in goal.rules.decks.values() for name, sort in deck.fields.items() if sort == "cards"}
        goal.known("collect", "card_list", cards.collect, lists)
    when = goal.test("when") if "when" in goal.arguments else None
    card = goal.card("card") if cards else None
    reads = reduce(or_, (queries.reads(node_of(one).expr) for one in (when, card) if one), GamePart.NOTHING)
    # An id reads as a name of the turn, which it seldom is.
    if when is None:
        reads &= ~GamePart.NAMES
    compiler.goal_reads = reads
    compiler.tree.goal = node_of(when or card) if when or card else None
    listing = [one for one in goal.rules.cards.values() if cards and cards.collect in one.fields]
    fewest = min((wanted_by(goal.rules, one)[1] for one in listing), default=0)
    return Goal(
        when, card, bool(cards or reads & GamePart.CARDS), bool(reads & (GamePart.TURNS | GamePart.ROUND)), fewest
    )


def _check_kept_cards(compiler: Compiler) -> None:
    """Finds those that wait for an occasion which never comes."""
    for deck, cards in groupby(compiler.rules.cards.values(), lambda card: card.deck):
        for index, card in enumerate(cards):
            path = ("decks", deck, "cards", index, "keep")
            if card.before_roll and BEFORE_ROLL not in compiler.shared:
                compiler.faults.report((*path, "before_roll"), "never_played")
            for at, name in enumerate(card.against):
                compiler.faults.known((*path, "against", at), "penalty", name, compiler.shared.get(PENALTIES, ()))
