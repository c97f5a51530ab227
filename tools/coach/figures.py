"""Three tests of many reviews: calibration, luck and the order of the levels."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import inf, log, nan, sqrt
from typing import NamedTuple

from game import LEVELS
from game.coach.calibration import sharpened
from game.coach.report import Account

FIFTHS = 5
SUREST = 0.002
DECIDED = 0.1
CALIBRATED_WITHIN = 0.07
STANDARD_ERRORS = 3
"""Luck may stray this far from zero. Two would fail an honest coach about once in six runs."""

Seat = tuple[str, Account]
"""A level, and its account of one match."""
Matches = Sequence[Sequence[Seat]]


class Mean(NamedTuple):
    value: float
    error: float


class Finding(NamedTuple):
    title: str
    holds: bool
    table: list[list[str]]


def findings(matches: Matches) -> list[Finding]:
    return [calibration(matches), luck(matches), losses(matches)]


def calibration(matches: Matches) -> Finding:
    """Every point of every graph but the result, against how that seat's match ended."""
    table, gaps = [["Chance shown", "Points of graphs", "Mean shown", "Won", "Gap"]], []
    for fifth in range(FIFTHS):
        pairs = [
            [
                (chance, account["chances"][-1][1])
                for _, account in seats
                for _, chance in account["chances"][:-1]
                if min(int(FIFTHS * chance), FIFTHS - 1) == fifth
            ]
            for seats in matches
        ]
        shown = mean([chance for chance, _ in match] for match in pairs).value
        gap = mean([won - chance for chance, won in match] for match in pairs)
        gaps.append(gap.value)
        span, count = f"{20 * fifth}–{20 * fifth + 20}%", sum(map(len, pairs))
        table.append([span, f"{count:,}", f"{shown:.1%}", f"{shown + gap.value:.1%}", _points(gap)])
    holds = all(abs(gap) <= CALIBRATED_WITHIN for gap in gaps)
    return Finding("Chances are calibrated within 7 points", holds, table)


def luck(matches: Matches) -> Finding:
    """By level, since a table's luck sums to zero whatever the coach does."""
    lucks = _by_level(matches, lambda account: [account["luck"]])
    plays = _by_level(matches, lambda account: [account["play"]])
    table = [["Level", "Seats", "Luck in a match", "Play in a match"]]
    for level in LEVELS:
        seats = sum(played == level for match in matches for played, _ in match)
        table.append([level, str(seats), _points(lucks[level]), _points(plays[level])])
    holds = all(abs(value) <= STANDARD_ERRORS * error for value, error in lucks.values())
    return Finding("Luck averages zero", holds, table)


def losses(matches: Matches) -> Finding:
    """Judged while the match is open: a weak player soon has no chance left to lose."""

    def lost(account: Account, margin: float = 0) -> list[float]:
        chances, losses = dict(account["chances"]), dict(account["losses"])
        return [
            losses.get(at, 0) for at in account["choices"] if margin <= chances[at] <= 1 - margin
        ]

    rates = _by_level(matches, lambda account: [loss > 0 for loss in lost(account)])
    always = _by_level(matches, lost)
    while_open = _by_level(matches, lambda account: lost(account, DECIDED))
    table = [["Level", "Choices called mistakes", "Loss in a choice", "…with a chance of 10–90%"]]
    for level in LEVELS:
        figures = (_points(column[level], ".2f") for column in (always, while_open))
        table.append([level, f"{rates[level].value:.1%}", *figures])
    holds = all(weaker.value > stronger.value for weaker, stronger in pairwise(while_open.values()))
    return Finding("Loss puts the levels in order", holds, table)


def best_sharpening(matches: Matches) -> float:
    """By how much to multiply the game's `SHARPNESS`, to make these results likeliest."""

    def surprise(sharpness: float) -> float:
        total = 0.0
        for seats in matches:
            for _, account in seats:
                *shown, (_, won) = account["chances"]
                for _, chance in shown:
                    said = sharpened(min(max(chance, SUREST), 1 - SUREST), len(seats), sharpness)
                    total -= won * log(said) + (1 - won) * log(1 - said)
        return total

    return min((twentieths / 20 for twentieths in range(10, 31)), key=surprise)


def mean(by_match: Iterable[Sequence[float]]) -> Mean:
    """Values from one match rise and fall together, so the error counts matches, not values."""
    groups = [values for values in by_match if values]
    count = sum(map(len, groups))
    if len(groups) < 2:
        return Mean(nan, inf)
    value = sum(map(sum, groups)) / count
    spread = sum((sum(values) - value * len(values)) ** 2 for values in groups)
    return Mean(value, sqrt(spread * len(groups) / (len(groups) - 1)) / count)


def _by_level(matches: Matches, values: Callable[[Account], Sequence[float]]) -> dict[str, Mean]:
    return {
        level: mean(
            [value for played, account in seats if played == level for value in values(account)]
            for seats in matches
        )
        for level in LEVELS
    }


def _points(figure: Mean, style: str = "+.1f") -> str:
    return f"{100 * figure.value:{style}} ± {100 * figure.error:{style.lstrip('+')}}"
