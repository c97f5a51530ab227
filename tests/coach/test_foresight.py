"""The net that judges a duel of Scarpe, and its search."""

import numpy as np
import pytest

import game
from game.chance import Chance
from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.cards import DECKS
from game.scarpe.coach import foresight
from game.scarpe.coach.foresight import net
from game.scarpe.coach.foresight.layout import UNITS
from tools.coach.solver import Solver
from tools.scarpe.train_foresight import lessons
from tools.scarpe.train_foresight.learner import Learner


def duel_view(seed, cards, **options):
    match, chance = game.new("scarpe", 2, seed, **options), Chance("foresight", seed)
    while sum((view := match.view(match.to_move))["cards_left"]) > cards:
        match.play(chance.choice(view["legal"]))
    return view


@pytest.mark.parametrize("deck", DECKS)
def test_the_page_reads_a_position_as_the_trainer_does(deck):
    tables = Learner(deck, np.random.default_rng(0)).deck
    weights = np.frombuffer(net.get_data(net.__package__, f"{deck}.bin"), np.int8)
    weights = weights.reshape(-1, UNITS)
    inputs, units = np.zeros(lessons.MOST_INPUTS, np.int16), np.zeros(UNITS, np.int16)
    for cards in range(11, 35):
        duel = Duel(Knowledge(duel_view(cards, cards, deck=deck)))
        lessons.read(tables, duel.start[:5], inputs)
        assert net.Net(duel, deck).value(duel.start) == lessons.answer(weights, inputs, units)


@pytest.mark.parametrize("deck", DECKS)
def test_a_win_that_its_search_proves_is_one(deck):
    proved = 0
    for seed in range(8):
        view = duel_view(seed, 14, deck=deck)
        wins = foresight.searched(Duel(Knowledge(view)), view, view["legal"]).proved_wins()
        assert all(Solver(view).secures(move, 1) for move in wins)
        proved += len(wins)
    assert proved


def test_it_is_not_asked_about_what_it_never_learned():
    assert foresight.has_learned(duel_view(1, 30))
    assert not foresight.has_learned(duel_view(1, 40))
    assert not foresight.has_learned(duel_view(1, 30, capture="one"))
    assert not foresight.has_learned(duel_view(1, 30, leftovers="last"))
