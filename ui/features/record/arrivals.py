"""Who each person in a file is on this device. Unless that is certain, the player says."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ui.features.record.archive import Archive
from ui.kit.i18n import _, isolated
from ui.model import profiles
from ui.model.profiles import FIRST, Profile
from ui.model.results import Result
from ui.model.seats import name_key

NEW = "+"
"""The answer that somebody is none of the players here."""


@dataclass
class Arrival:
    profile: Profile
    """As the file has it."""
    answer: str
    """The id of a profile here, `NEW`, or empty while nobody has said."""
    is_certain: bool
    name: str
    """What they will be called if they are new."""


class Places(NamedTuple):
    ids: dict[str, str]
    """For the id of a profile in the file, its id here."""
    changed: list[Profile]
    """Those that are new here, or that now have a name."""


class Arrivals:
    def __init__(
        self, archive: Archive, here: Sequence[Profile], known: Sequence[Result], is_unused: bool
    ) -> None:
        """`is_unused` if nobody has kept anything on this device, so nobody can be mixed up."""
        self.here = here
        self.own_name = ""
        """For a nameless player here, who needs one once there is somebody else."""
        keepers = {result.id: result.keeper for result in known}
        self._met = Counter((r.keeper, keepers[r.id]) for r in archive.results if r.id in keepers)
        self.all = [self._arrival(player.profile) for player in archive.players]
        if is_unused:
            for arrival in self.all:
                arrival.answer, arrival.is_certain = FIRST if arrival is self.all[0] else NEW, True
        for arrival in sorted(self.all, key=lambda one: not one.is_certain):
            self._claim(arrival)

    @property
    def needs_own_name(self) -> bool:
        answers = [arrival.answer for arrival in self.all]
        return not self.here[0].name and set(answers) == {NEW}

    def options(self) -> list[Profile]:
        certain = {arrival.answer for arrival in self.all if arrival.is_certain}
        return [profile for profile in self.here if profile.id not in certain]

    def needs_name(self, arrival: Arrival) -> bool:
        """Whether it comes as somebody new, with no name or with that of another player."""
        name = arrival.profile.name
        return arrival.answer == NEW and (not name or bool(profiles.named(self.here, name)))

    def answer(self, arrival: Arrival, answer: str) -> None:
        arrival.answer = answer
        self._claim(arrival)

    def fault(self) -> str:
        """Why the import can't begin yet, if it can't."""
        if not all(arrival.answer for arrival in self.all):
            return _("Say whose matches these are.")
        names = [profile.name for profile in self._everyone()[0].values()]
        if len(names) > 1 and not all(names):
            return _("Type a name.")
        keys = [*map(name_key, names)]
        twice = next((name for name in names if keys.count(name_key(name)) > 1), "")
        return twice and _("There is already a player called {name}.", name=isolated(twice))

    def places(self) -> Places:
        everyone, ids = self._everyone()
        # A result may have a seat of somebody who was removed there, and is the first player here.
        by_birth = {f"{profile.made:x}": profile.id for profile in self.here if profile.made}
        changed = [profile for profile in everyone.values() if profile not in self.here]
        return Places(by_birth | ids, changed)

    def _arrival(self, profile: Profile) -> Arrival:
        same = next((p for p in self.here if p.made and p.made == profile.made), None)
        ids = {other.id for other in self.here}
        met = (ours for (theirs, ours), _n in self._met.most_common() if theirs == profile.id)
        likely = next((ours for ours in met if ours in ids), "")
        if known := same or (not likely and profiles.named(self.here, profile.name)):
            likely = known.id
        is_stranger = bool(profile.name and self.here[0].name)
        return Arrival(profile, likely or NEW * is_stranger, bool(same), profile.name)

    def _claim(self, claimant: Arrival) -> None:
        """Two people in a file are never one here."""
        if claimant.answer in ("", NEW):
            return
        is_last_place = len(self.here) == 1
        for other in self.all:
            is_open = is_last_place and not other.answer
            if other is not claimant and (other.answer == claimant.answer or is_open):
                other.answer = NEW

    def _everyone(self) -> tuple[dict[str, Profile], dict[str, str]]:
        """The profiles after the import, and `Places.ids`."""
        everyone, ids = {profile.id: profile for profile in self.here}, {}
        now = time.time_ns() // 10**6
        if self.needs_own_name:
            everyone[FIRST] = everyone[FIRST]._replace(name=self.own_name, made=now)
        for arrival in self.all:
            profile, local = arrival.profile, arrival.answer
            if local == NEW:
                made = abs(profile.made) or now + 1
                while (local := f"{made:x}") in everyone:
                    made += 1
                everyone[local] = profile._replace(id=local, name=arrival.name, made=made)
            elif not everyone[local].name and profile.name:
                everyone[local] = profile._replace(id=local)
            ids[profile.id] = local
        return everyone, ids
