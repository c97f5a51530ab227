import doctest
from pathlib import Path

import pytest

import game

PAGE = Path(__file__).parents[2] / "docs/python.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


@pytest.mark.parametrize("name", game.GAMES)
def test_every_option_and_key_is_described(name):
    rules, words = game.GAMES[name], set()
    for seed in range(5):
        unusual = {option: values[-1] for option, values in rules.choices.items()} if seed else {}
        match = game.new(name, 2, seed, **unusual)
        while not match.is_over:
            match.play(match.legal_moves()[0])
        words.update(match.view(0), match.options, match.deal, *match.history)
    page = PAGE.read_text("utf-8")
    assert {word for word in words if f"`{word}`" not in page} == set()
