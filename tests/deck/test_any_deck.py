"""The computers and the coach were tuned on a sparse deck, and must cope with the opposite."""

import pytest

import game
from game.chance import Chance
from game.coach import step
from game.scarpe import deck_code
from tools.deck.faces import random_deck


def all_one_total():
    """Every card matches every other."""
    data = random_deck(Chance(1))
    for number, card in enumerate(data["cards"]):
        counts = (1, 2, 6, 7) if number % 2 else (1, 3, 5, 7) if number else (2, 3, 4, 7)
        for quarter, count in zip(card, counts, strict=True):
            quarter["count"] = count
    return data


@pytest.mark.parametrize(
    ("data", "players", "options"),
    [(random_deck(Chance(2)), 2, {}), (all_one_total(), 4, {"capture": "one"})],
    ids=["random", "all one total"],
)
def test_every_level_moves_and_the_coach_weighs_the_move(data, players, options):
    match = game.new("scarpe", players, 1, deck=deck_code(data), **options)
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        move = game.bot("casual").choose(view)
        if len(match.moves) in (0, 41):
            levels = (*game.LEVELS, "master") if match.moves else game.LEVELS
            assert {game.bot(level).choose(view) for level in levels} <= set(view["legal"])
            assert sum(step(view, move)["before"]) == pytest.approx(1, abs=0.01)
        match.play(move)
