"""Trying lines of play as `master` does: by maxims, on deals weighed with hindsight."""

from collections.abc import Sequence

from game.chance import Chance
from game.scarpe.bots.master.hindsight import doubts_by_lane, redrawn
from game.scarpe.bots.master.maxims import MaximPlayout, has_maxims, maxims_for
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import Deals
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.lanes import Row
from game.scarpe.bots.search.line_tester import Line, LineTester, Styles
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.playout import Playout

POINTS_PER_WIN = 84
"""With hidden cards, beside half the margin. So many playouts need little steadying by margins."""
WHIMS = (8, 16, 16)
"""A rival's. Even a strong one often differs from the maxims."""
SLIGHT_WHIMS = (2, 4)
"""Enough to make playouts vary."""


def best_tester(knowledge: Knowledge, chance: Chance, deals: int) -> LineTester:
    return (MaximTester if has_maxims(knowledge.view) else LineTester)(knowledge, chance, deals)


class MaximTester(LineTester):
    """It heeds no styles, and its way of reading tells is hindsight."""

    def merits(self, lines: Sequence[Line], width: int, styles: Styles) -> list[int]:
        if self.knowledge.is_complete:
            return super().merits(lines, width, styles)
        batch, blocks = self.run(lines, width, styles)
        mine = Outcome(batch, self.knowledge.view["seat"])
        return [mine.wins(b) * POINTS_PER_WIN // WHOLE_WIN + mine.margin(b) // 2 for b in blocks]

    def _imagine(self, read_tells: bool) -> Deals:
        knowledge, deals, lanes = self.knowledge, super()._imagine(False), self._coins.width
        if not read_tells or knowledge.is_complete:
            return deals
        doubts = doubts_by_lane(knowledge, deals, lanes, maxims_for(knowledge.view))
        return redrawn(deals, doubts, lanes)

    def _playout(self, batch: MatchBatch, tosses: Row) -> Playout:
        me, is_duel = self.knowledge.view["seat"], self.knowledge.is_complete
        whims = [SLIGHT_WHIMS if is_duel or s == me else WHIMS for s in range(len(batch.hands))]
        return MaximPlayout(batch, tosses, self._chance, maxims_for(self.knowledge.view), whims)
