"""The WebSocket connections. Each is sent only the latest state, so no backlog builds up for a slow client."""

from __future__ import annotations

import asyncio
import json
from collections import Counter
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from boardkit.apps.web import limits, protocol
from boardkit.apps.web.clients import Client
from boardkit.apps.web.commands import respond
from boardkit.apps.web.frames import Frames
from boardkit.apps.web.room import Room

_CLOSE_CODE_TRY_AGAIN_LATER = 1013
_BROADCAST_GAP_SECONDS = 0.001


class Sockets:
    """Accepts WebSocket connections, up to the total limit and the limit for each IP address."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._connection_counts: Counter[str] = Counter()
        self._broadcast_lock = asyncio.Lock()

    async def admit(self, socket: WebSocket) -> None:
        address = socket.client.host if socket.client else ""
        counts = self._connection_counts
        if counts.total() >= limits.CONNECTIONS or counts[address] >= limits.CONNECTIONS_PER_ADDRESS:
            await socket.close(_CLOSE_CODE_TRY_AGAIN_LATER)
            return
        self._connection_counts[address] += 1
        try:
            await socket.accept()
            await _ClientConnection(self._room, socket, self._broadcast_lock).run()
            # Close the socket explicitly, because some versions of uvicorn leave it open when the handler returns.
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.close()
        finally:
            self._connection_counts -= Counter([address])


class _ClientConnection:
    def __init__(self, room: Room, socket: WebSocket, broadcast_lock: asyncio.Lock) -> None:
        self._room = room
        self._socket = socket
        self._broadcast_lock = broadcast_lock
        self._state_changed = asyncio.Event()
        self._connected_page = Client(self._state_changed.set)
        self._frame_builder = Frames(room, self._connected_page)
        self._send_lock = asyncio.Lock()

    async def run(self) -> None:
        pushing = asyncio.create_task(self._push_state_updates())
        try:
            with suppress(WebSocketDisconnect, TimeoutError):
                await self._receive_messages(pushing)
        finally:
            pushing.cancel()
            self._room.leave(self._connected_page)
        if pushing.done() and not pushing.cancelled():
            pushing.result()

    async def _receive_messages(self, pushing: asyncio.Task[None]) -> None:
        throttle = limits.Throttle()
        hello_due = asyncio.get_running_loop().time() + limits.HELLO_SECONDS
        while True:
            # The timeout cancels only the wait for a message. A command that has started always runs to its end.
            receiving = asyncio.ensure_future(self._socket.receive())
            try:
                async with asyncio.timeout_at(None if self._connected_page in self._room.clients else hello_due):
                    await asyncio.wait([receiving, pushing], return_when=asyncio.FIRST_COMPLETED)
            finally:
                receiving.cancel()
            if pushing.done() or receiving.result()["type"] == "websocket.disconnect":
                return
            await asyncio.sleep(throttle.delay())
            if self._connected_page not in self._room.clients:
                await self._wait_for_broadcast_turn()
            reply = respond(self._room, self._connected_page, receiving.result().get("text"))
            # Send the new state before the reply, so that a client that has the reply also has its result.
            await self._send_pending_state(reply)

    async def _wait_for_broadcast_turn(self) -> None:
        """Makes joins and broadcasts take turns, with a short gap in which a player's move can be handled first."""
        async with self._broadcast_lock:
            await asyncio.sleep(_BROADCAST_GAP_SECONDS)

    async def _push_state_updates(self) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            while True:
                try:
                    async with asyncio.timeout(limits.BEAT_SECONDS):
                        await self._state_changed.wait()
                except TimeoutError:
                    await self._send_pending_state({"type": "beat"})
                else:
                    await self._wait_for_broadcast_turn()
                    await self._send_pending_state()

    async def _send_pending_state(self, then: protocol.Message | None = None) -> None:
        async with asyncio.timeout(limits.SEND_SECONDS), self._send_lock:
            if self._state_changed.is_set():
                self._state_changed.clear()
                await self._send(self._frame_builder.next())
            if then is not None:
                await self._send(then)

    async def _send(self, message: protocol.Message) -> None:
        if WebSocketState.DISCONNECTED in (self._socket.client_state, self._socket.application_state):
            raise WebSocketDisconnect
        try:
            await self._socket.send_text(json.dumps(message, separators=(",", ":")))
        except RuntimeError as error:
            # uvicorn raises RuntimeError when sending on a connection that it has just closed itself.
            raise WebSocketDisconnect from error
