"""What moves are worth in Coloretto, by the expert's evaluator, and on a closer look the master's.

Chances suppose good play by everyone. Points suppose that rivals who have so far gone for the
points of the moment will go on doing so.
"""

from collections.abc import Iterable
from operator import itemgetter

from game.coaching import Comparison, Forecast, Value
from game.coloretto.bots.search import move_lines
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.bots.search.judge import CERTAIN, Outlook
from game.coloretto.bots.search.layout import POINT_WORTH
from game.coloretto.bots.search.network import EXPERT, Nets
from game.coloretto.view import ColorettoView

SHARPNESS = 1.1
HALVING_LOSS = 0.5
ROUGH, FINE = 100, 400
"""How many positions a search may judge."""
LEAST_NOISE = 1.5
"""Nothing is sampled. The noise is this, and however far a search and a deeper one disagree."""
EXPLOIT = 0.3
"""The worth that a move must gain against the rivals' habits, for that to excuse it."""


def forecast(view: ColorettoView) -> Forecast:
    sound = _outlooks(view, view["legal"], 0, ())
    likely = _outlooks(view, view["legal"], 0, hasty) if (hasty := hasty_rivals(view)) else sound
    return Forecast(
        _chances(max(sound.values(), key=itemgetter(view["seat"]))),
        {move: _chances(outlook) for move, outlook in sound.items()},
        {move: _value(view, outlook).lead for move, outlook in likely.items()},
        public=True,
    )


def compare(view: ColorettoView, played: str, better: str) -> Comparison:
    from game.coloretto.bots.master import nets_for  # a download of its own

    def look(effort: int, hasty: tuple[int, ...] = ()) -> tuple[Value, Value, float]:
        outlooks = _outlooks(view, [played, better], effort, hasty, nets_for(hasty))
        low, high = _value(view, outlooks[played]), _value(view, outlooks[better])
        return low, high, high.worth - low.worth

    low, high, gap = look(FINE)
    noise = LEAST_NOISE + abs(gap - look(ROUGH)[2])
    # A move that good players would punish may be just the thing against these ones.
    if gap > noise and (hasty := hasty_rivals(view)):
        cunning, sound, against_them = look(ROUGH, hasty)
        if against_them < -EXPLOIT:
            return Comparison(cunning, sound, noise)
        low, high = Value(low.chance, cunning.lead), Value(high.chance, sound.lead)
    return Comparison(low, high, noise)


def stand_ins(view: ColorettoView) -> dict[str, str]:
    lines, first = move_lines(view, ()), dict[object, str]()
    return {move: first.setdefault(lines[move], move) for move in view["legal"]}


def depends_on_luck(view: ColorettoView, move: str) -> bool:
    verb, _, row = move.partition(" ")
    return verb == "draw" or (verb == "take" and "golden" in view["rows"][int(row) - 1]["cards"])


def _outlooks(
    view: ColorettoView,
    moves: Iterable[str],
    effort: int,
    hasty: tuple[int, ...],
    nets: Nets = EXPERT,
) -> dict[str, Outlook]:
    lines = move_lines(view, hasty, nets)
    return {move: lines[move](effort) for move in moves}


def _chances(outlook: Outlook) -> list[float]:
    return [chance / CERTAIN for chance in outlook[len(outlook) // 2 :]]


def _value(view: ColorettoView, outlook: Outlook) -> Value:
    """An outlook's worth is the chance, plus `POINT_WORTH` for each point over the mean rival."""
    chance = _chances(outlook)[view["seat"]]
    return Value(chance, (outlook[view["seat"]] / CERTAIN - chance) / POINT_WORTH)
