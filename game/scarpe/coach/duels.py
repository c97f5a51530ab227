"""Judging moves where both hands are known: by playouts and a net, and near the end exactly."""

from contextlib import suppress
from typing import NamedTuple

from game.coach.calibration import sharpened
from game.coaching import POINTS_PER_WIN, SURE, Estimate, Judgement, Result
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.line_tester import LineTester
from game.scarpe.coach import foresight
from game.scarpe.coach.foresight.search import Search
from game.scarpe.coach.tree import Tree

EFFORT, MOST_ROUNDS = 200_000, 10
"""Over the cube of the cards left, it gives the rounds: late ones are cheap, and tell more."""
DECIDED = 0.02
"""If no move comes this far from a sure result, the tree grows no further."""
ROUNDS_BESIDE_THE_NET, NET_SAY = 2, 0.8
WIN_BESIDE_THE_NET = 300
"""A win's worth in ordering the moves. Leads are from the playouts alone, and so count for less."""
SMALL_ENDING, ENDING_CARDS, ENDING_NODES = 18, 26, 60_000
NOISE, MISTAKE = 2.0, 6.0
BLUNTING = 0.35
"""The search foresees near-perfect play, and real duels are far less sure."""


class Outlook(NamedTuple):
    """The mover's, after one move."""

    chance: float
    lead: float
    result: Result | None = None

    def proved(self, result: Result) -> "Outlook":
        lead = {"win": max(self.lead, 1), "tie": 0, "loss": min(self.lead, -1)}[result]
        return Outlook(SURE[result], lead, result)

    def estimate(self, seat: int) -> Estimate:
        chance = sharpened(self.chance, 2, BLUNTING)
        return Estimate([chance, 1 - chance][:: 1 - 2 * seat], self.lead, self.result)


def judge(tester: LineTester, moves: list[str]) -> Judgement:
    view, duel = tester.knowledge.view, Duel(tester.knowledge)
    cards, tree = sum(view["cards_left"]), Tree(duel, tester, moves)
    if cards <= SMALL_ENDING or len(moves) == 1:
        outlooks, win = _played_out(tree, 1), POINTS_PER_WIN
    elif foresight.has_learned(view):
        outlooks, win = (
            _with_the_net(tree, foresight.searched(duel, view, moves)),
            WIN_BESIDE_THE_NET,
        )
    else:
        outlooks, win = _played_out(tree, min(MOST_ROUNDS, EFFORT // cards**3)), POINTS_PER_WIN

    def merit(move: str) -> tuple[bool, bool, float]:
        chance, lead, result = outlooks[move]
        return result == "win", result != "loss", win * chance + lead

    if cards <= ENDING_CARDS:
        unproved = (move for move in moves if not outlooks[move].result)
        for move, result in _proved(duel, sorted(unproved, key=merit, reverse=True)).items():
            outlooks[move] = outlooks[move].proved(result)
    ranking = sorted(moves, key=merit, reverse=True)
    estimates = {move: outlooks[move].estimate(view["seat"]) for move in ranking}
    return Judgement(estimates, NOISE, MISTAKE, public=True)


def _with_the_net(tree: Tree, search: Search) -> dict[str, Outlook]:
    outlooks = _played_out(tree, ROUNDS_BESIDE_THE_NET)
    for move, foreseen in search.chances().items():
        chance, lead, _ = outlooks[move]
        outlooks[move] = Outlook(chance + NET_SAY * (foreseen - chance), lead)
    return outlooks | {move: outlooks[move].proved("win") for move in search.proved_wins()}


def _played_out(tree: Tree, rounds: int) -> dict[str, Outlook]:
    for grown in range(rounds):
        chances = [node.chance for node in tree.moves.values()]
        if grown and (max(chances) < DECIDED or min(chances) > 1 - DECIDED):
            break
        tree.grow()
    return {
        move: Outlook(node.chance, node.worth - POINTS_PER_WIN * node.chance)
        for move, node in tree.moves.items()
    }


def _proved(duel: Duel, ranking: list[str]) -> dict[str, Result]:
    """The likeliest moves first, for as long as the nodes last."""
    ending, results = Ending(duel, ENDING_NODES), dict[str, Result]()
    with suppress(TooDeep):
        for move in ranking:
            if ending.secures(move, 1):
                results[move] = "win"
            else:
                results[move] = "tie" if ending.secures(move, 0) else "loss"
    return results
