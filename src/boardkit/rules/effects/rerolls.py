"""Keeping some dice, and throwing the others again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from boardkit.engine import limits
from boardkit.engine.model import DiceSpec, PackData
from boardkit.engine.table import Table
from boardkit.errors import RuleError
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.effects.dice import dice_of
from boardkit.rules.effects.options import prompt_of
from boardkit.rules.faults import MESSAGES
from boardkit.rules.formulas.values import items
from boardkit.rules.queries import constant
from boardkit.rules.words import Prompt, Words

# How many dice can be kept from a roll whose count is worked out in play, unless the dice say more.
_SOME = 6


class Keeping(NamedTuple):
    """A player may keep some of these dice."""

    seat: int
    dice: str
    faces: tuple[PackData, ...]
    throws_left: int


STOP = "keep:all"


def in_order(dice: DiceSpec, faces: Iterable[PackData]) -> tuple[PackData, ...]:
    return tuple(sorted(faces, key=lambda face: (0, face) if type(face) is int else (1, dice.faces.index(face))))


def dice_names(dice: DiceSpec, faces: tuple[PackData, ...]) -> dict[str, PackData]:
    numbers_only = all(type(face) is int for face in dice.faces)
    return {"faces": faces, "roll": sum(faces) if numbers_only else faces[0] if len(faces) == 1 else faces}


def keep_move(kept: Iterable[PackData]) -> str:
    return "keep:" + ",".join(map(str, kept))


@lru_cache(maxsize=4096)
def ways_to_keep(faces: tuple[PackData, ...]) -> Mapping[str, tuple[PackData, ...]]:
    """Every different part of some sorted dice, short of all, by its move."""
    parts: list[tuple[PackData, ...]] = [()]
    for face, count in Counter(faces).items():
        parts = [part + (face,) * kept for part in parts for kept in range(count + 1)]
    return {keep_move(part): part for part in sorted(parts[:-1], key=len)}


@builtin("reroll", reads="names")
def reroll(effect: BuiltinEffect) -> Action:
    effect.be_strict()
    dice, player, times = dice_of(effect), effect.player("player"), effect.number("times", 1)
    shown, question = effect.compiler.types.of_value(dice.faces), prompt_of(effect, "ask.keep")
    numbers_only, source = all(isinstance(face, int) for face in dice.faces), f"dice:{dice.id}"
    allowed = effect.test("where", bound={"kept": shown}) if "where" in effect.arguments else None
    effect.names("roll", shown.item if numbers_only else shown)
    effect.names("faces", shown)
    most = 0

    def declare_moves() -> None:
        nonlocal most
        counts = [
            constant(use.throw[1].expr) for use in effect.compiler.tree.effects if use.throw and use.throw[0] == dice.id
        ]
        most = max([count if type(count) is int else max(dice.count, _SOME) for count in counts], default=0)
        sides = in_order(dice, set(dice.faces))
        if not counts:
            effect.fault(None, MESSAGES("nothing_to_reroll", name=dice.id))
        elif most > 0 and comb(len(sides) + most - 1, len(sides)) > limits.BIDS:
            effect.fault(None, MESSAGES("too_many_choices", limit=limits.BIDS))
        else:
            parts = (part for size in range(most) for part in combinations_with_replacement(sides, size))
            effect.once(f"keep {dice.id}", lambda: effect.offers([STOP, *map(keep_move, parts)]))

    def may_keep(table: Table, kept: tuple[PackData, ...]) -> PackData:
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
        def spelt(faces: Iterable[PackData]) -> str:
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
            # Forgotten, so that two throws which keep the same dice are one position.
            table.state.locals.update(faces=None, roll=None)
            kept = ways_to_keep(faces)[move]
            table.chance(source, dice.faces, fallen, (seat, len(faces), kept, (), left - 1))

    @effect.step
    def fallen(
        table: Table, throw: tuple[int, int, tuple[PackData, ...], tuple[PackData, ...], int], face: PackData
    ) -> None:
        seat, count, kept, thrown, left = throw
        thrown = in_order(dice, (*thrown, face))
        if len(kept) + len(thrown) < count:
            table.chance(source, dice.faces, fallen, (seat, count, kept, thrown, left))
        else:
            table.events.append({"type": "roll", "seat": seat, "dice": dice.id, "faces": [*thrown], "kept": [*kept]})
            offer(table, Keeping(seat, dice.id, in_order(dice, kept + thrown), left))

    def start(table: Table, _: None) -> None:
        faces = items(table.state.locals.get("faces"))
        if not faces or not set(faces) <= set(dice.faces):
            raise RuleError(MESSAGES("nothing_to_reroll", name=dice.id))
        if len(faces) > most:
            raise RuleError(MESSAGES("too_many_to_keep", limit=most))
        offer(table, Keeping(player(table), dice.id, in_order(dice, faces), times(table)))

    effect.later(declare_moves)
    return start
