"""The two levels that look ahead."""

from game.chance import Chance
from game.scarpe.bots.search import beam
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import LineTester, lanes_per_line
from game.scarpe.view import ScarpeView

STRONG_PLAYOUTS, KEEN_PLAYOUTS = 8, 256
"""For each move."""
RACE_ROUNDS = 3
RACE_TURNS = 110
"""Long playouts are slow, so a search has no more rounds than fit in so many turns."""
ROUND_PLAYOUTS = 8192
"""Shared between the moves that are still in the race."""
SPREAD = 120
"""A move leaves the race when its mean trails by this much over the root of its playouts."""
BEAM_TURNS = 160
ENDING_ROUNDS = 2
ENDING_CARDS = 24
ENDING_NODES = 15_000


def strong(view: ScarpeView, chance: Chance, keen: bool = False) -> str:
    """A few playouts of each move, with plain habits in every seat. Keen, more and better ones."""
    knowledge = Knowledge(view)
    moves = knowledge.kinds.distinct(chance.shuffled(view["legal"]))
    playouts = KEEN_PLAYOUTS if keen else STRONG_PLAYOUTS
    tester = LineTester(knowledge, chance, playouts, read_tells=False)
    lines = [[move] for move in moves]
    style = [PLAIN, habit_weights(view)] if keen else [PLAIN]
    merits = tester.merits(lines, playouts, [style] * view["players"])
    return moves[merits.index(max(merits))]


def expert(view: ScarpeView, chance: Chance) -> str:
    knowledge = Knowledge(view)
    moves = knowledge.kinds.distinct(chance.shuffled(view["legal"]))
    if len(moves) == 1:
        return moves[0]
    tester = LineTester(knowledge, chance, ROUND_PLAYOUTS)
    if not knowledge.is_complete:
        return race(tester, moves, min(RACE_ROUNDS, RACE_TURNS // sum(view["cards_left"])))
    duel, cards = Duel(knowledge), sum(view["cards_left"])
    if cards > ENDING_CARDS:
        return beam.ranking(duel, tester, BEAM_TURNS // cards)[0]
    return soundest(Ending(duel, ENDING_NODES), beam.ranking(duel, tester, ENDING_ROUNDS))


def race(tester: LineTester, moves: list[str], rounds: int, each: int = ROUND_PLAYOUTS) -> str:
    """Successive halving: each round spends its playouts on the better half of the moves."""
    view = tester.knowledge.view
    skilled = habit_weights(view)
    styles = [[skilled] if s == view["seat"] else [PLAIN, skilled] for s in range(view["players"])]
    totals, playouts = dict.fromkeys(moves, 0), 0
    for _ in range(rounds):
        width = lanes_per_line(each, len(moves))
        merits = tester.merits([[move] for move in moves], width, styles)
        for move, merit in zip(moves, merits, strict=True):
            totals[move] += merit
        playouts += width
        moves = sorted(moves, key=lambda move: -totals[move])[: max(2, (len(moves) + 1) // 2)]
        moves = [m for m in moves if (totals[moves[0]] - totals[m]) ** 2 < SPREAD**2 * playouts]
        if len(moves) == 1:
            break
    return moves[0]


def soundest(ending: Ending, ranking: list[str]) -> str:
    """The first move that surely wins, or else ties. If all lose, the playouts' favourite."""
    for margin in (1, 0):
        for move in ranking:
            try:
                if ending.secures(move, margin):
                    return move
            except TooDeep:  # a move that may win is better than one that can't
                return move if margin else ranking[0]
    return ranking[0]
