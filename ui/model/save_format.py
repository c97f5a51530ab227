"""A session as it is stored. docs/storage.md describes the formats."""

import json
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import game
from game.chance import Chance
from ui.model import kinds, links, profiles
from ui.model.profiles import FIRST, Profile
from ui.model.seats import Seat
from ui.model.session import Session
from ui.model.setup import LONGEST_SERIES, Setup, opening_of
from ui.model.store import Document, bad_field, field

SAVE_FORMAT = kinds.MATCH.format


class Save(NamedTuple):
    """What can be told of a saved session without replaying it."""

    id: str
    saved: float
    link: str
    setup: Setup
    begun: bool
    """Whether it holds anything that its link alone would not give: a move, or a hint."""
    finished: bool
    aids: dict[str, str]
    entrance: str
    profile: str
    known_as: dict[str, str] | None
    """See `Session.known_as`. Formats 1 and 2 knew people only by name."""

    def seats_among(self, everyone: Sequence[Profile]) -> tuple[Seat, ...]:
        """With their profiles, under the names that those have now."""
        if self.known_as is None:
            return profiles.seated(self.setup.seats, everyone, self.profile)
        return profiles.relabelled(self.setup.seats, self.known_as, everyone)

    @property
    def is_in_progress(self) -> bool:
        return self.begun and not self.finished


def write(session: Session, saved: float = 0) -> str:
    return json.dumps(
        {
            "format": SAVE_FORMAT,
            "id": session.id,
            "revision": session.revision,
            "saved": saved or time.time(),
            "link": session.link,
            "entrance": session.entrance,
            "profile": session.profile or FIRST,
            "profiles": [seat.profile for seat in session.setup.seats],
            "known_as": session.known_as or {},
            "aids": links.write(session.aids),
            "setup": links.setup_link(session.setup),
            "begun": session.has_begun or session.assisted,
            "finished": session.is_finished,
            "assisted": session.assisted,
            "repeated": session.repeated,
            "unrated": session.unrated,
            "uncounted": session.uncounted,
            "counted": session.counted,
            "reopened": session.is_reopened,
            "older_result_id": session.older_result_id,
            "records": [*map(_final_record, session.matches[:-1]), session.match.record()],
        }
    )


def summary(stored: Document) -> Save:
    stored = _with_new_fields(stored)
    saved = stored.get("saved")
    if not isinstance(saved, int | float) or not 0 <= saved < 1e11:
        raise bad_field("saved", saved)
    setup, known_as = links.read_setup(links.parse(field(stored, "setup", str))), None
    if stored["format"] > 2:
        ids, known_as = field(stored, "profiles", list), field(stored, "known_as", dict)
        if [*map(type, ids)] != [str] * len(setup.seats):
            raise bad_field("profiles", ids)
        if not all(isinstance(name, str) for name in known_as.values()):
            raise bad_field("known_as", known_as)
        seats = (seat._replace(profile=own) for seat, own in zip(setup.seats, ids, strict=True))
        setup = setup._replace(seats=tuple(seats))
    return Save(
        field(stored, "id", str),
        saved,
        field(stored, "link", str),
        setup,
        field(stored, "begun", bool),
        field(stored, "finished", bool),
        links.pick(field(stored, "aids", str), links.AID_OVERRIDES),
        field(stored, "entrance", str),
        field(stored, "profile", str),
        known_as,
    )


def read(stored: Document) -> Session:
    stored, save = _with_new_fields(stored), summary(stored)
    records = field(stored, "records", list)
    if not records or not all(isinstance(record, str) for record in records):
        raise bad_field("records", records)
    matches = [*map(_finished_match, records[:-1]), game.load(records[-1])]
    setup, is_format_1 = save.setup, stored["format"] == 1
    if is_format_1:  # which counted the opening's moves, where the set-up now has them
        given = max(0, field(stored, "opening", int))
        setup = setup._replace(opening=opening_of(matches[0].rewound(given)))
    session = Session(setup, save.link, matches)
    session.id, session.aids, session.entrance = save.id, save.aids, save.entrance
    session.profile, session.known_as = save.profile, save.known_as
    session.revision = field(stored, "revision", int)
    session.assisted = field(stored, "assisted", bool)
    session.repeated = stored.get("repeated") is True
    session.unrated = field(stored, "unrated", str)
    session.uncounted = [n for n in range(len(matches)) if n in field(stored, "uncounted", list)]
    session.is_reopened = field(stored, "reopened", bool)
    session.counted = field(stored, "counted", bool)
    session.older_result_id = field(stored, "older_result_id", str)
    if is_format_1 and session.match.is_over:
        session.counted, session.older_result_id = True, _format_1_result_id(session)
    return session


def with_ids(stored: Document, becomes: Mapping[str, str], among: Sequence[Profile]) -> Document:
    """As another device keeps it. `among` are the profiles of the device that it comes from."""
    session, save = read(stored), summary(stored)
    seats = (s._replace(profile=becomes.get(s.profile, s.profile)) for s in save.seats_among(among))
    session.setup = session.setup._replace(seats=tuple(seats))
    session.profile = becomes.get(save.profile, save.profile)
    names = {becomes.get(profile.id, profile.id): profile.name for profile in among}
    ids = [seat.profile for seat in session.setup.seats if seat.profile] or [session.profile]
    session.known_as = {one: names[one] for one in ids if one in names}
    moved: Document = json.loads(write(session, save.saved))
    return moved


def _with_new_fields(stored: Document) -> Document:
    stored = {"unrated": "", "uncounted": [], "reopened": False, **stored}
    if stored["format"] > 1:
        return stored
    texts = dict.fromkeys(("entrance", "aids", "older_result_id"), "")
    return stored | texts | {"revision": 0, "begun": True, "counted": False, "profile": FIRST}


def _format_1_result_id(session: Session) -> str:
    match, kinds = session.match, (seat.kind for seat in session.seats)
    identity = Chance("result", json.dumps(match.deal, sort_keys=True), *match.moves, *kinds)
    return f"{identity.below(1 << 53):x}"


# A series' earlier matches never change, and redoing them at every move would slow a long one.
_final_record = lru_cache(LONGEST_SERIES)(game.Match.record)
_finished_match = lru_cache(LONGEST_SERIES)(game.load)
