"""What stays the same throughout one game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from boardkit.components.luck import key_of
from boardkit.engine.messages import MESSAGES
from boardkit.engine.players import Player
from boardkit.errors import SetupError
from boardkit.locales import CODE

if TYPE_CHECKING:
    from boardkit.engine.pack import Pack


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


@dataclass(slots=True)
class Match:
    pack: Pack
    players: tuple[Player, ...]
    options: Mapping[str, Any]
    seed: int
    lang: str
    keys: Mapping[str, int] = field(init=False)

    def __post_init__(self) -> None:
        self.keys = _Keys(self.seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self.pack, self.players, self.options, self.seed, self.lang)
