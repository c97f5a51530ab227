"""A rating in each game, on the rivals' scale. docs/profiles.md has the method."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, hypot, log, sqrt
from typing import NamedTuple

from game.ratings import rating
from game.registry import WITH_RATINGS
from ui.model import profiles, results
from ui.model.profiles import Profile
from ui.model.results import Reader, Result
from ui.model.slices import in_slices
from ui.model.store import Store

NOISE = 400 / log(10)
"""Makes a lead of 400 odds of ten to one, as it is among the rivals."""
STARTS_LEVEL_WITH = "beginner"
FIRST_DOUBT = 200.0
DRIFT = 8.0
"""How much doubt each match adds, since people learn."""


class Skill(NamedTuple):
    points: float
    doubt: float = 0.0
    """A standard deviation."""


def after(own: Skill, outcomes: list[tuple[Skill, float]]) -> Skill:
    """Weng and Lin's Bradley-Terry step. An outcome is 1, ½ or 0 against one other player."""
    doubt, gain, learnt = hypot(own.doubt, DRIFT), 0.0, 0.0
    for other, outcome in outcomes:
        spread = hypot(doubt, other.doubt, NOISE)
        expected = 1 / (1 + exp((other.points - own.points) / spread))
        gain += doubt**2 / spread * (outcome - expected)
        learnt += (doubt / spread) ** 3 * expected * (1 - expected)
    return Skill(own.points + gain, doubt * sqrt(max(1 - learnt, 1e-4)))


class Ratings:
    """Those of all the profiles, since they also meet each other."""

    def __init__(self, everyone: Sequence[Profile]) -> None:
        self._everyone = everyone
        self._skills: dict[tuple[str, str], Skill] = {}
        self.courses = defaultdict[tuple[str, str], list[tuple[int, float]]](list)
        """By game and profile's id: when each rated match ended, and the rating after it."""

    def add(self, result: Result) -> dict[int, Skill]:
        """The oldest first. Returns the profiles' skills before it. A guest is left out."""
        if not _is_rated(result):
            return {}
        game, people, players = result.game, result.people, result.players(self._everyone)
        first = Skill(rating(game, STARTS_LEVEL_WITH), FIRST_DOUBT)
        before = {seat: self._skills.get((game, p.id), first) for seat, p in players.items()}
        table = {s: Skill(rating(game, k)) for s, k in enumerate(result.seats) if s not in people}
        table |= before | {seat: Skill(points, doubt) for seat, points, doubt in result.skills}
        for seat, profile in players.items() if len(table) > 1 else ():
            own = result.standing(seat)
            met = ((skill, result.standing(s)) for s, skill in table.items() if s != seat)
            outcomes = [(skill, 0.5 if own == theirs else own > theirs) for skill, theirs in met]
            self._skills[game, profile.id] = skill = after(before[seat], outcomes)
            self.courses[game, profile.id].append((result.finished, skill.points))
        return before


async def settled(store: Store, reader: Reader) -> list[Result]:
    """All results, the newest first, once each says who played and what it was rated against.

    It comes before any change to profiles or results, which then can't alter another's past.
    """
    stored, everyone = await reader.newest_first(), profiles.everyone(store)

    def is_due(result: Result) -> bool:
        if len(result.people) < 2 or result.skills:
            return False
        is_between_profiles = _is_rated(result) and len(result.players(everyone)) > 1
        return result.by_name or is_between_profiles

    if not (due := {result.id async for result in in_slices(stored) if is_due(result)}):
        return stored
    ratings = Ratings(everyone)
    async for result in in_slices(reversed(stored)):
        met = ratings.add(result)
        if result.id in due and results.find(store, result.id) == result:
            skills = tuple((s, round(m.points, 2), round(m.doubt, 2)) for s, m in met.items())
            fixed = result.with_seats(result.table(everyone))
            results.put(store, fixed._replace(skills=skills if len(met) > 1 else ()))
    return await reader.newest_first()


def _is_rated(result: Result) -> bool:
    return result.counts and result.game in WITH_RATINGS
