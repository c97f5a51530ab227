"""What the guided match of Scarpe says, over many deals."""

import pytest

import game
from game.chance import Chance
from ui.board.scene import Scene
from ui.games.scarpe.tips import tip
from ui.model.settings import Settings


def tips(seed, settings):
    match, chance = game.new("scarpe", 4, seed), Chance("tips", seed)
    while not match.is_over:
        if match.to_move == 0:
            yield tip(Scene(match.view(0), [], settings, 0, match.legal_moves())) or ""
        match.play(chance.choice(match.legal_moves()))


def test_every_match_states_the_goal_first_and_teaches_everything():
    for seed in range(200):
        goal, *later = tips(seed, Settings())
        assert "most points wins" in goal
        for lesson in ("same colour", "same total", "all seven things", "Each animal is 10"):
            assert lesson in " ".join(later)


@pytest.mark.parametrize("settings", [Settings(memory=True), Settings(counting=True)])
def test_without_aids_no_tip_speaks_of_them_or_gives_a_match_away(settings):
    said = {line for seed in range(10) for line in tips(seed, settings)}
    assert said == set(tips(0, settings))
    assert not [line for line in said if "faded" in line or "middle" in line]
