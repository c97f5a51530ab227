"""The tree that both games' searches grow, and the rule by which they descend it."""

from math import log, sqrt
from typing import Any

import numpy as np

from tools.compiling import kernel, lowest

Tree = Any
"""An array of NODE records, the root first. The root's `offers` counts the nodes in use."""
NODE = np.dtype(
    [
        ("move", np.int32),
        ("seat", np.int32),
        ("child", np.int32),
        ("sibling", np.int32),
        ("visits", np.float32),
        ("offers", np.float32),  # how often the move was legal when its parent was visited
        ("reward", np.float32),
    ]
)
MARGIN_WORTH = 0.004
"""What a point of lead adds to a playout's reward. A win is 1."""


def new_tree(nodes: int) -> Tree:
    tree = np.zeros(nodes + 1, NODE)
    tree[0]["offers"] = 1
    return tree


def most_visited(tree: Tree) -> int:
    """The move to make."""
    children, child = [], tree[0]["child"]
    while child:
        children.append(tree[child])
        child = tree[child]["sibling"]
    return int(max(children, key=lambda node: (node["visits"], node["reward"]))["move"])


@kernel
def descend(tree: Tree, parent: int, legal: int, seat: int, curiosity: float, luck: int) -> int:
    """The child to visit, by UCB1 among the `legal` bits. One never tried comes first."""
    best, best_bound, untried = 0, -1e9, legal
    child = tree[parent].child
    while child:
        node = tree[child]
        if legal >> node.move & 1:
            untried ^= 1 << node.move
            node.offers += 1
            bound = node.reward / node.visits + curiosity * sqrt(log(node.offers) / node.visits)
            if bound > best_bound:
                best, best_bound = child, bound
        child = node.sibling
    if not untried:
        return best
    later = untried >> luck << luck
    fresh = int(tree[0].offers)
    tree[0].offers += 1
    node = tree[fresh]
    node.move, node.seat, node.offers = lowest(later or untried), seat, 1
    node.sibling, tree[parent].child = tree[parent].child, fresh
    return fresh


@kernel
def back_up(tree: Tree, path: Any, depth: int, scores: Any, players: int, rewards: Any) -> None:
    """Credit each move on the path with the result of the seat that made it."""
    for seat in range(players):
        rival, level = -999, 1
        for other in range(players):
            if other != seat:
                rival = max(rival, scores[other])
                level += scores[other] == scores[seat]
        lead = scores[seat] - rival
        rewards[seat] = (lead >= 0) / level + MARGIN_WORTH * lead
    for step in range(depth):
        node = tree[path[step]]
        node.visits += 1
        node.reward += rewards[node.seat]
