"""Coloretto's actions and observations. Released numbers keep their meaning."""

import struct
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.coloretto.scoring import CARDS, COLOURS, unchecked_score
from game.coloretto.view import ColorettoView
from game.match import Options

ROWS = range(1, 6)
MOVES = (
    "draw",
    *(f"place {row}" for row in ROWS),
    *(f"take {row}" for row in ROWS),
    *(f"start {colour}" for colour in COLOURS),
)
MOST_COPIES, MOST_IN_A_ROW, MOST_POINTS, MOST_GAIN, MOST_CARDS = 10, 3, 100, 20, 60
"""Each kind of figure is divided by one of these, so that it lies between -1 and 1."""
NONE_OF_EACH = dict.fromkeys(CARDS, 0)

Cards = tuple[str, ...]


class Gains(dict[Cards, int]):
    """What some cards would add to one collection. Each answer is worked out once."""

    def __init__(self, table: str, colours: Cards, *held: tuple[str, int]) -> None:
        self.held, self._table, self._colours = NONE_OF_EACH | dict(held), table, colours
        self._now, self[()] = unchecked_score(self.held, table, colours), 0

    def __missing__(self, cards: Cards) -> int:
        more = self.held.copy()
        for card in cards:
            more[card] += 1
        gain = self[cards] = unchecked_score(more, self._table, self._colours) - self._now
        return gain


_gains = lru_cache(maxsize=1024)(Gains)


def moves(options: Options) -> tuple[str, ...]:
    return MOVES


def features(view: ColorettoView) -> NDArray[np.float32]:
    me, drawn, rows = view["seat"], view["drawn"], view["rows"]
    table, colours = str(view["options"]["table"]), tuple(view["colours"])
    out, everyone = [row["taken_by"] for row in rows], []

    figures = [view["starting"], view["last_round"], table == "hard", view["until_last_round"]]
    figures += (NONE_OF_EACH | view["pile"]).values()
    figures += _counts(drawn)
    for seat in (*range(me, view["players"]), *range(me)):
        everyone.append(gains := _gains(table, colours, *view["collections"][seat].items()))
        figures += gains.held.values()
        figures += (view["scores"][seat], seat in out, seat == view["to_move"])
    for row in rows:
        cards = tuple(row["cards"])
        room = row["capacity"] - len(cards) if row["taken_by"] is None else 0
        with_drawn = (*cards, drawn) if drawn and room else ()
        figures += _counts(*cards)
        figures += (len(cards), room)
        for gains in everyone:
            figures += (gains[cards], gains[with_drawn])
    packed = struct.pack(f"{len(figures)}b", *figures)  # several times quicker than np.array
    return np.frombuffer(packed, np.int8).astype(np.float32) / _scale(len(everyone), len(rows))


@cache
def _counts(*cards: str | None) -> list[int]:
    return [cards.count(card) for card in CARDS]


@cache
def _scale(players: int, rows: int) -> NDArray[np.float32]:
    table = [1, 1, 1, MOST_CARDS, *[MOST_COPIES] * len(CARDS), *[1] * len(CARDS)]
    seat = [*[MOST_COPIES] * len(CARDS), MOST_POINTS, 1, 1]
    row = [MOST_IN_A_ROW] * (len(CARDS) + 2) + [MOST_GAIN] * 2 * players
    return np.array(table + seat * players + row * rows, np.float32)
