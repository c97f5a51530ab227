"""A player's bots: as they are stored, and in a link."""

import re
import time
import zlib
from typing import NamedTuple, Self

from game import GAMES
from game.code import from_letters, to_letters
from game.record import decode
from ui.model import kinds, links
from ui.model.profiles import Profile
from ui.model.store import Document, Store, bad_field, field, written

LONGEST = 100_000


class Draft(NamedTuple):
    id: str
    game: str
    source: str
    saved: int = 0
    """In milliseconds. 0 until it has been changed."""

    @property
    def name(self) -> str:
        return str((re.findall(r"(?m)^class (\w{1,40})", self.source) or ["MyBot"])[-1])

    @classmethod
    def all(cls, store: Store, owner: Profile) -> list[Self]:
        """The latest first."""
        found = (
            store.load(key, kinds.BOT.format, cls._read)
            for key in store.keys(owner.key(kinds.BOT.prefix))
        )
        return sorted(filter(None, found), key=lambda draft: -draft.saved)

    def kept(self, store: Store, owner: Profile, source: str) -> Self:
        draft = self._replace(saved=max(int(1000 * time.time()), self.saved + 1), source=source)
        store.put(self.key(owner), written({"format": kinds.BOT.format, **draft._asdict()}))
        return draft

    def key(self, owner: Profile) -> str:
        return owner.key(kinds.BOT.prefix + self.id)

    def link(self) -> str:
        """With the source in it."""
        code = to_letters(zlib.compress(self.source.encode(errors="replace"), 9))
        return links.write({"page": "bots", "game": self.game, "code": code})

    @classmethod
    def _read(cls, stored: Document) -> Self:
        if (name := field(stored, "game", str)) not in GAMES:
            raise bad_field("game", name)
        return cls(
            field(stored, "id", str),
            name,
            field(stored, "source", str),
            field(stored, "saved", int),
        )


def source_in(code: str) -> str:
    letters, inflater = "".join(code.split()).rstrip("="), zlib.decompressobj()
    try:
        packed = from_letters(letters)
        source = inflater.decompress(packed, LONGEST)
    except (ValueError, zlib.error):
        source = b""
    if not inflater.eof:
        raise links.LinkError("This bot’s link is damaged or cut short. Copy the whole link again.")
    return decode(source)
