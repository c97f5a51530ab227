"""What can truly be said for a move in Coloretto. Odds are quoted only where they favour it.

A row's worth to a player is what its cards would add to their score now, as on the board.
A weight is roughly the points by which that fact favours the move over the others.
"""

from collections.abc import Iterator, Sequence

from game.coaching import Argument, Reason, argument
from game.coloretto.scoring import JOKERS, gain
from game.coloretto.view import ColorettoView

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


def arguments(view: ColorettoView, move: str, others: Sequence[str]) -> list[Argument]:
    verb, _, target = move.partition(" ")
    if verb == "start":
        return list(_for_starting(view, target, others))
    rows = Rows(view)
    other_rows = [int(other.split()[1]) for other in others if other != "draw"]
    if verb == "draw":
        return list(_for_drawing(rows, other_rows))
    if verb == "place":
        return list(_for_placing(rows, int(target), other_rows))
    return list(_for_taking(rows, int(target), other_rows, could_draw="draw" in others))


def needs_memory(reason: Reason) -> bool:
    return False  # every card that has been turned up stays in sight


def _for_starting(view: ColorettoView, colour: str, others: Sequence[str]) -> Iterator[Argument]:
    held = {card for collection in view["collections"] for card in collection}
    if colour not in held and any(other.split()[1] in held for other in others):
        yield argument(1, "fresh_colour")


def _for_drawing(rows: Rows, instead: list[int]) -> Iterator[Argument]:
    me = rows.me
    row = max(instead, key=lambda number: rows.worth(me, number))
    worth, with_room = rows.worth(me, row), [n for n, room in rows.room.items() if room]
    count = sum(
        copies
        for card, copies in rows.pile.items()
        if any(rows.worth(me, number, card) > worth for number in with_room)
    )
    if 2 * count > rows.unseen:
        odds = {"row": row, "worth": worth, "count": count, "unseen": rows.unseen}
        is_sure = count == rows.unseen
        if rows.rivals:
            kind = "must_improve" if is_sure else "could_improve"
            yield argument(4 * count / rows.unseen, kind, **odds)
        else:
            yield argument(6, "free_draw" if is_sure else "alone", **odds)
    if rows.best(me) <= 0:
        yield argument(5, "nothing_to_take")
    elif worth < 0:
        yield argument(5, "would_cost", row=row, worth=worth)
    if rows.rivals and worth > 0 and all(rows.worth(r, row) < rows.best(r) for r in rows.rivals):
        yield argument(3, "can_wait", row=row, worth=worth)
    if len(rows.cards[row]) == 1 and rows.room[row] and not set(JOKERS) & set(rows.cards[row]):
        yield argument(0.5, "single_card", row=row)


def _for_taking(rows: Rows, row: int, instead: list[int], could_draw: bool) -> Iterator[Argument]:
    me, view, cards = rows.me, rows.view, rows.cards[row]
    worth = rows.worth(me, row)
    facts = {"row": row, "worth": worth}

    if view["last_round"] and not rows.rivals and "golden" not in cards:
        score = view["scores"][me] + worth
        lead = score - max(theirs for seat, theirs in enumerate(view["scores"]) if seat != me)
        if lead > 0 and all(worth > rows.worth(me, other) for other in instead):
            yield argument(DECISIVE, "wins_now", lead=lead)

    if instead:
        other = max(instead, key=lambda number: rows.worth(me, number))
        margin = worth - rows.worth(me, other)
        if margin > 0 and worth == rows.best(me):
            # Against a draw, the question is not which row but why now.
            weight: float = min(margin, 1) if could_draw else margin + 1
            yield argument(weight, "best_row" if worth > 0 else "least_harm", **facts)
        elif margin > 0:
            yield argument(margin + 1, "better_row", **facts, other=other, after=worth - margin)
        if not _may_add_a_colour(rows, row) and all(_may_add_a_colour(rows, n) for n in instead):
            yield argument(0.8, "no_new_colour")
    if [n for n in (row, *instead) if set(JOKERS).intersection(rows.cards[n])] == [row]:
        yield argument(2.5, "joker")
    if not rows.room[row] and could_draw and worth == rows.best(me) > 0:
        yield argument(1.2, "full_row", **facts)

    if could_draw and rows.room[row]:
        count = sum(n for card, n in rows.pile.items() if rows.worth(me, row, card) < worth)
        fewer = sum(n for card, n in rows.pile.items() if rows.worth(me, row, card) > worth)
        if count > fewer and worth > 0:
            odds = {"count": count, "fewer": fewer, "unseen": rows.unseen}
            yield argument(1 + 4 * count / rows.unseen, "could_spoil", **facts, **odds)

    for rival in rows.rivals:
        theirs = rows.worth(rival, row)
        otherwise = max((rows.worth(rival, n) for n in rows.takeable if n != row), default=0)
        if theirs > max(otherwise, 1):
            weight = min(theirs - otherwise, theirs) * 0.7
            yield argument(weight, "wanted", row=row, rival=rival, theirs=theirs)


def _may_add_a_colour(rows: Rows, row: int) -> bool:
    new = set(rows.view["colours"]).difference(rows.view["collections"][rows.me])
    return "golden" in rows.cards[row] or not new.isdisjoint(rows.cards[row])


def _for_placing(rows: Rows, row: int, instead: list[int]) -> Iterator[Argument]:
    me, card = rows.me, rows.view["drawn"]
    assert card is not None
    worth = rows.worth(me, row, card)

    def best_after(seat: int, chosen: int) -> int:
        """What the best row is worth to a seat once the card lies in the chosen one."""
        rest = [rows.worth(seat, number) for number in rows.takeable if number != chosen]
        return max([rows.worth(seat, chosen, card), *rest])

    def my_margin(other: int) -> int:
        return best_after(me, row) - best_after(me, other)

    if worth == best_after(me, row) > max(rows.worth(me, row), 0):
        margin = max(map(my_margin, instead))
        if margin > 0:
            yield argument(margin + 0.2, "builds", row=row, worth=worth)
    for other in instead:
        before, after = rows.worth(me, other), rows.worth(me, other, card)
        if before > max(after, 0):
            weight = max(my_margin(other), 0.3) + 0.1
            yield argument(weight, "keeps_clean", row=other, before=before, after=after)

    for rival in rows.rivals:
        before, after = rows.worth(rival, row), rows.worth(rival, row, card)
        if before > max(after, 0):
            weight = max(rows.best(rival) - best_after(rival, row), 0.4) + 0.3
            yield argument(weight, "spoils", row=row, rival=rival, before=before, after=after)
        for other in instead:
            theirs, most = rows.worth(rival, other, card), best_after(rival, row)
            if theirs > max(most, 0):
                weight = 0.8 * (theirs - most)
                yield argument(weight, "starves", row=other, rival=rival, theirs=theirs, most=most)

    def rivals_get(chosen: int) -> int:
        return max(rows.worth(rival, chosen, card) for rival in rows.rivals)

    if rows.rivals and rows.cards[row]:
        theirs = rivals_get(row)
        elsewhere = min(rows.worth(me, other, card) - rivals_get(other) for other in instead)
        if worth > 0 and worth - theirs > max(elsewhere, 0):
            yield argument(0.6 * (worth - theirs), "suits_me", row=row, worth=worth, theirs=theirs)
    if all(rows.cards[other] for other in instead) and not rows.cards[row]:
        yield argument(0.2, "spreads", row=row)
    elif rows.room[row] == 1 < min(rows.room[n] for n in instead) and worth > 0:
        yield argument(0.2, "fills", row=row, worth=worth)
    elif rows.cards[row] and any(not rows.cards[other] for other in instead):
        yield argument(0.1, "keeps_empty")
