"""How a seat that follows the maxims fares against the expert's habits, with no search."""

import numpy as np

from game.chance import Chance
from game.scarpe import Scarpe
from game.scarpe.bots.master.maxims import maxims_for
from game.scarpe.bots.search.lanes import Coins
from game.scarpe.bots.search.learned import habit_weights
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.playout import ForcedMoves, Habits, Playout
from game.scarpe.cards import DECK_SIZE, DECKS, deck_named
from tools.scarpe.train_maxims.lessons import twin_playout
from tools.scarpe.train_maxims.memory import DeckFacts
from tools.scarpe.train_maxims.tables import Tables

DEALS = 8192


def share_of_wins(deck: str, players: int) -> float:
    """Every deal is played from every seat."""
    view, wins = Scarpe.dealt(players, 0, {"deck": deck}).view(0), 0
    tables = Tables(DeckFacts(deck_named(deck), players), DEALS)
    tables.deal(np.random.default_rng(0))
    coins = Coins(chance := Chance("check"), DEALS)
    for seat in range(players):
        by_maxims = twin_playout(tables, deck, maxims_for(view))
        batch = by_maxims.batch
        by_habits = Playout(batch, [coins.toss() for _ in range(DECK_SIZE)], chance)
        habits = [Habits(habit_weights(view), batch.everywhere)]
        while batch.turns_left:
            (by_maxims if batch.seat == seat else by_habits).step(habits, ForcedMoves({}, {}))
        wins += Outcome(batch, seat).wins(batch.everywhere)
    return wins / (WHOLE_WIN * DEALS * players)


def main() -> None:
    for deck in DECKS:
        shares = (f"{n} players {share_of_wins(deck, n):.1%}" for n in Scarpe.player_counts)
        print(deck, *shares, sep="\t")


if __name__ == "__main__":
    main()
