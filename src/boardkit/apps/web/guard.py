"""Middleware that blocks requests from other web sites, and sets headers that stop the page from reaching them."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boardkit.apps.web.messages import MESSAGES
from boardkit.text import LANGUAGES

_HOST_HEADER_PATTERN = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
# The WebSocket addresses are listed explicitly, because some browsers do not match them with 'self'.
_PAGE_CSP = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src data:; "
    "connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = {"x-content-type-options": "nosniff", "referrer-policy": "no-referrer", "cache-control": "no-cache"}


class Guard:
    """Refuses a request whose Host is not this computer, or whose Origin is not its Host."""

    def __init__(self, app: ASGIApp, lan: bool, names: Iterable[str]) -> None:
        self._app = app
        self._allows_lan = lan
        self._allowed_host_names = {"localhost", *(name.lower() for name in names)}

    def _is_allowed_host(self, host: str) -> bool:
        parts = _HOST_HEADER_PATTERN.fullmatch(host)
        if parts is None:
            return False
        name = parts["six"] or parts["name"]
        if name in self._allowed_host_names:
            return True
        # An IP address is safe to accept, because DNS rebinding only works through an attacker's domain name.
        try:
            return ipaddress.ip_address(name).is_loopback or self._allows_lan
        except ValueError:
            return False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                outgoing = MutableHeaders(scope=message)
                outgoing.setdefault("content-security-policy", _PAGE_CSP.format(host=host))
                for name, value in _SECURITY_HEADERS.items():
                    outgoing.setdefault(name, value)
            await send(message)

        if self._is_allowed_host(host) and (origin is None or origin.lower() in (f"http://{host}", f"https://{host}")):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            text = "\n".join(MESSAGES("foreign").render(lang) for lang in LANGUAGES[:2])
            await PlainTextResponse(text, 403)(scope, receive, send)
