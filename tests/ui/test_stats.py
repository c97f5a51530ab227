"""Your record's sums and ratings."""

import asyncio
import random
from math import hypot, sqrt

import pytest
from openskill.models import BradleyTerryFull

from game import RIVALS
from game.ratings import rating
from tests.page.keeping import result
from ui.features.record.tally import History
from ui.model.profiles import Profile
from ui.model.ratings import DRIFT, NOISE, Skill, after

ANNA, MARCO = Profile(name="Anna"), Profile("2", "Marco")


def history_of(oldest_first):
    history = History(ANNA, [ANNA, MARCO])
    asyncio.run(history.read(oldest_first[::-1]))
    return history


def summary(oldest_first):
    return history_of(oldest_first).summaries["scarpe"]


def course(oldest_first, profile=ANNA):
    return [at for _when, at in history_of(oldest_first).ratings.courses["scarpe", profile.id]]


def test_wins_and_streaks_pass_over_assisted_matches_and_those_of_nobody():
    oldest_first = [result(0, (mine, 20), assisted=mine == 99) for mine in (30, 20, 99, 25, 5, 21)]
    oldest_first.append(result(0, (0, 20), ("human", "human")))
    assert vars(summary(oldest_first).overall) == {
        "played": 6, "won": 4, "uncounted": 1, "best": 30, "streak": 1, "longest_streak": 3
    }  # fmt: skip


def test_a_match_counts_against_its_strongest_computer():
    mixed = result(0, (1, 2, 3), ("owl", "human", "beginner"))
    against = summary([mixed, result(1)]).against
    assert {kind: tally.played for kind, tally in against.items()} == {"owl": 1, "tortoise": 1}


@pytest.mark.parametrize("scores", [(3, 1), (1, 1), (1, 3, 2), (2, 2, 5, 1, 0)])
def test_a_rating_moves_as_openskill_moves_it(scores):
    skills = [Skill(900 + 70 * seat, 200 / (1 + seat)) for seat in range(len(scores))]
    model = BradleyTerryFull(beta=NOISE / sqrt(2), tau=0)
    doubts = [hypot(skills[0].doubt, DRIFT), *(skill.doubt for skill in skills[1:])]
    teams = [[model.rating(s.points, doubt)] for s, doubt in zip(skills, doubts, strict=True)]
    [theirs], *_others = model.rate(teams, ranks=[-score for score in scores])
    outcomes = [((scores[0] > score) + (scores[0] >= score)) / 2 for score in scores[1:]]
    ours = after(skills[0], list(zip(skills[1:], outcomes, strict=True)))
    assert ours == pytest.approx((theirs.mu, theirs.sigma))


@pytest.mark.parametrize("equal", RIVALS[1::3])
def test_whoever_wins_as_often_as_a_rival_would_comes_to_its_rating(equal):
    chance, true, matches = random.Random(1), rating("scarpe", equal), []
    for number in range(1200):
        rival = chance.choice(RIVALS)
        wins = chance.random() < 1 / (1 + 10 ** ((rating("scarpe", rival) - true) / 400))
        matches.append(result(number, (int(wins), int(not wins)), ("human", rival)))
    settled = course(matches)[100:]
    assert sum(settled) / len(settled) == pytest.approx(true, abs=60)


def test_assisted_matches_and_guests_are_not_rated_but_profiles_meet():
    people = ("human", "human")
    assert course([result(1, assisted=True), result(2, seats=people, profiles=(ANNA.id, ""))]) == []
    met = [result(3, seats=people, profiles=(ANNA.id, MARCO.id))]
    assert course(met)[0] > rating("scarpe", "beginner") > course(met, MARCO)[0]
