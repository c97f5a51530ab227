"""Judging moves where both hands are known: by a tree of playouts, and near the end exactly."""

from contextlib import suppress

from game.coaching import POINTS_PER_WIN, SURE, Estimate, Judgement, Result, worth_of
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.line_tester import LineTester
from game.scarpe.coach.tree import Tree

EFFORT, MOST_ROUNDS = 290_000, 10
"""Over the cube of the cards left, it gives the rounds: late ones are cheap, and tell more."""
DECIDED = 0.02
"""If no move comes this far from a sure result, the tree grows no further."""
SMALL_ENDING, ENDING_CARDS, ENDING_NODES = 18, 27, 60_000
NOISE, MISTAKE = 2.0, 6.0


def judge(tester: LineTester, moves: list[str]) -> Judgement:
    duel, cards = Duel(tester.knowledge), sum(tester.knowledge.view["cards_left"])
    tree = Tree(duel, tester, moves)
    rounds = 1 if cards <= SMALL_ENDING or len(moves) == 1 else min(MOST_ROUNDS, EFFORT // cards**3)
    for grown in range(rounds):
        chances = [node.chance for node in tree.moves.values()]
        if grown and (max(chances) < DECIDED or min(chances) > 1 - DECIDED):
            break
        tree.grow()
    ranking = sorted(moves, key=lambda move: -tree.moves[move].worth)
    proved = _proved(duel, ranking) if cards <= ENDING_CARDS else {}
    me = tester.knowledge.view["seat"]

    def estimate(move: str) -> Estimate:
        node, result = tree.moves[move], proved.get(move)
        lead, chance = node.worth - POINTS_PER_WIN * node.chance, node.chance
        if result:
            lead, chance = (
                {"win": max(lead, 1), "tie": 0, "loss": min(lead, -1)}[result],
                SURE[result],
            )
        return Estimate([chance, 1 - chance][:: 1 - 2 * me], lead, result)

    def merit(move: str) -> tuple[bool, bool, float]:
        chances, lead, result = estimate(move)
        return result == "win", result != "loss", worth_of(chances[me], lead)

    ranking.sort(key=merit, reverse=True)
    return Judgement({move: estimate(move) for move in ranking}, NOISE, MISTAKE, public=True)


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
