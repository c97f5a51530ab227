"""A best-first search of a duel for a win, guided by the net. Small endings are solved.

Each visit goes down the line that is best, or that has been looked at too little to be sure.
"""

from math import exp, sqrt

from game.scarpe.bots.search.duel import Duel, Position
from game.scarpe.bots.search.ending import Ending
from game.scarpe.coach.foresight.net import Net

SOLVED_CARDS = 10
CURIOSITY, LEAST_DOUBT = 0.15, 0.2
GROWTH = 4
"""How many positions of a line one visit opens."""
ERROR, ERROR_PER_CARD = 0.9, 0.15
"""The net's, in points, as the scale of a logistic curve."""
UNLIMITED = 10**9


class Node:
    """Whether the mover can gain `target` more than the other player from here on."""

    __slots__ = (
        "cards",
        "chance",
        "children",
        "guess",
        "is_proved",
        "position",
        "target",
        "visits",
    )

    def __init__(self, position: Position, target: int, cards: int, guess: float) -> None:
        self.position, self.target, self.cards = position, target, cards
        self.chance = self.guess = guess
        self.children: list[Node] = []
        self.visits, self.is_proved = 1, False

    def back_up(self) -> None:
        """The best of several guesses flatters, so its own guess counts as one visit."""
        least, is_open = 1.0, False
        for child in self.children:
            if not child.is_proved:
                is_open = True
                if child.chance < least:
                    least = child.chance
            elif not child.chance:
                self.chance, self.is_proved = 1, True
                return
        if is_open:
            self.chance = 1 - least + (self.guess - 1 + least) / (1 + self.visits)
        else:
            self.chance, self.is_proved = 0, True

    def most_promising(self) -> "Node":
        curiosity, best, pick = CURIOSITY * sqrt(sqrt(self.visits)), -2.0, self
        for child in self.children:
            if not child.is_proved:
                doubt = LEAST_DOUBT + 4 * (1 - LEAST_DOUBT) * child.chance * (1 - child.chance)
                promise = curiosity * sqrt(doubt / child.visits) - child.chance
                if promise > best:
                    best, pick = promise, child
        return pick


class Search:
    def __init__(self, duel: Duel, deck: str, moves: list[str], cards: int) -> None:
        self._duel, self._net, self._ending = duel, Net(duel, deck), Ending(duel, UNLIMITED)
        self._nodes: dict[tuple[Position, int], Node] = {}
        steps = {move: duel.step(move) for move in moves}
        self._replies = {
            move: self._node(step.after, duel.lead + step.gain, cards - 1)
            for move, step in steps.items()
        }
        self._root = Node(duel.start, 1 - duel.lead, cards, 0.5)
        self._root.children = list(self._replies.values())

    @property
    def effort(self) -> int:
        """Positions judged. Solving one takes half as long."""
        return len(self._nodes) + (UNLIMITED - self._ending.nodes) // 2

    def chances(self) -> dict[str, float]:
        """Of winning, after each move."""
        return {move: 1 - reply.chance for move, reply in self._replies.items()}

    def proved_wins(self) -> list[str]:
        return [move for move, r in self._replies.items() if r.is_proved and not r.chance]

    def grow(self, effort: int) -> None:
        """Until it has spent so much in all, or knows the answer."""
        while self.effort < effort and not self._root.is_proved:
            self._visit()

    def _visit(self) -> None:
        node, line, growth = self._root, [], GROWTH
        while growth and not node.is_proved:
            node.visits += 1
            if node.cards <= SOLVED_CARDS:
                node.chance, node.is_proved = self._ending.gains(node.position, node.target), True
                break
            line.append(node)
            if not node.children:
                growth -= 1
                node.children = [
                    self._node(after, gain - node.target + 1, node.cards - 1)
                    for gain, _, _, after in self._duel.steps(node.position)
                ]
            if (child := node.most_promising()) is node:  # other lines have proved them all
                break
            node = child
        for node in reversed(line):
            node.back_up()

    def _node(self, position: Position, target: int, cards: int) -> Node:
        node = self._nodes.get((position, target))
        if node is None:
            short = (target - 0.5 - self._net.value(position)) / (ERROR + ERROR_PER_CARD * cards)
            node = Node(position, target, cards, 1 / (1 + exp(short)))
            self._nodes[position, target] = node
        return node
