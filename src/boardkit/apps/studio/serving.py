"""Serves the studio's page on the loopback address. It accepts no uploads, since all editing is in the browser."""

from __future__ import annotations

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from boardkit.apps.web.settings import LOOPBACK
from boardkit.errors import BoardkitError
from boardkit.text.catalogs import STUDIO as MESSAGES


def studio_server(page: bytes, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Check the Host header to block DNS rebinding, by which another site could read the pack's answers.
            if self.headers.get("host", "").lower().partition(":")[0] not in (LOOPBACK, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif self.path.partition("?")[0] != "/":
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.send_response(HTTPStatus.OK)
                self.send_header("content-type", "text/html; charset=utf-8")
                self.send_header("content-length", str(len(page)))
                self.send_header("content-security-policy", "frame-ancestors 'self'")
                self.send_header("cache-control", "no-cache")
                self.end_headers()
                self.wfile.write(page)

        def log_message(self, format: str, *args: object) -> None:
            pass

    try:
        return ThreadingHTTPServer((LOOPBACK, port), Handler)
    except OSError as error:
        raise BoardkitError(MESSAGES("port", port=port, cause=error.strerror or str(error))) from error
