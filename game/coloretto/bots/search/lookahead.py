"""Looking ahead: every player picks what is best for them, and every card gets its true odds.

Effort, counted in positions judged, is handed down the tree. A card gets a share as large as its
odds, and only the moves that look close to the best get any, so likely lines go deepest.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter, mul

from game.coloretto.bots.search.hasty import hasty_places, hasty_takes
from game.coloretto.bots.search.judge import CERTAIN, Judge, Outlook
from game.coloretto.bots.search.network import EXPERT, Nets
from game.coloretto.bots.search.position import GOLDEN_CARD, ROOM, Position, counts

Line = Callable[[int], Outlook]
"""A move to look into: give it an effort, and it says how things stand afterwards."""

CLOSE = CERTAIN // 40
"""Within the tree, a move that looks this much worse than the best is not looked into."""
MOST_LINES = 2


class Lookahead:
    def __init__(self, nets: Nets = EXPERT) -> None:
        self._judge = Judge(nets)

    def turn(self, position: Position, effort: int) -> Outlook:
        """How things stand if the mover chooses well. Too little effort buys just a glance."""
        if not effort or not position.waiting:
            return self._judge.outlook(position)
        if position.waiting[0] in position.setup.hasty:
            return self._hasty_turn(position, effort)
        with_room = [row for row in position.rows if row >= ROOM]
        with_cards = [row for row in dict.fromkeys(position.rows) if row % ROOM]
        cost = len(with_cards) + position.setup.colours * len(with_room)
        if effort < cost:
            return self._judge.outlook(position)
        lines: list[Line] = [partial(self.take, position, row) for row in with_cards]
        if with_room:
            lines.append(partial(self.draw, position))
        return _best(lines, position.waiting[0], effort - cost)

    def draw(self, position: Position, effort: int) -> Outlook:
        rows = [row for row in dict.fromkeys(position.rows) if row >= ROOM]

        def placed(kind: int, share: int) -> Outlook:
            lines = [partial(self.turn, position.place(kind, row)) for row in rows]
            return _best(lines, position.waiting[0], share)

        return _over_the_pile(position, effort, placed)

    def take(self, position: Position, row: int, effort: int) -> Outlook:
        if not row & GOLDEN_CARD:
            return self.turn(position.take(row), effort)
        return _over_the_pile(
            position, effort, lambda extra, share: self.turn(position.take(row, extra), share)
        )

    def _hasty_turn(self, position: Position, effort: int) -> Outlook:
        if rows := hasty_takes(position):
            return _any([partial(self.take, position, row) for row in rows], effort)
        if effort < position.setup.colours:
            return self._judge.outlook(position)

        def placed(kind: int, share: int) -> Outlook:
            rows = hasty_places(position, kind)
            return _any([partial(self.turn, position.place(kind, row)) for row in rows], share)

        return _over_the_pile(position, effort, placed)


def _any(lines: Sequence[Line], effort: int) -> Outlook:
    """The average of lines that are equally likely."""
    if len(lines) == 1:
        return lines[0](effort)
    outlooks = [line(effort // len(lines)) for line in lines]
    return [sum(column) // len(lines) for column in zip(*outlooks, strict=True)]


def _best(lines: Sequence[Line], mover: int, effort: int) -> Outlook:
    if len(lines) == 1:
        return lines[0](effort)
    worth = itemgetter(mover)
    if not effort:
        return max([line(0) for line in lines], key=worth)
    glances = sorted([(line(0)[mover], index) for index, line in enumerate(lines)], reverse=True)
    close = [lines[i] for glance, i in glances[:MOST_LINES] if glance >= glances[0][0] - CLOSE]
    return max([line(effort // len(close)) for line in close], key=worth)


def _over_the_pile(
    position: Position, effort: int, outcome: Callable[[int, int], Outlook]
) -> Outlook:
    """The average outcome over the kinds of card that may be on top."""
    pile = counts(position.pile)
    cards, copies = sum(pile), [count for count in pile if count]
    outlooks = [outcome(kind, effort * count // cards) for kind, count in enumerate(pile) if count]
    return [sum(map(mul, copies, column)) // cards for column in zip(*outlooks, strict=True)]
