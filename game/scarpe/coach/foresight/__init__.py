"""A second opinion on a duel, from a trained net. Its errors are seldom those of the playouts."""

from game.scarpe.bots.search.duel import Duel
from game.scarpe.cards import DECKS
from game.scarpe.coach.foresight.layout import MOST_CARDS
from game.scarpe.coach.foresight.search import Search
from game.scarpe.view import ScarpeView

LEARNED_OPTIONS = {"capture": "all", "leftovers": "nobody"}
EFFORTS = (
    (1500, 0.01, 0.99),
    (4000, 0.03, 0.97),
    *((effort, 0.03, 0.85) for effort in range(8000, 24001, 4000)),
)
"""After each, it goes on only if the best move's chance lies between these two."""


def has_learned(view: ScarpeView) -> bool:
    is_usual = LEARNED_OPTIONS.items() <= view["options"].items()
    return is_usual and view["deck"] in DECKS and sum(view["cards_left"]) <= MOST_CARDS


def searched(duel: Duel, view: ScarpeView, moves: list[str]) -> Search:
    search = Search(duel, view["deck"], moves, sum(view["cards_left"]))
    for effort, lost, won in EFFORTS:
        search.grow(effort)
        if not lost < max(search.chances().values()) < won:
            break
    return search
