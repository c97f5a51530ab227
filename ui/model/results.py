"""Finished matches. Each has a key of its own, so tabs and imports only ever add."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple, Self

from game import GAMES
from game.code import from_code, names_in, to_code
from game.record import is_name
from ui.model import days, deals, kinds, links, profiles
from ui.model.profiles import FIRST, Profile
from ui.model.recording import Recording
from ui.model.seats import KINDS, Seat, owner
from ui.model.session import Session
from ui.model.setup import opening_of, set_up_moves
from ui.model.slices import in_slices
from ui.model.store import Document, Store, bad_field, field, written

PREFIX, RESULT_FORMAT = kinds.RESULT.prefix, kinds.RESULT.format
REVIEW_PREFIX = kinds.REVIEW.prefix
"""What the coach found in the result with the same id."""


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
    """Whether somebody here had seen its cards before."""
    unrated: str = ""
    """See `Session.unrated`. Its seats may then be of any kind."""
    series: int = 0
    """How many matches were agreed on. Formats 1 and 2 don't say."""
    deal: str = ""
    """Its `deals.id_of`. Formats 1 and 2 don't say."""
    own: str = ""
    """See `Setup.own`."""
    by_name: bool = False
    """Whether names still decide who played, as they did between people in formats 1 and 2."""
    names: tuple[str, ...] = ()
    """For each seat, unless no person gave one."""
    profiles: tuple[str, ...] = ()
    """For each seat, unless the only person here is the keeper."""
    resigned: tuple[int, ...] = ()
    """The seats that a stand-in played out."""
    skills: tuple[tuple[int, float, float], ...] = ()
    """Where profiles met: each one's seat, and their rating and its doubt before the match."""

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
            keeper=session.profile,
            repeated=session.repeated,
            unrated=session.unrated,
            series=session.setup.series,
            deal=deals.id_of(session.match),
            own=session.setup.own,
            resigned=tuple(s for s, who in enumerate(session.seating) if who in session.resigned),
        ).with_seats(session.seats)

    @classmethod
    def from_document(cls, stored: Document) -> Self:
        stored = _UNSAID | stored
        result = cls(*(field(stored, name, kind) for name, kind in _PLAIN_FIELDS.items()))
        if result.game not in GAMES:
            raise bad_field("game", result.game)
        if not 0 <= result.finished < 10**11:
            raise bad_field("finished", result.finished)
        is_kind = is_name if result.unrated else KINDS.__contains__
        if not result.seats or not all(map(is_kind, result.seats)):
            raise bad_field("seats", result.seats)
        if [type(score) for score in result.scores] != [int] * len(result.seats):
            raise bad_field("scores", result.scores)
        if result.daily and not days.is_day(result.daily):
            raise bad_field("daily", result.daily)
        is_by_name = result.by_name or (stored["format"] < 3 and len(result.people) > 1)
        if stored["format"] == 1 and is_by_name:  # which has names only in its code
            stored["names"] = names_in(result.code)
        return result._replace(
            by_name=is_by_name,
            names=_for_each_seat(stored, "names"),
            profiles=_for_each_seat(stored, "profiles"),
            resigned=_resigned(stored),
            skills=_skills(stored),
        )

    def to_document(self) -> Document:
        said = {k: v for k, v in self._asdict().items() if v != _UNSAID.get(k)}
        return {"format": RESULT_FORMAT, **said}

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if Seat(kind).is_person]

    @property
    def counts(self) -> bool:
        """Whether it can be a win, and be rated."""
        return not (self.assisted or self.repeated or self.unrated)

    @property
    def place_in_series(self) -> tuple[str, int]:
        """Its session's id, and which of that session's matches it is, from 0."""
        session, _dash, number = self.id.rpartition("-")
        is_numbered = session and number.isascii() and number.isdigit() and len(number) < 4
        return (session, int(number) - 1) if is_numbered else (self.id, 0)

    def standing(self, seat: int) -> tuple[bool, int]:
        """Greater is better. Whoever resigned is behind all who stayed."""
        return (False, 0) if seat in self.resigned else (True, self.scores[seat])

    def is_won_by(self, seat: int) -> bool:
        """The top score, alone or shared. A stand-in's win is not the resigner's."""
        return self.standing(seat) == (True, max(self.scores))

    def table(self, everyone: Sequence[Profile]) -> list[Seat]:
        """Its seats, with the names given at the time. A profile may since have been removed."""
        seats = [*map(Seat, self.seats, self.names or repeat(""), self.profiles or repeat(""))]
        if self.by_name:
            return _seated_by_name(seats, everyone, self.keeper)
        if not self.profiles and (alone := owner(seats)) is not None:
            seats[alone] = seats[alone]._replace(profile=self.keeper)
        return seats

    def with_seats(self, seats: Sequence[Seat]) -> Self:
        names = tuple(seat.name if seat.is_person else "" for seat in seats)
        usual = self._replace(names=names if any(names) else (), profiles=(), by_name=False)
        ids = tuple(seat.profile for seat in seats)
        is_usual = ids == tuple(seat.profile for seat in usual.table(()))
        return usual if is_usual else usual._replace(profiles=ids)

    def with_ids(self, becomes: Mapping[str, str], among: Sequence[Profile]) -> Self:
        """As another device keeps it. `among` are the profiles of the device that it comes from."""
        seats = [s._replace(profile=becomes.get(s.profile, s.profile)) for s in self.table(among)]
        return self._replace(keeper=becomes.get(self.keeper, self.keeper)).with_seats(seats)

    def players(self, everyone: Sequence[Profile]) -> dict[int, Profile]:
        by_id, seats = {profile.id: profile for profile in everyone}, self.table(everyone)
        return {i: by_id[seat.profile] for i, seat in enumerate(seats) if seat.profile in by_id}

    def holders(self, everyone: Sequence[Profile]) -> list[Profile]:
        """Whose records list it: those who played, or else whoever let their guests play."""
        keeper = next((profile for profile in everyone if profile.id == self.keeper), everyone[0])
        return [*self.players(everyone).values()] or [keeper]

    def recording(self) -> Recording:
        match = from_code(self.code)
        is_known = len(self.seats) == match.players and all(k in KINDS for k in self.seats)
        # Format 1 has no `opening`, but every daily deal came with its starting moves.
        opening = opening_of(set_up_moves(match)) if self.daily else self.opening
        kinds_of_seat = tuple(self.seats) if is_known else ()
        return Recording(match, kinds_of_seat, self.assisted, opening, own=self.own)


_UNSAID: Document = {"assisted": False, "daily": ""} | Result._field_defaults
"""What a document leaves out, since storage is small."""
_PLAIN_FIELDS: dict[str, type] = {"id": str, "game": str, "finished": int, "seats": list}
_PLAIN_FIELDS |= {"scores": list, "assisted": bool, "daily": str, "code": str}
_PLAIN_FIELDS |= {name: type(v) for name, v in Result._field_defaults.items() if v != ()}


def count(store: Store, session: Session) -> None:
    """A match counts once. An ending that had no help gives way only to its own correction."""
    session.seat_profiles(store)
    deals.meet(store, session)
    known = find(store, session.match_id)
    corrects = not session.assisted and (session.is_reopened or session.setup.is_between_devices)
    if (known is None or known.assisted or corrects) and not session.is_nobodys:
        session.repeated |= bool(known and known.repeated)
        put(store, result := Result.of(session))
        note_day(store, result, profiles.everyone(store))


def find(store: Store, result_id: str) -> Result | None:
    return store.load(PREFIX + result_id, RESULT_FORMAT, Result.from_document)


def put(store: Store, result: Result) -> None:
    store.put(PREFIX + result.id, written(result.to_document()))


def note_day(store: Store, result: Result, everyone: Sequence[Profile]) -> None:
    for profile in result.holders(everyone) if result.daily else ():
        score = result.scores[result.people[0]] if result.people else None
        days.note(store, profile, result.game, result.daily, result.finished, score)


def have_arrived(store: Store) -> None:
    """After an import: `ui.model.earlier` is to go through the results again."""
    store.remove(kinds.DAYS_NOTED.prefix)


async def delete(store: Store, results: Iterable[Result]) -> None:
    async for result in in_slices(results):
        store.remove(PREFIX + result.id)
        store.remove(REVIEW_PREFIX + result.id)


class Reader:
    """Reads what is stored now. Asked again, it parses only what has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, Result | None] = {}

    async def newest_first(self) -> list[Result]:
        store, parsed = self._store, {}
        async for key in in_slices(store.keys(PREFIX)):
            if (text := store.get(key)) is not None:
                known = self._parsed.get(text)
                parsed[text] = known or store.read(key, text, RESULT_FORMAT, Result.from_document)
        self._parsed = parsed
        return sorted(filter(None, parsed.values()), key=lambda result: -result.finished)

    async def of_profile(self, profile: Profile) -> list[Result]:
        """The newest first."""
        everyone, stored = profiles.everyone(self._store), await self.newest_first()
        return [result async for result in in_slices(stored) if profile in result.holders(everyone)]


def _seated_by_name(seats: Sequence[Seat], everyone: Sequence[Profile], keeper: str) -> list[Seat]:
    """As format 2 was read, so that ratings stay, but no namesake elsewhere takes the keeper's."""
    known = {profile.id for profile in everyone}
    ids = {index: seat.profile for index, seat in enumerate(seats) if seat.profile in known}
    profiles.fill_by_name(ids, {i: s.name for i, s in enumerate(seats) if s.is_person}, everyone)
    if (own := profiles.keepers_seat(seats)) is not None and own not in ids:
        ids = {i: who for i, who in ids.items() if who != keeper or seats[i].is_here}
        if keeper not in ids.values():
            ids[own] = keeper
    return [seat._replace(profile=ids.get(index, "")) for index, seat in enumerate(seats)]


def _for_each_seat(stored: Document, name: str) -> tuple[str, ...]:
    texts = _listed(stored, name)
    if texts and (len(texts) != len(stored["seats"]) or not all(map(is_name, texts))):
        raise bad_field(name, texts)
    return tuple(texts)


def _resigned(stored: Document) -> tuple[int, ...]:
    seats = _listed(stored, "resigned")
    if not all(type(seat) is int and 0 <= seat < len(stored["seats"]) for seat in seats):
        raise bad_field("resigned", seats)
    return tuple(seats)


def _skills(stored: Document) -> tuple[tuple[int, float, float], ...]:
    skills = []
    for entry in _listed(stored, "skills"):
        match entry:
            case [int(seat), int(points) | float(points), int(doubt) | float(doubt)] if (
                0 <= seat < len(stored["seats"]) and abs(points) + abs(doubt) < 10**4
            ):
                skills.append((seat, points, doubt))
            case _:
                raise bad_field("skills", entry)
    return tuple(skills)


def _listed(stored: Document, name: str) -> Sequence[Any]:
    if not isinstance(items := stored[name] or (), list | tuple):
        raise bad_field(name, items)
    return items
