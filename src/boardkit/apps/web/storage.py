"""Stores a room's seating and games on disk, so that running the same `serve` command again resumes them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from boardkit import Game, Pack, PackError, SaveError, SetupError, installed_packs
from boardkit.apps.host.disk import (
    FINISHED,
    SaveOnDisk,
    UnfinishedGame,
    absolute_pack_source,
    past_lessons,
    unfinished_games,
)
from boardkit.apps.host.languages import known_languages
from boardkit.apps.host.lessons import LessonSettings, has_challenges
from boardkit.apps.host.seats import LobbySeat, Seating, new_revision
from boardkit.apps.web import lobby
from boardkit.apps.web.messages import MESSAGES, in_every_language
from boardkit.apps.web.settings import ServeArgs
from boardkit.game.saves.locking import InUse, LockedFile
from boardkit.loading.loader import load_for_table
from boardkit.text import Phrase, did_you_mean
from boardkit.text.catalogs import HOST as HOST_MESSAGES
from boardkit.text.locales import nearest

_SEATS_SUFFIX = ".seats"


class StoredGame(NamedTuple):
    name: str
    game: Game
    storage: SaveOnDisk
    pack_source: str | None
    """The name or path of the pack that the game was started from, if it is known."""


class InitialRoom(NamedTuple):
    """The initial state of a room, as it was loaded from disk."""

    storage: RoomStorage
    seating: Seating
    pack: Pack | None
    """The pack that the lobby uses for a new game. A saved game contains its own copy of its pack."""
    stored: StoredGame | None = None
    is_restart: bool = False
    warning: Phrase | None = None


class RoomStorage:
    """A room's files: its games, in the saves' folder that the terminal also uses, and its private seating file."""

    def __init__(self, folder: Path, args: ServeArgs) -> None:
        self._saves_folder, self._args = folder, args
        self._last_written_json = ""
        if args.save is None:
            folder.mkdir(parents=True, exist_ok=True)
        for path in self._candidate_seating_paths():
            self.seats_path, self._seating_file = path, LockedFile(path)
            try:
                self._seating_file.lock()
                break
            except InUse:
                # The same command is already running. Open a second room, unless the first has a game under way.
                earlier = self.earlier_seating()
                if in_use := args.save or (earlier and earlier.save):
                    raise SaveError(MESSAGES("table.in_use", path=str(in_use))) from None

    def _candidate_seating_paths(self) -> Iterator[Path]:
        args = self._args
        if args.save is not None:
            yield Path(f"{args.save}{_SEATS_SUFFIX}")
        pack = args.pack and absolute_pack_source(args.pack)
        asked = [pack, repr(args.players), args.seed, sorted(args.options.items()), args.port]
        command = json.dumps([*asked, *filter(None, (args.lesson, sorted(args.constants.items())))])
        for again in count():
            digest = hashlib.sha256(command.encode() + b"+" * again).hexdigest()
            yield self._saves_folder / f"table-{digest[:12]}{_SEATS_SUFFIX}"

    def earlier_seating(self) -> Seating | None:
        """The seating stored by an earlier run of the same command, or None if there is none or `--new` was given."""
        try:
            return None if self._args.fresh else Seating.from_json(self.seats_path.read_bytes())
        except FileNotFoundError:
            return None
        except ValueError as error:
            raise SaveError(HOST_MESSAGES("seats.damaged", path=str(self.seats_path))) from error

    def keep(self, seating: Seating) -> None:
        text = seating.to_json()
        if text == self._last_written_json and self.seats_path.exists():
            return
        try:
            if self._last_written_json:
                self.seats_path.parent.mkdir(parents=True, exist_ok=True)
            self._seating_file.replace(text.encode(), overwrite=self._seating_file.lock(), mode=0o600)
        except OSError as error:
            cause = error.strerror or str(error)
            raise SaveError(HOST_MESSAGES("seats.unwritable", path=str(self.seats_path), cause=cause)) from error
        self._last_written_json = text

    def create(self, game: Game, pack_source: str | None) -> StoredGame:
        named = self._args.save
        save = SaveOnDisk(self._saves_folder, named) if named else SaveOnDisk.automatic(self._saves_folder, game.pack)
        save.write(game)
        if pack_source is not None:
            save.note_pack_source(pack_source)
        return StoredGame(str(save.path.resolve()), game, save, pack_source)

    def open(self, name: str) -> StoredGame:
        save = SaveOnDisk(self._saves_folder, Path(name))
        game = save.read()
        return StoredGame(str(save.path.resolve()), game, save, save.pack_source(game))

    def unfinished(self) -> Iterator[UnfinishedGame]:
        return unfinished_games(self._saves_folder, lambda error: None)

    def lessons(self) -> Iterator[UnfinishedGame]:
        return past_lessons(self._saves_folder)

    def close(self) -> None:
        self._seating_file.unlock()

    def load(self) -> InitialRoom:
        args, earlier = self._args, self.earlier_seating()
        stored = self._open_previous_game(earlier)
        seats = [LobbySeat.of(player) for player in args.players or ()]
        seating = earlier or Seating(args.lang, None, dict(args.options), seats)
        source = args.pack or (seating.pack if seating.pack in installed_packs() else None)
        pack = _load_lobby_pack(source, stored, args)
        if stored is not None:
            _check_resumable(args, pack, stored.game)
            seating.follow(stored.game.players)
            seating.save = stored.name
            if earlier is None:
                seating.lang = stored.game.lang
            if args.pack is not None and pack is not None and pack.id == stored.game.pack.id:
                stored = stored._replace(pack_source=args.pack)
        else:
            seating.save, seating.revision, seating.paused = None, new_revision(), False
            if args.lesson and seating.lesson is None:
                seating.lesson = LessonSettings(args.lesson)
            if pack is not None:
                _apply_flags_to_lobby(args, pack, seating, is_new=earlier is None)
        if args.lang_is_flag and args.lang != seating.lang_flag:
            played = stored.game.pack if stored else pack
            seating.lang, seating.lang_flag = _nearest_offered_language(args.lang, played), args.lang
            seating.lang_is_chosen = True
        warning = None if stored else _mistyped_save_warning(args)
        return InitialRoom(self, seating, pack, stored, earlier is not None, warning)

    def _open_previous_game(self, earlier: Seating | None) -> StoredGame | None:
        if self._args.save is not None:
            return self.open(str(self._args.save)) if self._args.save.exists() else None
        if earlier is None or earlier.save is None:
            return None
        places = (self._saves_folder / earlier.save, self._saves_folder / FINISHED / Path(earlier.save).name)
        try:
            return next((self.open(str(path)) for path in places if path.exists()), None)
        except SaveError as error:
            raise SaveError(MESSAGES("save.stuck", cause=in_every_language(error))) from error


def _nearest_offered_language(lang: str, pack: Pack | None) -> str:
    known = known_languages(pack)
    if (found := nearest(lang, known)) is None:
        raise SetupError(MESSAGES("message.lang", known=known))
    return str(found)


def _load_lobby_pack(source: str | None, stored: StoredGame | None, args: ServeArgs) -> Pack | None:
    try:
        return None if source is None else load_for_table(source, constants=args.constants)
    except PackError:
        # If the pack's folder is broken, perhaps in mid-edit, resume with the copy of the pack in the save.
        if stored is None or not Path(source or "").exists():
            raise
        return stored.game.pack


def _mistyped_save_warning(args: ServeArgs) -> Phrase | None:
    """A warning that the new `--save` name may be a typo: no pack was given, or a file has a similar name."""
    if args.save is None:
        return None
    hint = Phrase("")
    with suppress(OSError):
        names = (path.name for path in args.save.parent.iterdir() if path.suffix != _SEATS_SUFFIX and path.is_file())
        hint = did_you_mean(args.save.name, names)
    return MESSAGES("save.missing", path=str(args.save), hint=hint) if args.pack is None or str(hint) else None


def _check_resumable(args: ServeArgs, pack: Pack | None, game: Game) -> None:
    if args.save is None:
        return
    if args.fresh:
        raise SetupError(MESSAGES("save.not_fresh", path=str(args.save)))
    if pack is not None and pack.id != game.pack.id:
        raise SetupError(MESSAGES("save.other_pack", path=str(args.save), saved=game.pack.id, asked=pack.id))


def _apply_flags_to_lobby(args: ServeArgs, pack: Pack, seating: Seating, is_new: bool) -> None:
    if args.pack is not None:
        # Validate the flags with a trial game now, so that a mistake is reported in the terminal.
        if args.lesson and not has_challenges(pack):
            raise SetupError(MESSAGES("lobby.no_challenges"))
        lobby.edition(seating, pack).new_game(args.players or pack.player_counts[0], args.seed, args.options)
    # The seating file beside a named save may come from a run with other flags, so apply the current ones.
    if not is_new and args.save is not None:
        seating.options |= args.options
        if args.players:
            seating.follow(tuple(args.players))
            for seat, player in zip(seating.seats, args.players, strict=True):
                seat.name = player.name or seat.name
    lobby.fit(seating, pack)
