"""The ladder of rivals: their manners, what they load, and the figures that rate them."""

import subprocess
import sys

import pytest

import game
from game.bots import PLAYERS, searches
from game.coloretto.bots import rivals as coloretto
from game.ratings import rating
from game.rivals import JUDGEMENTS, STEP
from game.scarpe.bots import rivals as scarpe
from tools.ladder import duels, fit
from tools.ladder.manners import occasions

TABLES = [
    ("coloretto", 2, {"setup": "rulebook"}),
    ("coloretto", 4, {"table": "hard", "golden": False}),
    ("scarpe", 3, {"deck": game.scarpe.DECKS[-1]}),
    ("scarpe", 4, {"capture": "one", "hand": "short", "leftovers": "last"}),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
@pytest.mark.parametrize("rival", game.RIVALS[: game.RIVALS.index("owl")])
def test_a_rival_never_breaks_the_manner_in_its_description(rival, name, players, options):
    if (rival, options.get("capture")) == ("pig", "one"):
        options = options | {"capture": "all"}  # else every capture is as big as any other
    matches = (game.new(name, players, seed, **options) for seed in range(4, 14))
    turns = next(filter(None, (list(occasions(match, rival)) for match in matches)))
    for view, in_character in turns:
        assert game.bot(rival, 7).choose(view) in in_character


@pytest.mark.parametrize("name", game.GAMES)
def test_the_owl_makes_the_experts_moves(name):
    match = game.new(name, 2, 3)
    while not match.is_over:
        view = match.view(match.to_move)
        if len(match.moves) in (35, 36, 37, 38):
            assert game.bot("owl", 2).choose(view) == game.bot("expert", 2).choose(view)
        match.play(game.bot("casual").choose(view))


@pytest.mark.parametrize("rival", game.RIVALS[:-1])
def test_a_rival_is_said_to_search_if_it_does_in_either_game(rival):
    skill = max(coloretto.RIVALS[rival].skill, scarpe.RIVALS[rival].skill)
    assert searches(rival) == (skill > STEP * JUDGEMENTS.index("casual"))


def test_those_who_do_not_search_never_load_the_search():
    script = """
import sys, game
from game.bots import PLAYERS, searches
quick = [name for name in PLAYERS if not searches(name)]
for match in (game.new(name, 3, 1) for name in game.GAMES):
    while not match.is_over:
        match.play(game.bot(quick[len(match.moves) % len(quick)]).choose(match.view(match.to_move)))
print([name for name in sys.modules if ".bots.search" in name])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize("name", game.GAMES)
def test_the_kept_duels_make_an_even_ladder(name):
    kept = {(duel.first, duel.second): duel for duel in duels.kept() if duel.game == name}
    assert kept.keys() == duels.schedule().keys()
    assert kept[duels.RANDOM, game.RIVALS[0]].wins >= 0.5
    assert all(0.55 <= kept[step].wins <= 0.78 for step in duels.STEPS)
    ladder = [rating(name, rival) for rival in game.RIVALS]
    assert ladder == sorted(ladder)


def test_the_ratings_that_ship_are_those_of_the_kept_duels():
    shipped = {name: {player: rating(name, player) for player in PLAYERS} for name in game.GAMES}
    assert shipped == fit.ratings(duels.kept())


def test_the_fit_recovers_the_odds():
    played = [("a", "b", 100, 0.75), ("b", "c", 400, 2 / 3), ("a", "c", 70, 6 / 7)]
    strength = fit.strengths([duels.Duel("any", *row, 0, 1) for row in played])
    assert [strength[player] / strength["c"] for player in "ab"] == pytest.approx([6, 2])


@pytest.mark.parametrize(("name", "player"), [("chess", "owl"), ("scarpe", "fox")])
def test_an_unknown_name_has_no_rating(name, player):
    with pytest.raises(ValueError, match=r"must be one of .*, not '(chess|fox)'"):
        rating(name, player)
