"""Keeping some dice, and throwing the others again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple, cast

from boardkit.engine import limits
from boardkit.engine.model import DiceSpec, Seat, Value
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, Effect, compiler_of, gives, node_of
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.dice import Faces, dice_of, roll_value
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import items
from boardkit.rules.queries import constant
from boardkit.rules.words import Prompt, Words

# Moves must be declared at load. If a roll's count is only known in play, allow for at least this many dice.
_ASSUMED_DICE_COUNT = 6


class Keeping(NamedTuple):
    """The data of an open decision about which dice to keep."""

    seat: Seat
    dice: str
    faces: Faces
    throws_left: int


STOP = "keep:all"


def in_order(dice: DiceSpec, faces: Iterable[int | str]) -> Faces:
    return tuple(sorted(faces, key=face_order(dice.faces).__getitem__))


@lru_cache(maxsize=64)
def face_order(sides: Faces) -> Mapping[int | str, tuple[int, int]]:
    """Numbers sort by value, and come before the other faces, which keep the die's own order."""
    return {face: (0, face) if type(face) is int else (1, sides.index(face)) for face in sides}


def dice_names(dice: DiceSpec, faces: Faces) -> dict[str, Value]:
    numbers_only = all(type(face) is int for face in dice.faces)
    return {"faces": faces, "roll": roll_value(faces, numbers_only)}


def keep_move(kept: Iterable[int | str]) -> str:
    return "keep:" + ",".join(map(str, kept))


@lru_cache(maxsize=4096)
def ways_to_keep(faces: Faces) -> Mapping[str, Faces]:
    """Every distinct subset of these sorted dice, except all of them, by the id of the move that keeps it."""
    parts: list[Faces] = [()]
    for face, count in Counter(faces).items():
        parts = [part + (face,) * kept for part in parts for kept in range(count + 1)]
    return {keep_move(part): part for part in sorted(parts[:-1], key=len)}


@builtin("reroll", strict=True)
def reroll(effect: Effect) -> Action:
    dice, player, times = dice_of(effect), effect.player("player"), effect.number("times", 1)
    shown, question = compiler_of(effect).types.of_value(dice.faces), prompt_of(effect, "ask.keep")
    numbers_only, source = all(isinstance(face, int) for face in dice.faces), f"dice:{dice.id}"
    allowed = effect.test("where", bound={"kept": shown}) if "where" in effect.arguments else None
    gives(effect, "roll", shown.item if numbers_only else shown)
    gives(effect, "faces", shown)
    node_of(effect).names_read.append("faces")
    most = 0

    def declare_moves() -> None:
        nonlocal most
        counts = [
            constant(node.throw[1].expr)
            for node in compiler_of(effect).tree.effects
            if node.throw and node.throw[0] == dice.id
        ]
        most = max(
            [count if type(count) is int else max(dice.count, _ASSUMED_DICE_COUNT) for count in counts], default=0
        )
        sides = in_order(dice, set(dice.faces))
        if not counts:
            effect.fault(None, MESSAGES("nothing_to_reroll", name=dice.id))
        elif most > 0 and comb(len(sides) + most - 1, len(sides)) > limits.BIDS:
            effect.fault(None, MESSAGES("too_many_choices", limit=limits.BIDS))
        else:
            parts = (part for size in range(most) for part in combinations_with_replacement(sides, size))
            effect.once(f"keep {dice.id}", lambda: effect.offers([STOP, *map(keep_move, parts)]))

    def may_keep(table: Table, kept: Faces) -> object:
        table.spend(10)
        table.bound["kept"] = kept
        return allowed is None or allowed(table)

    def offer(table: Table, keeping: Keeping) -> None:
        faces = keeping.faces
        table.state.locals.update(dice_names(dice, faces))
        if keeping.throws_left > 0:
            ways = ways_to_keep(faces)
            moves = tuple(ways if allowed is None else [move for move, kept in ways.items() if may_keep(table, kept)])
            if moves:
                table.ask(keeping.seat, "keep", (STOP, *moves), answered, keeping, prompt)

    @effect.step
    def prompt(table: Table, keeping: Keeping, words: Words) -> Prompt:
        def spelt(faces: Iterable[int | str]) -> str:
            return " ".join(words.face(dice.id, face) for face in faces)

        moves: dict[str, dict[str, object]] = {
            STOP: {"label": words.say("dice.keep.all"), "dice": dice.id, "faces": list(keeping.faces)}
        }
        for move, kept in ways_to_keep(keeping.faces).items():
            label = words.say("dice.keep" if kept else "dice.keep.none", faces=spelt(kept))
            moves[move] = {"label": label, "dice": dice.id, "faces": list(kept)}
        details = [words.say("ask.keep.dice", faces=spelt(keeping.faces), throws=keeping.throws_left)]
        return Prompt(question(table, words), details, moves)

    @effect.step
    def answered(table: Table, keeping: Keeping, move: str) -> None:
        if move != STOP:
            seat, _, faces, left = keeping
            # Clear the old roll, so that two throws which keep the same dice give the same position.
            table.state.locals.update(faces=None, roll=None)
            kept = ways_to_keep(faces)[move]
            if thrown := table._roll_dice_in_one_call(source, dice.faces, len(faces) - len(kept)):
                fall(table, (seat, len(faces), kept, thrown[:-1], left - 1), thrown[-1])
            else:
                table.chance(source, dice.faces, fallen, (seat, len(faces), kept, (), left - 1))

    def fall(table: Table, throw: tuple[Seat, int, Faces, Faces, int], face: int | str) -> None:
        seat, count, kept, thrown, left = throw
        thrown = in_order(dice, (*thrown, face))
        if len(kept) + len(thrown) < count:
            table.chance(source, dice.faces, fallen, (seat, count, kept, thrown, left))
        else:
            table.events.append({"type": "roll", "seat": seat, "dice": dice.id, "faces": [*thrown], "kept": [*kept]})
            offer(table, Keeping(seat, dice.id, in_order(dice, kept + thrown), left))

    fallen = effect.step(fall)

    def start(table: Table, _: None) -> None:
        faces = cast(Faces, items(table.state.locals.get("faces")))
        if not faces or not set(faces) <= set(dice.faces):
            raise RuleError(MESSAGES("nothing_to_reroll", name=dice.id))
        if len(faces) > most:
            raise RuleError(MESSAGES("too_many_to_keep", limit=most))
        offer(table, Keeping(player(table), dice.id, in_order(dice, faces), times(table)))

    effect.later(declare_moves)
    return start
