"""Play between devices, over Nostr relays. ui/glue/nostr.js is the other end."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Sequence

import js
from pyodide.ffi import create_proxy

from ui.browser import bundles, shell
from ui.features.together.protocol.transport import Subscriber, Transport

AUTHOR_LENGTH = 16


async def transport() -> Transport:
    """Fetches nostr-tools the first time. It connects to nothing."""
    if not hasattr(js, "settecoloriNostr"):
        script = js.document.createElement("script")
        script.src = shell.app_file("nostr.js")
        ended = asyncio.Event()
        script.onload = script.onerror = create_proxy(lambda _: ended.set())
        js.document.head.append(script)
        await ended.wait()
    if not hasattr(js, "settecoloriNostr"):
        raise await bundles.why_unavailable()
    return NostrTransport()


class NostrTransport:
    def author(self, seat_secret: bytes) -> str:
        return str(js.settecoloriNostr.author(_signing_key(seat_secret)))

    def seal(self, table_key: bytes, seat_secret: bytes) -> "NostrSeal":
        return NostrSeal(table_key, seat_secret)

    def connect(self, relay: str, subscriber: Subscriber) -> "NostrConnection":
        return NostrConnection(relay, subscriber)

    def later(self, seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_event_loop().call_later(seconds, action)

    def time(self) -> float:
        return time.time()

    def ticks(self) -> float:
        return time.monotonic()


class NostrSeal:
    def __init__(self, table_key: bytes, seat_secret: bytes) -> None:
        self._keys = js.settecoloriNostr.seal(table_key.hex(), _signing_key(seat_secret))

    def wrap(self, text: str, topic: str) -> str:
        return str(self._keys.wrap(text, topic))

    def unwrap(self, parcel: str) -> tuple[str, str] | None:
        plain: str = self._keys.unwrap(parcel)
        return (plain[:AUTHOR_LENGTH], plain[AUTHOR_LENGTH:]) if plain else None

    def is_signed(self, parcel: str) -> bool:
        return bool(self._keys.isSigned(parcel))


class NostrConnection:
    def __init__(self, relay: str, subscriber: Subscriber) -> None:
        self._subscriber = subscriber
        self._proxy = create_proxy(self._on_news)
        self._socket = js.settecoloriNostr.connect(relay, self._proxy)

    def listen(self, topics: Sequence[str]) -> None:
        self._socket.listen(" ".join(topics))

    def fetch(self, topics: Sequence[str]) -> None:
        self._socket.fetch(" ".join(topics))

    def send(self, parcel: str) -> None:
        self._socket.send(parcel)

    def close(self) -> None:
        self._socket.close()
        self._proxy.destroy()

    def _on_news(self, news: str, text: str = "", topic: str = "") -> None:
        if news == "parcel":
            self._subscriber.on_parcel(topic, text)
        elif news == "lost":
            self._subscriber.on_lost()
        else:
            self._subscriber.on_answer(text if news == "refused" else None)


def _signing_key(seat_secret: bytes) -> str:
    return hashlib.sha256(seat_secret).hexdigest()
