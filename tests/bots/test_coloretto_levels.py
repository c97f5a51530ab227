"""Coloretto's four levels, through the public interface."""

import json
import subprocess
import sys
import zlib
from itertools import product

import pytest

import game
from game.chance import Chance

SETUPS = list(product(range(2, 6), ("easy", "hard"), (True, False), ("open", "rulebook")))


def staged(rows, collections, drawn=None, last_round=False, table="easy"):
    """Seat 0's view of a match in progress. A row is its cards, or the seat that took it."""
    match = game.new("coloretto", players=len(collections), seed=1, table=table)
    for colour in game.coloretto.COLOURS[: match.players]:
        match.play(f"start {colour}")
    view = match.view(0)
    pile = game.new("coloretto", seed=1).view(0)["pile"]
    for row, given in zip(view["rows"], rows, strict=True):
        row["taken_by" if isinstance(given, int) else "cards"] = given
    seen = [card for held in collections for card, n in held.items() for _ in range(n)]
    for card in [*seen, *(c for row in view["rows"] for c in row["cards"]), *[drawn] * bool(drawn)]:
        pile[card] -= 1
    open_rows = [(n, r["cards"]) for n, r in enumerate(view["rows"], 1) if r["taken_by"] is None]
    places = [f"place {n}" for n, cards in open_rows if len(cards) < 3]
    takes = [f"take {n}" for n, cards in open_rows if cards]
    return view | {
        "collections": collections,
        "pile": pile,
        "drawn": drawn,
        "last_round": last_round,
        "until_last_round": 0 if last_round else sum(pile.values()) - 16,
        "legal": places if drawn else ["draw"] * bool(places) + takes,
    }


def choices(level, view):
    return {game.bot(level, seed).choose(view) for seed in range(12 if level != "expert" else 2)}


@pytest.mark.parametrize(("players", "table", "golden", "setup"), SETUPS)
def test_every_level_moves_legally_under_every_option(players, table, golden, setup):
    match = game.new("coloretto", players, seed=players, table=table, golden=golden, setup=setup)
    chance = Chance("levels", players, table, str(golden), setup)
    while not match.is_over:
        view = match.view(match.to_move)
        level = chance.choice(game.LEVELS[:3]) if chance.below(60) else "expert"
        move = game.bot(level, seed=3).choose(view)
        assert move in view["legal"]
        assert view == match.view(match.to_move)
        match.play(move)


@pytest.mark.parametrize("level", game.LEVELS)
def test_a_move_depends_on_nothing_but_the_seed_and_the_view(level):
    match, views = game.new("coloretto", players=3, seed=5), []
    while not match.is_over:
        views.append(match.view(match.to_move))
        match.play(game.bot("casual").choose(views[-1]))
    bot, views = game.bot(level, seed=9), views[::15]
    forwards = [bot.choose(view) for view in views]
    backwards = [game.bot(level, seed=9).choose(json.loads(json.dumps(v))) for v in views[::-1]]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize(
    ("level", "players", "scores", "checksum"),
    [
        ("beginner", 3, [38, 58, 32], 3454412531),
        ("casual", 3, [39, 42, 41], 1196466016),
        ("strong", 3, [37, 30, 26], 1093661992),
        ("expert", 2, [47, 18], 1454724094),
    ],
)
def test_a_seed_gives_the_same_match_on_every_python(level, players, scores, checksum):
    match = game.new("coloretto", players, seed=11)
    bots = [game.bot("casual" if seat else level, seat) for seat in range(players)]
    while not match.is_over:
        match.play(bots[match.to_move].choose(match.view(match.to_move)))
    assert (match.scores(), zlib.crc32(" ".join(match.moves).encode())) == (scores, checksum)


def test_the_gentle_levels_never_load_the_search():
    script = """
import sys, game
match = game.new("coloretto", players=2, seed=1)
while not match.is_over:
    match.play(game.bot(game.LEVELS[match.to_move]).choose(match.view(match.to_move)))
print([name for name in sys.modules if name.startswith("game.coloretto.bots.")])
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "casual" in loaded
    assert "search" not in loaded


def test_beginner_grabs_more_of_a_colour_that_counts_against_it():
    mine = {"red": 6, "green": 6, "brown": 6, "yellow": 2}
    view = staged([["yellow"] * 3, ["plus2"]], [mine, {"violet": 3}])
    assert "take 1" in choices("beginner", view)
    assert "take 1" not in choices("casual", view) | choices("expert", view)


@pytest.mark.parametrize("level", game.LEVELS[1:])
def test_a_row_that_completes_a_colour_is_taken_before_a_rival_can(level):
    view = staged([["red", "joker", "joker"], ["brown"]], [{"red": 3, "green": 3}, {"red": 3}])
    assert choices(level, view) == {"take 1"}


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_card_is_not_added_to_the_row_a_rival_wants(level):
    held = [{"green": 4, "brown": 4, "violet": 3}, {"red": 3, "yellow": 3, "orange": 2}]
    view = staged([["red", "red"], []], held, drawn="red", last_round=True)
    assert choices(level, view) == {"place 2"}


def test_expert_gambles_only_when_the_safe_row_would_lose():
    mine, row = {"red": 4, "green": 4, "brown": 4}, ["plus2", "plus2"]  # 34 with the row
    ahead = {"violet": 5, "yellow": 4, "orange": 4}  # 35
    behind = {"violet": 4, "yellow": 4, "orange": 4, "plus2": 2, "red": 1}  # 33
    assert choices("expert", staged([row, 1], [mine, ahead], last_round=True)) == {"draw"}
    assert choices("expert", staged([row, 1], [mine, behind], last_round=True)) == {"take 1"}
