import doctest
import hashlib
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import game
from game.puzzles.puzzle import DIFFICULTIES, find, puzzles_of
from tools.yardstick import Greedy

RELEASED = Path(__file__).with_name("released.json")
each_game = pytest.mark.parametrize("name", game.GAMES)


@pytest.fixture(scope="module")
def loaded():
    return {
        name: [(entry, game.load(entry["record"])) for entry in game.puzzles.collection(name)]
        for name in game.GAMES
    }


def fingerprint(match):
    position = [match.name, match.players, match.options, match.deal["cards"], match.moves]
    return hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8]


def test_a_released_id_keeps_its_position(loaded):
    """New puzzles are added to released.json. Nothing there is ever changed."""
    now = {entry["id"]: fingerprint(match) for pairs in loaded.values() for entry, match in pairs}
    assert now == json.loads(RELEASED.read_text("utf-8"))
    assert len(set(now.values())) == len(now) == sum(map(len, loaded.values()))


@each_game
def test_the_answer_is_legal_and_at_most_half_of_the_moves(name, loaded):
    assert len(loaded[name]) >= 200
    for entry, match in loaded[name]:
        assert set(entry["best"]) < set(match.legal_moves())
        assert 0 < 2 * len(entry["best"]) <= len(match.legal_moves())


@each_game
@pytest.mark.parametrize("seed", [0, 77])
def test_the_greedy_player_finds_fewer_than_half(name, seed, loaded):
    greedy = Greedy(seed)
    found = [greedy.choose(m.view(m.to_move)) in entry["best"] for entry, m in loaded[name]]
    assert 0.1 < sum(found) / len(found) < 0.4


@each_game
def test_the_collection_is_varied(name):
    puzzles = puzzles_of(name)
    themes = Counter(puzzle.theme for puzzle in puzzles)
    levels = Counter(puzzle.difficulty for puzzle in puzzles)
    assert len(themes) >= 10 and max(themes.values()) <= len(puzzles) / 6
    assert set(levels) == set(DIFFICULTIES) and levels[1] >= 15
    assert 0.2 < sum(puzzle.ending for puzzle in puzzles) / len(puzzles) < 0.8
    assert sum(not puzzle.options for puzzle in puzzles) > 0.8 * len(puzzles)


@each_game
def test_the_chances_shown_put_the_answer_clearly_first(name):
    for puzzle in puzzles_of(name):
        (best,) = {puzzle.chances[move] for move in puzzle.best}
        others = [chance for move, chance in puzzle.chances.items() if move not in puzzle.best]
        assert best - max(others) >= (25 if puzzle.ending else 10), puzzle.id
        assert best == 100 or not puzzle.ending


def test_a_collection_is_the_callers_to_change():
    game.puzzles.collection("scarpe")[0]["best"].clear()
    assert puzzles_of("scarpe")[0].best


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2] / "docs/puzzles.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_finding_by_id():
    assert find(" C12 ") is puzzles_of("coloretto")[11]
    assert find("s1").game == "scarpe"
    assert find("s0") is find("") is None


def test_an_unknown_game_is_named():
    with pytest.raises(ValueError, match="coloretto, scarpe, not 'chess'"):
        game.puzzles.collection("chess")


def test_importing_game_leaves_the_puzzles_until_they_are_used():
    script = "import game, sys; assert 'game.puzzles' not in sys.modules; game.puzzles.collection"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])
