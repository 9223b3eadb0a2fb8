"""Stores a room's seating and games on disk, so that running the same `serve` command again resumes them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from boardkit import Game, Pack, PackError, SaveError, SetupError, installed_packs, load_pack
from boardkit.apps.host.disk import FINISHED, SaveOnDisk, UnfinishedGame, lasting_source, unfinished_games
from boardkit.apps.host.lessons import Settings, has_challenges
from boardkit.apps.host.seats import Seat, Seating, new_revision
from boardkit.apps.web import lobby
from boardkit.apps.web.messages import MESSAGES, in_every_language
from boardkit.apps.web.settings import Plan
from boardkit.game.saves.locking import InUse, LockedFile
from boardkit.text import Phrase, did_you_mean
from boardkit.text.catalogs import HOST as HOST_MESSAGES
from boardkit.text.locales import LANGUAGES, nearest

_SUFFIX = ".seats"


class StoredGame(NamedTuple):
    name: str
    game: Game
    storage: SaveOnDisk
    pack_source: str | None
    """The name or path of the pack that the game was started from, if it is known."""


class Opening(NamedTuple):
    """The initial state of a room, as it was loaded from disk."""

    storage: TableOnDisk
    seating: Seating
    pack: Pack | None
    """The pack that the lobby uses for a new game. A saved game contains its own copy of its pack."""
    stored: StoredGame | None = None
    is_restart: bool = False
    warning: Phrase | None = None


class TableOnDisk:
    """A room's files: its games, in the saves' folder that the terminal also uses, and its private seating file."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self._folder, self._plan = folder, plan
        self._written = ""
        if plan.save is None:
            folder.mkdir(parents=True, exist_ok=True)
        for path in self._places():
            self.seats_path, self._seats = path, LockedFile(path)
            try:
                self._seats.lock()
                break
            except InUse:
                # The same command is already running. Open a second room, unless the first has a game under way.
                left = self.left()
                if plan.save is not None or (left and left.save):
                    raise SaveError(MESSAGES("table.in_use", path=str(plan.save or (left and left.save)))) from None

    def _places(self) -> Iterator[Path]:
        plan = self._plan
        if plan.save is not None:
            yield Path(f"{plan.save}{_SUFFIX}")
        pack = plan.pack and lasting_source(plan.pack)
        asked = [pack, repr(plan.players), plan.seed, sorted(plan.options.items()), plan.port]
        command = json.dumps([*asked, *filter(None, (plan.lesson, sorted(plan.constants.items())))])
        for again in count():
            yield self._folder / f"table-{hashlib.sha256(command.encode() + b'+' * again).hexdigest()[:12]}{_SUFFIX}"

    def left(self) -> Seating | None:
        """The seating stored by an earlier run of the same command, or None if there is none or `--new` was given."""
        try:
            return None if self._plan.fresh else Seating.from_json(self.seats_path.read_bytes())
        except FileNotFoundError:
            return None
        except ValueError as error:
            raise SaveError(HOST_MESSAGES("seats.damaged", path=str(self.seats_path))) from error

    def keep(self, seating: Seating) -> None:
        text = seating.to_json()
        if text == self._written and self.seats_path.exists():
            return
        try:
            if self._written:
                self.seats_path.parent.mkdir(parents=True, exist_ok=True)
            self._seats.replace(text.encode(), overwrite=self._seats.lock(), mode=0o600)
        except OSError as error:
            cause = error.strerror or str(error)
            raise SaveError(HOST_MESSAGES("seats.unwritable", path=str(self.seats_path), cause=cause)) from error
        self._written = text

    def create(self, game: Game, pack_source: str | None) -> StoredGame:
        named = self._plan.save
        save = SaveOnDisk(self._folder, named) if named else SaveOnDisk.automatic(self._folder, game.pack)
        save.write(game)
        if pack_source is not None:
            save.note_pack_source(pack_source)
        return StoredGame(str(save.path.resolve()), game, save, pack_source)

    def open(self, name: str) -> StoredGame:
        save = SaveOnDisk(self._folder, Path(name))
        game = save.read()
        return StoredGame(str(save.path.resolve()), game, save, save.pack_source(game))

    def unfinished(self) -> Iterator[UnfinishedGame]:
        return unfinished_games(self._folder, lambda error: None)

    def close(self) -> None:
        self._seats.unlock()

    def opening(self) -> Opening:
        plan, left = self._plan, self.left()
        stored = self._stored(left)
        seating = left or Seating(plan.lang, None, dict(plan.options), [Seat.of(one) for one in plan.players or ()])
        pack = _pack(plan.pack or (seating.pack if seating.pack in installed_packs() else None), stored, plan)
        if stored is not None:
            _check_resumable(plan, pack, stored.game)
            seating.follow(stored.game.players)
            seating.save = stored.name
            if left is None:
                seating.lang = stored.game.lang
            if plan.pack is not None and pack is not None and pack.id == stored.game.pack.id:
                stored = stored._replace(pack_source=plan.pack)
        else:
            seating.save, seating.revision, seating.paused = None, new_revision(), False
            if plan.lesson and seating.lesson is None:
                seating.lesson = Settings(plan.lesson)
            if pack is not None:
                _set_lobby(plan, pack, seating, is_new=left is None)
        if plan.lang_is_flag and plan.lang != seating.lang_flag:
            played = stored.game.pack if stored else pack
            seating.lang, seating.lang_flag = _offered(plan.lang, played), plan.lang
            seating.lang_is_chosen = True
        return Opening(self, seating, pack, stored, left is not None, None if stored else _missing_save(plan))

    def _stored(self, left: Seating | None) -> StoredGame | None:
        if self._plan.save is not None:
            return self.open(str(self._plan.save)) if self._plan.save.exists() else None
        if left is None or left.save is None:
            return None
        places = (self._folder / left.save, self._folder / FINISHED / Path(left.save).name)
        try:
            return next((self.open(str(path)) for path in places if path.exists()), None)
        except SaveError as error:
            raise SaveError(MESSAGES("save.stuck", cause=in_every_language(error))) from error


def _offered(lang: str, pack: Pack | None) -> str:
    known = list(dict.fromkeys([*(pack.languages if pack else ()), *LANGUAGES]))
    if (found := nearest(lang, known)) is None:
        raise SetupError(MESSAGES("message.lang", known=known))
    return str(found)


def _pack(source: str | None, stored: StoredGame | None, plan: Plan) -> Pack | None:
    try:
        return None if source is None else load_pack(source, constants=plan.constants)
    except PackError:
        # If the pack's folder is broken, perhaps in mid-edit, resume with the copy of the pack in the save.
        if stored is None or not Path(source or "").exists():
            raise
        return stored.game.pack


def _missing_save(plan: Plan) -> Phrase | None:
    """A warning that the new `--save` name may be a typo: no pack was given, or a file has a similar name."""
    if plan.save is None:
        return None
    hint = Phrase("")
    with suppress(OSError):
        names = (path.name for path in plan.save.parent.iterdir() if path.suffix != _SUFFIX and path.is_file())
        hint = did_you_mean(plan.save.name, names)
    return MESSAGES("save.missing", path=str(plan.save), hint=hint) if plan.pack is None or str(hint) else None


def _check_resumable(plan: Plan, pack: Pack | None, game: Game) -> None:
    if plan.save is None:
        return
    if plan.fresh:
        raise SetupError(MESSAGES("save.not_fresh", path=str(plan.save)))
    if pack is not None and pack.id != game.pack.id:
        raise SetupError(MESSAGES("save.other_pack", path=str(plan.save), saved=game.pack.id, asked=pack.id))


def _set_lobby(plan: Plan, pack: Pack, seating: Seating, is_new: bool) -> None:
    if plan.pack is not None:
        # Validate the flags with a trial game now, so that a mistake is reported in the terminal.
        if plan.lesson and not has_challenges(pack):
            raise SetupError(MESSAGES("lobby.no_challenges"))
        lobby.edition(seating, pack).new_game(plan.players or pack.player_counts[0], plan.seed, plan.options)
    # The seating file beside a named save may come from a run with other flags, so apply the current ones.
    if not is_new and plan.save is not None:
        seating.options |= plan.options
        if plan.players:
            seating.follow(tuple(plan.players))
            for seat, player in zip(seating.seats, plan.players, strict=True):
                seat.name = player.name or seat.name
    lobby.fit(seating, pack)
