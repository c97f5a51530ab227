"""Results that were stored or imported without notes of their days and deals get them, once."""

from collections import defaultdict
from contextlib import suppress

from game.code import dealt_in
from game.errors import Complaint
from ui.model import deals, kinds, profiles, results
from ui.model.profiles import Profile
from ui.model.slices import in_slices
from ui.model.store import Store, written

DONE = written({"format": kinds.DAYS_NOTED.format})
DEALS_AT_A_TIME = 10


def is_due(store: Store) -> bool:
    return store.get(kinds.DAYS_NOTED.prefix) != DONE and bool(store.keys(results.PREFIX))


async def note(store: Store, reader: results.Reader | None = None) -> None:
    if not is_due(store):
        return
    stored = await (reader or results.Reader(store)).newest_first()
    everyone = profiles.everyone(store)
    async for result in in_slices(reversed(stored)):
        results.note_day(store, result, everyone)
    sightings = defaultdict[Profile, list[tuple[str, str]]](list)
    async for result in in_slices(stored, DEALS_AT_A_TIME):
        with suppress(Complaint):  # a damaged code is reported when its match is opened
            deal = result.deal or deals.id_of(dealt_in(result.code))
            for holder in result.holders(everyone):
                sightings[holder].append((deal, deals.mark_of(result.id)))
    for profile, own in sightings.items():
        if profiles.find(store, profile.id):
            deals.note(store, profile, own)
    store.put(kinds.DAYS_NOTED.prefix, DONE)
