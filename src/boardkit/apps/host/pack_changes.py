"""Detects that a pack was edited after a game began, and loads the edited pack for that game."""

from __future__ import annotations

from collections.abc import Mapping

from boardkit import Game, Pack, PackError, SetupError, load_pack
from boardkit.apps.host.languages import added_languages
from boardkit.apps.host.lessons import is_lesson
from boardkit.loading.loader import class_edition, load_for_table
from boardkit.loading.saved_games import is_same_pack
from boardkit.text import Phrase
from boardkit.text.catalogs import HOST as MESSAGES

_CONSTANTS_NOTE = "constants"
_ConstantOverrides = Mapping[str, str] | None


def note_constants(game: Game, constants: Mapping[str, str]) -> None:
    """Records the `--set` flags that the game's pack was loaded with, so that they do not count as an edit of it."""
    if constants:
        game.notes[_CONSTANTS_NOTE] = dict(constants)
    else:
        game.notes.pop(_CONSTANTS_NOTE, None)


def pack_change_warning(game: Game, source: str | None, constants: _ConstantOverrides = None) -> Phrase | None:
    """A warning for the players if the pack at `source` is broken or differs from the game's copy, or else None."""
    try:
        if source is None or is_same_pack(game.pack, _reload_pack(game, source, constants)):
            return None
    except PackError:
        return MESSAGES("pack.broken", source=source)
    return MESSAGES("pack.changed", source=source)


def load_edited_pack(game: Game, source: str, constants: _ConstantOverrides = None) -> Pack:
    pack = _reload_pack(game, source, constants)
    if is_same_pack(game.pack, pack):
        raise SetupError(MESSAGES("pack.same", source=source))
    return pack


def _reload_pack(game: Game, source: str, constants: _ConstantOverrides) -> Pack:
    noted = game.notes.get(_CONSTANTS_NOTE)
    load = load_for_table if added_languages(game.pack) else load_pack
    pack = load(source, constants=constants or (noted if isinstance(noted, dict) else None))
    return class_edition(pack) if is_lesson(game) else pack
