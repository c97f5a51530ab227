"""The tree search that the strongest players are measured against, and the measuring."""

from statistics import fmean, stdev

import pytest

import game
from game.chance import Chance
from game.coloretto import Coloretto
from settecolori import arena
from tools import luck
from tools.luck import luck_of_move
from tools.peer import TreeSearch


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


def test_luck_is_taken_out_of_the_arenas_records_and_margins_go_by_deals(tmp_path, monkeypatch):
    def share_on(seed, games=2, **more):
        results = arena.run("scarpe", ["greedy", "casual"], games=games, seed=seed, **more)
        return next(bot["win_share"] for bot in results["bots"] if bot["name"] == "greedy")

    share, by_deal = share_on(0, 12, save=tmp_path), [share_on(seed) for seed in range(6)]
    margin = 1.96 * stdev(by_deal) / 6**0.5
    assert margin > 0
    monkeypatch.setattr(luck, "luck_of_move", lambda match, move, seat: 0.1 * (not match.moves))
    assert luck.share_without_luck(tmp_path, "greedy") == pytest.approx((share - 0.1, margin))
