"""What else must change in storage when a profile does."""

from ui.model import links, profiles, ratings, results, settings
from ui.model.profiles import Profile
from ui.model.saves import Saves
from ui.model.seats import HUMAN
from ui.model.slices import in_slices
from ui.model.store import Store


async def keep(store: Store, before: Profile, profile: Profile) -> None:
    """Whoever takes their first name gets the matches that a guest played here under it."""
    stored, saves = await ratings.settled(store, results.Reader(store)), Saves(store)
    saves.settle()
    language = settings.load(store, profiles.in_use(store)).language
    kept = profiles.keep(store, profile)
    if language and not before.id:  # a newcomer is likely to read what the others do
        settings.change(store, kept, language=language)
    if before.name:
        _rename_in_setups(store, before, kept.name)
        return
    saves.settle(newcomer=kept)
    async for result in in_slices(stored):
        if len(result.people) > 1:
            seats = profiles.adopted(result.table(()), kept)
            if (theirs := result.with_seats(seats)) != result:
                results.put(store, theirs)


async def remove(store: Store, profile: Profile) -> None:
    """The profile goes last, so that if the tab closes midway it can be removed again."""
    stored, saves = await ratings.settled(store, results.Reader(store)), Saves(store)
    saves.settle()
    everyone = profiles.everyone(store)
    async for result in in_slices(stored):
        if (holders := result.holders(everyone)) == [profile]:
            await results.delete(store, [result])
        elif profile in holders:  # the others remember them by their last name
            seats = result.table(everyone)
            last = [s._replace(name=profile.name) if s.profile == profile.id else s for s in seats]
            results.put(store, result.with_seats(last))
    for save in saves.of(profile):
        if profiles.players(store, save.setup.seats, save.profile) in ([], [profile]):
            saves.discard(save.id)
    for key in (*store.keys(profile.key("")), profiles.PREFIX + profile.id):
        store.remove(key)


def _rename_in_setups(store: Store, before: Profile, name: str) -> None:
    """Everybody's last set-ups are links, in which a name is all that leads to a profile."""

    def renamed(link: str) -> str:
        given = links.parse(link)
        seats = zip(links.NAMES, given.get("seats", HUMAN).split(","), strict=False)
        here = (key for key, kind in seats if kind == HUMAN)
        theirs = [key for key in here if profiles.named([before], given.get(key, ""))]
        return links.write(given | dict.fromkeys(theirs, name)) if theirs else link

    for player in profiles.everyone(store):
        setups = settings.load(store, player).setups
        if (changed := tuple(map(renamed, setups))) != setups:
            settings.change(store, player, setups=changed)
