"""Minimax over the most promising lines of a duel, with playouts to judge where each one ends."""

from collections.abc import Iterator

from game.scarpe.bots.search.duel import Duel, Position
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import LineTester, lanes_per_line
from game.scarpe.bots.search.outcome import POINTS_PER_WIN

LINES = 96
"""Each round looks one move deeper along about this many lines."""
PLAYOUTS = 6144
"""In each round."""
DECIDED = POINTS_PER_WIN + 20
"""A line this good is a win by a wide margin in nearly every playout."""
PRECISION = 64
"""Values are in points times this."""


class Node:
    """A line of play. Values are the viewer's, and `sign` is -1 where the rival is to move."""

    def __init__(self, line: list[str], position: Position) -> None:
        self.line = line
        self.position = position
        self.sign = -1 if len(line) % 2 else 1
        self.played_out = self.value = 0
        self.children: list[Node] = []

    def leaves(self, regret: int = 0) -> Iterator[tuple[int, "Node"]]:
        """Each leaf, with what both sides give up on the way. Early choices get more leeway."""
        if not self.children:
            yield regret, self
        for child in self.children:
            loss = self.sign * (self.children[0].value - child.value)
            yield from child.leaves(regret + loss * len(child.line))

    def back_up(self, depth: int) -> bool:
        """Drop the lines that stop short of `depth`, sort the rest, and say whether any is left."""
        if len(self.line) == depth:
            return True
        self.children = [child for child in self.children if child.back_up(depth)]
        self.children.sort(key=lambda child: -self.sign * child.value)
        if self.children:
            # The best of several noisy values flatters, so a node's own playouts keep a say.
            self.value = (self.played_out + 2 * self.children[0].value) // 3
        return bool(self.children)


def ranking(
    duel: Duel, tester: LineTester, rounds: int, lines: int = LINES, playouts: int = PLAYOUTS
) -> list[str]:
    """The moves, best first. Those that drop out sooner come later."""
    view = tester.knowledge.view
    styles = [[PLAIN, habit_weights(view)]] * 2
    root = Node([], duel.start)
    moves: list[str] = []
    for depth in range(1, min(rounds, sum(view["cards_left"])) + 1):
        fresh: list[Node] = []
        for _, leaf in sorted(root.leaves(), key=lambda pair: pair[0]):
            if len(fresh) < lines:
                steps = duel.steps(leaf.position)
                leaf.children = [Node([*leaf.line, duel.move(s)], s.after) for s in steps]
                fresh += leaf.children
        width = lanes_per_line(playouts, len(fresh))
        merits = tester.merits([node.line for node in fresh], width, styles)
        for node, merit in zip(fresh, merits, strict=True):
            node.played_out = node.value = merit * PRECISION // width
        root.back_up(depth)
        leading = [child.line[0] for child in root.children]
        moves = leading + [move for move in moves if move not in leading]
        if len(leading) == 1 or (depth % 2 == 0 and root.children[0].value > DECIDED * PRECISION):
            break
    return moves
