"""The compiled copy of the rules and of the greedy player, held to the originals."""

from itertools import chain, repeat
from types import SimpleNamespace

import numpy as np
import pytest

import game
from game.scarpe.cards import deck_named
from tools.deck import players, report, simulator, tally
from tools.deck.players import GREEDY, RANDOM
from tools.yardstick import Greedy


def cards_of(bits):
    return [card for card in range(52) if int(bits) >> card & 1]


def dealt_like(match):
    rules = simulator.rules_for(deck_named(), match.players, **match.options)
    at = np.zeros(1, simulator.POSITION)[0]
    at["deal"], at["luck"] = match.deal["cards"], match.seed
    simulator.set_table(rules, at)
    return rules, at


def greedy_could_play(move, view, judge):
    """With the luck on this move's side, it must come out on top."""
    judge.rng = SimpleNamespace(random=chain([0.5], repeat(0)).__next__)
    return judge.choose(view | {"legal": [move, *view["legal"]]}) == move


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", [{}, *report.house_rules()], ids=str)
def test_every_turn_agrees_with_the_engine_and_the_yardstick(seats, options):
    judge = Greedy()
    for seed, style in enumerate([GREEDY, RANDOM] * 4):
        match = game.new("scarpe", seats, seed, **options)
        rules, at = dealt_like(match)
        while not match.is_over:
            view = match.view(match.to_move)
            assert cards_of(at["hands"][at["seat"]]) == view["hand"]
            card, taken = players.choose(rules, at, style)
            simulator.play(rules, at, card, taken)
            chosen = f" take {cards_of(taken)[0]}" if taken and rules["capture_one"] else ""
            match.play(f"play {card}{chosen}")
            assert style == RANDOM or greedy_could_play(match.moves[-1], view, judge)
            assert cards_of(at["table"]) == sorted(match.table)
            assert at["scores"][:seats].tolist() == match.scores()
        assert at["turn"] == simulator.TURNS


def test_a_tally_agrees_with_one_taken_on_the_engine():
    slow = report.on_the_engine("conta", 3, range(300))
    fast = tally.self_play(simulator.rules_for(deck_named("conta"), 3), GREEDY, range(10_000))
    assert sum(fast.seats) == pytest.approx(100)
    assert slow.seats == pytest.approx(fast.seats, abs=8)
    assert slow.bare_turns == pytest.approx(fast.bare_turns, abs=2)
    assert slow.by_total == pytest.approx(fast.by_total, abs=2)
    assert slow.mean_gap == pytest.approx(fast.mean_gap, abs=2.5)
    assert slow.claims == pytest.approx(fast.claims, abs=0.1)


def test_the_figures_of_a_tally():
    played = tally.Tally([20, 30, 22, 28], 0, gaps=[1, 2, 0, 0, 2], claims=[1, 3], by_total=0)
    assert (played.unfairness, played.median_gap, played.mean_gap) == (5, 1, 2)
    assert (played.characters, played.character_parts) == (4, [25, 75])


def test_the_search_does_not_look_at_other_hands():
    for seed in range(20):
        rules, at = dealt_like(game.new("scarpe", 4, seed))
        _, swapped = dealt_like(game.new("scarpe", 4, seed))
        swapped["hands"][1:] = np.roll(at["hands"][1:], 1)
        assert players.search(rules, at, 20) == players.search(rules, swapped, 20)


def test_the_search_refuses_house_rules():
    with pytest.raises(ValueError, match="default options"):
        tally.self_play(simulator.rules_for(deck_named(), 2, hand="short"), 10, range(1))
