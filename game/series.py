"""Several matches in a row: each one's deal, who sits where, and the running totals."""

from collections.abc import Sequence

from game.chance import Chance
from game.match import Match


def match_seed(series_seed: int, index: int) -> int:
    """The first match uses the series' own seed, so a series of one is that match."""
    return Chance("series", series_seed, index).below(10**9) if index else series_seed


def seating(players: int, index: int) -> list[int]:
    """The player in each seat of match `index`. The first seat moves on by one each match."""
    return [(seat + index) % players for seat in range(players)]


def score_sheet(matches: Sequence[Match]) -> list[list[int]]:
    """For each player, their score in each finished match."""
    sheet: list[list[int]] = [[] for _ in range(matches[0].players)]
    for index, match in enumerate(matches):
        if match.is_over:
            for player, score in zip(seating(match.players, index), match.scores(), strict=True):
                sheet[player].append(score)
    return sheet
