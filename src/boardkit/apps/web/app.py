"""`boardkit serve`: the routes, the background tasks, and the server that runs them until it is stopped."""

from __future__ import annotations

import asyncio
import mimetypes
import socket
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from boardkit import Game
from boardkit.apps.host.disk import SaveOnDisk, saves_folder
from boardkit.apps.host.hosting import Host
from boardkit.apps.web import limits
from boardkit.apps.web.guard import Guard
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.network import lan_addresses, listen, own_names
from boardkit.apps.web.pack_info import board_picture, describe, page_assets
from boardkit.apps.web.room import Room
from boardkit.apps.web.settings import ServeArgs
from boardkit.apps.web.sockets import Sockets
from boardkit.apps.web.storage import RoomStorage
from boardkit.text import Phrase

_STATIC_FOLDER = Path(__file__).parent / "static"
# This Content-Security-Policy stops the board's SVG from running scripts, even if it is opened directly.
_BOARD_SVG_CSP = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
_TICK_SECONDS = 0.2
_STAGING_POLL_SECONDS = 0.03


def build_app(room: Room) -> Starlette:
    # The Windows registry may map these extensions to text/plain, which browsers refuse to load.
    for extension, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, extension)

    async def page(request: Request) -> Response:
        return FileResponse(_STATIC_FOLDER / "index.html", media_type="text/html")

    async def assets(request: Request) -> Response:
        return JSONResponse(page_assets(room.seating.lang))

    async def board(request: Request) -> Response:
        pack, lang = room.pack, request.query_params.get("lang", room.seating.lang)
        if pack is None or not pack.rules.squares or lang not in room.languages:
            return Response(status_code=404)
        picture = await asyncio.to_thread(board_picture, pack, room.spoken(lang))
        return Response(picture, media_type="image/svg+xml", headers={"content-security-policy": _BOARD_SVG_CSP})

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(job(room)) for job in (play_bots, keep_time)]
        yield
        for task in tasks:
            task.cancel()

    routes = [
        Route("/", page),
        Route("/page.json", assets),
        Route("/board.svg", board),
        WebSocketRoute("/table", Sockets(room).admit),
        Mount("/static", StaticFiles(directory=_STATIC_FOLDER)),
    ]
    guard = Middleware(Guard, lan=room.address.lan, names=own_names(room.address))
    return Starlette(routes=routes, middleware=[guard], lifespan=lifespan)


def build_server(room: Room) -> uvicorn.Server:
    """Builds a uvicorn server, to be run on the socket that `network.listen` returns."""
    config = uvicorn.Config(
        build_app(room),
        ws_max_size=limits.MESSAGE_BYTES,
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def run_server(server: uvicorn.Server, listener: socket.socket) -> None:
    # Use the selector loop: Windows' default loop closes the listener if a client disconnects during accept.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))


def serve(args: ServeArgs, lan: bool, name: str | None, tell: Callable[[Phrase], None]) -> None:
    with closing(RoomStorage(saves_folder(), args)) as storage:
        initial = storage.load()
        listener, address = listen(args.port, lan, name, initial.seating.port)
        with listener:
            room = Room(args, initial, address, time.monotonic)
            # Lay out and draw the boards now to fill the caches, so that the first visitor does not wait.
            for pack in filter(None, [room.pack, *room.shelf.values()]):
                if describe(pack, room.spoken(None))["board"] and pack is room.pack:
                    board_picture(pack, room.spoken(None))
            for line in _startup_messages(room, chose_address=name is not None):
                tell(line)
            with suppress(KeyboardInterrupt):
                run_server(build_server(room), listener)
        if room.host is not None and isinstance(room.host.storage, SaveOnDisk):
            room.host.close()
            room.announce()
            tell(MESSAGES("closed", path=str(room.host.storage.path)))


def _startup_messages(room: Room, chose_address: bool) -> Iterator[Phrase]:
    address, seating = room.address, room.seating
    if room.warning is not None:
        yield room.warning
    if room.host is not None:
        yield MESSAGES("open.resumed", path=seating.save)
        if room.args.save is None:
            yield MESSAGES("open.afresh")
    yield MESSAGES("open.host", link=address.link(seating.host))
    people = [(number, seat) for number, seat in enumerate(seating.seats, 1) if seat.bot is None]
    if people:
        yield MESSAGES("open.seats")
    for number, seat in people:
        name = seat.name or MESSAGES("open.seat", number=number)
        yield Phrase("  {link}  {name}", link=address.link(seat.token), name=name)
    is_open = address.lan and address.reaches_phones
    yield MESSAGES("open.watch", link=address.link()) if is_open else MESSAGES("open.loopback")
    if address.lan and not chose_address and (others := lan_addresses()[1:]):
        yield MESSAGES("open.others", addresses=others)
    yield MESSAGES("open.stop")


async def keep_time(room: Room) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        room.tick()


async def play_bots(room: Room) -> None:
    changed = asyncio.Event()
    room.on_change = changed.set
    while True:
        await changed.wait()
        changed.clear()
        if (host := room.host) is None or (decision := host.bots_decision) is None:
            continue
        ticket = room.ticket(decision)
        with room.pausing_on_error():
            move, _ = await asyncio.gather(
                _bot_move_in_thread(host.game.copy(), decision.seat), _wait_for_screens(host)
            )
            room.play_for_bot(ticket, move)


async def _wait_for_screens(host: Host) -> None:
    await asyncio.sleep(host.pace)
    # Look again and again, because a tap on the screens cuts the staging short.
    while host.staging_left:
        await asyncio.sleep(_STAGING_POLL_SECONDS)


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
