"""What moves are worth in Scarpe, by playing them out on deals that fit the view.

Chances suppose sensible play by everyone. Points also count playouts in which everyone plays at
random: a move that leaves room for error shows its merit only there, and people do err.
"""

from collections.abc import Callable
from math import sqrt
from statistics import stdev

from game.chance import Chance
from game.coaching import Comparison, Forecast, Value
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.lanes import Lanes
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import Line, LineTester, lanes_per_line
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.coach.position import surely_wins
from game.scarpe.view import ScarpeView

SHARPNESS = 0.85
HALVING_LOSS = 2.0
PLAYOUTS_PER_LINE = 1024
MOST_PLAYOUTS = 6144
COMPARING_PLAYOUTS = 4096
CARELESS_SHARE = 0.4
SAMPLES = 16
"""A comparison's playouts are split this many ways, to see how far the parts disagree."""
STANDARD_ERRORS = 2.5
LEAST_NOISE = 2.5
"""However well the playouts agree, they are not real players."""

Judge = Callable[[Knowledge, Chance, int], LineTester]
"""Makes the tester for the sensible playouts, if it is not the usual one."""


class Playouts:
    """Some lines, each played to the end in its block of lanes, sensibly and then carelessly."""

    def __init__(
        self,
        view: ScarpeView,
        purpose: str,
        lines: list[Line],
        effort: int,
        judge: Judge | None = None,
    ) -> None:
        chance = Chance(purpose, len(view["history"]), *view["hand"], *view["table"])
        seats, self.width = range(view["players"]), lanes_per_line(effort, len(lines))
        tester = LineTester(Knowledge(view), chance, self.width)
        keener = judge(tester.knowledge, chance, self.width) if judge else tester
        styles = [[PLAIN, habit_weights(view)] for _ in seats]
        sensible, self.blocks = keener.run(lines, self.width, styles)
        careless, _ = tester.run(lines, self.width, [[{}] for _ in seats])
        self._outcomes = [Outcome(sensible, seat) for seat in seats]
        self._sensible = self._outcomes[view["seat"]]
        self._careless = Outcome(careless, view["seat"])

    def chances(self, lanes: Lanes) -> list[float]:
        return [seat.wins(lanes) / (WHOLE_WIN * lanes.bit_count()) for seat in self._outcomes]

    def value(self, lanes: Lanes, careless: float = CARELESS_SHARE) -> Value:
        count, mine = lanes.bit_count(), self._sensible
        lead = (1 - careless) * mine.margin(lanes) + careless * self._careless.margin(lanes)
        return Value(mine.wins(lanes) / (WHOLE_WIN * count), lead / count)


def forecast(view: ScarpeView) -> Forecast:
    legal = view["legal"]
    # The empty line leaves the choice to the playouts. Taking the best move's chance instead
    # would add the luck of its estimate to the player's.
    lines: list[Line] = [[], *([move] for move in legal)] if len(legal) > 1 else [legal]
    playouts = Playouts(view, "forecast", lines, min(PLAYOUTS_PER_LINE * len(lines), MOST_PLAYOUTS))
    blocks = dict(zip(legal, playouts.blocks[-len(legal) :], strict=False))
    return Forecast(
        playouts.chances(playouts.blocks[0]),
        {move: playouts.chances(block) for move, block in blocks.items()},
        {move: playouts.value(block).lead for move, block in blocks.items()},
        public=Knowledge(view).is_complete,
    )


def compare(view: ScarpeView, played: str, better: str) -> Comparison:
    from game.scarpe.bots.master.tester import best_tester  # a download of its own

    playouts = Playouts(view, "compare", [[played], [better]], COMPARING_PLAYOUTS, best_tester)

    def gap(lanes: Lanes, careless: float = CARELESS_SHARE) -> float:
        """`lanes` are the played move's. The better move has the same deals, a block further."""
        blocks = (lanes, lanes << playouts.width)
        low, high = (playouts.value(block, careless) for block in blocks)
        return high.worth - low.worth

    size, whole = playouts.width // SAMPLES, playouts.blocks[0]
    parts = [gap((1 << size) - 1 << size * part) for part in range(SAMPLES)]
    noise = max(LEAST_NOISE, STANDARD_ERRORS * stdev(parts) / sqrt(SAMPLES))
    # What only careless play would punish is no mistake.
    noise += max(gap(whole) - gap(whole, careless=0), 0)
    low, high = map(playouts.value, playouts.blocks)
    if gap(whole) > noise and surely_wins(view, played):
        if not surely_wins(view, better):
            return Comparison(low, low, noise)
        return Comparison(Value(1, low.lead), Value(1, high.lead), noise)
    return Comparison(low, high, noise)


def depends_on_luck(view: ScarpeView, move: str) -> bool:
    return not Knowledge(view).is_complete
