"""The check of the coach's honesty passes an honest coach, and catches each way of lying."""

import pytest

import game
from game.chance import Chance
from game.coach.calibration import sharpened
from tools.coach import accuracy, figures, matches


def reviews(boast=1.0, bias=0.0):
    chance = Chance("figures")

    def account(level):
        true = chance.random()
        return {
            "chances": [
                (0, sharpened(true, len(game.LEVELS), boast)),
                (1, float(chance.random() < true)),
            ],
            "luck": chance.random() - 0.5 + bias * (level == "expert"),
            "play": 0.0,
        }

    return [[(level, account(level)) for level in game.LEVELS] for _ in range(600)]


@pytest.mark.parametrize(
    ("lie", "verdicts"),
    [
        ({}, [True, True]),
        ({"boast": 2}, [False, True]),
        ({"bias": 0.1}, [True, False]),
    ],
)
def test_each_finding_fails_on_its_own_lie(lie, verdicts):
    assert [finding.holds for finding in figures.findings(reviews(**lie))] == verdicts


def test_the_fit_undoes_a_known_overconfidence():
    assert figures.best_sharpening(reviews(boast=1.25)) == pytest.approx(0.8, abs=0.06)


def test_too_few_matches_prove_nothing():
    assert not any(finding.holds for finding in figures.findings(reviews()[:1]))


def test_repeating_a_value_within_a_match_does_not_shrink_the_error():
    assert figures.mean([[0] * 50, [1] * 50]) == figures.mean([[0], [1]]) == (0.5, 0.5)


def test_a_played_match_is_reviewed_for_every_seat():
    played = matches.play("coloretto", 0)
    match = game.load(played["record"])
    assert match.is_over
    assert len(matches.review(match)) == len(played["levels"]) == match.players


@pytest.mark.parametrize(
    ("step_by_players", "verdicts"),
    [
        ({2: 5, 3: 5}, [True, True]),
        ({2: 0.5, 3: 10}, [True, False]),
        ({2: 5, 3: -5}, [False, True]),
    ],
)
def test_the_order_must_hold_by_a_margin_at_all_tables_and_with_two(step_by_players, verdicts):
    chance = Chance("order")
    results = {
        level: [
            accuracy.Result(players, rank * step + 20 * chance.random(), [True, False])
            for players, step in [*step_by_players.items()] * 100
        ]
        for rank, level in enumerate(accuracy.PLAYERS)
    }
    assert [finding.holds for finding in accuracy.findings(results)] == verdicts


def test_the_benchmark_grades_every_choice_of_one_seat():
    sitting = accuracy.sit("coloretto", "random", seed=1, closely=False)
    assert all(move in values and len(values) > 1 for values, move in sitting["choices"])
    assert 0 < accuracy.result_of("coloretto", sitting).accuracy < 75
