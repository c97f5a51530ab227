"""The value of every move, accuracy, and moves that come to the same thing."""

import pytest

import game
from game import coach
from game.coach.accuracy import accuracy, grade
from game.coach.games import coach_of


def graded(*choices):
    """Each choice is the worths of its moves, that of the one played first."""
    values = ({n: {"worth": worth} for n, worth in enumerate(worths)} for worths in choices)
    return accuracy(grade(choice, 0, halving_loss=2) for choice in values)


def test_accuracy_is_100_for_the_best_move_and_halves_with_each_step_behind():
    assert graded([5, 1, 3], [0, -9]) == 100
    assert [graded([5 - loss, 5]) for loss in (2, 4)] == [50, 25]


def test_a_blunder_is_one_bad_choice_and_a_choice_of_equals_is_none():
    assert graded([0, 500], [20, 0], [7, 7]) == pytest.approx(50)


def test_there_is_no_accuracy_without_a_choice_that_matters():
    assert graded() is graded([4]) is graded([4, 4]) is None


def last_moves(name, cards):
    """Duels played by the first legal move, from the last few moves on."""
    for seed in range(60):
        match = game.new(name, 2, seed, **({"setup": "rulebook"} if name == "coloretto" else {}))
        while not match.is_over:
            match.play(match.legal_moves()[0])
        yield match.rewound(len(match.history) - cards)


def margin_after(match, move):
    me, end = match.to_move, match.copy()
    end.play(move)
    return end.scores()[me] - end.scores()[1 - me] if end.is_over else None


def test_points_thrown_away_in_a_lost_match_are_a_mistake():
    for match in last_moves("coloretto", 1):
        margins = {move: margin_after(match, move) for move in match.legal_moves()}
        view = match.view(match.to_move)
        if None in margins.values() or any("golden" in row["cards"] for row in view["rows"]):
            continue
        worst, best = min(margins, key=margins.get), max(margins, key=margins.get)
        if margins[worst] + 2 <= margins[best] < 0:
            break
    else:
        raise AssertionError("No match ends so.")
    judged = coach.explained_step(view, worst)
    assert {move: value["lead"] for move, value in judged["values"].items()} == pytest.approx(
        margins, rel=0.02
    )
    mistake = judged["mistake"]
    assert (mistake["chance_played"], mistake["chance_better"]) == (0, 0)
    assert mistake["cost"] == pytest.approx(margins[best] - margins[worst], rel=0.02)
    assert judged["grade"] < 10


@pytest.mark.parametrize("name", game.GAMES)
def test_every_legal_move_has_a_value_and_a_seat_that_waits_has_none(name):
    match = game.new(name, 3, 2)
    values = coach.values(match.view(0))
    assert list(values) == match.legal_moves()
    assert values == coach.step(match.view(0), None)["values"]
    assert coach.values(match.view(1)) == {}


def endings(match):
    """Every final score that can still come about."""
    if match.is_over:
        return {tuple(match.scores())}
    return {scores for move in match.legal_moves() for scores in endings(after(match, move))}


def after(match, move):
    later = match.copy()
    later.play(move)
    return later


def test_cards_equal_in_play_lead_to_the_same_endings(choices):
    twins = 0
    for match in choices("scarpe", share=1):
        view = match.view(match.to_move)
        if sum(view["cards_left"]) <= 7:
            for move, same in coach_of(view).stand_ins(view).items():
                if move != same:
                    assert endings(after(match, move)) == endings(after(match, same))
                    twins += 1
    assert twins > 5
