"""Moves that are too many to list, and are typed: the dice to keep, or a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from boardkit.apps.cli.terminal.moves import MoveFacts
from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.prompts import Refused
from boardkit.apps.cli.terminal.wording import Wording
from boardkit.rules.effects.rerolls import STOP
from boardkit.text import fold

Parser = tuple[str, Callable[[str], str]]
"""A hint that tells the player what to type, and a function that parses their input into a move's id."""


def dice_to_keep(moves: Sequence[MoveFacts], material: Palette, say: Wording) -> Parser:
    every = next(move for move in moves if move["id"] == STOP)
    die = material.rules.dice[every["dice"]]

    def spelt(faces: Sequence[int | str]) -> str:
        return " ".join(material.style.die_face(die, face).name for face in faces)

    def words(text: str) -> list[str]:
        """Splits the input into sorted die faces. One-character faces need no separator, as in "335"."""
        found = [fold(word) or word for word in re.split(r"[\s,;+]+", text) if word]
        return sorted("".join(found) if all(len(spelt([face])) == 1 for face in die.faces) else found)

    example = next((move for move in reversed(moves) if len(move["faces"]) == 2), every)
    how = say("keep.how", example=spelt(example["faces"]))

    def parse(typed: str) -> str:
        for move in moves:
            if words(typed) and words(typed) == words(spelt(move["faces"])):
                return str(move["id"])
        for key, faces in (("keep.all", every["faces"]), ("keep.none", [])):
            if fold(typed) in say.in_all_languages(key):
                for move in moves:
                    if move["faces"] == faces:
                        return str(move["id"])
        raise Refused(f"{say('keep.refused')} {how}")

    return how, parse


def a_number(moves: Sequence[MoveFacts], say: Wording) -> Parser:
    numbers = {str(move["number"]): str(move["id"]) for move in moves}
    low, second, *_, high = numbers
    step = int(second) - int(low)
    how = say("number.range" if step == 1 else "number.steps", low=low, high=high, step=step)

    def parse(typed: str) -> str:
        number = re.sub(r"\s", "", typed).replace("−", "-")
        if number not in numbers:
            raise Refused(how)
        return numbers[number]

    return how, parse
