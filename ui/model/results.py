"""Finished matches. Each has a key of its own, so tabs and imports only ever add."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from itertools import repeat
from typing import NamedTuple, Self, TypeVar

from game import GAMES
from game.code import from_code, names_in, to_code
from game.record import is_name
from ui.model import days, links, profiles
from ui.model.profiles import FIRST, Profile
from ui.model.recording import Recording
from ui.model.seats import KINDS, Seat
from ui.model.session import Session
from ui.model.setup import opening_of, set_up_moves
from ui.model.store import Document, Store, bad_field, field, written

T = TypeVar("T")

PREFIX = "result:"
REVIEW_PREFIX = "review:"
"""What the coach found in the result with the same id."""
RESULT_FORMAT = 2
UNSAID: Document = {
    "assisted": False,
    "daily": "",
    "opening": "",
    "keeper": FIRST,
    "repeated": False,
}
"""What a document leaves out, since storage is small."""
BETWEEN_BREATHS = 100
BREATH_SECONDS = 0.001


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
    keeper: str = FIRST
    """The profile that was in use."""
    repeated: bool = False
    """Whether its deal had been played before, so that the cards were known."""
    names: tuple[str, ...] = ()
    """For each seat, unless no person gave one."""
    profiles: tuple[str, ...] = ()
    """For each seat, the profile that had its name at the time, unless none had any."""

    @classmethod
    def of(cls, session: Session) -> Self:
        recording = session.recording()
        names = tuple(seat.name if seat.is_person else "" for seat in session.seats)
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
            repeated=session.repeated,
            names=names if any(names) else (),
        )

    @classmethod
    def from_document(cls, stored: Document) -> Self:
        stored = UNSAID | stored
        kinds = zip(
            cls._fields, (str, str, int, list, list, bool, str, str, str, str, bool), strict=False
        )
        result = cls(*(field(stored, *pair) for pair in kinds))
        if result.game not in GAMES:
            raise bad_field("game", result.game)
        if not 0 <= result.finished < 10**11:
            raise bad_field("finished", result.finished)
        if not result.seats or not all(kind in KINDS for kind in result.seats):
            raise bad_field("seats", result.seats)
        if [type(score) for score in result.scores] != [int] * len(result.seats):
            raise bad_field("scores", result.scores)
        if result.daily and not days.is_day(result.daily):
            raise bad_field("daily", result.daily)
        if stored["format"] == 1 and len(result.people) > 1:  # which has names only in its code
            stored["names"] = names_in(result.code)
        names, ids = (_for_each_seat(stored, name) for name in ("names", "profiles"))
        return result._replace(names=names, profiles=ids) if names or ids else result

    def to_document(self) -> Document:
        said = {k: v for k, v in self._asdict().items() if v != UNSAID.get(k, ())}
        return {"format": RESULT_FORMAT, **said}

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if Seat(kind).is_person]

    def players(self, everyone: Sequence[Profile]) -> dict[int, Profile]:
        return profiles.seated(self._seats(), everyone, self.keeper, self.profiles)

    def holders(self, everyone: Sequence[Profile]) -> list[Profile]:
        """Whose records list it: those who played, or else whoever let their guests play."""
        keeper = next((profile for profile in everyone if profile.id == self.keeper), everyone[0])
        return [*self.players(everyone).values()] or [keeper]

    def credited(self, everyone: Sequence[Profile]) -> Self:
        """With its seats tied to the profiles that bear their names now, whatever they do later."""
        ids = {
            seat: profile.id for seat, profile in profiles.by_name(self._seats(), everyone).items()
        }
        ids |= {seat: known for seat, known in enumerate(self.profiles) if known}
        tied = tuple(ids.get(seat, "") for seat in range(len(self.seats)))
        return self._replace(profiles=tied) if ids else self

    def recording(self) -> Recording:
        match = from_code(self.code)
        kinds = tuple(self.seats) if len(self.seats) == match.players else ()
        # Format 1 has no `opening`, but every daily deal came with its starting moves.
        opening = opening_of(set_up_moves(match)) if self.daily else self.opening
        return Recording(match, kinds, self.assisted, opening)

    def _seats(self) -> list[Seat]:
        return [*map(Seat, self.seats, self.names or repeat(""))]


def count(store: Store, session: Session) -> None:
    """A match counts once. Played to another ending with help, it keeps the one that had none."""
    known = _stored(store, PREFIX + session.match_id)
    if known is None or known.assisted or not session.assisted:
        everyone = profiles.everyone(store)
        keeper = session.profile or profiles.in_use(store).id
        result = Result.of(session)._replace(keeper=keeper).credited(everyone)
        put(store, result)
        _note_day(store, result, everyone)


def put(store: Store, result: Result) -> None:
    store.put(PREFIX + result.id, written(result.to_document()))


async def delete(store: Store, results: Iterable[Result]) -> None:
    async for result in breathing(results):
        store.remove(PREFIX + result.id)
        store.remove(REVIEW_PREFIX + result.id)


class Reader:
    """Reads what is stored now. Asked again, it parses only what has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, Result | None] = {}

    async def newest_first(self) -> list[Result]:
        store, parsed = self._store, {}
        async for key in breathing(store.keys(PREFIX)):
            if (text := store.get(key)) is not None:
                known = self._parsed.get(text)
                parsed[text] = known or store.read(key, text, RESULT_FORMAT, Result.from_document)
        self._parsed = parsed
        return sorted(filter(None, parsed.values()), key=lambda result: -result.finished)

    async def of_profile(self, profile: Profile) -> list[Result]:
        """The newest first."""
        everyone, stored = profiles.everyone(self._store), await self.newest_first()
        return [result async for result in breathing(stored) if profile in result.holders(everyone)]

    async def note_earlier_days(self) -> None:
        """Format 1 noted no days, so its daily deals are looked for, once."""
        store = self._store
        if store.get(days.EARLIER_NOTED) is None and (stored := await self.newest_first()):
            everyone = profiles.everyone(store)
            async for result in breathing(stored):
                _note_day(store, result, everyone)
            store.put(days.EARLIER_NOTED, written({"format": days.DAY_FORMAT}))


async def breathing(items: Iterable[T]) -> AsyncIterator[T]:
    """Gives the browser a turn now and then, so that a long history never freezes it."""
    for done, item in enumerate(items, start=1):
        yield item
        if done % BETWEEN_BREATHS == 0:
            await asyncio.sleep(BREATH_SECONDS)


def _note_day(store: Store, result: Result, everyone: Sequence[Profile]) -> None:
    for profile in result.holders(everyone) if result.daily else ():
        days.note(store, profile, result.game, result.daily, result.finished)


def _stored(store: Store, key: str) -> Result | None:
    return store.load(key, RESULT_FORMAT, Result.from_document)


def _for_each_seat(stored: Document, name: str) -> tuple[str, ...]:
    if not (texts := stored.get(name)):
        return ()
    if (
        type(texts) is not list
        or len(texts) != len(stored["seats"])
        or not all(map(is_name, texts))
    ):
        raise bad_field(name, texts)
    return tuple(texts)
