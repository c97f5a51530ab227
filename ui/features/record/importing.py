"""Adding an archive to what is stored: all that is new in it, or nothing."""

import asyncio
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from game.errors import Complaint
from ui.features.record.archive import Archive, Progress
from ui.kit.i18n import _, listed, ngettext
from ui.model import days, profiles, results, save_format, saves
from ui.model.profiles import FIRST, Profile
from ui.model.results import BETWEEN_BREATHS, BREATH_SECONDS, breathing
from ui.model.shelf import Interrupted, ShelfError
from ui.model.store import Store, written


class Report(NamedTuple):
    added: Counter[str]
    """How many keys of each prefix."""
    known: int
    """How many of the results were here already."""

    def words(self) -> str:
        added = self.added.copy()
        counts = _(
            "Added: {added}. Already here: {known}.",
            added=added.pop(results.PREFIX, 0),
            known=self.known,
        )
        players, matches, decks = (
            added.pop(k, 0) for k in (profiles.PREFIX, saves.PREFIX, "deck:")
        )
        others = [
            players and ngettext("{count} player", "{count} players", players),
            matches and ngettext("{count} unfinished match", "{count} unfinished matches", matches),
            decks and ngettext("{count} deck", "{count} decks", decks),
        ]
        things = [thing for thing in others if thing] or [_("settings or progress")] * bool(added)
        return f"{counts} {_('Also added: {things}.', things=listed(things))}" if things else counts


class NoRoom(Exception):
    """Of `wanted` new results, the newest `fits` would fit. If any would, `fitting` has them."""

    def __init__(self, wanted: int, fitting: Archive | None, fits: int) -> None:
        self.wanted, self.fitting, self.fits = wanted, fitting, fits


async def add(store: Store, archive: Archive, known_ids: set[str], progress: Progress) -> Report:
    """Raises `NoRoom` or a `Complaint`. Then, or if it is cancelled, nothing has been added."""
    if store.is_blocked:
        raise Complaint("This browser blocks storage here, so nothing can be imported.")
    new = list({r.id: r for r in archive.results if r.id not in known_ids}.values())
    entries, done = await _entries(store, archive._replace(results=new)), 0
    try:
        with closing(store.adding(entries, BETWEEN_BREATHS)) as steps:
            for done in steps:
                progress(done / len(entries))
                await asyncio.sleep(BREATH_SECONDS)
    except ShelfError:
        fits = done - (len(entries) - len(new))
        fitting = archive._replace(results=new[:fits]) if fits > 0 else None
        raise NoRoom(len(new), fitting, fits) from None
    except Interrupted:
        raise Complaint("Nothing was imported, because another tab interrupted.") from None
    store.ask_to_persist()
    added = Counter(key[: key.find(":") + 1] for key in entries)
    return Report(added, len({result.id for result in archive.results}) - len(new))


async def _entries(store: Store, archive: Archive) -> dict[str, str]:
    """What is to be written, with the results last and the newest of them first."""
    everyone, in_use = profiles.everyone(store), profiles.in_use(store)
    becomes = {p.profile.id: _place(p.profile, everyone, in_use) for p in archive.players}

    def local(profile_id: str) -> str:
        return becomes.get(profile_id, in_use).id

    found = {profiles.PREFIX + p.id: p.to_document() for p in everyone if p.name} | archive.shared
    for player in archive.players:
        found |= {becomes[player.profile.id].key(key): own for key, own in player.own.items()}
    for stored in archive.matches:
        save = save_format.summary(stored)
        if store.get(f"{results.PREFIX}{save.id}-{save.setup.series}") is None:  # else it has ended
            found[saves.PREFIX + save.id] = stored | {"profile": local(save.profile)}
    new = {}
    async for result in breathing(archive.results):
        tied = tuple(becomes[i].id if i in becomes else "" for i in result.profiles)
        result = result._replace(keeper=local(result.keeper), profiles=tied if any(tied) else ())
        new[results.PREFIX + result.id] = written(result.to_document())
        for profile in result.holders(everyone) if result.daily else ():  # for format 1
            key = profile.key(days.key_of(result.game, result.daily))
            found.setdefault(key, days.document_for(result.daily, result.finished))
    taken = set(store.keys(""))
    return {k: written(v) async for k, v in breathing(found.items()) if k not in taken} | new


def _place(arrival: Profile, everyone: list[Profile], in_use: Profile) -> Profile:
    """Who somebody in a file is on this device. A newcomer joins `everyone`."""
    if not arrival.name:
        return in_use
    same = next((profile for profile in everyone if profile.made == arrival.made), None)
    if known := same or profiles.named(everyone, arrival.name):
        return known
    if not everyone[0].name:
        everyone[0] = arrival._replace(id=FIRST)
        return everyone[0]
    everyone.append(arrival._replace(id=f"{abs(arrival.made):x}"))
    return everyone[-1]
