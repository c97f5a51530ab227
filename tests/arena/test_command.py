import bdb
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import game
from settecolori.arena import entrants
from settecolori.cli import main

ROOT = Path(__file__).parents[2]
BOTS = """
import os, random, sys, time

print("imported")

class Plain:
    def choose(self, view):
        print("thinking")
        return random.choice(view["legal"])

class Seeded:
    def __init__(self, depth=2, *, seed):
        assert depth == 2
        self.random = random.Random(seed)
    def choose(self, view):
        return self.random.choice(view["legal"])

class Positional(Plain):
    def __init__(self, number):
        assert type(number) is int

class Tunable(Plain):
    def __init__(self, depth=2):
        assert depth == 2

def factory(seed):
    return Seeded(seed=seed)

class Needy(Plain):
    def __init__(self, depth, width): ...

class Mute: ...

class Cheat:
    def choose(self, view): return "take 9"

class Forgetful:
    def choose(self, view): ...

class Faulty:
    def choose(self, view): return view["secrets"]

class Quitter:
    def choose(self, view): sys.exit(0)

class Crasher:
    def choose(self, view): os._exit(3)

class Looper:
    def choose(self, view):
        while True:
            try: sum(range(1000))
            except Exception: pass

class Dawdler(Plain):
    def __init__(self): time.sleep(60)

class Debugged(Plain):
    def __init__(self): breakpoint()

class Sleeper:
    def choose(self, view):
        os.write(2, b"asleep\\n")
        time.sleep(60)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("class Bot(:")
    (tmp_path / "lacking.py").write_text("import not_installed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(ROOT), *sys.path])
    yield tmp_path
    entrants.maker.cache_clear()
    for name in ("mine", "mybot"):
        sys.modules.pop(name, None)


@pytest.fixture
def arena(capsys):
    def run(words):
        try:
            status = main(["arena", "--jobs", "1", "--games", "4", *words.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def untimed(text):
    return json.loads(
        text, object_hook=lambda fields: {k: v for k, v in fields.items() if "seconds" not in k}
    )


def test_results_depend_on_the_seed_but_not_on_the_jobs(arena):
    words = "scarpe mine:Plain mine:Seeded beginner --games 12 --json"
    alone, shared, other = (
        untimed(arena(f"{words} {more}")[1]) for more in ("", "--jobs 2", "--seed 50")
    )
    assert alone == shared
    assert alone["bots"] != other["bots"]
    assert (alone["players"], alone["deals"], alone["matches"]) == (3, 4, 12)


def test_the_better_bot_comes_first(arena):
    _, out, _ = arena("coloretto mine:Seeded tools.yardstick:Greedy --games 20 --json")
    greedy, aimless = json.loads(out)["bots"]
    assert greedy["name"] == "tools.yardstick:Greedy"
    assert greedy["interval"][0] > 0.5 > aimless["interval"][1]
    assert greedy["rating"]["mu"] > aimless["rating"]["mu"]


def test_options_and_players_reach_the_match(arena, folder):
    (folder / "mybot.py").write_text(
        "class Spy:\n def choose(self, view): raise ValueError(view['players'], view['options'])"
    )
    _, _, err = arena("coloretto mybot:Spy --players 5 --table hard --golden False")
    assert "(5, {'table': 'hard', 'golden': False, 'setup': 'open'})" in err


def test_a_deck_reaches_the_match(arena, folder):
    (folder / "mybot.py").write_text("class Spy:\n def choose(self, view): exit(view['deck'])")
    deck = game.scarpe.deck("arcobaleno")
    code = game.scarpe.deck_code(deck | {"characters": deck["characters"][::-1]})
    assert f"SystemExit: {code}" in arena(f"scarpe mybot:Spy --deck {code}")[2]


def test_rivals_play_by_name(arena):
    weakest, next_one, *_ = game.RIVALS
    results = json.loads(arena(f"scarpe {weakest} {next_one} --games 2 --json")[1])
    assert {bot["name"] for bot in results["bots"]} == {weakest, next_one}


def test_time_at_a_breakpoint_is_not_held_against_a_bot(arena, monkeypatch):
    class Pause(bdb.Bdb):
        def user_line(self, *where):
            time.sleep(0.5)
            self.set_continue()

        user_return = user_line

    monkeypatch.setattr(sys, "breakpointhook", lambda: Pause().set_trace(sys._getframe(1)))
    assert arena("scarpe mine:Debugged beginner --games 1 --move-limit .2")[0] == 0


@pytest.mark.parametrize(
    "bot", ["mine:Plain", "mine.py:Seeded", "mine:Positional", "mine:Tunable", "mine:factory"]
)
def test_a_bot_may_take_a_seed_or_not(arena, bot):
    status, out, _ = arena(f"scarpe {bot} beginner")
    assert status == 0
    assert re.search(rf"^{bot} +\d+\.\d% +\d+\.\d% to \d+\.\d% +\d+\.\d ± \d", out, re.MULTILINE)
    assert "thinking" not in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("scarpe expret", "'expret' is not a bot. Name a level or a rival (beginner, cas"),
        ("scarpe ../mine:Plain", "is not a bot"),
        ("scarpe absent:Bot", "There is no module absent in "),
        ("scarpe absent.inner:Bot", "There is no module absent.inner in "),
        ("scarpe typo:Bot", "SyntaxError"),
        ("scarpe lacking:Bot", "No module named 'not_installed'"),
        ("scarpe mine:Absent", "There is no class Absent in <module 'mine'"),
        ("scarpe mine:Mute", "mine:Mute needs a method choose"),
        ("scarpe mine:Needy", "may ask for a seed, and for nothing else"),
        ("coloretto mine:Cheat", "'take 9' is not legal now; the legal moves are: start lightblue"),
        ("coloretto mine:Forgetful", "mine:Forgetful broke the rules in seat 0, on move 1"),
        ("scarpe mine:Faulty --seed 7", "(see it again with --seed 7 --games 1 --jobs 1)"),
        ("scarpe mine:Faulty --jobs 2", 'return view["secrets"]'),
        ("scarpe mine:Quitter", "SystemExit: 0"),
        ("scarpe mine:Crasher --jobs 2", "A process died in mid-match"),
        ("scarpe mine:Looper --move-limit .1", "mine:Looper took over 0.1 seconds in seat 0, on"),
        ("scarpe mine:Sleeper --move-limit .1 --jobs 2", "time.sleep(60)"),
        ("scarpe mine:Dawdler --move-limit .1", "over 0.1 seconds in its constructor"),
        ("scarpe casual --move-limit nan", "--move-limit: must be seconds"),
        ("scarpe casual --deck nonsense", "deck"),
        ("coloretto casual --deck arcobaleno", "coloretto has no option 'deck'"),
        ("scarpe casual --players 5", "players must be 2 to 4 in scarpe, not 5."),
        ("scarpe casual --players 0", "players must be 2 to 4 in scarpe, not 0."),
        ("scarpe casual --table hard", "scarpe has no option 'table'"),
        ("scarpe casual --seed " + "9" * 40, "seed must be a whole number of at most 40 digits"),
        ("scarpe casual --games 0", "--games: must be a number from 1"),
        ("scarpe casual --jobs many", "--jobs: must be a number from 1"),
        ("chess casual", "invalid choice: 'chess'"),
    ],
)
def test_a_fault_is_named(arena, words, message):
    status, out, err = arena(words)
    assert status in (1, 2)
    assert message in err
    assert out == ""
    assert str(ROOT / "settecolori") not in err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), 130),
        (lambda pid: os.kill(pid, signal.SIGTERM), -signal.SIGTERM),
    ],
    ids=["ctrl-c", "terminated"],
)
def test_stopping_it_leaves_no_traceback_and_no_process(stop, status):
    with subprocess.Popen(
        [sys.executable, "-m", "settecolori", "arena", "scarpe", "mine:Sleeper", "--jobs", "2"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert any("asleep" in line for line in command.stderr)
        stop(command.pid)
        _, rest = command.communicate(timeout=30)  # the pipe stays open while any worker lives
    assert command.returncode == status
    assert "Traceback" not in rest


def test_the_manuals_bot_plays(folder, capsys):
    page = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    (folder / "mybot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    command = re.search(r"\$ settecolori (.*mybot.*)", page)[1]
    assert main([*shlex.split(command), "--jobs", "1", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert {bot["name"] for bot in results["bots"]} == {"mybot:Hoarder", "beginner"}
    assert [key for key in (*results, *results["bots"][0]) if f"`{key}`" not in page] == []
