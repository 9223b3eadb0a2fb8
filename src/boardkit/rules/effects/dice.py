"""Rolling dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import TypeAlias, cast

from boardkit.engine import limits
from boardkit.engine.model import DiceSpec, PluginData, Seat, Value
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, compiler_of, gives, node_of
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.options import Options
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.codegen import formula_node
from boardkit.rules.queries import constant
from boardkit.rules.words import Prompt, Words

ROLL = ("roll",)
_DICE_BEFORE_WORK_LIMIT = 10
Faces: TypeAlias = tuple[int | str, ...]
Roller: TypeAlias = Callable[[Table, Seat, int, PluginData], None]


def dice_of(effect: Effect) -> DiceSpec:
    """The dice that an effect names, or else the pack's first."""
    dice = effect.rules.dice
    name = effect.arguments.get("dice", next(iter(dice), None))
    if name is None:
        effect.fault(None, MESSAGES("no_dice"))
    elif effect.known("dice", "dice", name, dice):
        return dice[name]
    return DiceSpec("", None, (1, 2), 1, {})


def roll_value(faces: Faces, numbers_only: bool) -> Value:
    """What the name `roll` holds: the total of numbered dice, or else the one face, or else the list of faces."""
    if numbers_only:
        return sum(cast("tuple[int, ...]", faces))
    return faces[0] if len(faces) == 1 else faces


@lru_cache(maxsize=64)
def _one_throw_per_total(sides: tuple[int, ...], count: int) -> tuple[tuple[Faces, ...], tuple[int, ...]]:
    """For each total of some dice, one throw that gives it, and the number of throws that do."""
    examples: dict[int, Faces] = {0: ()}
    ways = Counter({0: 1})
    for _ in range(count):
        examples = {total + face: (*throw, face) for total, throw in examples.items() for face in sides}
        before, ways = ways, Counter()
        for total, face in product(before, sides):
            ways[total + face] += before[total]
    return tuple(examples.values()), tuple(ways[total] for total in examples)


def roller(effect: Effect, dice: DiceSpec, then: Callable[[Table, Faces, PluginData], None]) -> Roller:
    """Returns `roll(table, seat, count, data)`, which throws each die and then calls `then(table, faces, data)`."""
    source, sides, name = f"dice:{dice.id}", dice.faces, dice.id

    def fall(table: Table, throw: tuple[Seat, int, Faces, PluginData], face: int | str) -> None:
        seat, count, faces, data = throw
        faces += (face,)
        if len(faces) < count:
            table.chance(source, sides, fallen, (seat, count, faces, data))
        else:
            table.events.append({"type": "roll", "seat": seat, "dice": name, "faces": [*faces]})
            then(table, faces, data)

    def roll(table: Table, seat: Seat, count: int, data: PluginData) -> None:
        if not 1 <= count <= _DICE_BEFORE_WORK_LIMIT:
            if not 1 <= count <= limits.DICE_PER_ROLL:
                raise RuleError(MESSAGES("dice_count", count=count, limit=limits.DICE_PER_ROLL))
            table.spend(10 * count)
        if faces := table._roll_dice_in_one_call(source, sides, count):
            table.events.append({"type": "roll", "seat": seat, "dice": name, "faces": [*faces]})
            then(table, faces, data)
        else:
            table.chance(source, sides, fallen, (seat, count, (), data))

    fallen = effect.step(fall)
    return roll


@builtin("roll")
def roll(effect: Effect) -> Action:
    dice, player, always_ask = dice_of(effect), effect.player("player"), effect.arguments.get("ask")
    count = effect.number("count", dice.count)
    shown = compiler_of(effect).types.of_value(dice.faces)
    effect.offers(ROLL)
    numbers_only = all(isinstance(face, int) for face in dice.faces)
    is_one_value = numbers_only or constant(formula_node(count).expr) == 1
    # An action runs before the dice are thrown, so it can still read the names of an earlier roll.
    has_actions = "actions" in effect.arguments
    name = gives(effect, "roll", shown.item if is_one_value else shown, "as", always=not has_actions)
    gives(effect, "faces", shown, always=not has_actions)
    node_of(effect).throw = dice.id, formula_node(count)

    def note(table: Table, faces: Faces, _: None) -> None:
        names = table.state.locals
        names[name] = faces[0] if len(faces) == 1 else roll_value(faces, numbers_only)
        names["faces"] = faces

    throw_each = roller(effect, dice, note)
    noted = effect.step(lambda table, _, faces: note(table, faces, None))

    def throw(table: Table, seat: Seat) -> None:
        number = count(table)
        if table.throws_by_total and numbers_only and 1 < number <= _DICE_BEFORE_WORK_LIMIT:
            throws, weights = _one_throw_per_total(dice.faces, number)
            table.chance(f"dice:{dice.id}", throws, noted, None, weights)
        else:
            throw_each(table, seat, number, None)

    @effect.step
    def asked(table: Table, seat: Seat, move: str) -> None:
        throw(table, seat)

    def ask_or_throw(table: Table, _: None, must_ask: bool | None = always_ask) -> None:
        state, seat = table.state, player(table)
        if must_ask or (must_ask is None and not state.acted):
            if not table.auto_roll:
                table.ask(seat, "roll", ROLL, asked, seat)
                return
            # An automatic roll still counts as a decision, so that bots get the same random numbers either way.
            state.asked += 1
            state.acted = True
            table.work = 0
        throw(table, seat)

    if not has_actions:
        return ask_or_throw
    actions = Options(effect, "actions")
    once = {name for name, action in effect.arguments["actions"].items() if action.get("once")}
    if "roll" in effect.arguments["actions"]:
        effect.part("actions").fault("roll", MESSAGES("name_taken", name="roll"))

    def offer(table: Table, used: tuple[str, ...] | None) -> None:
        seat, moves = player(table), [move for move in actions.open(table) if move not in (used or ())]
        if moves:
            table.ask(seat, "roll", (*ROLL, *moves), acted, (seat, used or ()), prompt)
        else:
            ask_or_throw(table, None, always_ask if used is None else True)

    @effect.step
    def prompt(table: Table, _: PluginData, words: Words) -> Prompt:
        return Prompt(words.say("ask.roll.or_act"), moves=actions.described(table, words))

    @effect.step
    def acted(table: Table, so_far: tuple[Seat, tuple[str, ...]], move: str) -> None:
        seat, used = so_far
        if move in ROLL:
            throw(table, seat)
        else:
            table.push(again, tuple(sorted({*used, move} & once)))
            actions.take(table, seat, move)

    again = effect.step(offer)
    return offer
