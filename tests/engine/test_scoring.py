from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coloretto import COLOURS, breakdown, score
from game.coloretto.scoring import gain

WORTH = {"easy": [0, 1, 3, 6, 10, 15, 21], "hard": [0, 1, 4, 8, 7, 6, 5]}


def collection(counts, **others):
    return dict(zip(COLOURS, counts, strict=False)) | others


def brute_force(held, table, colours):
    """Every colour for every joker, and every choice of three colours to count."""
    totals = []
    for joined in product(colours, repeat=held["joker"] + held["golden"]):
        worth = [WORTH[table][min(6, held[c] + joined.count(c))] for c in colours]
        totals += [2 * sum(three) - sum(worth) for three in combinations(worth, 3)]
    return max(totals) + 2 * held["plus2"]


@pytest.mark.parametrize("table", WORTH)
def test_one_colour_is_worth_what_the_table_says(table):
    assert [score({"red": n}, table) for n in range(10)] == WORTH[table] + WORTH[table][-1:] * 3


@pytest.mark.parametrize(
    ("counts", "jokers", "plus2", "easy", "hard"),
    [
        ((6, 4, 3, 2), 1, 1, 41, 20),
        ((6, 5, 4, 3, 2, 1), 1, 2, 46, 15),
        ((3, 3, 3), 1, 0, 22, 23),
        ((4, 3, 3, 3), 2, 0, 27, 19),
        ((6, 6, 6, 1), 1, 0, 62, 14),
        ((6, 6, 3, 3), 0, 0, 42, 16),
        ((3,), 1, 0, 10, 9),
    ],
)
def test_worked_examples(counts, jokers, plus2, easy, hard):
    held = collection(counts, joker=jokers, plus2=plus2)
    assert (score(held, "easy"), score(held, "hard")) == (easy, hard)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(
    counts=st.lists(st.integers(0, 9), min_size=5, max_size=7),
    others=st.fixed_dictionaries(
        {"joker": st.integers(0, 2), "golden": st.integers(0, 1), "plus2": st.integers(0, 10)}
    ),
    table=st.sampled_from(list(WORTH)),
)
def test_the_score_is_the_best_there_is_and_its_breakdown_adds_up(counts, others, table):
    held, colours = collection(counts, **others), COLOURS[: len(counts)]
    best = brute_force(held, table, colours)
    assert score(held, table, colours) == best
    stacks = breakdown(held, table, colours)
    assert sum(stack.points for stack in stacks) + 2 * held["plus2"] == best
    assert sum(stack.jokers for stack in stacks) == held["joker"] + held["golden"]
    assert all(stack.cards == held[stack.colour] for stack in stacks)
    assert all((stack.points > 0) == (place < 3) for place, stack in enumerate(stacks))


def test_a_joker_must_join_a_colour_that_is_in_play():
    held = collection((3, 3, 3, 2, 1), joker=1)
    assert score(held, "hard", COLOURS[:5]) == 18  # it costs a point wherever it goes
    assert score(held | {"joker": 0}, "hard", COLOURS[:5]) == 19
    assert {stack.colour for stack in breakdown({"joker": 3}, "hard", COLOURS[:5])} < {*COLOURS[:5]}


def test_gain_is_the_difference_that_cards_make():
    assert gain({"red": 2}, ["red", "red", "plus2"], "easy", COLOURS) == 9


@pytest.mark.parametrize(
    ("held", "table", "message"),
    [
        ({"red": 1}, "medium", "table must be one of easy, hard, not 'medium'"),
        ({"pink": 1}, "easy", "card must be one of lightblue, .* not 'pink'"),
        ({"red": -1}, "easy", "red must be 0 or more, not -1"),
        ({"red": 1.5}, "easy", "red must be 0 or more, not 1.5"),
    ],
)
def test_a_bad_collection_is_named(held, table, message):
    with pytest.raises(ValueError, match=message):
        score(held, table)
