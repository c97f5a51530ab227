"""Coloretto's last round, solved over every card that can come and every reply to it."""

from collections.abc import Callable, Iterable
from functools import cache
from math import inf
from typing import NamedTuple

from game.coloretto.scoring import gain
from game.coloretto.view import ColorettoView
from game.exact import TooLong, Worth


class Row(NamedTuple):
    room: int
    cards: tuple[str, ...]


class Position(NamedTuple):
    waiting: tuple[int, ...]
    """The seats still in the round, the mover first."""
    rows: tuple[Row, ...]
    drawn: tuple[str, ...]
    """What has left the pile since the search began."""
    mine: int
    theirs: float
    """The best score of the rivals who are out."""


def solve(view: ColorettoView, solver: int, margin: int, most: float) -> dict[str, Worth]:
    """What each legal move is worth to the solver, who needs to end `margin` ahead."""
    return LastRound(view, solver, margin, most).moves()


class LastRound:
    """All the rivals play against the solver, so a sure win holds whatever they do."""

    def __init__(self, view: ColorettoView, solver: int, margin: int, most: float) -> None:
        self._view, self._solver, self._margin, self._most = view, solver, margin, most
        self._known: dict[Position, Worth] = {}
        self._score_with = cache(self._score)

    def moves(self) -> dict[str, Worth]:
        view, scores = self._view, self._view["scores"]
        rows = [Row(r["capacity"] - len(r["cards"]), _sorted(r["cards"])) for r in view["rows"]]
        out = [row["taken_by"] for row in view["rows"]]
        seats = [(view["seat"] + step) % view["players"] for step in range(view["players"])]
        start = Position(
            waiting=tuple(seat for seat in seats if seat not in out),
            rows=tuple(sorted(row for row, taker in zip(rows, out, strict=True) if taker is None)),
            drawn=(),
            mine=scores[self._solver],
            theirs=max((scores[s] for s in seats if s in out and s != self._solver), default=-inf),
        )

        def worth(move: str) -> Worth:
            if move == "draw":
                return self._draw(start)
            row, card = rows[int(move.split()[1]) - 1], view["drawn"]
            return self._place(start, row, card) if card else self._take(start, row)

        return {move: worth(move) for move in view["legal"]}

    def _turn(self, position: Position) -> Worth:
        if not position.waiting:
            return Worth.final(position.mine - int(position.theirs), self._margin)
        if position not in self._known:
            if len(self._known) > self._most:
                raise TooLong
            worths = [self._take(position, row) for row in set(position.rows) if row.cards]
            if any(row.room for row in position.rows):
                worths.append(self._draw(position))
            self._known[position] = self._pick(position, worths)
        return self._known[position]

    def _draw(self, position: Position) -> Worth:
        rows = {row for row in position.rows if row.room}
        return self._over_the_pile(
            position,
            lambda then, card: self._pick(then, [self._place(then, r, card) for r in rows]),
        )

    def _place(self, position: Position, row: Row, card: str) -> Worth:
        waiting, rows = position[:2]
        fuller = Row(row.room - 1, _sorted((*row.cards, card)))
        rows = tuple(sorted((*_without(rows, row), fuller)))
        return self._turn(Position(waiting[1:] + waiting[:1], rows, *position[2:]))

    def _take(self, position: Position, row: Row) -> Worth:
        def taken(then: Position, *extra: str) -> Worth:
            waiting, rows, drawn, mine, theirs = then
            score = self._score_with(waiting[0], row.cards + extra)
            if waiting[0] == self._solver:
                mine = score
            else:
                theirs = max(theirs, score)
            return self._turn(Position(waiting[1:], _without(rows, row), drawn, mine, theirs))

        return self._over_the_pile(position, taken) if "golden" in row.cards else taken(position)

    def _over_the_pile(self, position: Position, then: Callable[[Position, str], Worth]) -> Worth:
        safety = lead = 0.0
        pile = self._view["pile"]
        for card, copies in pile.items():
            if left := copies - position.drawn.count(card):
                worth = then(position._replace(drawn=_sorted((*position.drawn, card))), card)
                safety += left * worth.safety
                lead += left * worth.lead
        cards = sum(pile.values()) - len(position.drawn)
        return Worth(safety / cards, lead / cards)

    def _pick(self, position: Position, worths: list[Worth]) -> Worth:
        return max(worths) if position.waiting[0] == self._solver else min(worths)

    def _score(self, seat: int, cards: tuple[str, ...]) -> int:
        view = self._view
        table = str(view["options"]["table"])
        return view["scores"][seat] + gain(view["collections"][seat], cards, table, view["colours"])


def _sorted(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards))


def _without(rows: tuple[Row, ...], row: Row) -> tuple[Row, ...]:
    index = rows.index(row)
    return rows[:index] + rows[index + 1 :]
