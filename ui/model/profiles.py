"""The people who share this device. A lone player is the first, and nothing says so in storage."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from game.record import is_name
from ui.model.seats import Seat, name_key
from ui.model.store import Document, Store, bad_field, field, written

PREFIX = "profile:"
IN_USE = "playing"
PROFILE_FORMAT = 1
FIRST = "first"


class Profile(NamedTuple):
    id: str = FIRST
    name: str = ""
    """Empty only for the first, while it is alone."""
    face: int = 0
    made: int = 0
    """Milliseconds since 1970, by which it is known again on another device or by another name."""

    def key(self, key: str) -> str:
        """Where this player's own copy of something is stored. It works on prefixes too."""
        return key if self.id == FIRST else f"of:{self.id}:{key}"

    @classmethod
    def from_document(cls, stored: Document) -> Self:
        kinds = zip(cls._fields, (str, str, int, int), strict=True)
        profile = cls._make(field(stored, *pair) for pair in kinds)
        if not (profile.id.isascii() and profile.id.isalnum()):
            raise bad_field("id", profile.id)
        if not is_name(profile.name) or not (profile.name.strip() or profile.id == FIRST):
            raise bad_field("name", profile.name)
        return profile

    def to_document(self) -> Document:
        return {"format": PROFILE_FORMAT, **self._asdict()}


def everyone(store: Store) -> list[Profile]:
    """The first, and then the others as they were made."""
    ids = (key.removeprefix(PREFIX) for key in store.keys(PREFIX))
    others = filter(None, (find(store, other) for other in ids if other != FIRST))
    return [_first(store), *sorted(others, key=lambda other: other.made)]


def find(store: Store, profile_id: str) -> Profile | None:
    """None if it has been removed."""
    return _first(store) if profile_id == FIRST else _stored(store, profile_id)


def in_use(store: Store) -> Profile:
    chosen = store.load(IN_USE, PROFILE_FORMAT, lambda stored: field(stored, "id", str))
    return find(store, chosen or FIRST) or _first(store)


def use(store: Store, profile: Profile) -> None:
    store.put(IN_USE, written({"format": PROFILE_FORMAT, "id": profile.id}))


def keep(store: Store, profile: Profile) -> Profile:
    """Store it. One without an id is new, and is given one."""
    latest = max(other.made for other in everyone(store))
    made = profile.made or max(time.time_ns() // 10**6, latest + 1)
    profile = profile._replace(id=profile.id or f"{made:x}", made=made)
    store.put(PREFIX + profile.id, written(profile.to_document()))
    store.ask_to_persist()
    return profile


def named(profiles: Sequence[Profile], name: str) -> Profile | None:
    return next((p for p in profiles if p.name and name_key(p.name) == name_key(name)), None)


def seated(seats: Sequence[Seat], profiles: Sequence[Profile], keeper: str) -> tuple[Seat, ...]:
    """With the profile of each person here who has one. It is decided once, as a match begins.

    A named seat keeps the profile that it has, or gets the one of that name. `keeper`, the
    profile in use, otherwise has the only person here, or the only one here who gave no name.
    """
    here, known = [i for i, seat in enumerate(seats) if seat.is_here], {p.id for p in profiles}
    ids = {i: seats[i].profile for i in here if seats[i].name and seats[i].profile in known}
    fill_by_name(ids, {i: seats[i].name for i in here}, profiles)
    if (seat := keepers_seat(seats)) is not None and keeper not in ids.values():
        ids.setdefault(seat, keeper)
    return tuple(seat._replace(profile=ids.get(i, "")) for i, seat in enumerate(seats))


def fill_by_name(
    ids: dict[int, str], names: Mapping[int, str], profiles: Sequence[Profile]
) -> None:
    """Add the seats that have a profile's name. Two seats with one name tell nothing."""
    keys = [*map(name_key, names.values())]
    for seat, name in names.items():
        found = named(profiles, name)
        if found and found.id not in ids.values() and keys.count(name_key(name)) == 1:
            ids.setdefault(seat, found.id)


def keepers_seat(seats: Sequence[Seat]) -> int | None:
    here = [index for index, seat in enumerate(seats) if seat.is_here]
    if len(here) > 1:
        here = [index for index in here if not seats[index].name]
    return here[0] if len(here) == 1 else None


def adopted(seats: Sequence[Seat], newcomer: Profile) -> tuple[Seat, ...]:
    """With a new profile in the seat of a guest who played here under its name."""
    ids = {index: seat.profile for index, seat in enumerate(seats) if seat.profile}
    fill_by_name(ids, {i: seat.name for i, seat in enumerate(seats) if seat.is_here}, [newcomer])
    return tuple(seat._replace(profile=ids.get(i, "")) for i, seat in enumerate(seats))


def relabelled(
    seats: Sequence[Seat], known_as: Mapping[str, str], profiles: Sequence[Profile]
) -> tuple[Seat, ...]:
    """A seat that bore its profile's name, which was `known_as`, follows it. A nickname stays."""
    names = {profile.id: profile.name for profile in profiles if profile.name}
    return tuple(
        seat._replace(name=names.get(seat.profile, seat.name))
        if seat.name and name_key(seat.name) == name_key(known_as.get(seat.profile, ""))
        else seat
        for seat in seats
    )


def players(store: Store, seats: Sequence[Seat], keeper: str) -> list[Profile]:
    """Whose match it is: those in its seats, or else whoever let their guests play.

    Nobody's, once they have been removed.
    """
    ids = [seat.profile for seat in seats if seat.profile] or [keeper]
    return [profile for profile_id in ids if (profile := find(store, profile_id))]


def at_table(store: Store, seats: Sequence[Seat], keeper: str) -> dict[int, Profile]:
    """Those whose faces a table shows: none, while a lone player has made no profile."""
    by_id = {profile.id: profile for profile in everyone(store) if profile.name}
    if not any(seat.profile for seat in seats):
        seats = seated(seats, [*by_id.values()], keeper)
    return {index: by_id[seat.profile] for index, seat in enumerate(seats) if seat.profile in by_id}


def _first(store: Store) -> Profile:
    return _stored(store, FIRST) or Profile()


def _stored(store: Store, profile_id: str) -> Profile | None:
    return store.load(PREFIX + profile_id, PROFILE_FORMAT, Profile.from_document)
