"""The arena as a Python call, its contract, and the package's own names."""

import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import game
import settecolori
from game.tournament import Tournament, seeded
from settecolori import arena
from settecolori.cli import main
from tools.yardstick import Greedy

ROOT = Path(__file__).parents[2]
BOT = "class Bot:\n def choose(self, view): return view['legal'][0]\n"


class Aimless:
    def choose(self, view):
        return random.choice(view["legal"])


def shares(results):
    return {bot["name"]: (bot["win_share"], bot["mean_score"]) for bot in results["bots"]}


def test_the_call_gives_what_the_command_prints_and_leaves_random_alone(capsys):
    before = random.getstate()
    called = arena.run("scarpe", ["greedy", "casual"], games=np.int64(4), hand="short")
    assert random.getstate() == before
    main(["arena", "scarpe", "greedy", "casual", "--games=4", "--hand=short", "--jobs=1", "--json"])
    assert shares(called) == shares(json.loads(capsys.readouterr().out))


def test_the_contract_alone_plays_the_matches_that_the_arena_saves(tmp_path):
    arena.run("coloretto", [Aimless, Greedy], games=4, seed=3, save=tmp_path / "new")
    tournament = Tournament.of("coloretto", ["Aimless", "Greedy"], games=4, seed=3)
    paths = sorted((tmp_path / "new").iterdir())
    assert [path.stem for path in paths] == [f"coloretto-{s}-{n}" for s in (3, 4) for n in (1, 2)]
    for number, path in enumerate(paths):
        match, seats = tournament.begin(number)
        bots = [seeded(globals()[name])(seed) for name, seed in seats]
        while not match.is_over:
            match.play(bots[match.to_move].choose(match.view(match.to_move)))
        saved = game.load(path.read_bytes())
        assert (saved.moves, saved.names) == (match.moves, [name for name, _ in seats])


@pytest.mark.parametrize(
    ("bots", "more", "error", "message"),
    [
        ([], {}, ValueError, "It takes a bot"),
        (["casual"], {"games": 0}, ValueError, "1 or more games"),
        (["casual"], {"table": "hard"}, ValueError, "has no option 'table'"),
        ([lambda: Aimless(), lambda: Greedy()], {}, ValueError, "need different names"),
        ([Aimless()], {}, arena.BotError, "Give the class itself"),
    ],
)
def test_a_wrong_call_is_named(bots, more, error, message):
    with pytest.raises(error, match=message):
        arena.run("scarpe", bots, **more)


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("coloretto", {"tools.yardstick:Greedy": 45.83, "beginner": 33.0}),
        ("scarpe", {"tools.yardstick:Greedy": 20.83, "beginner": 18.42}),
    ],
)
def test_the_yardstick_and_the_seating_are_as_released(name, scores):
    results = arena.run(name, ["tools.yardstick:Greedy", "beginner"], players=3, games=6)
    assert {bot: round(mean, 2) for bot, (_, mean) in shares(results).items()} == scores


def test_the_package_has_the_engines_names():
    assert settecolori.__all__ == game.__all__
    assert all(getattr(settecolori, name) is getattr(game, name) for name in game.__all__)


def test_files_in_the_working_folder_replace_nothing_of_the_commands(tmp_path):
    (tmp_path / "game.py").write_text(BOT)
    for name in ("ui", "tqdm", "openskill"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "mybot.py").write_text(f"from game.coloretto import score\n{BOT}")
    words = "-m settecolori arena coloretto mybot:Bot game:Bot --games 2 --jobs 2 --save kept"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, *words.split()], cwd=tmp_path, env=environment, check=True)
    assert len(list((tmp_path / "kept").iterdir())) == 2


def test_the_manuals_call_runs(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert "Hoarder" in capsys.readouterr().out
