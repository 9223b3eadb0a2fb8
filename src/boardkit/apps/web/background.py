"""The server's background tasks: one plays the bots' moves, and one advances the clocks."""

from __future__ import annotations

import asyncio
import threading
from concurrent.futures import Future

from boardkit import Game
from boardkit.apps.web.room import Room

_TICK_SECONDS = 0.2


async def keep_time(room: Room) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        room.tick()


async def play_bots(room: Room) -> None:
    changed = asyncio.Event()
    room.on_change = changed.set
    lines_seen = 0
    while True:
        await changed.wait()
        changed.clear()
        if (host := room.host) is None:
            continue
        lines = room.story.lines(host.game, None, room.spoken(None))
        news, lines_seen = lines[lines_seen:], len(lines)
        if (decision := host.bots_decision) is None:
            continue
        ticket, pause = room.ticket(decision), host.pause_to_read(line["text"] for line in news)
        with room.pausing_on_error():
            move, _ = await asyncio.gather(_bot_move_in_thread(host.game.copy(), decision.seat), asyncio.sleep(pause))
            room.play_for_bot(ticket, move)


def _bot_move_in_thread(game: Game, seat: int) -> asyncio.Future[str]:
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
