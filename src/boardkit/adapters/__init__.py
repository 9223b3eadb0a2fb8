"""Any pack as a PettingZoo environment or an OpenSpiel game. Both need the `rl` extra."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import TYPE_CHECKING

from boardkit import BoardkitError, Pack
from boardkit.adapters.game_spec import MAX_MOVES, MESSAGES, GameSpec
from boardkit.engine.players import DEFAULT_SKILL

if TYPE_CHECKING:
    from boardkit.adapters.aec import PackEnv
    from boardkit.adapters.spiel import PackGame

__all__ = ["openspiel_game", "pettingzoo_env", "register_openspiel"]


def pettingzoo_env(
    pack: Pack | str | PathLike[str],
    players: int | None = None,
    *,
    options: Mapping[str, object] | None = None,
    skill: float | Sequence[float] = DEFAULT_SKILL,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> PackEnv:
    """A PettingZoo AEC environment. By default it has two players, or the nearest number that the pack allows.

    `skill` is the probability of passing a challenge, for all seats or for each. A game is truncated after `max_moves`.
    """
    with _explain_missing_extra():
        from boardkit.adapters.aec import PackEnv
    return PackEnv(GameSpec(pack, players, options, skill, max_moves), render_mode)


def openspiel_game(
    pack: Pack | str | PathLike[str],
    players: int | None = None,
    *,
    options: Mapping[str, object] | None = None,
    skill: float | Sequence[float] = DEFAULT_SKILL,
    max_moves: int = MAX_MOVES,
) -> PackGame:
    """An OpenSpiel game. The arguments are those of `pettingzoo_env`."""
    with _explain_missing_extra():
        from boardkit.adapters.spiel import game_of
    return game_of(pack, GameSpec(pack, players, options, skill, max_moves))


def register_openspiel() -> None:
    """Lets `pyspiel.load_game` open a name such as `boardkit(pack=my_pack,players=3)`."""
    with _explain_missing_extra():
        import boardkit.adapters.spiel  # noqa: F401


@contextmanager
def _explain_missing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BoardkitError(MESSAGES("missing_extra", name=str(error.name))) from error
