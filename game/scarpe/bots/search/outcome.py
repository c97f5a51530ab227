"""Who won each match of a finished batch, and by how much."""

from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.lanes import Lanes, anywhere, count, highest

WHOLE_WIN = 12
"""Divides among any number of tied seats."""
POINTS_PER_WIN = 60
"""How many points of margin a search would give for a win."""


class Outcome:
    """One seat's results, which can be totalled over any lanes."""

    def __init__(self, batch: MatchBatch, seat: int) -> None:
        everywhere, seats, scores = batch.everywhere, range(len(batch.hands)), batch.scores()
        winners = highest(scores, [everywhere for _ in seats], everywhere)
        won = winners.pop(seat)
        odd, two_more = [*count(winners), 0, 0][:2]
        shared = won & (odd | two_more)
        self._shares = [
            (WHOLE_WIN, won ^ shared),
            (WHOLE_WIN // 2, shared ^ shared & two_more),
            (WHOLE_WIN // 3, shared ^ shared & odd),
            (WHOLE_WIN // 4, shared & odd & two_more),
        ]
        rival = highest(scores, [0 if s == seat else everywhere for s in seats], everywhere)
        self._margins = []
        for place, digit in enumerate(scores):
            theirs = anywhere(lanes & best for lanes, best in zip(digit, rival, strict=True))
            self._margins += [(1 << place, digit[seat]), (-1 << place, theirs)]

    def wins(self, lanes: Lanes) -> int:
        """In units of which `WHOLE_WIN` make one."""
        return _total(self._shares, lanes)

    def margin(self, lanes: Lanes) -> int:
        """The points ahead of the best rival."""
        return _total(self._margins, lanes)

    def merit(self, lanes: Lanes) -> int:
        """What a search maximises, in points. Margins steady it, and keep it trying when behind."""
        return self.wins(lanes) * (POINTS_PER_WIN // WHOLE_WIN) + self.margin(lanes)


def _total(terms: list[tuple[int, Lanes]], lanes: Lanes) -> int:
    return sum(worth * (fact & lanes).bit_count() for worth, fact in terms)
