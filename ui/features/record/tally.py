"""What a player's results add up to. Each sum takes them one at a time, the oldest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from game import GAMES
from ui.features.record.played import Played
from ui.model.profiles import Profile
from ui.model.ratings import Ratings
from ui.model.results import Result
from ui.model.slices import in_slices


class Tally:
    def __init__(self) -> None:
        self.played = self.won = self.streak = self.longest_streak = 0
        self.uncounted = 0
        """With help or a known deal: played, but neither won nor part of a streak."""
        self.best: int | None = None

    def add(self, played: Played, seat: int) -> None:
        self.played += 1
        if not played.result.counts:
            self.uncounted += 1
            return
        score, is_win = played.result.scores[seat], played.is_win
        self.won += is_win
        self.streak = self.streak + 1 if is_win else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if seat not in played.result.resigned:
            self.best = score if self.best is None else max(self.best, score)


class HeadToHead:
    """For each two people, how often either finished ahead of the other."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """What each `Played.person_in` was last called. Empty for a nameless player's own."""
        self.pairs = defaultdict[tuple[str, str], Counter[int]](Counter)
        """1 where the first was ahead, -1 the second, and 0 for a tie."""

    def add(self, played: Played) -> None:
        result, mine = played.result, played.seat
        if not result.counts or len(people := result.people) < 2:
            return
        keys = {seat: played.person_in(seat) for seat in people}
        known = [seat for seat, key in keys.items() if key and [*keys.values()].count(key) == 1]
        known.sort(key=lambda seat: (seat != mine, keys[seat]))
        self.names |= {keys[seat]: played.name_in(seat) for seat in known}
        for first, second in combinations(known, 2):
            if mine in (None, first):
                ours, theirs = result.standing(first), result.standing(second)
                pair, lead = (keys[first], keys[second]), (ours > theirs) - (ours < theirs)
                if pair[::-1] in self.pairs:
                    pair, lead = (pair[1], pair[0]), -lead
                self.pairs[pair][lead] += 1


class Summary:
    """Of one game."""

    def __init__(self) -> None:
        self.overall = Tally()
        self.against = defaultdict[str, Tally](Tally)
        self.head_to_head = HeadToHead()


class History:
    def __init__(self, profile: Profile, everyone: Sequence[Profile]) -> None:
        self.profile, self.everyone = profile, everyone
        self.summaries = {name: Summary() for name in GAMES}
        self.ratings = Ratings(everyone)
        self.matches: list[Played] = []
        """Those in this player's record, the newest first."""

    async def read(self, newest_first: Sequence[Result]) -> None:
        async for result in in_slices(reversed(newest_first)):
            self.ratings.add(result)
            played = Played.of(result, self.profile, self.everyone)
            summary = self.summaries[result.game]
            if played.seat is not None:
                summary.overall.add(played, played.seat)
                if against := played.against:
                    summary.against[against].add(played, played.seat)
            elif self.profile not in result.holders(self.everyone):
                continue
            summary.head_to_head.add(played)
            self.matches.append(played)
        self.matches.reverse()
