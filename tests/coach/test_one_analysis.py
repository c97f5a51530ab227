"""The hint, the values, the review and a second try all tell one story."""

import pytest

import game
from game import coach
from game.chance import Chance
from game.coach.analysis import figure
from game.code import from_code
from game.coloretto.bots.master import PROOF_OF_HASTE
from game.coloretto.bots.search import win_chances
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.coach import estimates
from tools.coach.solver import Solver

CONTRADICTED = (
    "pdnalqjrbkcdaeaf2c57y6ukh4jskimefxlghcgfnrgklkbik3rn3555kecvp5ptnaijhz4vlypmzljozdylh3r7l7n3ny"
    "4vceiay7w5xzrbe5brgccs6m5dcylngt3a2grdsmzjcmmtx5sggnjjkjfgh5ikeg3p"
)
"""A match whose review once called a red 14% the better move."""


def positions(match, count, chance):
    for at in chance.shuffled(match.decisions)[:count]:
        yield match.rewound(at).view(match.history[at]["seat"])


def random_match(name, players, seed):
    match, chance = game.new(name, players, seed), Chance("one analysis", seed)
    while not match.is_over:
        match.play(chance.choice(match.legal_moves()))
    return match


def check(view):
    values, hinted = coach.values(view), coach.hint(view)["move"]
    best = max(values.values(), key=lambda value: value["worth"])
    assert values[hinted] == best
    for move, value in values.items():
        step = coach.explained_step(view, move)
        assert step["values"] == values
        assert (value["verdict"] == "best") == (figure(value) == figure(best))
        assert value["percent"] <= best["percent"]
        assert all(value == other for other in values.values() if figure(other) == figure(value))
        assert bool(step["mistake"]) == (value["verdict"] == "mistake")
        assert step["grade"] in (None, 100) or value != best
        assert step["after"][view["seat"]] == value["percent"] / 100
    if mistake := next((move for move in values if values[move]["verdict"] == "mistake"), None):
        assert values[coach.explained_step(view, mistake)["mistake"]["better"]] == best
        for move, value in values.items():
            verdict = coach.retry(view, move, mistake)
            is_better = figure(value) > figure(values[mistake])
            answer = "best" if value == best else "better" if is_better else "no_better"
            assert (verdict["value"], verdict["answer"]) == (value, answer)
    return bool(mistake)


@pytest.mark.parametrize(
    ("name", "players", "count"),
    [("coloretto", 2, 20), ("coloretto", 4, 20), ("scarpe", 2, 4), ("scarpe", 4, 4)],
)
def test_all_of_the_coach_agrees(name, players, count):
    views = positions(random_match(name, players, 5), count, Chance(name, players))
    assert sum(map(check, views))


def test_it_agrees_on_the_match_that_it_contradicted_itself_on():
    assert sum(map(check, positions(from_code(CONTRADICTED), 4, Chance(1))))


def test_a_proved_result_is_what_another_solver_finds():
    results = []
    for seed in range(12):
        match = random_match("scarpe", 2, seed)
        match = match.rewound(len(match.history) - 14)
        view = match.view(match.to_move)
        solver = Solver(view)
        for move, value in coach.values(view).items():
            truth = (
                "win" if solver.secures(move, 1) else "tie" if solver.secures(move, 0) else "loss"
            )
            assert value["result"] == truth
            results.append(truth)
    assert {"win", "loss"} <= set(results)


def test_coloretto_is_hinted_as_the_master_plays_it():
    match = random_match("coloretto", 3, 2)
    views = [*positions(match, 20, Chance(2))]
    assert sum(coach.hint(v)["move"] == game.bot("master").choose(v) for v in views) >= 17


def test_a_hasty_rival_does_not_flatter_the_chance_shown():
    match, gaps = game.new("coloretto", 2, 3), []
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        if seat == 0 and not view["last_round"] and hasty_rivals(view, PROOF_OF_HASTE):
            best = next(iter(estimates.judge(view, Chance(1)).moves.values()))
            gaps.append(abs(best.chances[0] - win_chances(view)[0]))
        match.play(game.bot("casual").choose(view))
    assert len(gaps) > 5
    assert max(gaps) < 0.01


def test_an_answer_can_be_changed_without_changing_the_next():
    view = game.new("coloretto", 2, 1).view(0)
    coach.values(view)["start red"]["worth"] = 999
    assert coach.values(view)["start red"]["worth"] != 999
