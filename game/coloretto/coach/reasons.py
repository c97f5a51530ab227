"""What can truly be said for a move in Coloretto.

A row's worth to a player is what its cards would add to their score now, as on the board.
A weight is roughly the points by which that fact favours the move over the others.
"""

from collections.abc import Iterator, Sequence

from game.coaching import Point, point
from game.coloretto.scoring import JOKERS, gain
from game.coloretto.view import ColorettoView

LAST_RESORT = 0
DECISIVE = 100


class Rows:
    """The open rows by number, and what they are worth to those still in the round."""

    def __init__(self, view: ColorettoView) -> None:
        self.view = view
        self.me: int = view["seat"]
        rows = {n: row for n, row in enumerate(view["rows"], 1) if row["taken_by"] is None}
        self.cards: dict[int, list[str]] = {n: row["cards"] for n, row in rows.items()}
        self.room = {n: row["capacity"] - len(row["cards"]) for n, row in rows.items()}
        self.takeable = [number for number, cards in self.cards.items() if cards]
        out = [self.me, *(row["taken_by"] for row in view["rows"])]
        self.rivals = [seat for seat in range(view["players"]) if seat not in out]
        self.pile: dict[str, int] = view["pile"]
        self.unseen = sum(self.pile.values())

    def worth(self, seat: int, row: int, *added: str) -> int:
        view, cards = self.view, [*self.cards[row], *added]
        return gain(
            view["collections"][seat], cards, str(view["options"]["table"]), view["colours"]
        )

    def best(self, seat: int) -> int:
        return max(self.worth(seat, row) for row in self.takeable)


def points(view: ColorettoView, move: str, others: Sequence[str]) -> list[Point]:
    verb, _, target = move.partition(" ")
    if verb == "start":
        return [_for_starting(view, target)]
    rows = Rows(view)
    other_rows = [int(other.split()[1]) for other in others if other != "draw"]
    if verb == "draw":
        return list(_for_drawing(rows, other_rows))
    if verb == "place":
        return list(_for_placing(rows, int(target), other_rows))
    return list(_for_taking(rows, int(target), other_rows, could_draw="draw" in others))


def _for_starting(view: ColorettoView, colour: str) -> Point:
    if any(colour in held for held in view["collections"]):
        return point(1, "shared_colour", colour=colour, count=view["pile"][colour])
    return point(1, "fresh_colour" if view["history"] else "any_colour", colour=colour)


def _for_drawing(rows: Rows, instead: list[int]) -> Iterator[Point]:
    me = rows.me
    row = max(instead, key=lambda number: rows.worth(me, number))
    worth, with_room = rows.worth(me, row), [n for n, room in rows.room.items() if room]
    count = sum(
        copies
        for card, copies in rows.pile.items()
        if any(rows.worth(me, number, card) > worth for number in with_room)
    )
    odds = {"row": row, "worth": worth, "count": count, "unseen": rows.unseen}
    yield point(LAST_RESORT, "worth_a_draw", row=row, worth=worth)
    if count:
        kind = "must_improve" if count == rows.unseen else "could_improve"
        yield point(4 * count / rows.unseen, kind, **odds)
    if rows.best(me) <= 0:
        yield point(5, "nothing_to_take")
    elif worth < 0:
        yield point(5, "would_cost", row=row, worth=worth)
    if count and not rows.rivals:
        yield point(6, "free_draw" if count == rows.unseen else "alone", **odds)
    if rows.rivals and worth > 0 and all(rows.worth(r, row) < rows.best(r) for r in rows.rivals):
        yield point(3, "can_wait", row=row, worth=worth)


def _for_taking(rows: Rows, row: int, instead: list[int], could_draw: bool) -> Iterator[Point]:
    me, view, cards = rows.me, rows.view, rows.cards[row]
    worth = rows.worth(me, row)
    facts = {"row": row, "worth": worth}
    yield point(LAST_RESORT, "worth_taking", **facts)

    if view["last_round"] and not rows.rivals and "golden" not in cards:
        score = view["scores"][me] + worth
        lead = score - max(theirs for seat, theirs in enumerate(view["scores"]) if seat != me)
        if lead > 0:
            yield point(DECISIVE, "wins_now", lead=lead)

    if instead:
        other = max(instead, key=lambda number: rows.worth(me, number))
        margin = worth - rows.worth(me, other)
        if margin > 0 and worth == rows.best(me):
            # Against a draw, the question is not which row but why now.
            weight: float = min(margin, 1) if could_draw else margin + 1
            yield point(weight, "best_row" if worth > 0 else "least_harm", **facts)
        elif margin > 0:
            yield point(margin + 1, "better_row", **facts, other=other, after=worth - margin)
        if not _may_add_a_colour(rows, row) and all(_may_add_a_colour(rows, n) for n in instead):
            yield point(0.8, "no_new_colour", **facts)
    if [n for n in (row, *instead) if set(JOKERS).intersection(rows.cards[n])] == [row]:
        yield point(2.5, "joker", **facts)
    if not rows.room[row] and could_draw and worth == rows.best(me) > 0:
        yield point(1.2, "full_row", **facts)

    if could_draw and rows.room[row]:
        count = sum(n for card, n in rows.pile.items() if rows.worth(me, row, card) < worth)
        if count:
            weight = 1 + 4 * count / rows.unseen
            yield point(weight, "could_spoil", **facts, count=count, unseen=rows.unseen)

    for rival in rows.rivals:
        theirs = rows.worth(rival, row)
        otherwise = max((rows.worth(rival, n) for n in rows.takeable if n != row), default=0)
        if theirs > max(otherwise, 1):
            weight = min(theirs - otherwise, theirs) * 0.7
            yield point(weight, "wanted", **facts, rival=rival, theirs=theirs)


def _may_add_a_colour(rows: Rows, row: int) -> bool:
    new = set(rows.view["colours"]).difference(rows.view["collections"][rows.me])
    return "golden" in rows.cards[row] or not new.isdisjoint(rows.cards[row])


def _for_placing(rows: Rows, row: int, instead: list[int]) -> Iterator[Point]:
    me, card = rows.me, rows.view["drawn"]
    assert card is not None
    worth = rows.worth(me, row, card)
    yield point(LAST_RESORT, "worth_placing", row=row, worth=worth)

    def best_after(seat: int, chosen: int) -> int:
        """What the best row is worth to a seat once the card lies in the chosen one."""
        rest = [rows.worth(seat, number) for number in rows.takeable if number != chosen]
        return max([rows.worth(seat, chosen, card), *rest])

    def my_margin(other: int) -> int:
        return best_after(me, row) - best_after(me, other)

    if worth == best_after(me, row) > max(rows.worth(me, row), 0):
        margin = max(map(my_margin, instead))
        if margin > 0:
            yield point(margin + 0.2, "builds", row=row, worth=worth)
    for other in instead:
        before, after = rows.worth(me, other), rows.worth(me, other, card)
        if before > max(after, 0):
            weight = max(my_margin(other), 0.3) + 0.1
            yield point(weight, "keeps_clean", row=other, before=before, after=after)

    for rival in rows.rivals:
        before, after = rows.worth(rival, row), rows.worth(rival, row, card)
        if before > max(after, 0):
            weight = max(rows.best(rival) - best_after(rival, row), 0.4) + 0.3
            yield point(weight, "spoils", row=row, rival=rival, before=before, after=after)
        for other in instead:
            theirs, most = rows.worth(rival, other, card), best_after(rival, row)
            if theirs > max(most, 0):
                weight = 0.8 * (theirs - most)
                yield point(weight, "starves", row=other, rival=rival, theirs=theirs, most=most)

    if rows.rivals and rows.cards[row]:
        theirs = max(rows.worth(rival, row, card) for rival in rows.rivals)
        if worth > max(theirs, 0):
            yield point(0.6 * (worth - theirs), "suits_me", row=row, worth=worth, theirs=theirs)
    if all(rows.cards[other] for other in instead) and not rows.cards[row]:
        yield point(0.2, "spreads", row=row)
    elif rows.room[row] == 1 < min(rows.room[other] for other in instead):
        yield point(0.2, "fills", row=row, worth=worth)
    elif rows.cards[row] and any(not rows.cards[other] for other in instead):
        yield point(0.1, "keeps_empty")
    if len({(room, *sorted(rows.cards[n])) for n, room in rows.room.items() if room}) == 1:
        yield point(DECISIVE, "any_row")
