"""How a deck plays: who wins from which seat, and by how much."""

from functools import cache
from statistics import median_low

from game.chance import Chance
from game.scarpe.cards import DECK_SIZE, Deck
from game.scarpe.rules import TABLE_CARDS, Scarpe
from game.scarpe.workshop.greedy import Deals, GreedyMatches
from game.scarpe.workshop.verdict import MATCHES, Trial


def trials(deck: Deck, purpose: str) -> list[Trial]:
    """One for each size of table. A purpose has its own deals, so a deck has one answer."""
    return [trial(deck, players, _deals(purpose)) for players in Scarpe.player_counts]


@cache
def _deals(purpose: str) -> Deals:
    return Deals(MATCHES, Chance("deals", purpose))


def trial(deck: Deck, players: int, dealt: Deals) -> Trial:
    matches = GreedyMatches(deck, players, dealt)
    for turn in range(DECK_SIZE - TABLE_CARDS):
        matches.play(turn % players)
    wins, gaps = [0.0] * players, []
    for scores in zip(*map(matches.scores, range(players)), strict=True):
        top = max(scores)
        gaps.append(top - min(scores))
        for seat, score in enumerate(scores):
            if score == top:
                wins[seat] += 1 / scores.count(top)
    claims = sum(lanes.bit_count() for seat in matches.claims for lanes in seat)
    return Trial([100 * won / dealt.width for won in wins], median_low(gaps), claims / dealt.width)
