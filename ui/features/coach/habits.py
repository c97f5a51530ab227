"""The kinds of mistake that cost a person most, across the matches that they have reviewed.

A review stores its mistakes under the id of the match's result, which says who played.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game import Match
from game.match import View
from ui.features.coach.lessons import Lesson
from ui.games.registry import page_of
from ui.model import links, profiles, results
from ui.model.profiles import Profile
from ui.model.results import REVIEW_PREFIX, Result
from ui.model.seats import Seat, name_key
from ui.model.store import Document, Store, bad_field, field, written
from ui.shell import destinations

REVIEW_FORMAT = 1
RECENT_MATCHES = 20
"""Older ones are left out, so that a habit that is cured goes away."""
MOST_HABITS = MOST_EXAMPLES = 2
TIMES_FOR_A_HABIT = 2


class Slip(NamedTuple):
    """A mistake as it is stored."""

    position: int
    seat: int
    habit: str
    cost: float


class Example(NamedTuple):
    view: View
    played: str
    link: str
    """To the review of its match, unless that is the one under review."""


class Habit(NamedTuple):
    name: str
    advice: str
    """Both are untranslated."""
    times: int
    examples: list[Example]


class Habits(NamedTuple):
    """One person's, the costliest first."""

    seat: int
    matches: int
    habits: list[Habit]


Reviewed = tuple[Result, dict[int, str], list[Slip]]
"""A match, who played it here, and their mistakes."""


async def after_review(store: Store, match: Match, lessons: Iterable[Lesson]) -> list[Habits]:
    """Store a review of a match that was played here, and look into each of its people."""
    everything, everyone = await results.Reader(store).newest_first(), profiles.everyone(store)
    played = [result for result in everything if result.game == match.name]
    this = next((result for result in played if _is_of(result, match)), None)
    if this is None:
        return []
    people = _people(this, everyone)
    slips = [
        Slip(lesson.position, lesson.seat, lesson.mistake["habit"], round(lesson.cost, 1))._asdict()
        for lesson in lessons
        if lesson.seat in people
    ]
    document = {"format": REVIEW_FORMAT, "scores": this.scores, "mistakes": slips}
    store.put(REVIEW_PREFIX + this.id, written(document))

    reviewed = [(result, _people(result, everyone), own) for result, own in _reviews(store, played)]
    found = (_habits_of(seat, person, reviewed, this) for seat, person in people.items())
    return [own for own in found if own.habits]


def _is_of(result: Result, match: Match) -> bool:
    if result.scores != match.scores():  # which spares replaying nearly all of them
        return False
    other = result.recording().match
    return (other.deal, other.moves) == (match.deal, match.moves)


def _people(result: Result, everyone: Sequence[Profile]) -> dict[int, str]:
    """What tells each person here from others: a profile, or a name, or else only this seat."""

    def person(seat: int) -> str:
        if profile := result.players(everyone).get(seat):
            return f"profile {profile.id}"
        name = result.names and result.names[seat]
        return f"name {name_key(name)}" if name else f"guest {result.id} {seat}"

    return {seat: person(seat) for seat, kind in enumerate(result.seats) if Seat(kind).is_here}


def _reviews(store: Store, played: Iterable[Result]) -> Iterator[tuple[Result, list[Slip]]]:
    for result in played:
        scores, slips = store.load(REVIEW_PREFIX + result.id, REVIEW_FORMAT, _read) or (None, [])
        if scores == result.scores:  # else the match has since been played to another end
            yield result, slips


def _read(stored: Document) -> tuple[object, list[Slip]]:
    def slip(entry: object) -> Slip:
        if not isinstance(entry, dict):
            raise bad_field("mistakes", entry)
        cost = entry.get("cost")  # JSON doesn't tell 3.0 from 3
        if not isinstance(cost, int | float) or not 0 <= cost < 1000:
            raise bad_field("cost", cost)
        position, seat = field(entry, "position", int), field(entry, "seat", int)
        return Slip(position, seat, field(entry, "habit", str), cost)

    return stored.get("scores"), list(map(slip, field(stored, "mistakes", list)))


def _habits_of(seat: int, person: str, reviewed: Iterable[Reviewed], this: Result) -> Habits:
    by_habit, matches = defaultdict[str, list[tuple[Slip, Result]]](list), 0
    for result, people, slips in reviewed:
        seats = [place for place, who in people.items() if who == person]
        if seats and matches < RECENT_MATCHES:
            matches += 1
            for slip in slips:
                if slip.seat in seats:
                    by_habit[slip.habit].append((slip, result))

    words = page_of(this.game).coach_words().HABITS
    known = [name for name in words if len(by_habit[name]) >= TIMES_FOR_A_HABIT]
    known.sort(key=lambda name: -sum(slip.cost for slip, _ in by_habit[name]))
    habits = [
        Habit(*words[name], len(by_habit[name]), _examples(by_habit[name], this))
        for name in known[:MOST_HABITS]
    ]
    return Habits(seat, matches, habits)


def _examples(slips: Iterable[tuple[Slip, Result]], this: Result) -> list[Example]:
    examples = []
    for slip, result in sorted(slips, key=lambda pair: -pair[0].cost)[:MOST_EXAMPLES]:
        recording, position = result.recording(), slip.position
        match = recording.match
        if 0 <= position < len(match.moves):  # a damaged document may say otherwise
            view = match.rewound(position).view(match.history[position]["seat"])
            link = links.extended(destinations.review_link(recording), {"move": str(position)})
            examples.append(Example(view, match.moves[position], "" if result is this else link))
    return examples
