from collections import Counter
from hashlib import sha256
from itertools import pairwise
from math import sqrt

import pytest

import game
from game.chance import Chance


def assert_even(outcomes, kinds):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(chi_squared - (kinds - 1)) < 4 * sqrt(2 * (kinds - 1))


def test_every_order_is_equally_likely():
    assert_even((tuple(Chance("test", seed).shuffled("abcd")) for seed in range(4800)), 24)


def test_a_seeds_first_draw_says_nothing_of_the_next_seeds():
    assert_even(pairwise(Chance("test", seed).below(7) for seed in range(5000)), 49)


def test_neighbouring_seeds_deal_any_card_to_either_end():
    deals = [game.new("scarpe", 2, seed).deal["cards"] for seed in range(2000)]
    assert_even((cards[0] for cards in deals), 52)
    assert_even((cards[-1] for cards in deals), 52)
    assert_even(((a[0] - b[0]) % 52 for a, b in pairwise(deals)), 52)


def test_lifting_starting_cards_leaves_the_pile_unbiased():
    """Lifting the topmost five of the nine reds would leave almost none near the top."""
    reds = 0
    for seed in range(1000):
        match = game.new("coloretto", 5, seed)
        for move in ["start red"] * 5 + [m for row in "12345" for m in ("draw", f"place {row}")]:
            match.play(move)
        reds += sum(row["cards"] == ["red"] for row in match.view(0)["rows"])
    assert reds == pytest.approx(5000 * 4 / 71, abs=50)  # three standard deviations


def test_starting_colours_do_not_change_the_order_of_the_other_cards():
    def drawn(start):
        match = game.new("coloretto", 2, seed=3)
        for move in [f"start {start}"] * 2 + ["draw", "place 1", "draw", "place 2"] * 3:
            match.play(move)
        cards = [event["card"] for event in match.history if event["move"] == "draw"]
        return [card for card in cards if card not in ("red", "green")][:3]

    assert drawn("red") == drawn("green") != []


@pytest.mark.parametrize(
    ("name", "players", "seed", "options", "digest"),
    [
        ("coloretto", 4, 0, {}, "2191c3d432dfbb23"),
        ("coloretto", 4, 7, {}, "17dca2e6f1a72f09"),
        ("coloretto", 2, 7, {"setup": "rulebook"}, "97e79c3a1e3ec0ac"),
        ("coloretto", 5, -1, {"golden": False}, "1ee463658e9bf685"),
        ("scarpe", 2, 0, {}, "615c2c8a3bbd6e3c"),
        ("scarpe", 3, 7, {}, "99517346d7b9cd79"),
        ("scarpe", 4, 10**20, {}, "0a793a84cd5b6060"),
    ],
)
def test_a_seed_deals_the_same_for_ever(name, players, seed, options, digest):
    cards = game.new(name, players, seed, **options).deal["cards"]
    assert sha256(str(cards).encode()).hexdigest()[:16] == digest


def test_a_seed_and_its_negative_differ():
    assert game.new("scarpe", seed=7).deal != game.new("scarpe", seed=-7).deal


def test_without_a_seed_one_is_picked_and_kept():
    first, *others = (game.new("coloretto") for _ in range(3))
    assert any(other.deal != first.deal for other in others)
    assert game.new("coloretto", seed=first.seed).deal == first.deal
