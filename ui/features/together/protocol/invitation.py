"""All that a device needs to join a table, and the code that carries it in a link."""

import hashlib
import json
import re
import zlib
from typing import Any, NamedTuple

from game.code import from_letters, to_letters
from game.errors import Complaint, quoted
from game.record import decode, parse

FIRST_VERSION, VERSION = 1, 2
"""Of the whole protocol. A table speaks its invitation's version from start to end."""
SECRET_BYTES = 16
MAX_BYTES = 4000
MAX_RELAYS = 8
OPEN, COMPUTER = "open", "computer"
NOBODY = ""
"""In an open seat, when the match began without it."""
AUTHOR = re.compile(r"[0-9a-f]{16}")
"""A device goes by the start of its public key."""
_PORT_AND_PATH = r"(:(?P<port>\d{1,5}))?(/[\w./~%?=&+-]*)?"
_RELAY = re.compile(
    rf"(wss://([a-z0-9.-]+|\[[0-9a-f:]+\])|ws://(localhost|127\.0\.0\.1|\[::1\])){_PORT_AND_PATH}",
    re.ASCII | re.IGNORECASE,
)


class Invitation(NamedTuple):
    secret: bytes
    setup: str
    """The set-up, as the parameters of a link."""
    holders: tuple[str, ...]
    """For each player: an author, `OPEN` or `COMPUTER`."""
    relays: tuple[str, ...]
    version: int = VERSION

    def derived(self, purpose: str) -> bytes:
        """32 bytes that only those invited can work out, and that don't betray the secret."""
        return hashlib.sha256(f"settecolori {purpose} ".encode() + self.secret).digest()

    @property
    def id(self) -> str:
        return self.derived("id")[:8].hex()

    def topic(self, name: str) -> str:
        return self.derived(f"topic {name}")[:16].hex()

    def code(self, seat_secret: bytes = b"") -> str:
        """With a seat's secret, it lets another device play that seat."""
        parts = [self.setup, self.holders, self.relays, *filter(None, [seat_secret.hex()])]
        packed = zlib.compress(self.secret + json.dumps(parts, separators=(",", ":")).encode(), 9)
        return to_letters(bytes([self.version]) + packed)


def read_code(code: str) -> tuple[Invitation, bytes]:
    """The invitation, and the seat's secret if the code has one."""
    version, body = _unpack(code)
    try:
        parts: Any = parse(decode(body[SECRET_BYTES:]))
        setup, holders, relays, *seat = parts
        seat_secret = bytes.fromhex("".join(seat))
        invitation = Invitation(body[:SECRET_BYTES], setup, tuple(holders), tuple(relays), version)
        is_sound = (
            isinstance(setup, str)
            and len(seat_secret) in (0, SECRET_BYTES)
            and all(holder in (OPEN, COMPUTER) or AUTHOR.fullmatch(holder) for holder in holders)
            and 1 <= len(relays) <= MAX_RELAYS
        )
    except (ValueError, TypeError):
        is_sound = False
    if not is_sound:
        raise damaged()
    for relay in invitation.relays:
        if not is_relay(relay):
            raise Complaint(
                "This invitation names the relay {relay}. "
                "A relay must be a wss: address, or ws: on localhost.",
                relay=quoted(relay),
            )
    return invitation, seat_secret


def is_relay(address: object) -> bool:
    found = _RELAY.fullmatch(address) if isinstance(address, str) else None
    return found is not None and int(found["port"] or 0) < 2**16


def damaged() -> Complaint:
    return Complaint("This invitation is damaged or cut short. Copy the whole link again.")


def too_new() -> Complaint:
    return Complaint(
        "This invitation comes from a newer version of the game, so this device must update. "
        "Go online, and the menu will offer the update."
    )


def _unpack(code: str) -> tuple[int, bytes]:
    letters = "".join(code.split()).rstrip("=.,;:!?)/")
    inflater = zlib.decompressobj()
    try:
        packed = from_letters(letters)
        body = inflater.decompress(packed[1:], MAX_BYTES)
    except (ValueError, zlib.error):
        raise damaged() from None
    if not inflater.eof or packed[0] < FIRST_VERSION:
        raise damaged()
    if packed[0] > VERSION:
        raise too_new()
    return packed[0], body
