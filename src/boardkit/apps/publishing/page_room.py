"""Runs the room of `serve` inside a page's worker, for a single screen. `static/link.js` calls into this module.

Saves are ordinary files on an in-memory disk. The page copies each changed file into the browser's storage.
"""

from __future__ import annotations

import base64
import json
import secrets
import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from boardkit import Game, Pack, SaveError, load_game
from boardkit.apps.host.hosting import Host
from boardkit.apps.publishing.pages import PACK_FILE, board_uri
from boardkit.apps.web import lobby
from boardkit.apps.web.clients import Client
from boardkit.apps.web.commands import respond
from boardkit.apps.web.frames import Frames
from boardkit.apps.web.pack_info import page_assets
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.room import Room
from boardkit.apps.web.settings import Address, ServeArgs
from boardkit.apps.web.storage import RoomStorage, StoredGame
from boardkit.loading import load_resolved
from boardkit.loading.saved_games import is_same_pack
from boardkit.text.catalogs import PUBLISHING as MESSAGES

_SAVES_FOLDER = Path("/saves")


class _PageRoomStorage(RoomStorage):
    def open(self, name: str) -> StoredGame:
        # A published pack has no source folder, so the host must not be offered to reload it.
        return super().open(name)._replace(pack_source=None)


class PageRoom:
    def __init__(self, folder: Path, pack: Pack, args: ServeArgs, now: Callable[[], float] = time.monotonic) -> None:
        self._saves_folder, self._pack, self._clock = folder, pack, now
        #: The pictures of the pack's board that the page already has, by language.
        self.drawn_boards: dict[str, str] = {}
        self._last_stamps = self._file_stamps()
        self._storage = _PageRoomStorage(folder, args)
        initial = self._storage.load()._replace(pack=pack)
        if initial.stored is None:
            lobby.fit(initial.seating, pack)
        self.room = Room(args, initial, Address(0), now)
        self.room.shelf = {}
        self._connected_page = Client(self._request_update)
        self._frame_builder = Frames(self.room, self._connected_page)
        self._needs_update = False
        self._checked_host: Host | None = None
        self._bot_move_due: tuple[str, float] | None = None

    def _request_update(self) -> None:
        self._needs_update = True

    def close(self) -> None:
        if self.room.host is not None:
            self.room.host.close()
        self._storage.close()

    def assets(self) -> Message:
        return page_assets(self.room.seating.lang)

    def receive(self, message: Message) -> Message:
        if message["type"] == "hello":
            message = message | {"token": self.room.seating.host}
        return self._collect_updates(respond(self.room, self._connected_page, json.dumps(message)))

    def tick(self) -> Message:
        """Advances the clocks, and plays a bot's move once the page has staged what happened."""
        room = self.room
        room.tick()
        if (host := room.host) is not None and (decision := host.bots_decision) is not None:
            ticket = room.ticket(decision)
            if self._bot_move_due is None or self._bot_move_due[0] != ticket:
                self._bot_move_due = ticket, self._clock() + host.pace
            if self._clock() >= self._bot_move_due[1] and not host.staging_left:
                with room.pausing_on_error():
                    room.play_for_bot(ticket, host.game.copy().bot_move(seat=decision.seat))
        return self._collect_updates()

    def save(self) -> Message:
        game = self.room.under_way().game
        return {"name": f"{game.pack.id}-{time.strftime('%Y%m%d-%H%M')}.jsonl", "text": game.dumps()}

    def open_save(self, name: str, content: str) -> Message:
        """Continues from an uploaded save, given in base 64. The current game stays in the list of games to resume."""
        path = self._saves_folder / f"opened-{secrets.token_hex(4)}.jsonl"
        path.write_bytes(base64.b64decode(content))
        try:
            load_game(path)
        except SaveError as error:
            path.unlink()
            cause = error.text(self._frame_builder.lang).replace(str(path), name)
            raise SaveError(MESSAGES("save.refused", cause=cause)) from error
        with self.room.changing():
            self.room.resume(str(path))
        return self._collect_updates()

    def _collect_updates(self, *replies: Message) -> Message:
        """The messages for the page, and the changed files that it must store first. A deleted file maps to None."""
        if not (self._needs_update or replies):
            return {"messages": [], "files": {}}
        frames = [self._next_state_message()] if self._needs_update else []
        before, self._last_stamps, self._needs_update = self._last_stamps, self._file_stamps(), False
        files: dict[str, str | None] = dict.fromkeys(before.keys() - self._last_stamps.keys())
        for name, stamp in self._last_stamps.items():
            if before.get(name) != stamp:
                files[name] = (self._saves_folder / name).read_text(encoding="utf-8", errors="replace")
        return {"messages": [*frames, *replies], "files": files}

    def _warn_of_another_edition(self) -> None:
        room = self.room
        if room.host is not self._checked_host:
            self._checked_host = host = room.host
            if (
                host
                and not host.game.over
                and not is_same_pack(host.game.pack, lobby.edition(room.seating, self._pack))
            ):
                room.warning = MESSAGES("save.other_edition")

    def _next_state_message(self) -> Message:
        self._warn_of_another_edition()
        frame, pack = self._frame_builder.next(), self.room.pack
        if pack is not None and (board := frame.get("box") and frame["box"]["board"]):
            lang = self.room.spoken(self._frame_builder.lang)
            is_drawn = lang in self.drawn_boards and is_same_pack(pack, self._pack)
            picture = self.drawn_boards[lang] if is_drawn else board_uri(pack, lang)
            frame["box"] = frame["box"] | {"board": board | {"picture": picture}}
        return frame

    def _file_stamps(self) -> dict[str, tuple[int, int, int]]:
        folder = self._saves_folder
        stats = {path.relative_to(folder).as_posix(): path.stat() for path in folder.rglob("*.*")}
        return {name: (stat.st_ino, stat.st_size, stat.st_mtime_ns) for name, stat in stats.items()}


_open_rooms: list[PageRoom] = []


def open_room(pack: Pack, lang: str, pace: float, files: Mapping[str, str] = {}, game: Game | None = None) -> None:
    """Replaces the current room with a new one, restored from the stored `files` or set up to play `game`."""
    while _open_rooms:
        _open_rooms.pop().close()
    shutil.rmtree(_SAVES_FOLDER, ignore_errors=True)
    _SAVES_FOLDER.mkdir()
    for name, text in files.items():
        (_SAVES_FOLDER / name).parent.mkdir(exist_ok=True)
        (_SAVES_FOLDER / name).write_text(text, encoding="utf-8")
    if game is not None:
        game.save(_SAVES_FOLDER / "game.jsonl")
    args = ServeArgs(lang=lang, pace=pace, save=None if game is None else _SAVES_FOLDER / "game.jsonl")
    _open_rooms.append(PageRoom(_SAVES_FOLDER, pack, args))


def open_published(lang: str, pace: float, files: Mapping[str, str], board: str | None = None) -> str | None:
    """Opens the room of a published page. If its saved game is unreadable, opens the lobby and returns the reason.

    `board` is the picture of the page's first screen.
    """
    pack, trouble = load_resolved(json.loads(Path(PACK_FILE).read_bytes())), None
    try:
        open_room(pack, lang, pace, files)
    except SaveError as error:
        open_room(pack, lang, pace, {name: text for name, text in files.items() if not name.endswith(".seats")})
        trouble = MESSAGES("save.stuck", cause=error.text(lang)).render(lang)
    if board:
        _open_rooms[0].drawn_boards[lang] = board
    return trouble


def call_room(method: str, arguments: Mapping[str, object]) -> object:
    """Calls a method of the open room, on behalf of `static/link.js`."""
    return getattr(_open_rooms[0], method)(**arguments)
