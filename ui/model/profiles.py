"""The people who share this device. A lone player is the first, and nothing says so in storage."""

import time
from collections.abc import Sequence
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
    others = filter(None, (_stored(store, other) for other in ids if other != FIRST))
    return [_stored(store, FIRST) or Profile(), *sorted(others, key=lambda other: other.made)]


def in_use(store: Store) -> Profile:
    chosen = store.load(IN_USE, PROFILE_FORMAT, lambda stored: field(stored, "id", str))
    return _stored(store, chosen or FIRST) or _stored(store, FIRST) or Profile()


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


def by_name(seats: Sequence[Seat], profiles: Sequence[Profile]) -> dict[int, Profile]:
    """The people who have a profile's name. A link may give two one name, which tells nothing."""
    keys = {i: name_key(seat.name) for i, seat in enumerate(seats) if seat.name and seat.is_person}
    unique = (i for i, key in keys.items() if [*keys.values()].count(key) == 1)
    return {i: found for i in unique if (found := named(profiles, keys[i]))}


def seated(
    seats: Sequence[Seat], profiles: Sequence[Profile], keeper: str, tied: Sequence[str] = ()
) -> dict[int, Profile]:
    """The seats that are a profile's. `tied` has the ids of those that are known already.

    Between people, a name decides. `keeper`, the profile in use, otherwise has the seat of the
    only person here, or of the only one here who gave no name.
    """
    by_id = {profile.id: profile for profile in profiles}
    found = {index: by_id[known] for index, known in enumerate(tied) if known in by_id}
    if sum(seat.is_person for seat in seats) > 1:
        for index, profile in by_name(seats, profiles).items():
            if profile not in found.values():
                found.setdefault(index, profile)
    here = [index for index, seat in enumerate(seats) if seat.is_here]
    if len(here) > 1:
        here = [index for index in here if not seats[index].name]
    if len(here) == 1 and keeper in by_id and by_id[keeper] not in found.values():
        found.setdefault(here[0], by_id[keeper])
    return found


def at_table(store: Store, seats: Sequence[Seat], keeper: str) -> dict[int, Profile]:
    """Those whose faces a table shows: none, while a lone player has made no profile."""
    profiles = [profile for profile in everyone(store) if profile.name]
    return seated(seats, profiles, keeper) | by_name(seats, profiles)


def _stored(store: Store, profile_id: str) -> Profile | None:
    return store.load(PREFIX + profile_id, PROFILE_FORMAT, Profile.from_document)
