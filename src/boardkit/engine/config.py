"""What stays the same throughout one game: its rules, players, options and seed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from boardkit.components.randomness import key_of
from boardkit.engine.model import Material, OptionValue, PieceSet, Seat
from boardkit.engine.model.pieces import PieceFinder
from boardkit.engine.players import DEFAULT_SKILL, Player
from boardkit.engine.program import Program, Sides
from boardkit.engine.turn_order import all_seats
from boardkit.errors import SetupError
from boardkit.text.catalogs import ENGINE as MESSAGES
from boardkit.text.locales import CODE


def checked_lang(lang: str) -> str:
    """Returns a language code, or raises `SetupError` if it is malformed and so could not be saved."""
    if not isinstance(lang, str) or not CODE.fullmatch(lang):
        raise SetupError(MESSAGES("setup.lang", value=repr(lang)[:40]))
    return lang


class _RandomKeys(dict[str, int]):
    """The random key of each source of chance, derived from the seed on first use."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def __missing__(self, source: str) -> int:
        key = self[source] = key_of(self.seed, source)
        return key


@cache
def _one_side_per_seat(seats: int) -> Sides:
    return tuple((seat,) for seat in all_seats(seats))


@dataclass(slots=True)
class GameConfig:
    rules: Material
    program: Program
    players: tuple[Player, ...]
    options: Mapping[str, OptionValue]
    seed: int
    lang: str
    imagined: bool = False
    """Whether this is a hypothetical game that a bot plays while it searches."""
    seats: tuple[Seat, ...] = field(init=False)
    keys: Mapping[str, int] = field(init=False)
    throws: dict[str, tuple[int, tuple[int | str, ...]]] = field(init=False)
    """For each die, a cached run of its faces, after the count of the first throw in that run."""
    pieces: PieceSet = field(init=False)
    sides: Sides = field(init=False)
    piece_finders: list[tuple[PieceFinder, PieceFinder]] = field(init=False)
    """For each seat, a finder for the pieces of its side and one for its rivals'."""
    _imagined: GameConfig | None = field(init=False, default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.seats = all_seats(len(self.players))
        self.keys = _RandomKeys(self.seed)
        self.throws = {}
        self.pieces = self.rules.piece_sets[len(self.players)]
        self.sides = _one_side_per_seat(len(self.players))
        if self.program.sides is not None:
            self.sides = self.program.sides(self)
        self.piece_finders = list(map(self.pieces.finders, self.sides))

    def imagine(self, seed: int) -> GameConfig:
        """The config for a bot's hypothetical game. Everybody gets a skill, so that chance settles every challenge."""
        if self._imagined is not None and self._imagined.seed == seed:
            return self._imagined
        players = [replace(player, skill=DEFAULT_SKILL) if player.skill is None else player for player in self.players]
        self._imagined = imagined = GameConfig(
            self.rules, self.program, tuple(players), self.options, seed, self.lang, imagined=True
        )
        return imagined
