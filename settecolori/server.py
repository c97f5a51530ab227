"""A local server for the site, with the headers that GitHub Pages sends."""

import contextlib
import errno
import os
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from settecolori.errors import CommandError
from settecolori.site.archive import Files

DEFAULT_PORT = 7707
SPARE_PORTS = 20
# Spelled out, because a machine's own table may be wrong, and browsers are strict about these.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not path or path.endswith("/"):
            path += "index.html"
        found = self.server.files.get(path)
        self.send_response(HTTPStatus.NOT_FOUND if found is None else HTTPStatus.OK)
        body = self.server.files.get("404.html", b"Not found\n") if found is None else found
        for name, value in self.headers_for("404.html" if found is None else path).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def headers_for(self, path: str) -> dict[str, str]:
        suffix = PurePosixPath(path).suffix
        return {
            "Access-Control-Allow-Origin": "*",  # a sandboxed frame needs it
            "Content-Type": MEDIA_TYPES.get(suffix, "text/plain; charset=utf-8"),
            "Cache-Control": "no-cache" if path.endswith((".html", "sw.js")) else "max-age=600",
        }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a line per file."""


class Server(ThreadingHTTPServer):
    """Serves `files` from memory, to this machine only."""

    allow_reuse_address = os.name != "nt"  # Windows would let two servers share a port
    request_queue_size = 64

    def __init__(self, files: Files, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files

    @property
    def address(self) -> str:
        return f"http://localhost:{self.server_port}/"


def listen(port: int | None) -> Server:
    """On `port`, or else the default or the first free one after it."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS) if port is None else [port]
    for candidate in ports:
        try:
            return Server({}, candidate)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise CommandError(f"Can't serve on port {ports[0]}: {cause}. Choose another with --port.")
