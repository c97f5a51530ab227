"""A series as one entry in the record."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.series import seating
from ui.features.record.played import Played
from ui.model.slices import in_slices


class Series(NamedTuple):
    id: str
    matches: list[Played]
    """Those that are in the record, in the order in which they were played."""
    length: int

    @property
    def last(self) -> Played:
        return self.matches[-1]

    @property
    def is_complete(self) -> bool:
        return len(self.matches) == self.length

    @property
    def totals(self) -> list[int]:
        """By the seats of the last match."""
        players = len(self.last.result.seats)
        totals = [0] * players
        for played in self.matches:
            for player, score in zip(_seating(played), played.result.scores, strict=True):
                totals[player] += score
        return [totals[player] for player in _seating(self.last)]

    @property
    def champions(self) -> list[int]:
        """Seats of the last match. There are none while a match is missing."""
        totals = self.totals
        return [s for s, total in enumerate(totals) if self.is_complete and total == max(totals)]

    @property
    def is_win(self) -> bool:
        is_fair = all(played.result.counts for played in self.matches)
        seat = self.last.seat
        return is_fair and seat in self.champions and seat not in self.last.result.resigned


async def entries(
    newest_first: Iterable[Played], lengths: Mapping[str, int]
) -> list[Played | Series]:
    """`lengths` has those of the saved sessions, since results of format 2 don't give theirs."""
    groups: dict[tuple[str, int], list[Played]] = {}
    async for played in in_slices(newest_first):
        session = played.result.place_in_series[0]
        groups.setdefault((session, len(played.result.seats)), []).append(played)
    found: list[Played | Series] = []
    async for (session, _players), matches in in_slices(groups.items()):
        matches.sort(key=lambda played: played.result.place_in_series)
        last = matches[-1].result
        length = max(last.series, lengths.get(session, 0), last.place_in_series[1] + 1)
        found += [Series(session, matches, length)] if length > 1 else matches
    return found


def _seating(played: Played) -> list[int]:
    return seating(len(played.result.seats), played.result.place_in_series[1])
