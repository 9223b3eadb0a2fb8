"""Leaves out of a position what no rule reads again, so that positions repeat.

The solver forgets first, and starts afresh if a rule then asks for what it forgot. That is right for plugins too,
whose code it cannot read.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NoReturn

from boardkit.engine import limits
from boardkit.engine.model import PackData
from boardkit.engine.state import State

ROUND = "round"
_FORGOTTEN = object()


class Needed(BaseException):
    """A rule has read the round, or a name, that was forgotten. No handler of a rule's failures may catch it."""

    def __init__(self, name: str) -> None:
        self.name = name


class _Names(dict[str, PackData]):
    __slots__ = ()

    def __getitem__(self, name: str) -> PackData:
        return self.get(name, dict.__getitem__(self, name))

    def get(self, name: str, default: PackData = None) -> PackData:
        if (value := dict.get(self, name, default)) is _FORGOTTEN:
            raise Needed(name)
        return value

    def pop(self, name: str, *default: PackData) -> PackData:
        self.get(name)
        return dict.pop(self, name, *default)

    def setdefault(self, name: str, default: PackData = None) -> PackData:
        return self.get(name, dict.setdefault(self, name, default))

    def copy(self) -> _Names:
        return _Names(self)


def forget_names(state: State, spent: Collection[str]) -> None:
    """Forgets these names of the turn. One that holds a piece stays, since it tells that piece from its like."""
    names = _Names(state.locals)
    for name, value in state.locals.items():
        if name in spent and not (state.pieces and (type(value) is tuple or value in state.pieces)):
            names[name] = _FORGOTTEN
    state.locals = names


class LastRound(int):
    """A runner's `last_round`, which is all that a hidden round agrees to be compared with."""


STOP, GO_ON = LastRound(0), LastRound(limits.NUMBER)


class HiddenRound:
    """Stands for the round's number. The engine can count with it, and any other use raises `Needed`."""

    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number

    def __bool__(self) -> bool:
        return True

    def __iadd__(self, rounds: int) -> HiddenRound:
        return HiddenRound(self.number + rounds)

    def __gt__(self, other: object) -> bool:
        return other is STOP if type(other) is LastRound else self._read()

    def _read(self, *_: object) -> NoReturn:
        raise Needed(ROUND)

    # Whatever else is tried on it is a TypeError, which the solver takes the same way.
    __eq__ = __hash__ = __index__ = __str__ = __repr__ = __format__ = __getattr__ = _read
    __lt__ = __le__ = __ge__ = _read


def round_of(state: State) -> int:
    held: object = state.round
    return held.number if isinstance(held, HiddenRound) else state.round
