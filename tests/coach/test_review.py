"""Hints, mistakes and the sums of a review."""

import json
from collections import Counter

import pytest

import game
from game import coach
from game.coach.calibration import sharpened
from game.coloretto import coach as coloretto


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


def test_a_forced_move_is_hinted_as_such():
    view = view_of(played("coloretto", 3, moves=3))
    assert coach.hint(view) == {"move": "draw", "reason": {"kind": "only_move"}}


def test_throwing_away_a_win_is_a_mistake_and_taking_it_is_not(last_take):
    view, winning, losing = last_take
    mistake = coach.explained_step(view, losing)["mistake"]
    assert (mistake["chance_played"], mistake["chance_better"]) == (0, 1)
    assert coach.explained_step(view, winning)["mistake"] is None


@pytest.mark.parametrize("players", [2, 5])
def test_the_luck_of_a_draw_averages_exactly_zero(players):
    whole = played("coloretto", players)
    position = next(at for at, move in enumerate(whole.moves) if at > 60 and move == "draw")
    match = whole.rewound(position)
    view = view_of(match)
    expected, total = coach.step(view, "draw")["rough"][1], Counter()
    for card, copies in view["pile"].items():
        drawn = view | {"drawn": card, "pile": view["pile"] | {card: copies - 1}}
        drawn["until_last_round"] -= 1
        drawn["legal"] = [f"place {n}" for n, row in enumerate(match.rows, 1) if row.has_room]
        for seat, chance in enumerate(coloretto.glance(drawn, None)[0]):
            total[seat] += chance * copies / sum(view["pile"].values())
    assert list(total.values()) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("name", game.GAMES)
def test_an_equal_share_with_luck_and_play_makes_the_result(name):
    match = played(name, 3, **({"hand": "short"} if name == "scarpe" else {}))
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
    assert dict(coach.report(judged)[1]["chances"]) == {
        0: 1 / 3,
        1: own[0],
        2: own[1],
        4: own[2],
    }


@pytest.mark.parametrize("players", [2, 5])
def test_sharpening_leaves_certainties_and_an_equal_share_alone(players):
    fixed = [0, 1 / players, 1]
    assert [sharpened(chance, players, 0.8) for chance in fixed] == pytest.approx(fixed)
    assert sharpened(0.7, players, 0.8) < 0.7 < sharpened(0.7, players, 1.2)


def test_with_two_whole_hands_the_deal_is_all_the_luck_there_is():
    judged = steps_of(played("scarpe", 2, moves=4))
    assert coach.report(judged)[0]["luck"] == pytest.approx(judged[0]["rough"][0][0] - 0.5)


def test_a_decision_is_judged_the_same_whatever_the_hidden_cards_are():
    match = game.new("scarpe", players=3, seed=3)
    record = json.loads(match.record())
    cards = record["deal"]["cards"]
    cards[5::3], cards[6::3] = cards[6::3], cards[5::3]
    swapped, move = game.load(json.dumps(record)), match.legal_moves()[0]
    assert swapped.view(1) != match.view(1)
    assert coach.step(view_of(swapped), move) == coach.step(view_of(match), move)
