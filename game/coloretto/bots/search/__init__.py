"""How `strong` and `expert` choose, and the chances of winning that they work from.

Everything here needs only a view, and gives the same answer on every device.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from math import isqrt
from operator import itemgetter

from game.chance import Chance
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.bots.search.judge import CERTAIN, Outlook
from game.coloretto.bots.search.lookahead import Line, Lookahead
from game.coloretto.bots.search.network import EXPERT, Nets
from game.coloretto.bots.search.position import ROOM, Position, kind_of, read, read_row
from game.coloretto.view import ColorettoView

PASSES = ((CERTAIN // 8, 150), (CERTAIN // 30, 1400))
"""The expert's second thoughts: how near the best a move must be, and the effort they share."""
CLOSING_PASS = (CERTAIN // 30, 5000)
"""One more in about the last two rounds, where a glance errs most and an error costs most."""
STRONG_BLUR = CERTAIN // 7
"""How far `strong` may misjudge a move."""
KEEN_BLUR = CERTAIN // 20


def expert_move(view: ColorettoView, chance: Chance, habits: bool = True) -> str:
    closing = view["until_last_round"] < 3 * view["players"]
    passes = (*PASSES, CLOSING_PASS) if closing else PASSES
    outlooks = weigh(view, passes, hasty_rivals(view) if habits else ())
    return max(chance.shuffled(outlooks), key=lambda move: outlooks[move][view["seat"]])


def strong_move(view: ColorettoView, chance: Chance, keen: bool = False) -> str:
    outlooks, blur = weigh(view, (), ()), KEEN_BLUR if keen else STRONG_BLUR
    return max(outlooks, key=lambda move: outlooks[move][view["seat"]] + chance.below(blur))


def win_chances(view: ColorettoView) -> list[float]:
    """Each seat's chance of winning if all play well from here. Any seat's view will do."""
    if (mover := view["to_move"]) is None:
        return _chances(Lookahead().turn(read(view), 0))
    outlooks = [line(0) for line in move_lines(view, ()).values()]
    return _chances(max(outlooks, key=itemgetter(mover)))


def glances(view: ColorettoView) -> dict[str, list[float]]:
    """Each seat's chance after each of the mover's moves, with no further look ahead.

    A draw's are exactly the average of `win_chances` over the cards that it may turn up.
    """
    return {move: _chances(line(0)) for move, line in move_lines(view, ()).items()}


def closer_look(
    view: ColorettoView, moves: Iterable[str], effort: int, habits: bool = False
) -> dict[str, float]:
    """The mover's chance after each of these moves, judging about `effort` positions for each.

    With `habits` it counts on hasty rivals staying so, as the expert does.
    """
    lines = move_lines(view, hasty_rivals(view) if habits else ())
    mover = view["to_move"]
    assert mover is not None
    return {move: _chances(lines[move](effort))[mover] for move in moves}


def weigh(
    view: ColorettoView,
    passes: Sequence[tuple[int, int]],
    hasty: tuple[int, ...],
    nets: Nets = EXPERT,
) -> dict[str, Outlook]:
    """Glance at every legal move, then look harder and harder at those still in the running."""
    if not view["legal"]:
        return {}
    lines, mover = move_lines(view, hasty, nets), view["seat"]
    outlooks = {line: line(0) for line in lines.values()}
    for margin, effort in passes:
        best = max(outlooks.values(), key=itemgetter(mover))
        doubt = _doubt(best[view["players"] + mover])
        least = best[mover] - margin * doubt // CERTAIN
        close = [line for line, outlook in outlooks.items() if outlook[mover] >= least]
        if len(close) == 1:
            break
        outlooks |= {line: line(effort * doubt // CERTAIN // len(close)) for line in close}
    return {move: outlooks[lines[move]] for move in view["legal"]}


def _doubt(chance: int) -> int:
    """`CERTAIN` at even odds, and nothing once the match is decided and thought would be wasted."""
    return 2 * isqrt(chance * (CERTAIN - chance))


def move_lines(view: ColorettoView, hasty: tuple[int, ...], nets: Nets = EXPERT) -> dict[str, Line]:
    """The mover's moves, whoever's view it is. Those that come to the same thing share a line."""
    position, ahead = read(view, hasty), Lookahead(nets)
    if not position.waiting:
        return {}
    if starts := _starts(view, position):
        shared = {after: partial(ahead.turn, after) for after in starts.values()}
        return {move: shared[after] for move, after in starts.items()}

    open_rows = [i for i, row in enumerate(view["rows"]) if row["taken_by"] is None]
    rows = {index + 1: read_row(view, index) for index in open_rows}
    with_room = {number: row for number, row in rows.items() if row >= ROOM}
    if view["drawn"]:
        kind = kind_of(view, view["drawn"])
        places = {row: partial(ahead.turn, position.place(kind, row)) for row in with_room.values()}
        return {f"place {number}": places[row] for number, row in with_room.items()}
    takes = {row: partial(ahead.take, position, row) for row in rows.values()}
    lines: dict[str, Line] = {"draw": partial(ahead.draw, position)} if with_room else {}
    return lines | {f"take {number}": takes[row] for number, row in rows.items() if row % ROOM}


def _starts(view: ColorettoView, position: Position) -> dict[str, Position]:
    """The first turn after each choice of starting card, if those to follow pick fresh colours."""
    if not view["starting"]:
        return {}
    players, setup = view["players"], position.setup
    two_each = len(setup.empty_rows) > players
    choosers = [*range(players)] * (1 + two_each)
    picked = [kind_of(view, event["card"]) for event in view["history"]]
    fresh = [kind for kind in range(setup.colours) if kind not in picked]
    starts = {}
    for kind, colour in enumerate(view["colours"]):
        if kind in picked and view["options"]["setup"] == "rulebook":
            continue
        # One fresh colour is as good as another.
        picks = [kind, *fresh] if kind in picked else fresh
        held, pile = list(position.held), position.pile
        for seat, pick in zip(choosers[len(picked) :], picks, strict=False):
            held[seat] += 1 << 4 * pick
            pile -= 1 << 4 * pick
        first_turn = tuple(range(players))
        starts[f"start {colour}"] = position._replace(
            held=tuple(held), pile=pile, waiting=first_turn
        )
    return starts


def _chances(outlook: Outlook) -> list[float]:
    return [chance / CERTAIN for chance in outlook[len(outlook) // 2 :]]
