"""What stays the same throughout one game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from boardkit.components.randomness import key_of, picks
from boardkit.engine.model import Material, OptionValue, PieceSet
from boardkit.engine.players import DEFAULT_SKILL, Player
from boardkit.engine.program import Program, Sides
from boardkit.errors import SetupError
from boardkit.text.catalogs import ENGINE as MESSAGES
from boardkit.text.locales import CODE

_RUNS_KEPT = 16


def checked_lang(lang: str) -> str:
    """A language's code, as a save can hold it."""
    if not isinstance(lang, str) or not CODE.fullmatch(lang):
        raise SetupError(MESSAGES("setup.lang", value=repr(lang)[:40]))
    return lang


class _Keys(dict[str, int]):
    """The key of each source of chance, made when it is first used."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def __missing__(self, source: str) -> int:
        key = self[source] = key_of(self.seed, source)
        return key


class _Runs(dict[int, bytes]):
    """Which face of a die comes up at each count, in runs of 64."""

    __slots__ = ("faces", "key")

    def __init__(self, key: int, faces: int) -> None:
        self.key, self.faces = key, faces

    def __missing__(self, run: int) -> bytes:
        if len(self) > _RUNS_KEPT:
            self.clear()
        found = self[run] = picks(self.key, run << 6, self.faces)
        return found


class _Throws(dict[str, _Runs]):
    """By `FACES SOURCE`."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def __missing__(self, name: str) -> _Runs:
        faces, _, source = name.partition(" ")
        runs = self[name] = _Runs(key_of(self.seed, source), int(faces))
        return runs


@cache
def _each_alone(seats: int) -> Sides:
    return tuple((seat,) for seat in range(seats))


@dataclass(slots=True)
class GameConfig:
    rules: Material
    program: Program
    players: tuple[Player, ...]
    options: Mapping[str, OptionValue]
    seed: int
    lang: str
    imagined: bool = False
    """Whether the game is only in a bot's mind."""
    keys: Mapping[str, int] = field(init=False)
    throws: Mapping[str, Mapping[int, bytes]] = field(init=False)
    pieces: PieceSet = field(init=False)
    sides: Sides = field(init=False)

    def __post_init__(self) -> None:
        self.keys, self.throws = _Keys(self.seed), _Throws(self.seed)
        self.pieces = self.rules.piece_sets[len(self.players)]
        self.sides = _each_alone(len(self.players))
        if self.program.sides is not None:
            self.sides = self.program.sides(self)

    def imagine(self, seed: int) -> GameConfig:
        """The set-up of a game that a bot thinks through, in which chance settles every challenge."""
        players = tuple([one if one.skill is not None else replace(one, skill=DEFAULT_SKILL) for one in self.players])
        return GameConfig(self.rules, self.program, players, self.options, seed, self.lang, imagined=True)
