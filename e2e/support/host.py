"""A static host like GitHub Pages, which a test can also break."""

import threading
from pathlib import Path
from typing import Self

from settecolori.server import Handler, Server
from settecolori.site.archive import Files

SUB_PATH = "games/sette-colori/"


def read_site(folder: Path) -> Files:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class _Handler(Handler):
    server: "Host"

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        fault = next((f for part, f in self.server.faults.items() if part in self.path), None)
        if self.server.gone or fault == "drop":
            self.close_connection = True
        elif fault in ("cut", "stall"):
            body = self._send_head()
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
            if fault == "stall":
                self.server.resume.wait()
                self.wfile.write(body[len(body) // 2 :])
        else:
            super().do_GET()

    def headers_for(self, path: str) -> dict[str, str]:
        headers = super().headers_for(path) | self.server.extra_headers
        if path.endswith(self.server.unknown_suffixes):
            headers["Content-Type"] = "application/octet-stream"
        return headers


class Host(Server):
    """Serves a site at `url`, under a sub-path, for as long as its `with` block lasts."""

    def __init__(self, site: Files, handler: type[Handler] = _Handler) -> None:
        super().__init__({}, 0, handler)
        self.requests: list[str] = []
        self.faults: dict[str, str] = {}
        """Part of a path -> "drop" (no reply), "cut" (half of it) or "stall" (until `resume`)."""
        self.resume = threading.Event()
        self.gone = False
        self.extra_headers: dict[str, str] = {}
        self.unknown_suffixes: tuple[str, ...] = ()
        """Files that end in these are sent with the wrong media type."""
        self.url = self.publish(site)

    def publish(self, site: Files, under: str = SUB_PATH) -> str:
        """Put `site` in place of whatever is under that path, and return its address."""
        others = {path: data for path, data in self.files.items() if not path.startswith(under)}
        self.files = others | {under + path: data for path, data in site.items()}
        return self.address + under

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.resume.set()
        self.shutdown()
        self.server_close()
