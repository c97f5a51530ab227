"""Reasons take sides, keep a secret when asked to, and sort mistakes into habits."""

import itertools

import pytest

import game
from game import coach
from game.coach.advice import reason_for
from game.coach.games import coach_of
from game.scarpe.cards import DECK_SIZE


@pytest.mark.parametrize(("name", "share"), [("coloretto", 0.04), ("scarpe", 0.15)])
def test_nothing_is_said_for_a_move_that_is_as_true_of_the_other(choices, name, share):
    for match in choices(name, share):
        view = match.view(match.to_move)
        arguments = coach_of(view).arguments
        for one, other in itertools.combinations(view["legal"][:3], 2):
            for_other = [argument.reason for argument in arguments(view, other, [one])]
            assert not any(found.reason in for_other for found in arguments(view, one, [other]))


def test_a_card_that_more_unseen_cards_could_take_is_not_called_bait():
    match, kinds = game.new("scarpe", 4, 11), []
    while len(match.history) < 12:
        view = match.view(match.to_move)
        for move in view["legal"]:
            reason = reason_for(view, move, [other for other in view["legal"] if other != move])
            assert reason["kind"] != "bait" or reason["own"] > reason["count"]
            kinds.append(reason["kind"])
        match.play(game.bot("casual", 11).choose(view))
    assert "has_partner" in kinds


def test_a_reason_from_memory_is_the_same_whatever_the_piles_hold(choices):
    told_apart = 0
    for match in choices("scarpe", share=0.15):
        view = match.view(match.to_move)
        move, other = view["legal"][0], view["legal"][-1]
        stand_ins = coach_of(view).stand_ins(view)
        if stand_ins[move] == stand_ins[other] or not any(view["piles"]):
            continue
        reason = reason_for(view, move, [other], from_memory=True)
        told_apart += reason != reason_for(view, move, [other])
        if reason["kind"] != "looks_ahead":
            forgotten = view | {"piles": [[] for _ in view["piles"]], "history": []}
            forgotten["cards_left"] = [DECK_SIZE for _ in view["piles"]]
            found = coach_of(view).arguments(forgotten, move, [other])
            assert reason in [argument.reason for argument in found]
    assert told_apart > 10


def test_a_hint_from_memory_is_the_same_move_with_another_reason():
    match = game.new("scarpe", 3, 3)
    while sum(match.view(0)["cards_left"]) > 21:
        match.play(game.bot("casual").choose(match.view(match.to_move)))
    told = []
    while not match.is_over:
        view = match.view(match.to_move)
        told.append((coach.hint(view), coach.hint(view, from_memory=True)))
        match.play(told[-1][0]["move"])
    assert all(full["move"] == discreet["move"] for full, discreet in told)
    hidden = {"character", "unseen"}
    assert any(hidden & full["reason"].keys() for full, _ in told)
    assert not any(hidden & discreet["reason"].keys() for _, discreet in told)


@pytest.fixture(scope="module")
def early_take():
    """A first row of one card is taken at once."""
    match = game.new("coloretto", 3, 4)
    for move in ("start red", "start green", "start brown", "draw", "place 1"):
        match.play(move)
    return match.view(match.to_move)


def test_a_mistake_is_put_down_to_a_habit(early_take):
    mistake = coach.explained_step(early_take, "take 1")["mistake"]
    assert (mistake["better"], mistake["habit"]) == ("draw", "takes_early")


def test_a_second_try_is_judged_and_explained(early_take):
    good, bad = (coach.retry(early_take, move, "take 1") for move in ("draw", "take 1"))
    assert (good["habit"], good["reason"]) == (None, reason_for(early_take, "draw", ["take 1"]))
    assert (bad["habit"], bad["reason"]) == ("takes_early", None)
    assert good["value"]["worth"] > bad["value"]["worth"]
