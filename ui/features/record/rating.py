"""A rating in each game, on the rivals' scale. docs/profiles.md has the method."""

from collections import defaultdict
from math import exp, hypot, log, sqrt
from typing import NamedTuple

from game.ratings import rating
from game.registry import WITH_RATINGS
from ui.features.record.played import Played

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
    """Those of all the profiles in one game, since they also meet each other."""

    def __init__(self, game_name: str) -> None:
        self._game = game_name
        self._skills = defaultdict[str, Skill](
            lambda: Skill(rating(game_name, STARTS_LEVEL_WITH), FIRST_DOUBT)
        )
        self.courses = defaultdict[str, list[tuple[int, float]]](list)
        """For each profile's id, when each rated match ended and the rating after it."""

    def add(self, played: Played) -> None:
        """The oldest first. A person with no profile has no rating, and is left out."""
        result, scores = played.result, played.result.scores
        if result.assisted or result.repeated or self._game not in WITH_RATINGS:
            return
        computers = (seat for seat in range(len(scores)) if seat not in played.people)
        table = {seat: Skill(rating(self._game, result.seats[seat])) for seat in computers}
        table |= {seat: self._skills[profile.id] for seat, profile in played.players.items()}
        for seat, profile in played.players.items() if len(table) > 1 else ():
            outcomes = [
                (skill, 0.5 if scores[seat] == scores[other] else scores[seat] > scores[other])
                for other, skill in table.items()
                if other != seat
            ]
            self._skills[profile.id] = skill = after(table[seat], outcomes)
            self.courses[profile.id].append((result.finished, skill.points))
