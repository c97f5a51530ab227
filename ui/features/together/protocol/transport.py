"""What the protocol needs of the world. ui/browser/relays.py is the real thing."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Seal(Protocol):
    """One device's keys at one table. A parcel is a note, encrypted and signed, as text."""

    def wrap(self, text: str, topic: str) -> str: ...

    def unwrap(self, parcel: str) -> tuple[str, str] | None:
        """Its alleged author and its text, or None if it wasn't encrypted for this table."""

    def is_signed(self, parcel: str) -> bool:
        """Whether that author did sign it. This is slow, so only news is checked."""


class Subscriber(Protocol):
    def on_parcel(self, topic: str, parcel: str) -> None: ...

    def on_answer(self, refusal: str | None) -> None:
        """The relay has done what was last asked of it, or refuses in these words."""

    def on_lost(self) -> None: ...


class Connection(Protocol):
    """One socket. It is asked one thing at a time."""

    def listen(self, topics: Sequence[str]) -> None:
        """To these and no others, starting with their last few parcels."""

    def fetch(self, topics: Sequence[str]) -> None:
        """All that is stored."""

    def send(self, parcel: str) -> None: ...

    def close(self) -> None:
        """The subscriber hears nothing after this."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Transport(Protocol):
    """Nothing here calls back before it has returned."""

    def author(self, seat_secret: bytes) -> str: ...

    def seal(self, table_key: bytes, seat_secret: bytes) -> Seal: ...

    def connect(self, relay: str, subscriber: Subscriber) -> Connection: ...

    def later(self, seconds: float, action: Callable[[], None]) -> Timer: ...

    def time(self) -> float:
        """By this device's clock, which may be far out."""

    def ticks(self) -> float:
        """Seconds by a clock that nobody sets."""
