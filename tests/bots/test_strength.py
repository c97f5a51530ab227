"""The tree search that the strongest players are measured against, and the measuring."""

from statistics import fmean

import pytest

import game
from game.chance import Chance
from game.coloretto import Coloretto
from tools.peer import TreeSearch
from tools.strength.__main__ import summary
from tools.strength.deals import Contest, Figures, play_deal
from tools.strength.luck import luck_of_move


@pytest.mark.parametrize("name", game.GAMES)
def test_the_tree_search_plays_legally_and_beats_random_moves(name):
    won = 0
    for seed, players in enumerate((2, 2, 3, 4, 2, 3, 2, 2)):
        match, peer, chance = game.new(name, players, seed), TreeSearch(seed, 0.05), Chance(seed)
        while not match.is_over:
            view = match.view(match.to_move)
            match.play(chance.choice(view["legal"]) if match.to_move else peer.choose(view))
        won += match.winners() == [0]
    assert won >= 6


def test_the_tree_search_names_the_options_that_it_cannot_play():
    with pytest.raises(ValueError, match="hand=whole and capture=all"):
        TreeSearch().choose(game.new("scarpe", 2, 1, hand="short").view(0))


def test_the_luck_of_a_draw_averages_zero_over_the_pile():
    match = game.new("coloretto", 3, 1)
    while len(match.moves) < 110 or "draw" not in match.legal_moves():
        match.play(game.bot("casual").choose(match.view(match.to_move)))
    view, lucks = match.view(0), {}
    for seed in range(200):
        imagined = game.imagine(view, seed)
        assert isinstance(imagined, Coloretto)
        after = imagined.copy()
        after.play("draw")
        if (card := after.history[-1]["card"]) not in lucks:
            lucks[card] = luck_of_move(imagined, "draw", 0)
    assert max(lucks.values()) > 0
    assert fmean(lucks.values(), [view["pile"][card] for card in lucks]) == pytest.approx(0)


def test_a_deal_is_played_from_every_seat():
    first = f"{__name__}:FirstMove"
    figures = play_deal(Contest("scarpe", first, first, 3, {}), 5)
    assert figures[:3] == pytest.approx((1 / 3, 1 / 3, 0))


class FirstMove:
    def choose(self, view):
        return view["legal"][0]


def test_margins_are_worked_out_over_deals():
    deals = [Figures(1, 0.6, 4, 10), Figures(0, 0.4, 2, 30)]
    assert summary(Contest("scarpe", "a", "b", 4, {}), deals).endswith(
        "8 matches: wins 50.0 ± 98.0, without luck 50.0 ± 19.6, lead 3.0 ± 2.0, 20 ms a move"
    )
