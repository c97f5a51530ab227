"""Why a move of Coloretto beats the one that tempts instead. The first theme that fits is told."""

from collections.abc import Callable, Iterator

from game.coloretto.rules import Coloretto
from game.coloretto.scoring import JOKERS, gain
from game.puzzles.puzzle import Reason

SUBTLE = {"deny", "few_colours", "two_rows", "spoiler", "gamble", "can_wait", "starve"}
"""Themes that go against the points of the moment, or need an eye on the rivals."""


class Rows:
    """The open rows by number, and what they would add to a score."""

    def __init__(self, match: Coloretto) -> None:
        assert match.to_move is not None
        self.me, self.view = match.to_move, match.view(match.to_move)
        self.rows = {n: row for n, row in enumerate(match.rows, 1) if row.taken_by is None}
        out = [self.me, *(row.taken_by for row in match.rows)]
        self.rivals = [seat for seat in range(match.players) if seat not in out]
        self.takeable = [number for number, row in self.rows.items() if row.cards]
        self.with_room = [number for number, row in self.rows.items() if row.has_room]

    def worth(self, seat: int, row: int, *added: str) -> int:
        view, cards = self.view, [*self.rows[row].cards, *added]
        table = str(view["options"]["table"])
        return gain(view["collections"][seat], cards, table, view["colours"])

    def elsewhere(self, seat: int, row: int) -> int:
        """The most that any other row is worth. An empty one counts for nothing."""
        return max(self.worth(seat, other) for other in self.rows if other != row)

    def odds(self, holds: Callable[[str], bool]) -> dict[str, int]:
        pile = self.view["pile"]
        count = sum(copies for card, copies in pile.items() if holds(card))
        return {"count": count, "unseen": sum(pile.values())}

    def new_colours(self, row: int) -> int:
        held = self.view["collections"][self.me]
        return len(set(self.rows[row].cards).intersection(self.view["colours"]).difference(held))

    def has_joker(self, row: int) -> bool:
        return not set(JOKERS).isdisjoint(self.rows[row].cards)


def reasons(match: Coloretto, best: str, tempting: str, ending: bool) -> Iterator[Reason]:
    rows = Rows(match)
    row, other = (0 if move == "draw" else int(move.split()[1]) for move in (best, tempting))
    if match.drawn:
        return _for_placing(rows, match.drawn, row, other)
    return _for_taking(rows, row, other, ending) if row else _for_drawing(rows, other, ending)


def _for_taking(rows: Rows, row: int, other: int, ending: bool) -> Iterator[Reason]:
    """`other` is 0 if the temptation is to draw."""
    me, worth = rows.me, rows.worth(rows.me, row)
    facts = {"row": row, "worth": worth}
    for rival in rows.rivals:
        theirs = rows.worth(rival, row)
        if theirs >= max(rows.elsewhere(rival, row), worth, 1) + 3 and worth <= max(
            rows.elsewhere(me, row), 2
        ):
            yield {"theme": "deny", **facts, "rival": rival, "theirs": theirs}
    if rows.has_joker(row):
        if not ending and [n for n in rows.rows if rows.has_joker(n)] == [row]:
            yield {"theme": "joker", **facts}
        if not ending or "golden" in rows.rows[row].cards:
            return
    if other and worth >= rows.elsewhere(me, row) + 2:
        yield {"theme": "best_row", **facts, "after": rows.elsewhere(me, row)}
    if ending:
        yield {"theme": "enough", "row": row, "score": rows.view["scores"][me] + worth}
        return
    if other and worth <= rows.worth(me, other) and rows.new_colours(row) < rows.new_colours(other):
        yield {"theme": "few_colours", "row": row, "other": other}
    if not other and worth > 0 and all(rows.worth(me, n) <= worth for n in rows.takeable):
        for rival in rows.rivals:
            if (theirs := rows.worth(rival, row)) >= max(rows.elsewhere(rival, row), 1) + 2:
                yield {"theme": "wanted", **facts, "rival": rival, "theirs": theirs}
        odds = rows.odds(lambda card: rows.worth(me, row, card) < worth)
        if row in rows.with_room and 3 * odds["count"] >= odds["unseen"]:
            yield {"theme": "take_early", **facts, **odds}


def _for_drawing(rows: Rows, row: int, ending: bool) -> Iterator[Reason]:
    me, view = rows.me, rows.view
    worth = max(rows.worth(me, number) for number in rows.takeable)
    odds = rows.odds(lambda card: any(rows.worth(me, n, card) > worth for n in rows.with_room))
    if not rows.rivals:
        if 2 * odds["count"] >= odds["unseen"]:
            yield {"theme": "alone", "worth": worth, **odds}
        return
    for rival in rows.rivals:
        for rich in rows.with_room:
            theirs = rows.worth(rival, rich)
            spoiling = _spoiling(rows, rival, rich)
            if theirs >= max(rows.elsewhere(rival, rich), 2) + 2 and (
                2 * spoiling["count"] >= spoiling["unseen"]
            ):
                yield {
                    "theme": "spoiler",
                    "row": rich,
                    "rival": rival,
                    "theirs": theirs,
                    **spoiling,
                }
    if rows.worth(me, row) == worth >= 3 and all(rows.worth(r, row) <= 0 for r in rows.rivals):
        yield {"theme": "can_wait", "row": row, "worth": worth}
    behind = max(s for seat, s in enumerate(view["scores"]) if seat != me) - view["scores"][me]
    if view["until_last_round"] <= view["players"] and behind > worth and odds["count"]:
        yield {"theme": "gamble", "behind": behind - worth, **odds}
    if not ending and worth <= 1 and 3 * odds["count"] >= odds["unseen"]:
        yield {"theme": "patience", "worth": worth, **odds}


def _spoiling(rows: Rows, seat: int, row: int) -> dict[str, int]:
    return rows.odds(lambda card: rows.worth(seat, row, card) < rows.worth(seat, row))


def _for_placing(rows: Rows, card: str, row: int, other: int) -> Iterator[Reason]:
    me = rows.me

    def worths(seat: int, chosen: int) -> list[int]:
        """Of all the rows once the card lies in the chosen one, the least first."""
        return sorted(rows.worth(seat, n, *[card] * (n == chosen)) for n in rows.rows)

    if len(rows.rivals) == 1 and worths(me, row)[-2] >= max(worths(me, other)[-2] + 2, 2):
        yield {"theme": "two_rows", "worth": worths(me, row)[-2], "rival": rows.rivals[0]}
    for rival in rows.rivals:
        before, after = rows.worth(rival, row), rows.worth(rival, row, card)
        most, theirs = worths(rival, row)[-1], rows.worth(rival, other, card)
        if before >= max(most, after, 1) + 1 and before >= after + 2:
            yield {"theme": "spoil", "row": row, "rival": rival, "before": before, "after": after}
        if theirs >= max(most, 0) + 3:
            yield {"theme": "starve", "row": other, "rival": rival, "theirs": theirs, "most": most}
    before, after = rows.worth(me, other), rows.worth(me, other, card)
    if before >= max(worths(me, other)[-1], 0) + 2:
        yield {"theme": "keep_clean", "row": other, "before": before, "after": after}
    worth = rows.worth(me, row, card)
    if worth >= max(worths(me, other)[-1], 0) + 2:
        yield {"theme": "build", "row": row, "worth": worth}
