"""The tools that learn Scarpe's weights, at a small size."""

import numpy as np

from game.chance import Chance
from game.scarpe.bots.search.lanes import Coins
from game.scarpe.bots.search.traits import TRAITS
from tools.scarpe import train_habits, train_tells


def test_an_opening_deals_every_card_once_in_every_lane():
    batch = train_habits.opening(3, "all", Coins(Chance(), 16), Chance()).batch
    deals = set()
    for lane in range(16):
        held = [[c for c in range(52) if row[c] >> lane & 1] for row in (batch.table, *batch.hands)]
        assert list(map(len, held)) == [4, 16, 16, 16]
        assert sorted(card for cards in held for card in cards) == list(range(52))
        deals.add(str(held))
    assert len(deals) == 16


def test_learning_depends_on_the_seed_alone(monkeypatch):
    monkeypatch.setattr(train_habits, "MATCHES", 96)
    first, again, other = (train_habits.learn(2, "one", seed, steps=1) for seed in (1, 1, 2))
    assert first == again != other


def test_every_trait_is_offered_to_the_learner():
    assert {trait for traits in train_habits.LEARNED.values() for trait in traits} == set(TRAITS)


def test_fitted_tells_explain_the_hands_better_than_none(monkeypatch):
    monkeypatch.setattr(train_tells, "POPULATION", ("casual",))
    rows = [row for number in range(10) for row in train_tells.samples(1, number)]
    data = train_tells.Sample(*map(np.array, zip(*rows, strict=True)))
    weights = train_tells.fit(data)
    assert train_tells.surprise(data, weights) < train_tells.surprise(data, 0 * weights)
    assert weights[train_tells.TELLS.index("dresses_better")] > 0
