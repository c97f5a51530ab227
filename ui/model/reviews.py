"""What the coach found in a finished match. It is stored under the id of the match's result."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game import Match
from ui.model import kinds, links
from ui.model.results import Result
from ui.model.store import Document, Store, bad_field, field, written

RECENT_MATCHES = 20
"""Older ones are left out of habits, so that one that is cured goes away."""
MOST_HABITS = TIMES_FOR_A_HABIT = 2


class Slip(NamedTuple):
    """A mistake as it is stored."""

    position: int
    seat: int
    habit: str
    cost: float


class Reviewed(NamedTuple):
    result: Result
    slips: list[Slip]
    accuracy: dict[int, float]
    """By seat."""
    mended: list[int]
    """The positions of the mistakes for which a best move has since been found."""

    def of_seat(self, seat: int) -> "Reviewed":
        accuracy = {s: figure for s, figure in self.accuracy.items() if s == seat}
        return self._replace(slips=[s for s in self.slips if s.seat == seat], accuracy=accuracy)

    def link(self, slip: Slip, **more: str) -> str:
        there = {"review": "1", "move": str(slip.position), **more}
        return links.extended(self.result.recording().link(), there)


def result_of(match: Match, results: Iterable[Result]) -> Result | None:
    def is_it(result: Result) -> bool:
        other = result.recording().match
        return (other.deal, other.moves) == (match.deal, match.moves)

    scores = match.scores()  # which spares replaying nearly all of them
    return next(
        (r for r in results if (r.game, r.scores) == (match.name, scores) and is_it(r)), None
    )


def find(store: Store, result: Result) -> Reviewed | None:
    def read(stored: Document) -> Reviewed | None:
        accuracy, mended = stored.get("accuracy", []), stored.get("mended", [])
        if not isinstance(accuracy, list) or not all(a is None or _is_amount(a) for a in accuracy):
            raise bad_field("accuracy", accuracy)
        if not isinstance(mended, list) or not all(type(at) is int for at in mended):
            raise bad_field("mended", mended)
        slips = [*map(_slip, field(stored, "mistakes", list))]
        by_seat = {seat: figure for seat, figure in enumerate(accuracy) if figure is not None}
        is_current = stored.get("scores") == result.scores  # else it was played to another end
        return Reviewed(result, slips, by_seat, mended) if is_current else None

    return store.load(kinds.REVIEW.prefix + result.id, kinds.REVIEW.format, read)


def of_results(store: Store, results: Iterable[Result]) -> Iterator[Reviewed]:
    stored = set(store.keys(kinds.REVIEW.prefix))
    known = (find(store, result) for result in results if kinds.REVIEW.prefix + result.id in stored)
    return filter(None, known)


def put(store: Store, review: Reviewed) -> None:
    document = {
        "format": kinds.REVIEW.format,
        "scores": review.result.scores,
        "mistakes": [slip._asdict() for slip in review.slips],
        "accuracy": [review.accuracy.get(seat) for seat in range(len(review.result.seats))],
        "mended": sorted(set(review.mended)),
    }
    store.put(kinds.REVIEW.prefix + review.result.id, written(document))


def habits(own: Sequence[Reviewed], known: Iterable[str]) -> dict[str, list[tuple[Slip, Reviewed]]]:
    """From one person's reviews, the newest first: their costliest habits, and each one's slips."""
    found = defaultdict[str, list[tuple[Slip, Reviewed]]](list)
    for review in own[:RECENT_MATCHES]:
        for slip in review.slips:
            found[slip.habit].append((slip, review))
    names = [name for name in known if len(found[name]) >= TIMES_FOR_A_HABIT]
    names.sort(key=lambda name: -sum(slip.cost for slip, _ in found[name]))
    return {n: sorted(found[n], key=lambda pair: -pair[0].cost) for n in names[:MOST_HABITS]}


def _slip(entry: object) -> Slip:
    if not isinstance(entry, dict):
        raise bad_field("mistakes", entry)
    if not _is_amount(entry.get("cost")):
        raise bad_field("cost", entry.get("cost"))
    position, seat = field(entry, "position", int), field(entry, "seat", int)
    return Slip(position, seat, field(entry, "habit", str), entry["cost"])


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 1000  # JSON doesn't tell 3.0 from 3
