"""What Coloretto's board, log and guide say."""

import random

import pytest

import game
from game.coloretto import COLOURS
from ui.board.cast import Who
from ui.board.scene import Scene
from ui.games.coloretto import tips
from ui.model.settings import Settings


@pytest.fixture
def tab(fake):
    """Stops at the start of the last round."""
    tab = fake.open("game=coloretto&players=4&seed=3&speed=instant")
    chance = random.Random(0)
    while not tab.session.match.last_round:
        tab.play_move(chance)
    return tab


def test_each_colour_has_the_same_column_for_everyone(tab):
    match = tab.session.match
    for seat, held in enumerate(match.collections):
        shown = [cell.attributes.get("id") for cell in tab.all(f"#player-{seat} .stacks > *")]
        assert shown == [f"stack-{seat}-{c}" if held.get(c) else None for c in (*COLOURS, "plus2")]
        worths = tab.texts(f"#player-{seat} .worth")
        assert sum(int(worth.replace("−", "-")) for worth in worths) == match.scores()[seat]


def test_the_scale_has_a_labelled_line_of_cards_over_one_of_points(tab):
    assert tab.texts(".score-strip > * > :first-child") == ["Cards", *"12345", "6+"]
    assert tab.texts(".score-strip > * > :last-child") == ["Points", *"136", "10", "15", "21"]


def test_a_draw_and_its_placing_are_one_line_that_keeps_the_news(tab):
    while tab.moves[-1] != "draw":
        tab.play_move()
    assert tab.texts(".log li")[0].startswith("You drew")
    tab.play_move()
    tab.click("[data-action=log]")
    lines = tab.texts("dialog .log li")
    assert len(lines) == len(tab.moves) - tab.moves.count("draw")
    assert not [line for line in lines if "drew" in line]
    assert sum("Last round!" in line for line in lines) == 1


@pytest.mark.parametrize("habit", ["draws", "takes", "anything"])
def test_every_guided_match_tells_of_plus_two_jokers_and_the_ending(habit):
    for seed in range(15):
        match, chance, told = game.new("coloretto", 4, seed), random.Random(seed), ""
        while (seat := match.to_move) is not None:
            legal = match.legal_moves()
            if seat == 0:
                scene = Scene(match.view(0), [Who("Ada")] * 4, Settings(), 0)
                told += tips.tip(scene) or ""
            # A table that always draws has the fewest rounds.
            liked = [move for move in legal if move.startswith(habit[:4])]
            match.play(chance.choice(liked or legal))
        for words in ("A +2 card", "A joker", "the match ends"):
            assert words in told, seed
