"""Trying several lines of play at once, on the same imagined deals and with the same luck."""

from collections.abc import Sequence

from game.chance import Chance
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.deals import Deals, imagined_deals
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.lanes import Coins, Lanes, Row, repeated
from game.scarpe.bots.search.learned import Weights, tell_weights
from game.scarpe.bots.search.outcome import Outcome
from game.scarpe.bots.search.playout import ForcedMoves, Habits, Playout
from game.scarpe.bots.search.tells import doubts
from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import cards_in

Line = Sequence[str]
"""The next moves of a match."""
Styles = Sequence[Sequence[Weights]]
"""One or two for each seat. A coin picks between two, once for a whole match."""


def lanes_per_line(playouts: int, lines: int) -> int:
    """How many lanes each line gets: a multiple of eight, so that they can be copied as bytes."""
    return max(8, playouts // lines // 8 * 8)


class LineTester:
    """A stock of `deals` that fit the view. Each run draws on the next ones."""

    def __init__(
        self, knowledge: Knowledge, chance: Chance, deals: int, read_tells: bool = True
    ) -> None:
        self.knowledge = knowledge
        self._chance = chance
        self._coins = Coins(chance, deals)
        self._deals = self._imagine(read_tells)
        self._used = 0

    def _imagine(self, read_tells: bool) -> Deals:
        odds = doubts(self.knowledge, tell_weights() if read_tells else {})
        return imagined_deals(odds, self.knowledge.room, self._coins, self._chance)

    def _playout(self, batch: MatchBatch, tosses: Row) -> Playout:
        return Playout(batch, tosses, self._chance)

    def run(self, lines: Sequence[Line], width: int, styles: Styles) -> tuple[MatchBatch, Row]:
        """Play each line out in `width` lanes (see `lanes_per_line`), and say which those were."""
        start = self._used if self._used + width <= self._coins.width else 0
        self._used, block = start + width, (1 << width) - 1

        def copied(lanes: Lanes) -> Lanes:
            return lanes and repeated(lanes >> start & block, width, len(lines))

        blocks = [block << width * index for index in range(len(lines))]
        everywhere = (1 << width * len(lines)) - 1
        deals = {
            card: {place: copied(lanes) for place, lanes in self._deals[card].items()}
            for card in self.knowledge.unseen
        }
        habits = []
        for style in styles:
            heads = copied(self._coins.toss()) if len(style) > 1 else everywhere
            habits.append(list(map(Habits, style, (heads, everywhere ^ heads))))
        batch = MatchBatch(self.knowledge, deals, everywhere)
        tosses = [copied(self._coins.toss()) for _ in range(DECK_SIZE)]
        self._playout(batch, tosses).finish(habits, self._script(lines, blocks))
        return batch, blocks

    def merits(self, lines: Sequence[Line], width: int, styles: Styles) -> list[int]:
        """What each line is worth to the viewer, summed over its lanes."""
        batch, blocks = self.run(lines, width, styles)
        return list(map(Outcome(batch, self.knowledge.view["seat"]).merit, blocks))

    def _script(self, lines: Sequence[Line], blocks: Row) -> list[ForcedMoves]:
        kind_of = self.knowledge.kinds.of
        script = [ForcedMoves({}, {}) for _ in range(max(map(len, lines)))]
        for line, block in zip(lines, blocks, strict=True):
            for move, forced in zip(line, script, strict=False):
                for card, kinds in zip(cards_in(move), forced, strict=False):
                    kinds[kind_of[card]] = kinds.get(kind_of[card], 0) | block
        return script
