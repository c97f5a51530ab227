"""From duels to ratings: the Bradley-Terry model, fitted by maximum likelihood."""

from collections.abc import Sequence
from math import log10

import game
from game.bots import PLAYERS
from tools.ladder.duels import SAME_PLAYER, Duel

FIRST_RIVAL_RATING = 500
TENFOLD = 400
"""A lead of this many points means ten wins for each loss."""
ROUNDS = 2000


def ratings(duels: Sequence[Duel]) -> dict[str, dict[str, int]]:
    rated = {}
    for name in game.GAMES:
        strength = strengths([duel for duel in duels if duel.game == name])
        leads = (strength[SAME_PLAYER.get(p, p)] / strength[game.RIVALS[0]] for p in PLAYERS)
        points = (round(FIRST_RIVAL_RATING + TENFOLD * log10(lead)) for lead in leads)
        rated[name] = dict(zip(PLAYERS, points, strict=True))
    return rated


def strengths(duels: Sequence[Duel]) -> dict[str, float]:
    """Zermelo's iteration: scale each strength until the wins it predicts are those observed."""
    meetings: dict[str, list[tuple[str, int, float]]] = {}
    for duel in duels:
        meetings.setdefault(duel.first, []).append((duel.second, duel.matches, duel.wins))
        meetings.setdefault(duel.second, []).append((duel.first, duel.matches, 1 - duel.wins))
    strength = dict.fromkeys(meetings, 1.0)
    for _ in range(ROUNDS):
        for player, met in meetings.items():
            won = sum(matches * share for _, matches, share in met)
            pull = sum(matches / (strength[player] + strength[other]) for other, matches, _ in met)
            strength[player] = won / pull
    return strength
