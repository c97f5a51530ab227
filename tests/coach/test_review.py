"""Hints, mistakes and the sums of a review."""

import json
from collections import Counter

import pytest

import game
from game import coach
from game.coach import steps
from game.coach.calibration import sharpened
from game.coaching import Comparison, Value
from game.coloretto import coach as coloretto
from game.coloretto.bots.search.judge import CERTAIN
from game.coloretto.coach import estimates


def played(name, players, moves=None, level="beginner", seed=3, **options):
    match = game.new(name, players, seed, **options)
    while not match.is_over and len(match.history) != moves:
        match.play(game.bot(level).choose(match.view(match.to_move)))
    return match


def view_of(match):
    return json.loads(json.dumps(match.view(match.to_move or 0)))


def steps_of(match):
    views = [view_of(match.rewound(count)) for count in range(len(match.history) + 1)]
    return json.loads(json.dumps(list(map(coach.step, views, [*match.moves, None]))))


@pytest.fixture(scope="module")
def last_take():
    """The last move of a match, where one row wins and another loses."""
    for seed in range(200):
        whole = played("coloretto", 2, seed=seed, setup="rulebook", golden=False)
        match, wins = whole.rewound(len(whole.history) - 1), {}
        for move in match.legal_moves():
            end = match.copy()
            end.play(move)
            if end.is_over and len(end.winners()) == 1:
                wins[end.winners() == [match.to_move]] = move
        if len(wins) == 2:
            return view_of(match), wins[True], wins[False]
    raise AssertionError("No match ends so.")


@pytest.mark.parametrize(("name", "moves"), [("coloretto", 40), ("scarpe", 20)])
def test_a_hint_is_the_masters_move(name, moves):
    match = played(name, 3)
    view = view_of(match.rewound(next(at for at in match.decisions if at >= moves)))
    hint = json.loads(json.dumps(coach.hint(view)))
    assert hint["move"] == game.bot("master").choose(view)
    assert hint["reason"]["kind"] != "only_move"


def test_a_forced_move_is_hinted_as_such():
    view = view_of(played("coloretto", 3, moves=3))
    assert coach.hint(view) == {"move": "draw", "reason": {"kind": "only_move"}}


def test_throwing_away_a_win_is_a_mistake_and_taking_it_is_not(last_take):
    view, winning, losing = last_take
    mistake = coach.explained_step(view, losing)["mistake"]
    assert (mistake["chance_played"], mistake["chance_better"]) == (0, 1)
    assert coach.explained_step(view, winning)["mistake"] is None


@pytest.mark.parametrize(("noise", "is_mistake"), [(7.1, False), (6.9, True)])
def test_a_gap_within_the_noise_is_no_mistake(last_take, monkeypatch, noise, is_mistake):
    view, _winning, losing = last_take
    monkeypatch.setattr(
        coloretto, "compare", lambda *_: Comparison(Value(0.4, 0), Value(0.5, 1), noise)
    )
    assert bool(coach.step(view, losing)["mistake"]) is is_mistake


@pytest.mark.parametrize(("against_them", "is_mistake"), [(0.7, False), (0.5, True)])
def test_a_move_that_exploits_these_rivals_is_excused(
    last_take, monkeypatch, against_them, is_mistake
):
    view, winning, losing = last_take

    def move_lines(_view, hasty, _nets=None):
        chances = {winning: 0.6, losing: against_them if hasty else 0.3}
        outlooks = {move: [int(CERTAIN * chances.get(move, 0))] * 4 for move in view["legal"]}
        return {move: lambda _effort, move=move: outlooks[move] for move in outlooks}

    forecast = coloretto.forecast(view)
    monkeypatch.setattr(coloretto, "forecast", lambda _view: forecast)
    monkeypatch.setattr(estimates, "hasty_rivals", lambda view: (1 - view["seat"],))
    monkeypatch.setattr(estimates, "move_lines", move_lines)
    assert bool(coach.step(view, losing)["mistake"]) is is_mistake


def test_following_a_hint_is_never_a_mistake(last_take, monkeypatch):
    view, _winning, losing = last_take
    monkeypatch.setattr(steps.ADVISER, "choose", lambda _view: losing)
    assert coach.explained_step(view, losing)["mistake"] is None


@pytest.mark.parametrize("players", [2, 5])
def test_the_luck_of_a_draw_averages_exactly_zero(players):
    whole = played("coloretto", players)
    position = next(at for at, move in enumerate(whole.moves) if at > 60 and move == "draw")
    match = whole.rewound(position)
    view = view_of(match)
    expected, total = coach.step(view, "draw")["after"], Counter()
    for card, copies in view["pile"].items():
        drawn = view | {"drawn": card, "pile": view["pile"] | {card: copies - 1}}
        drawn["until_last_round"] -= 1
        drawn["legal"] = [f"place {n}" for n, row in enumerate(match.rows, 1) if row.has_room]
        for seat, chance in enumerate(coloretto.forecast(drawn).now):
            total[seat] += chance * copies / sum(view["pile"].values())
    assert list(total.values()) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("name", game.GAMES)
def test_an_equal_share_with_luck_and_play_makes_the_result(name):
    match = played(name, 3)
    judged = steps_of(match)
    accounts = coach.report(judged)
    for seat, account in enumerate(accounts):
        result = (seat in match.winners()) / len(match.winners())
        assert 1 / 3 + account["luck"] + account["play"] == pytest.approx(result)
        assert account["chances"][-1] == (len(match.history), result)
        assert account["choices"] == [
            at for at in match.decisions if match.history[at]["seat"] == seat
        ]
        assert all(at in match.decisions and loss >= 0 for at, loss in account["losses"])
        assert 0 < account["accuracy"] < 100
    assert sum(account["luck"] for account in accounts) == pytest.approx(0, abs=1e-3)
    assert all(account["losses"] for account in accounts)


def test_a_line_of_the_graph_never_draws_on_another_players_hand():
    judged = steps_of(played("scarpe", 3, moves=4))
    own = [judged[1]["before"][1], judged[1]["after"][1], judged[4]["before"][1]]
    shown = [sharpened(chance, 3, judged[0]["sharpness"]) for chance in own]
    assert dict(coach.report(judged)[1]["chances"]) == {
        0: 1 / 3,
        1: shown[0],
        2: shown[1],
        4: shown[2],
    }


@pytest.mark.parametrize("players", [2, 5])
def test_sharpening_leaves_certainties_and_an_equal_share_alone(players):
    fixed = [0, 1 / players, 1]
    assert [sharpened(chance, players, 0.8) for chance in fixed] == pytest.approx(fixed)
    assert sharpened(0.7, players, 0.8) < 0.7 < sharpened(0.7, players, 1.2)


def test_with_two_whole_hands_the_deal_is_all_the_luck_there_is():
    judged = steps_of(played("scarpe", 2, moves=4))
    assert coach.report(judged)[0]["luck"] == pytest.approx(judged[0]["before"][0] - 0.5)


def test_a_decision_is_judged_the_same_whatever_the_hidden_cards_are():
    match = game.new("scarpe", players=3, seed=3)
    record = json.loads(match.record())
    cards = record["deal"]["cards"]
    cards[5::3], cards[6::3] = cards[6::3], cards[5::3]
    swapped, move = game.load(json.dumps(record)), match.legal_moves()[0]
    assert swapped.view(1) != match.view(1)
    assert coach.step(view_of(swapped), move) == coach.step(view_of(match), move)
