"""A real Nostr relay on this machine, and a site that uses it."""

import asyncio
import json
import re
import socket
import threading
from typing import Self

from nostr_sdk import LocalRelayBuilder, RateLimit  # type: ignore[import-untyped]

from settecolori.site.archive import Files

UNLIMITED = 100_000


class Relay:
    """It listens at `url` for as long as its `with` block lasts, and stores events in memory."""

    def __init__(self, per_minute: int = UNLIMITED) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self._limit = RateLimit(max_reqs=50, notes_per_minute=per_minute)

    def __enter__(self) -> Self:
        builder = LocalRelayBuilder().addr("127.0.0.1").port(self._port).rate_limit(self._limit)
        self._relay = builder.build()
        # Playwright's own event loop occupies this thread.
        starting = threading.Thread(target=lambda: asyncio.run(self._relay.run()))
        starting.start()
        starting.join()
        return self

    def __exit__(self, *exception: object) -> None:
        self._relay.shutdown()


def with_relays(site: Files, *relays: str) -> Files:
    """The site as `build --relay` would have made it, without building it again."""
    page, found = re.subn(
        r'"relays": ?\[[^]]*\]', f'"relays": {json.dumps(relays)}', site["index.html"].decode()
    )
    assert found == 1
    return site | {"index.html": page.encode()}
