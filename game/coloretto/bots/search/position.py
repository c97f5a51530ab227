"""The rules again, on small immutable values that a search can copy and look up quickly.

A heap of cards is one integer with four bits for each kind of card, so heaps add and subtract.
A row is a heap with its room in the bits above.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.coloretto.view import ColorettoView

PLUS2, JOKER, GOLDEN = 7, 8, 9
KINDS = 10
"""The kinds before `PLUS2` are the colours in play."""
ROOM = 1 << 4 * KINDS
GOLDEN_CARD = 1 << 4 * GOLDEN


class Setup(NamedTuple):
    """What stays the same throughout a match."""

    table: str
    colours: int
    empty_rows: tuple[int, ...]
    hasty: tuple[int, ...] = ()
    """The seats expected to go for the points of the moment. See hasty.py."""


class Position(NamedTuple):
    """The table between two turns."""

    setup: Setup
    held: tuple[int, ...]
    waiting: tuple[int, ...]
    """The seats still in the round, the mover first. Empty once the match is over."""
    rows: tuple[int, ...]
    """The open rows, sorted, since their order makes no difference."""
    pile: int
    until_last: int
    """The cards above the last-round card; -1 once it has been turned up."""

    def place(self, kind: int, row: int) -> "Position":
        """The mover draws a card of this kind and puts it in this row."""
        setup, held, waiting, rows, pile, until_last = self
        card = 1 << 4 * kind
        changed = list(rows)
        changed[rows.index(row)] = row + card - ROOM
        changed.sort()
        waiting = waiting[1:] + waiting[:1]
        return Position(setup, held, waiting, tuple(changed), pile - card, max(until_last - 1, -1))

    def take(self, row: int, extra: int | None = None) -> "Position":
        """The mover takes this row, with the kind of card that its golden joker turns up."""
        setup, held, waiting, rows, pile, until_last = self
        mover, cards = waiting[0], row % ROOM
        if extra is not None:
            card = 1 << 4 * extra
            cards, pile, until_last = cards + card, pile - card, max(until_last - 1, -1)
        held = (*held[:mover], held[mover] + cards, *held[mover + 1 :])
        if len(waiting) > 1:
            index = rows.index(row)
            rows, waiting = rows[:index] + rows[index + 1 :], waiting[1:]
        else:
            rows, waiting = setup.empty_rows, seats_from(mover, len(held)) * (until_last >= 0)
        return Position(setup, held, waiting, rows, pile, until_last)


def read(view: ColorettoView, hasty: tuple[int, ...] = ()) -> Position:
    """The position in a view. A card that waits to be placed goes back on the pile."""
    rows, players = view["rows"], view["players"]
    capacities = sorted(row["capacity"] * ROOM for row in rows)
    out = [row["taken_by"] for row in rows]
    order = () if view["to_move"] is None else seats_from(view["to_move"], players)
    pile = _heap(view, view["pile"])
    until_last = -1 if view["last_round"] else view["until_last_round"]
    if view["drawn"]:
        pile += _heap(view, {view["drawn"]: 1})
        until_last += not view["last_round"] or any("last_round" in e for e in view["history"][-1:])
    return Position(
        Setup(str(view["options"]["table"]), len(view["colours"]), tuple(capacities), hasty),
        tuple(_heap(view, held) for held in view["collections"]),
        tuple(seat for seat in order if seat not in out),
        tuple(sorted(read_row(view, i) for i, taker in enumerate(out) if taker is None)),
        pile,
        until_last,
    )


def read_row(view: ColorettoView, index: int) -> int:
    row = view["rows"][index]
    room = row["capacity"] - len(row["cards"])
    return room * ROOM + sum(1 << 4 * kind_of(view, card) for card in row["cards"])


def kind_of(view: ColorettoView, card: str) -> int:
    colours = view["colours"]
    if card in colours:
        return colours.index(card)
    return {"plus2": PLUS2, "joker": JOKER, "golden": GOLDEN}[card]


def counts(heap: int) -> list[int]:
    """How many cards of each kind a heap holds."""
    return [heap >> shift & 15 for shift in range(0, 4 * KINDS, 4)]


def row_size(row: int) -> int:
    return row % ROOM % 15  # casting out fifteens adds up the hexadecimal digits


def seats_from(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


def _heap(view: ColorettoView, cards: Mapping[str, int]) -> int:
    return sum(count << 4 * kind_of(view, card) for card, count in cards.items())
