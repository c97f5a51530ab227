"""Two tests of many reviews: that chances are calibrated, and that luck averages zero."""

from collections.abc import Callable, Iterable, Sequence
from math import inf, log, nan, sqrt
from typing import NamedTuple

from game import LEVELS
from game.coach.calibration import sharpened
from game.coach.report import Account

FIFTHS = 5
SUREST = 0.002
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

    def __str__(self) -> str:
        heading, *rows = self.table
        lines = (f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
        return "\n".join([f"{self.title}: {'yes' if self.holds else 'NO'}", "", *lines])


def findings(matches: Matches) -> list[Finding]:
    return [calibration(matches), luck(matches)]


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


def _points(figure: Mean) -> str:
    return f"{100 * figure.value:+.1f} ± {100 * figure.error:.1f}"
