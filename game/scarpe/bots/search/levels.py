"""The two levels that look ahead."""

from game.chance import Chance
from game.match import View
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.ending import Ending, TooDeep
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.learned import PLAIN, Weights, habit_weights
from game.scarpe.bots.search.outcome import Outcome
from game.scarpe.bots.search.trials import Trials

STRONG_PLAYOUTS = 16
"""For each legal move."""
ROUNDS = 4
ROUND_PLAYOUTS = 6144
"""Shared between the moves that are still in the race."""
SPREAD = 100
"""A move leaves the race when it trails by this many points over the root of its playouts."""
ENDING_CARDS = 22
ENDING_NODES = 15_000


def strong(view: View, chance: Chance) -> str:
    """A few playouts of each move, with plain play in every seat."""
    knowledge = Knowledge(view)
    legal = knowledge.kinds.distinct(chance.shuffled(view["legal"]))
    trials = Trials(knowledge, chance, STRONG_PLAYOUTS)
    merits = _merits(trials, legal, STRONG_PLAYOUTS, [[PLAIN]] * view["players"])
    return legal[merits.index(max(merits))]


def expert(view: View, chance: Chance) -> str:
    knowledge = Knowledge(view)
    ranking = _race(knowledge, chance)
    if knowledge.is_complete and sum(view["cards_left"]) <= ENDING_CARDS:
        return _soundest(Ending(Duel(knowledge), ENDING_NODES), ranking)
    return ranking[0]


def _race(knowledge: Knowledge, chance: Chance) -> list[str]:
    """The legal moves, best first. Each round spends its playouts on fewer of them."""
    view = knowledge.view
    ranking = knowledge.kinds.distinct(chance.shuffled(view["legal"]))
    skilled = habit_weights(view)
    styles = [[skilled] if s == view["seat"] else [PLAIN, skilled] for s in range(view["players"])]
    trials = Trials(knowledge, chance, ROUND_PLAYOUTS)
    totals, playouts, racing = dict.fromkeys(ranking, 0), 0, ranking[:]
    for _ in range(ROUNDS):
        width = ROUND_PLAYOUTS // len(racing) // 8 * 8
        for move, merit in zip(racing, _merits(trials, racing, width, styles), strict=True):
            totals[move] += merit
        playouts += width
        racing.sort(key=lambda move: -totals[move])
        ranking[: len(racing)] = racing
        lead = totals[racing[0]]
        racing = racing[: max(2, len(racing) // 2)]
        racing = [move for move in racing if (lead - totals[move]) ** 2 < SPREAD**2 * playouts]
        if len(racing) == 1:
            break
    return ranking


def _merits(trials: Trials, moves: list[str], width: int, styles: list[list[Weights]]) -> list[int]:
    crowd, blocks = trials.run([[move] for move in moves], width, styles)
    return list(map(Outcome(crowd, trials.knowledge.view["seat"]).merit, blocks))


def _soundest(ending: Ending, ranking: list[str]) -> str:
    """The first move that surely wins, or else ties. If all lose, the playouts' favourite."""
    for margin in (1, 0):
        for move in ranking:
            try:
                if ending.secures(move, margin):
                    return move
            except TooDeep:
                return move if margin else ranking[0]
    return ranking[0]
