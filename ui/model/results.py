"""Finished matches. Each has a key of its own, so tabs and imports only ever add."""

import json
import time
from typing import NamedTuple, Self

from game import GAMES, Match
from game.chance import Chance
from game.code import to_code
from ui.model import links
from ui.model.session import Session
from ui.model.setup import SEAT_KINDS
from ui.model.store import Document, Store, bad_field, field

PREFIX = "result:"
RESULT_FORMAT = 1


class Result(NamedTuple):
    id: str
    """The same match with the same players has the same id on every device."""
    game: str
    finished: int
    """Seconds since 1970."""
    seats: list[str]
    scores: list[int]
    assisted: bool
    daily: str
    """The date of a daily deal, or else empty."""
    code: str

    @classmethod
    def of(cls, session: Session, match: Match) -> Self:
        """`match` is the session's own, with the players' names on it."""
        seats = [player.kind for player in session.seats]
        identity = Chance("result", json.dumps(match.deal, sort_keys=True), *match.moves, *seats)
        return cls(
            id=f"{identity.below(1 << 53):x}",
            game=match.name,
            finished=int(time.time()),
            seats=seats,
            scores=match.scores(),
            assisted=session.assisted,
            daily=links.parse(session.link).get("date", ""),
            code=to_code(match),
        )

    @classmethod
    def from_document(cls, stored: Document) -> Self:
        kinds = (str, str, int, list, list, bool, str, str)
        result = cls._make(field(stored, *pair) for pair in zip(cls._fields, kinds, strict=True))
        if result.game not in GAMES:
            raise bad_field("game", result.game)
        if not 0 <= result.finished < 10**11:
            raise bad_field("finished", result.finished)
        if not result.seats or not all(kind in SEAT_KINDS for kind in result.seats):
            raise bad_field("seats", result.seats)
        if [type(score) for score in result.scores] != [int] * len(result.seats):
            raise bad_field("scores", result.scores)
        return result

    def to_document(self) -> Document:
        return {"format": RESULT_FORMAT, **self._asdict()}


def add(store: Store, result: Result) -> bool:
    """Store a result unless it is there already, and say whether it was new."""
    key = PREFIX + result.id
    text = store.get(key)
    known = None if text is None else store.read(key, text, RESULT_FORMAT, Result.from_document)
    if known:
        return False
    store.put(key, json.dumps(result.to_document(), separators=(",", ":")))
    return True


def newest_first(store: Store) -> list[Result]:
    stored = store.items(PREFIX).items()
    results = (store.read(key, text, RESULT_FORMAT, Result.from_document) for key, text in stored)
    return sorted(filter(None, results), key=lambda result: -result.finished)
