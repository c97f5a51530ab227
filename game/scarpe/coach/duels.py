"""Judging moves where both hands are known: by playouts and a net, and near the end exactly."""

from contextlib import suppress

from game.coach.calibration import sharpened
from game.coaching import POINTS_PER_WIN, SURE, Estimate, Judgement, Result
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.line_tester import LineTester
from game.scarpe.coach import foresight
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
BLUNTING = 0.5
"""The search foresees near-perfect play, and real duels are far less sure."""


def judge(tester: LineTester, moves: list[str]) -> Judgement:
    view, duel = tester.knowledge.view, Duel(tester.knowledge)
    me, cards = view["seat"], sum(view["cards_left"])
    is_open = cards > SMALL_ENDING and len(moves) > 1
    has_net = is_open and foresight.has_learned(view)
    rounds = ROUNDS_BESIDE_THE_NET if has_net else min(MOST_ROUNDS, EFFORT // cards**3)
    nodes = _grown(Tree(duel, tester, moves), rounds if is_open else 1).moves
    chances = {move: node.chance for move, node in nodes.items()}
    leads = {move: node.worth - POINTS_PER_WIN * node.chance for move, node in nodes.items()}
    proved, say = dict[str, Result](), WIN_BESIDE_THE_NET if has_net else POINTS_PER_WIN
    if has_net:
        search = foresight.searched(duel, view, moves)
        proved = dict.fromkeys(search.proved_wins(), "win")
        for move, chance in search.chances().items():
            chances[move] += NET_SAY * (chance - chances[move])

    def estimate(move: str, sharpness: float) -> Estimate:
        lead, chance, result = leads[move], sharpened(chances[move], 2, sharpness), proved.get(move)
        if result:
            lead, chance = (
                {"win": max(lead, 1), "tie": 0, "loss": min(lead, -1)}[result],
                SURE[result],
            )
        return Estimate([chance, 1 - chance][:: 1 - 2 * me], lead, result)

    def merit(move: str) -> tuple[bool, bool, float]:
        chances, lead, result = estimate(move, 1)
        return result == "win", result != "loss", say * chances[me] + lead

    if cards <= ENDING_CARDS:
        proved |= _proved(duel, sorted(moves, key=merit, reverse=True))
    ranking = sorted(moves, key=merit, reverse=True)
    estimates = {move: estimate(move, BLUNTING) for move in ranking}
    return Judgement(estimates, NOISE, MISTAKE, public=True)


def _grown(tree: Tree, rounds: int) -> Tree:
    for grown in range(rounds):
        chances = [node.chance for node in tree.moves.values()]
        if grown and (max(chances) < DECIDED or min(chances) > 1 - DECIDED):
            break
        tree.grow()
    return tree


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
