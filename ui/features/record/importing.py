"""Taking an archive into what is stored: all that is new in it, or nothing."""

import asyncio
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from game.code import from_code
from game.errors import Complaint
from ui.features.record.archive import Archive, Progress
from ui.features.record.arrivals import Places
from ui.kit.i18n import _, listed, ngettext
from ui.model import deck_versions, decks, kinds, results, save_format
from ui.model.kinds import DECK, MATCH, PROFILE, RESULT, Kind
from ui.model.profiles import Profile
from ui.model.results import Result
from ui.model.saves import Saves
from ui.model.shelf import Interrupted, ShelfError
from ui.model.slices import PAUSE_SECONDS, SLICE, in_slices
from ui.model.store import Document, Store, merged, written

Tally = Counter[Kind | None]
"""How many documents there are of each kind."""


class Report(NamedTuple):
    added: Tally
    updated: Tally
    known: int
    """How many of the results were here already."""

    def words(self) -> str:
        added, updated = (
            things(self.added - Tally({RESULT: self.added[RESULT]})),
            things(self.updated),
        )
        lines = [
            _("Added: {added}. Already here: {known}.", added=self.added[RESULT], known=self.known),
            added and _("Also added: {things}.", things=listed(added)),
            updated and _("Brought up to date: {things}.", things=listed(updated)),
        ]
        return " ".join(line for line in lines if isinstance(line, str))


class NoRoom(Exception):
    """Of `wanted` new results, the newest `fits` would fit. If any would, `fitting` has them."""

    def __init__(self, wanted: int, fitting: Archive | None, fits: int) -> None:
        self.wanted, self.fitting, self.fits = wanted, fitting, fits


def things(tally: Tally) -> list[str]:
    ended, players, begun, drawn = (tally[kind] for kind in (RESULT, PROFILE, MATCH, DECK))
    named = [
        ended and ngettext("{count} finished match", "{count} finished matches", ended),
        players and ngettext("{count} player", "{count} players", players),
        begun and ngettext("{count} unfinished match", "{count} unfinished matches", begun),
        drawn and ngettext("{count} deck", "{count} decks", drawn),
    ]
    return [thing for thing in named if thing] or [_("settings or progress")] * bool(+tally)


def check_storage(store: Store) -> None:
    if store.is_blocked:
        raise Complaint("This browser blocks storage here, so nothing can be imported.")


async def add(
    store: Store, archive: Archive, places: Places, known: set[str], progress: Progress
) -> Report:
    """`known` has the ids of the results that open here.

    Raises `NoRoom` or a `Complaint`. Then, or if it is cancelled, nothing has changed.
    """
    arriving = await _entries(store, archive, places)
    taken = set(store.keys(""))
    changes = {}
    async for key in in_slices([key for key in arriving if key in taken]):
        if _outcome(store, key, arriving[key], known) != store.get(key):
            changes[key] = arriving[key]
    taken = set(store.keys(""))
    new = {key: text for key, text in arriving.items() if key not in taken}
    await _add_all(store, archive, new, progress)

    # Nothing is awaited from here on, so that no tab can stop it halfway.
    for key, text in changes.items():
        store.put(key, _outcome(store, key, text, known))
    for profile in places.changed:
        store.put(PROFILE.prefix + profile.id, written(profile.to_document()))
    in_file = {result.id for result in archive.results}
    ended = _end_stale_matches(store, taken, in_file - known) | _end_stale_matches(
        store, {MATCH.prefix + stored["id"] for stored in archive.matches}, known - in_file
    )
    results.have_arrived(store)
    store.ask_to_persist()
    added, updated = (new.keys() - ended, changes.keys() | (ended & taken))
    return Report(Tally(map(kinds.of, added)), Tally(map(kinds.of, updated)), len(in_file & known))


async def _entries(store: Store, archive: Archive, places: Places) -> dict[str, str]:
    """All that the file holds under its keys here, with the results last and the newest first."""
    found = {PROFILE.prefix + p.id: p.to_document() for p in places.changed} | archive.shared
    found |= dict(_rival_decks(store, archive))
    for player in archive.players:
        owner = Profile(places.ids[player.profile.id])
        found |= {owner.key(key): own for key, own in player.own.items()}
    among = [player.profile for player in archive.players]
    for stored in archive.matches:
        found[MATCH.prefix + stored["id"]] = save_format.with_ids(stored, places.ids, among)
    ended = {}
    async for theirs in in_slices(archive.results):
        result = theirs.with_ids(places.ids, among)
        ended[RESULT.prefix + result.id] = written(result.to_document())
    return {key: written(value) async for key, value in in_slices(found.items())} | ended


def _rival_decks(store: Store, archive: Archive) -> Iterator[tuple[str, Document]]:
    """A deck that can't be merged without losing somebody's work also comes as a copy."""
    for key, theirs in archive.shared.items():
        if kinds.of(key) is DECK and (ours := store.load(key, DECK.format, decks.checked)):
            with suppress(Complaint):  # what is here is better than a damaged copy
                if deck_versions.loses_work(ours, decks.checked(theirs)):
                    yield f"{key}-{zlib.crc32(written(theirs).encode()):x}", theirs


def _outcome(store: Store, key: str, arriving: str, known: set[str]) -> str:
    """What a key that is here already should hold."""
    here = store.get(key)
    is_damaged = key.startswith(RESULT.prefix) and key.removeprefix(RESULT.prefix) not in known
    if here is None or here == arriving or is_damaged:  # and so has been kept aside
        return arriving
    return merged(key, here, arriving, arriving)


async def _add_all(store: Store, archive: Archive, new: dict[str, str], progress: Progress) -> None:
    done = 0
    try:
        with closing(store.adding(new, SLICE)) as steps:
            for done in steps:
                progress(done / len(new))
                await asyncio.sleep(PAUSE_SECONDS)
    except ShelfError:
        wanted = [result for result in archive.results if RESULT.prefix + result.id in new]
        fits = done - (len(new) - len(wanted))
        fitting = archive._replace(results=wanted[:fits]) if fits > 0 else None
        raise NoRoom(len(wanted), fitting, fits) from None
    except Interrupted:
        raise Complaint("Nothing was imported, because another tab interrupted.") from None


def _end_stale_matches(store: Store, keys: set[str], news: set[str]) -> set[str]:
    """Give these saves the endings that they had on the other device. Returns those changed.

    `news` has the ids of the results that they can't have known of.
    """
    saves, ended = Saves(store), set()

    def result_of(session_id: str, number: int) -> Result | None:
        key = f"{RESULT.prefix}{session_id}-{number}"
        return store.load(key, RESULT.format, Result.from_document)

    with_news = {result_id.rpartition("-")[0] for result_id in news}
    for session_id in (one for one in with_news if MATCH.prefix + one in keys):
        session = saves.open(session_id)
        if session is None or session.is_finished:
            continue
        with suppress(Complaint):  # a result that doesn't replay ends nothing
            while result := result_of(session_id, len(session.matches)):
                session.matches[-1] = from_code(result.code)
                session.assisted, session.repeated = result.assisted, result.repeated
                session.counted = True
                ended.add(MATCH.prefix + session_id)
                if session.is_finished or not result_of(session_id, len(session.matches) + 1):
                    saves.keep(session)
                    break
                session.next_match()
    return ended
