"""A duel's moves, judged by a tree that grows where the choice is in doubt.

Playouts judge the leaves. Unlike the levels' beam it drops no line, so every move keeps a value,
and one that looked bad at first is taken up again when the others disappoint.
"""

from math import sqrt
from operator import attrgetter

from game.coaching import POINTS_PER_WIN
from game.scarpe.bots.search.duel import Duel, Position
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import LineTester, lanes_per_line
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome

LINES, PLAYOUTS = 384, 12288
"""What one round adds to the tree, and plays out."""
OWN_SAY = 0.3
"""The best of several noisy values flatters, so a node's own playouts count as so many lines."""
NEAR = 2.0
"""A move within this much worth of the best has a say in its parent's value."""
DEPTH_COST = 1.0
BOTH_COST = 1.0
ROOT_SHARE = 0.5


class Node:
    """Where a line leads. Values are the viewer's, and `sign` is -1 where the rival is to move."""

    def __init__(self, line: list[str], position: Position, ahead: int) -> None:
        self.line, self.position, self.ahead = line, position, ahead
        self.sign = -1 if len(line) % 2 else 1
        self.children: list[Node] = []
        self.played_out = self.chance, self.worth = 0.0, 0.0
        self.size = 1
        self.regrets = 0.0, 0.0
        """What the viewer and the rival give up to come here."""

    @property
    def remoteness(self) -> float:
        """A line on which both sides have erred can change nothing."""
        return sum(self.regrets) + BOTH_COST * min(self.regrets) + DEPTH_COST * len(self.line)

    def back_up(self) -> None:
        sign, children = self.sign, self.children
        self.size = 1 + sum(child.size for child in children)
        least = max(sign * child.worth for child in children) - NEAR
        near = [(say * say, c) for c in children if (say := sign * c.worth - least) > 0]
        own = OWN_SAY / (OWN_SAY + sqrt(self.size))
        share = (1 - own) / sum(say for say, _ in near)
        self.chance = own * self.played_out[0] + share * sum(say * c.chance for say, c in near)
        self.worth = own * self.played_out[1] + share * sum(say * c.worth for say, c in near)


class Tree:
    def __init__(self, duel: Duel, tester: LineTester, moves: list[str]) -> None:
        self._duel, self._tester = duel, tester
        steps = {move: duel.step(move) for move in moves}
        self.moves = {move: Node([move], step.after, step.gain) for move, step in steps.items()}
        self._layers: list[dict[object, Node]] = [dict[object, Node](self.moves.items())]
        self._play_out(list(self.moves.values()))

    def grow(self) -> None:
        fresh: list[Node] = []
        for leaf in sorted(self._leaves(), key=attrgetter("remoteness")):
            if len(fresh) >= LINES:
                break
            fresh += self._expand(leaf)
        if fresh:
            self._play_out(fresh)
        for layer in reversed(self._layers):
            for node in layer.values():
                if node.children:
                    node.back_up()

    def _leaves(self) -> list[Node]:
        best = max(node.worth for node in self.moves.values())
        for node in self.moves.values():
            node.regrets = ROOT_SHARE * (best - node.worth), 0.0
        leaves = []
        for layer in self._layers:
            reached: set[Node] = set()
            for node in layer.values():
                if not node.children:
                    if node.position[0]:
                        leaves.append(node)
                    continue
                sign, (mine, theirs) = node.sign, node.regrets
                best = max(sign * child.worth for child in node.children)
                for child in node.children:
                    loss = best - sign * child.worth
                    regrets = (mine + loss, theirs) if sign > 0 else (mine, theirs + loss)
                    if child not in reached or sum(regrets) < sum(child.regrets):
                        child.regrets = regrets
                        reached.add(child)
        return leaves

    def _expand(self, leaf: Node) -> list[Node]:
        """Returns those of its children that no other line has reached."""
        if len(leaf.line) == len(self._layers):
            self._layers.append({})
        layer, fresh = self._layers[len(leaf.line)], []
        for step in self._duel.steps(leaf.position):
            key = step.after, leaf.ahead + leaf.sign * step.gain
            if key not in layer:
                layer[key] = Node([*leaf.line, self._duel.move(step)], *key)
                fresh.append(layer[key])
            leaf.children.append(layer[key])
        return fresh

    def _play_out(self, nodes: list[Node]) -> None:
        view, width = self._tester.knowledge.view, lanes_per_line(PLAYOUTS, len(nodes))
        styles = [[PLAIN, habit_weights(view)]] * 2
        batch, blocks = self._tester.run([node.line for node in nodes], width, styles)
        outcome = Outcome(batch, view["seat"])
        for node, block in zip(nodes, blocks, strict=True):
            chance = outcome.wins(block) / (WHOLE_WIN * width)
            worth = POINTS_PER_WIN * chance + outcome.margin(block) / width
            node.played_out = node.chance, node.worth = chance, worth
