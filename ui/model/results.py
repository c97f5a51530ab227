"""Finished matches. Each has a key of its own, so tabs and imports only ever add."""

import json
import time
from typing import NamedTuple, Self

from game import GAMES
from game.code import from_code, to_code
from ui.model import links
from ui.model.recording import Recording
from ui.model.seats import KINDS
from ui.model.session import Session
from ui.model.setup import opening_of, set_up_moves
from ui.model.store import Document, Store, bad_field, field

PREFIX = "result:"
RESULT_FORMAT = 2


class Result(NamedTuple):
    id: str
    """The match's own, on every device."""
    game: str
    finished: int
    """Seconds since 1970."""
    seats: list[str]
    scores: list[int]
    assisted: bool
    daily: str
    """The date of a daily deal, or else empty."""
    code: str
    opening: str = ""
    """The starting moves, if they came with the deal."""

    @classmethod
    def of(cls, session: Session) -> Self:
        recording = session.recording()
        return cls(
            id=session.match_id,
            game=session.setup.game,
            finished=int(time.time()),
            seats=list(recording.kinds),
            scores=recording.match.scores(),
            assisted=recording.assisted,
            daily=links.parse(session.link).get("date", ""),
            code=to_code(recording.match),
            opening=recording.opening,
        )

    @classmethod
    def from_document(cls, stored: Document) -> Self:
        if stored["format"] == 1:
            stored = stored | {"opening": ""}
        kinds = (str, str, int, list, list, bool, str, str, str)
        result = cls._make(field(stored, *pair) for pair in zip(cls._fields, kinds, strict=True))
        if result.game not in GAMES:
            raise bad_field("game", result.game)
        if not 0 <= result.finished < 10**11:
            raise bad_field("finished", result.finished)
        if not result.seats or not all(kind in KINDS for kind in result.seats):
            raise bad_field("seats", result.seats)
        if [type(score) for score in result.scores] != [int] * len(result.seats):
            raise bad_field("scores", result.scores)
        return result

    def recording(self) -> Recording:
        match = from_code(self.code)
        kinds = tuple(self.seats) if len(self.seats) == match.players else ()
        # Format 1 has no `opening`, but every daily deal came with its starting moves.
        opening = opening_of(set_up_moves(match)) if self.daily else self.opening
        return Recording(match, kinds, self.assisted, opening)

    def to_document(self) -> Document:
        return {"format": RESULT_FORMAT, **self._asdict()}


def count(store: Store, session: Session) -> None:
    """A match counts once. Played to another ending with help, it keeps the one that had none."""
    known = _stored(store, session.match_id)
    if known is None or known.assisted or not session.assisted:
        _put(store, Result.of(session))


def add(store: Store, result: Result) -> bool:
    """Store a result unless it is there already, and say whether it was new."""
    if is_new := _stored(store, result.id) is None:
        _put(store, result)
    return is_new


def newest_first(store: Store) -> list[Result]:
    stored = store.items(PREFIX).items()
    results = (store.read(key, text, RESULT_FORMAT, Result.from_document) for key, text in stored)
    return sorted(filter(None, results), key=lambda result: -result.finished)


def _stored(store: Store, result_id: str) -> Result | None:
    key = PREFIX + result_id
    text = store.get(key)
    return None if text is None else store.read(key, text, RESULT_FORMAT, Result.from_document)


def _put(store: Store, result: Result) -> None:
    store.put(PREFIX + result.id, json.dumps(result.to_document(), separators=(",", ":")))
