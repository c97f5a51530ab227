"""What else must change in storage when a profile does."""

from ui.model import links, profiles, results, settings
from ui.model.profiles import Profile
from ui.model.saves import Saves, is_for
from ui.model.store import Store


async def keep(store: Store, before: Profile, profile: Profile) -> None:
    if before.name and before.name != profile.name:
        await _keep_matches_through_renaming(store, before)
        setups = settings.load(store, before).setups
        renamed = tuple(_renamed_in(link, before, profile.name) for link in setups)
        if renamed != setups:
            settings.change(store, before, setups=renamed)
    language = settings.load(store, profiles.in_use(store)).language
    kept = profiles.keep(store, profile)
    if language and not before.id:  # a newcomer is likely to read what the others do
        settings.change(store, kept, language=language)


async def remove(store: Store, profile: Profile) -> None:
    """The profile goes last, so that if the tab closes midway it can be removed again."""
    everyone, saves = profiles.everyone(store), Saves(store)
    others = [other for other in everyone if other != profile]
    theirs = await results.Reader(store).of_profile(profile)
    await results.delete(store, (r for r in theirs if r.holders(everyone) == [profile]))
    for save in saves.listed():
        if not any(is_for(save, other) for other in others) and is_for(save, profile):
            saves.discard(save.id)
    for key in (*store.keys(profile.key("")), profiles.PREFIX + profile.id):
        store.remove(key)


async def _keep_matches_through_renaming(store: Store, profile: Profile) -> None:
    """Those played before the profile was made are its own only by its name."""
    async for result in results.breathing(await results.Reader(store).of_profile(profile)):
        if len(result.people) > 1 and (credited := result.credited([profile])) != result:
            results.put(store, credited)


def _renamed_in(link: str, profile: Profile, name: str) -> str:
    given = links.parse(link)
    theirs = (key for key in links.NAMES if profiles.named([profile], given.get(key, "")))
    return links.write(given | dict.fromkeys(theirs, name))
