"""The HTTP and WebSocket routes, and the server that runs them."""

from __future__ import annotations

import asyncio
import mimetypes
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from boardkit.apps.web import background, limits
from boardkit.apps.web.guard import Guard
from boardkit.apps.web.messages import page_words
from boardkit.apps.web.network import own_names
from boardkit.apps.web.pack_info import board_picture, pawns
from boardkit.apps.web.room import Room
from boardkit.apps.web.sockets import Sockets

_STATIC = Path(__file__).parent / "static"
# This Content-Security-Policy stops the board's SVG from running scripts, even if it is opened directly.
_BOARD_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


def build_app(room: Room) -> Starlette:
    # The Windows registry may map these extensions to text/plain, which browsers refuse to load.
    for extension, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, extension)

    async def page(request: Request) -> Response:
        return FileResponse(_STATIC / "index.html", media_type="text/html")

    async def material(request: Request) -> Response:
        return JSONResponse({"lang": room.seating.lang, "words": page_words(), "pawns": pawns()})

    async def board(request: Request) -> Response:
        pack, lang = room.pack, request.query_params.get("lang", room.seating.lang)
        if pack is None or not pack.rules.squares or lang not in room.languages:
            return Response(status_code=404)
        picture = await asyncio.to_thread(board_picture, pack, room.spoken(lang))
        return Response(picture, media_type="image/svg+xml", headers={"content-security-policy": _BOARD_POLICY})

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(job(room)) for job in (background.play_bots, background.keep_time)]
        yield
        for task in tasks:
            task.cancel()

    routes = [
        Route("/", page),
        Route("/page.json", material),
        Route("/board.svg", board),
        WebSocketRoute("/table", Sockets(room).admit),
        Mount("/static", StaticFiles(directory=_STATIC)),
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
