from collections import Counter
from random import Random

import pytest

from game.tournament import Tournament
from settecolori.arena import report
from settecolori.arena.referee import Outcome


def tournament(bots, players, games=1):
    return Tournament.of("coloretto", bots, players, seed=5, games=games)


def outcome(seed, **scores):
    bots = [name.rstrip("_") for name in scores]
    each = len(bots)
    return Outcome(seed, bots, list(scores.values()), [4] * each, [2.0] * each, [seed] * each)


@pytest.mark.parametrize(("bots", "players"), [("ab", 2), ("ab", 5), ("abc", 3), ("abcd", 3)])
def test_every_bot_plays_every_deal_equally_often_from_every_seat(bots, players):
    plan = tournament(bots, players, games=25)
    assert plan.matches >= 25
    seatings = [plan.seating(number) for number in range(plan.matches)]
    sat = Counter((seed, bot, seat) for seed, names in seatings for seat, bot in enumerate(names))
    for bot in bots:
        (times,) = {sat[seed, bot, seat] for seed in plan.seeds for seat in range(players)}
        assert times > 0


def test_the_last_bot_fills_spare_seats():
    assert tournament("ab", 4).tables == [("a", "b", "b", "b")]


def test_with_too_few_seats_every_choice_of_bots_meets():
    assert tournament("abc", 2).tables == [("a", "b"), ("a", "c"), ("b", "c")]


def test_no_bot_always_follows_the_same_neighbour():
    plan = tournament("abc", 3, games=60)
    assert len({tuple(plan.seating(number)[1]) for number in range(60)}) == 6


def test_a_deal_is_seated_the_same_when_it_is_replayed_alone():
    alone = Tournament.of("coloretto", "abc", 3, seed=8, games=1)
    among_others = tournament("abc", 3, games=30)
    assert [alone.seating(n) for n in range(3)] == [among_others.seating(n) for n in (9, 10, 11)]


def test_shares_are_for_each_seat_held_and_ties_are_shared():
    outcomes = [outcome(5, a=9, b=1, b_=2), outcome(5, b=7, a=7, b_=0), outcome(5, b=1, b_=5, a=2)]
    results = report.results(tournament("ab", 3), outcomes)
    a, b = results["bots"]
    assert (a["name"], a["win_share"], a["mean_score"]) == ("a", 0.5, 6)
    assert (b["name"], b["win_share"], b["matches"]) == ("b", 0.25, 3)
    assert (a["seconds_per_move"], a["longest_move_seconds"]) == (0.5, 5)
    assert b["interval"] == pytest.approx([(1 - end) / 2 for end in reversed(a["interval"])])
    assert results["seat_win_shares"] == [0.5, 0.5, 0]


def test_a_bot_against_itself_has_an_equal_share_beyond_doubt():
    [bot] = report.results(tournament("a", 2), [outcome(5, a=9, a_=1)])["bots"]
    assert bot["interval"] == [0.5, 0.5]


def test_the_interval_is_wilsons():
    assert report.interval([0.8], 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert report.interval([1, 1], 20) == pytest.approx((0.8389, 1), abs=1e-4)
    assert report.interval([0, 0], 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("deal_decides", [False, True])
def test_the_interval_holds_the_truth_95_times_in_100(deal_decides):
    random = Random(1).random

    def share_on_a_deal():
        return float(random() < 0.3) if deal_decides else sum(random() < 0.3 for _ in "abcd") / 4

    ends = [report.interval([share_on_a_deal() for _ in range(50)], 200) for _ in range(500)]
    assert 0.92 < sum(low < 0.3 < high for low, high in ends) / 500 < 0.98


def test_ratings_follow_the_finishing_order():
    rated = report.ratings("abcd", [outcome(n, c=-3, a=20, b=5, d=5) for n in range(20)])
    assert rated["a"]["mu"] > rated["b"]["mu"] > rated["c"]["mu"]
    assert rated["b"] == pytest.approx(rated["d"])
