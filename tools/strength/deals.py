"""One deal, played from every seat."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import game
from settecolori.arena.entrants import Player, maker
from tools.strength.luck import luck_of_move

FIRST_SEED = 9_000_000_000
"""Above every seed that training and tuning draw."""


class Contest(NamedTuple):
    game: str
    player: str
    rival: str
    players: int
    options: dict[str, str]


class Figures(NamedTuple):
    """The player's, in one match or averaged over several."""

    wins: float
    luckless_wins: float
    lead: float
    """In points, over the average rival."""
    milliseconds: float
    """Of the processor's time, for each move that wasn't forced."""


def play_deal(contest: Contest, seed: int) -> Figures:
    matches = [_play_match(contest, seed, seat) for seat in range(contest.players)]
    return Figures(*map(fmean, zip(*matches, strict=True)))


def margin(by_deal: Sequence[float]) -> float:
    """Of the mean, at 95%. It goes by deals, since the matches of one deal aren't independent."""
    return 1.96 * stdev(by_deal) / sqrt(len(by_deal))


def _play_match(contest: Contest, seed: int, seat: int) -> Figures:
    match = game.new(contest.game, contest.players, seed, **contest.options)
    seated: list[Player] = [
        maker(contest.player if other == seat else contest.rival)(seed + other)
        for other in range(contest.players)
    ]
    luck, seconds = 0.0, []
    while (mover := match.to_move) is not None:
        view, start = match.view(mover), process_time()
        move = seated[mover].choose(view)
        if mover == seat and len(view["legal"]) > 1:
            seconds.append(process_time() - start)
        luck += luck_of_move(match, move, seat)
        match.play(move)
    scores = match.scores()
    won = (scores[seat] == max(scores)) / scores.count(max(scores))
    lead = scores[seat] - fmean(scores[:seat] + scores[seat + 1 :])
    return Figures(won, won - luck, lead, 1000 * fmean(seconds or [0]))
