"""Which deals a player has seen. A deal is the order of its cards, however it was reached."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping

from game.chance import Chance
from game.match import Match
from ui.model import kinds, profiles
from ui.model.profiles import Profile
from ui.model.session import Session
from ui.model.store import Document, Store, field, written

ELSEWHERE = ""
"""Each deal is noted with the one match in which it was seen, or else with this."""


def id_of(match: Match) -> str:
    return _digest(match.name, json.dumps([match.made_of, match.deal["cards"]]), digits=10)


def meet(store: Store, session: Session) -> None:
    """Find out whether its players have seen the current deal, and note that now they have."""
    if store.get(kinds.RESULT.prefix + session.match_id) is not None:
        return  # looking back at a match doesn't spoil it
    deal, mark = id_of(session.match), mark_of(session.match_id)
    for player in profiles.players(store, session.setup.seats, session.profile):
        seen_in = _seen(store, _key(player, deal)).get(deal)
        session.repeated |= seen_in not in (None, mark)
        if seen_in not in (mark, ELSEWHERE) and len(session.match.history) > session.opening:
            note(store, player, [(deal, mark)])


def watch(store: Store, profile: Profile, match: Match) -> None:
    """A replay was opened. A position of the player's own match in progress shows nothing new."""
    deal = id_of(match)
    if match.is_over or (match.history and deal not in _seen(store, _key(profile, deal))):
        note(store, profile, [(deal, ELSEWHERE)])


def note(store: Store, profile: Profile, sightings: Iterable[tuple[str, str]]) -> None:
    """Each is a deal's id, and the mark of the match in which it was seen."""
    by_key = defaultdict[str, list[tuple[str, str]]](list)
    for deal, mark in sightings:
        by_key[_key(profile, deal)].append((deal, mark))
    for key, own in by_key.items():
        seen = dict(before := _seen(store, key))
        for deal, mark in own:
            seen[deal] = mark if seen.get(deal, mark) == mark else ELSEWHERE
        if seen != before:
            store.put(key, written({"format": kinds.SEEN.format, "deals": seen}))


def mark_of(match_id: str) -> str:
    return _digest(match_id, digits=4)


def _key(profile: Profile, deal: str) -> str:
    """Sixteen documents share them, so that none is long and there are few keys."""
    return profile.key(kinds.SEEN.prefix + deal[0])


def _seen(store: Store, key: str) -> Mapping[str, object]:
    def read(stored: Document) -> Document:
        return field(stored, "deals", dict)

    return store.load(key, kinds.SEEN.format, read) or {}


def _digest(*key: str, digits: int) -> str:
    return f"{Chance(*key).below(16**digits):0{digits}x}"
