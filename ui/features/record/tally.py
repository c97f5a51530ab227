"""What a player's results add up to. Each sum takes them one at a time, the oldest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from game import GAMES
from ui.features.record.played import Played
from ui.features.record.rating import Ratings
from ui.model.profiles import Profile
from ui.model.results import Result, breathing
from ui.model.seats import name_key


class Tally:
    def __init__(self) -> None:
        self.played = self.won = self.streak = self.longest_streak = 0
        self.assisted = 0
        """These count as played, but neither as won nor towards a streak."""
        self.best: int | None = None

    def add(self, played: Played, seat: int) -> None:
        self.played += 1
        if played.result.assisted:
            self.assisted += 1
            return
        score, is_win = played.result.scores[seat], played.is_win
        self.won += is_win
        self.streak = self.streak + 1 if is_win else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        self.best = score if self.best is None else max(self.best, score)


class HeadToHead:
    """For each two people, known by name, how often either finished ahead of the other."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """How each `name_key` was last written. The empty one is a nameless player's own."""
        self.pairs = defaultdict[tuple[str, str], Counter[int]](Counter)
        """1 where the first was ahead, -1 the second, and 0 for a tie."""

    def add(self, played: Played) -> None:
        if played.result.assisted or len(played.people) < 2:
            return
        scores, mine = played.result.scores, played.seat
        keys = {seat: name_key(played.name_in(seat)) for seat in played.people}
        known = [
            s for s, key in keys.items() if s == mine or (key and [*keys.values()].count(key) == 1)
        ]
        known.sort(key=lambda seat: (seat != mine, keys[seat]))
        self.names |= {keys[seat]: played.name_in(seat) for seat in known}
        for first, second in combinations(known, 2):
            if mine in (None, first):
                pair, lead = (keys[first], keys[second]), scores[first] - scores[second]
                if pair[::-1] in self.pairs:
                    pair, lead = (pair[1], pair[0]), -lead
                self.pairs[pair][(lead > 0) - (lead < 0)] += 1


class Summary:
    """Of one game."""

    def __init__(self, game_name: str) -> None:
        self.overall = Tally()
        self.against = defaultdict[str, Tally](Tally)
        self.head_to_head = HeadToHead()
        self.ratings = Ratings(game_name)


class History:
    def __init__(self, profile: Profile, everyone: Sequence[Profile]) -> None:
        self.profile, self.everyone = profile, everyone
        self.summaries = {name: Summary(name) for name in GAMES}
        self.matches: list[Played] = []
        """Those in this player's record, the newest first."""

    async def read(self, newest_first: Sequence[Result]) -> None:
        """Everybody's results, since a rating depends on those of the people met."""
        async for result in breathing(reversed(newest_first)):
            played = Played.of(result, self.profile, self.everyone)
            summary = self.summaries[result.game]
            summary.ratings.add(played)
            if played.seat is not None:
                summary.overall.add(played, played.seat)
                summary.against[played.against].add(played, played.seat)
            elif self.profile not in result.holders(self.everyone):
                continue
            summary.head_to_head.add(played)
            self.matches.append(played)
        self.matches.reverse()
