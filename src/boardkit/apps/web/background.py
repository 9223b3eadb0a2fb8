"""The server's background tasks: one plays the bots' moves, and one advances the clocks."""

from __future__ import annotations

import asyncio
import logging
import threading
from concurrent.futures import Future

from boardkit import BoardkitError, Game
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.room import Room

_TICK_SECONDS = 0.2
_LOG = logging.getLogger("boardkit.apps.web")


async def keep_time(room: Room) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        with room.unasked():
            try:
                room.tick()
            except Exception as error:
                raise _presentable(error) from None


async def play_bots(room: Room) -> None:
    changed = asyncio.Event()
    room.on_change = changed.set
    told = 0
    while True:
        await changed.wait()
        changed.clear()
        if (host := room.host) is None:
            continue
        lines = room.story.lines(host.game, None, room.spoken(None))
        news, told = lines[told:], len(lines)
        if (decision := host.bots_decision) is None:
            continue
        ticket, pause = room.ticket(decision), host.pause_to_read(line["text"] for line in news)
        with room.unasked():
            try:
                move, _ = await asyncio.gather(_think(host.game.copy(), decision.seat), asyncio.sleep(pause))
                room.play_for_bot(ticket, move)
            except Exception as error:
                raise _presentable(error) from None


def _think(game: Game, seat: int) -> asyncio.Future[str]:
    move: Future[str] = Future()

    def think() -> None:
        if move.set_running_or_notify_cancel():
            try:
                move.set_result(game.bot_move(seat=seat))
            except Exception as error:
                move.set_exception(error)

    # Use a daemon thread, and not asyncio's pool, so that stopping the server does not wait for a slow bot.
    threading.Thread(target=think, daemon=True).start()
    return asyncio.wrap_future(move)


def _presentable(error: Exception) -> BoardkitError:
    if isinstance(error, BoardkitError):
        return error
    # A plugin's exception may contain secrets, so its message is logged in the terminal and not sent to pages.
    _LOG.error("The game is paused.", exc_info=error)
    return BoardkitError(MESSAGES("trouble.unexpected", kind=type(error).__name__))
