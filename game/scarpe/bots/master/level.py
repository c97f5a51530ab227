"""How `master` chooses: the expert's searches, with better playouts and more of them."""

from game.chance import Chance
from game.scarpe.bots.master.tester import best_tester
from game.scarpe.bots.search import beam
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.levels import ROUND_PLAYOUTS, race, soundest
from game.scarpe.view import ScarpeView

RACE_ROUNDS, RACE_TURNS = 5, 160
BEAM_TURNS, BEAM_LINES = 240, 160
ENDING_ROUNDS, ENDING_CARDS, ENDING_NODES = 4, 28, 60_000


def choose(view: ScarpeView, chance: Chance, effort: int = 100) -> str:
    """`effort` is a percentage, which only the benchmark changes."""
    knowledge = Knowledge(view)
    moves = knowledge.kinds.distinct(chance.shuffled(view["legal"]))
    if len(moves) == 1:
        return moves[0]
    playouts, lines, nodes = (n * effort // 100 for n in (ROUND_PLAYOUTS, BEAM_LINES, ENDING_NODES))
    tester, cards = best_tester(knowledge, chance, playouts), sum(view["cards_left"])
    if not knowledge.is_complete:
        return race(tester, moves, min(RACE_ROUNDS, RACE_TURNS // cards), playouts)
    duel = Duel(knowledge)
    if cards > ENDING_CARDS:
        return beam.ranking(duel, tester, BEAM_TURNS // cards, lines, playouts)[0]
    return soundest(Ending(duel, nodes), beam.ranking(duel, tester, ENDING_ROUNDS, lines, playouts))
