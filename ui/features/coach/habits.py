"""The kinds of mistake that cost a person most, across the matches that they have reviewed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.match import View
from ui.games.registry import page_of
from ui.model import profiles, reviews
from ui.model.profiles import Profile
from ui.model.results import Result
from ui.model.reviews import Reviewed, Slip
from ui.model.seats import Seat, name_key
from ui.model.store import Store

MOST_EXAMPLES = 2


class Example(NamedTuple):
    view: View
    played: str
    link: str
    """To the review of its match, unless that is the one under review."""


class Habit(NamedTuple):
    name: str
    """A key of the game's `HABITS`."""
    times: int
    examples: list[Example]


class Habits(NamedTuple):
    """One person's, the costliest first."""

    seat: int
    matches: int
    habits: list[Habit]


def of_its_people(store: Store, this: Result, everything: Iterable[Result]) -> list[Habits]:
    everyone, known = profiles.everyone(store), page_of(this.game).coach_words().HABITS
    stored = [*reviews.of_results(store, (r for r in everything if r.game == this.game))]

    def of(seat: int, person: str) -> Habits:
        own = [
            review.of_seat(place)
            for review in stored
            for place, who in _people(review.result, everyone).items()
            if who == person
        ][: reviews.RECENT_MATCHES]
        habits = [
            Habit(name, len(slips), [*_examples(slips[:MOST_EXAMPLES], this)])
            for name, slips in reviews.habits(own, known).items()
        ]
        return Habits(seat, len(own), habits)

    return [own for pair in _people(this, everyone).items() if (own := of(*pair)).habits]


def _people(result: Result, everyone: Sequence[Profile]) -> dict[int, str]:
    """What tells each person here from others: a profile, or a name, or else only this seat."""

    def person(seat: int) -> str:
        if profile := result.players(everyone).get(seat):
            return f"profile {profile.id}"
        name = result.names and result.names[seat]
        return f"name {name_key(name)}" if name else f"guest {result.id} {seat}"

    return {seat: person(seat) for seat, kind in enumerate(result.seats) if Seat(kind).is_here}


def _examples(slips: Iterable[tuple[Slip, Reviewed]], this: Result) -> Iterator[Example]:
    for slip, review in slips:
        match, position = review.result.recording().match, slip.position
        if 0 <= position < len(match.moves):  # a damaged document may say otherwise
            view = match.rewound(position).view(match.history[position]["seat"])
            link = "" if review.result.id == this.id else review.link(slip)
            yield Example(view, match.moves[position], link)
