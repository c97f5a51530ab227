"""Noticing who plays hastily, from the moves that everyone saw, and foreseeing what they'll do.

A hasty player goes for the points of the moment, as `casual` does and as many people do: they
take a row once it is worth enough, and place a card where it gains them most over their rivals.
"""

from collections.abc import Sequence
from typing import cast

from game.coloretto.bots.casual import WORTH_TAKING
from game.coloretto.bots.search.position import ROOM, Position, kind_of, read, read_row
from game.coloretto.bots.search.prospects import score
from game.coloretto.position import arranged_at
from game.coloretto.view import ColorettoView

DECISIONS_PER_EXCEPTION = 12
"""A player who does otherwise more often than this is trusted to find the best moves."""


def hasty_takes(position: Position) -> list[int]:
    """The rows that a hasty mover might take. If there are none, they draw."""
    rows = [row for row in position.rows if row % ROOM]
    points = [_gain(position, position.waiting[0], row % ROOM) for row in rows]
    if max(position.rows) >= ROOM and max(points, default=0) < WORTH_TAKING:
        return []
    return _best(rows, points)


def hasty_places(position: Position, kind: int) -> list[int]:
    """The rows where a hasty mover might put this kind of card."""
    mover, *rivals = position.waiting

    def advantage(cards: int) -> int:
        theirs = max([_gain(position, rival, cards) for rival in rivals], default=0)
        return _gain(position, mover, cards) - theirs

    rows = [row for row in position.rows if row >= ROOM]
    return _best(rows, [advantage(row % ROOM + (1 << 4 * kind)) for row in rows])


def hasty_rivals(view: ColorettoView, proof: int = 0) -> tuple[int, ...]:
    """The mover's rivals who have played hastily so far, found by going over the match again.

    `proof` is how many hasty decisions it takes, beyond those that make up for exceptions.
    """
    players, setup = view["players"], read(view).setup
    empty_rows = {str(n): row["capacity"] * ROOM for n, row in enumerate(view["rows"], start=1)}
    held, rows, out = [0] * players, dict(empty_rows), set[int]()
    if arranged := arranged_at(view):
        began = cast(ColorettoView, {**view, **arranged})
        held, takers = list(read(began).held), [row["taken_by"] for row in began["rows"]]
        rows = {str(i + 1): read_row(began, i) for i, seat in enumerate(takers) if seat is None}
        out = {seat for seat in takers if seat is not None}
    credit = [0] * players
    for event in view["history"]:
        seat, (verb, _, target) = event["seat"], event["move"].partition(" ")
        kind = kind_of(view, event.get("card") or event.get("extra") or "plus2")
        if verb != "start" and seat != view["to_move"]:
            waiting = (seat, *(s for s in range(players) if s != seat and s not in out))
            then = Position(setup, tuple(held), waiting, tuple(rows.values()), 0, 0)
            expected = hasty_places(then, kind) if verb == "place" else hasty_takes(then)
            usual = not expected if verb == "draw" else rows[target] in expected
            credit[seat] += 1 if usual else 1 - DECISIONS_PER_EXCEPTION
        if verb == "place":
            rows[target] += (1 << 4 * kind) - ROOM
        elif verb == "take":
            held[seat] += rows.pop(target) % ROOM
            out.add(seat)
        if verb == "start" or "extra" in event:
            held[seat] += 1 << 4 * kind
        if "ends_round" in event:
            rows, out = dict(empty_rows), set()
    return tuple(
        seat for seat in range(players) if seat != view["to_move"] and credit[seat] >= proof
    )


def _gain(position: Position, seat: int, cards: int) -> int:
    table, colours, held = position.setup.table, position.setup.colours, position.held[seat]
    return score(held + cards, table, colours) - score(held, table, colours)


def _best(rows: Sequence[int], points: Sequence[int]) -> list[int]:
    top = max(points)
    return [row for row, own in zip(rows, points, strict=True) if own == top]
