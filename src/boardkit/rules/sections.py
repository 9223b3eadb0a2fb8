"""Compiles each section of a resolved pack that holds rules: the turn, squares, cards, procedures, goal and teams."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from itertools import groupby
from operator import or_

from boardkit.engine.config import GameConfig
from boardkit.engine.goals import as_seat
from boardkit.engine.model import PackData
from boardkit.engine.program import Block, Goal, Sides, SquareEffects
from boardkit.engine.runner import Runner
from boardkit.engine.state import State
from boardkit.errors import DataPath
from boardkit.rules import queries
from boardkit.rules.compiler import Compiler
from boardkit.rules.effect import Effect, Primitive, compile_effects, compiler_of, node_of, typed
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.formulas.values import numeric
from boardkit.rules.house_rules import house_effects, in_sequence
from boardkit.rules.tree import Assignment, EffectNode, Field, Name, SquareNodes
from boardkit.rules.types import GamePart, Tag, Type

# Under these keys of `Effect.once`, primitives record the occasions on which kept cards can be played.
BEFORE_ROLL, PENALTIES = "before_roll", "penalties"
_KEYS_OF_SQUARE_EFFECTS = ("effects", "on_pass", "on_stop")


def compile_rules(compiler: Compiler, primitives: Mapping[str, Primitive]) -> Effect:
    """Fills in the tree and the program. Returns the whole pack as an `Effect`, from which its bots are compiled."""
    data, tree, program = compiler.data, compiler.tree, compiler.program
    pack = Effect(compiler, primitives, EffectNode(()), data, ())

    def effects(entry: Mapping[str, PackData], key: str, path: DataPath = ()) -> tuple[tuple[EffectNode, ...], Block]:
        return compile_effects(pack, entry.get(key), (*path, key))

    kinds = data.get("kinds", {})
    compiler.types.visits_squares = any("on_pass" in kind or "on_stop" in kind for kind in kinds.values())
    compiler.types.visits_squares |= bool(compiler.rules.pieces)
    if data.get("goal"):
        program.goal = _compile_goal(pack.part("goal"))
    for name, parameters in compiler.parameters.items():
        for index, parameter in enumerate(parameters):
            compiler.check_name(parameter, ("procedures", name, "with", index))
            compiler.assign(Assignment(parameter, (), Type()), node_of(pack))
    tree.setup, program.setup = in_sequence(effects(data, "setup"), house_effects(pack, "setup"))
    tree.turn, program.turn = in_sequence(house_effects(pack, "before_turn"), effects(data, "turn"))
    own, program.after_turn = effects(data, "after_turn")
    added, program.house_after_turn = house_effects(pack, "after_turn")
    tree.after_turn = added + own
    if not data.get("turn"):
        compiler.faults.report((), "no_turn")
    by_kind = {
        name: [effects(kind, key, ("kinds", name)) for key in _KEYS_OF_SQUARE_EFFECTS] for name, kind in kinds.items()
    }
    for square in compiler.rules.squares.values():
        on_land, *others = by_kind.get(square.kind, [((), ())] * len(_KEYS_OF_SQUARE_EFFECTS))
        if square.has_own_effects:
            on_land = effects(square.fields, "effects", ("board", "squares", square.number))
        nodes, blocks = zip(on_land, *others, strict=True)
        tree.squares[square.id], program.square_effects[square.id] = SquareNodes(*nodes), SquareEffects(*blocks)
    for deck, entry in data.get("decks", {}).items():
        for index, card in enumerate(entry.get("cards", ())):
            if "effects" in card:
                ref = f"{deck}/{card['id']}"
                tree.cards[ref], program.card_effects[ref] = effects(card, "effects", ("decks", deck, "cards", index))
    for name, procedure in data.get("procedures", {}).items():
        tree.procedures[name], program.procedures[name] = effects(procedure, "effects", ("procedures", name))
    program.stuck = pack.test("stuck") if "stuck" in data else None
    program.clock = pack.number("clock") if "clock" in data else None
    if "payoff" in data:
        ending = {"won": Type(Tag.FLAG), "winners": Type(Tag.PLAYER | Tag.LIST)}
        program.payoff = typed(pack, "payoff", None, lambda value, rules, seats: numeric(value), Tag.NUMBER, ending)
    program.sections = {
        section: compiler.location((section,)) for section in ("stuck", "clock", "goal", "team", "payoff")
    }
    program.sides = _compile_teams(pack) if "team" in data else None
    compiler.deferred.append(lambda: _check_kept_cards(compiler))
    return pack


def _compile_teams(pack: Effect) -> Callable[[GameConfig], Sides]:
    """Teams are worked out once, before the set-up, so their formula may not read anything that changes in play."""
    team, known = pack.formula("team"), dict[tuple[object, ...], Sides]()
    for part in formula_node(team).expr.walk():
        name = part.name if isinstance(part, Name | Field) else None
        if name in pack.rules.variables or queries.reads(part) & (GamePart.PAWNS | GamePart.CASH | GamePart.CARDS):
            pack.fault("team", MESSAGES("teams_are_fixed"))
            break

    def sides(config: GameConfig) -> Sides:
        key = (*(player.age for player in config.players), *config.options.values())
        if key not in known:
            seats = config.seats
            table = Runner(config, State(config.rules, len(seats)))
            with table.locating_errors(config.program.sections["team"]):
                teams = [as_seat(table, seat, team) for seat in seats]
            known[key] = tuple(
                (seat,) if teams[seat] is None else tuple(other for other in seats if teams[other] == teams[seat])
                for seat in seats
            )
        return known[key]

    return sides


def _compile_goal(goal: Effect) -> Goal:
    compiler, cards = compiler_of(goal), goal.rules.goal_cards
    if cards is not None:
        lists = {name for deck in goal.rules.decks.values() for name, tags in deck.fields.items() if tags == "cards"}
        goal.known("collect", "card_list", cards.collect, lists)
    when = goal.test("when") if "when" in goal.arguments else None
    card = goal.card("card") if cards else None
    reads = reduce(or_, (queries.reads(formula_node(one).expr) for one in (when, card) if one), GamePart.NOTHING)
    # A bare id in `card`, such as a deck's, is parsed as a turn's name. It almost never is one, so do not check
    # the goal after every effect that sets a name.
    if when is None:
        reads &= ~GamePart.NAMES
    compiler.goal_reads = reads
    compiler.tree.goal = formula_node(main) if (main := when or card) else None
    if when and not cards and not goal.rules.box.plugins:
        compiler.program.goal_needs_homecoming = queries.reads_only_homes(formula_node(when).expr)
    fewest = min((one.need for one in goal.rules.cards.values() if one.collect is not None), default=0)
    return Goal(
        when, card, bool(cards or reads & GamePart.CARDS), bool(reads & (GamePart.TURNS | GamePart.ROUND)), fewest
    )


def _check_kept_cards(compiler: Compiler) -> None:
    """Reports each kept card that can never be played, because no rule offers the occasion that it waits for."""
    for deck, cards in groupby(compiler.rules.cards.values(), lambda card: card.deck):
        for index, card in enumerate(cards):
            path = ("decks", deck, "cards", index, "keep")
            if card.before_roll and BEFORE_ROLL not in compiler.shared:
                compiler.faults.report((*path, "before_roll"), "never_played")
            for at, name in enumerate(card.against):
                compiler.faults.known((*path, "against", at), "penalty", name, compiler.shared.get(PENALTIES, ()))
