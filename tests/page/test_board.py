"""What every screen gets by holding the one board."""

import ast
from pathlib import Path

import pytest

import game
from game.code import to_code
from game.puzzles.puzzle import puzzles_of
from ui.play.turns import Turns

UI = Path(__file__).parents[2] / "ui"
SPOT = (100, 100)
ENDING = next(puzzle for puzzle in puzzles_of("scarpe") if puzzle.ending)


def replay_of(name, moves, more=""):
    match = game.new(name, 3, 4)
    for _ in range(moves):
        match.play(match.legal_moves()[-1])
    return f"replay={to_code(match)}{more}"


def test_no_screen_inherits_from_another():
    nodes = (n for path in UI.rglob("*.py") for n in ast.walk(ast.parse(path.read_text("utf-8"))))
    bases = {n.name: {*map(ast.unparse, n.bases)} for n in nodes if isinstance(n, ast.ClassDef)}
    screens = {name for name in bases if "Screen" in bases[name]}
    holders = screens & {"Table", "Replay", "Question", "Review", "Retry", "Solving"}
    assert len(holders) == 6
    assert not [name for name in bases if bases[name] & holders]


def test_a_puzzles_defence_and_a_rolling_replay_move_through_the_turns(fake, monkeypatch):
    made, make = [], Turns._make
    monkeypatch.setattr(Turns, "_make", lambda turns, move: made.append(move) or make(turns, move))
    tab = fake.open(f"puzzle={ENDING.id}")
    tab.click(f'[data-select="{ENDING.best[0].split()[1]}"]')
    tab.click(f'[data-move="{ENDING.best[0]}"]')
    attempt = tab.app.screen.attempt
    assert len(made) > 1 and made == attempt.match.moves[attempt.start :]

    made.clear()
    tab = fake.open(replay_of("coloretto", 9))
    tab.press("Play the moves", wait=2)
    tab.press("Pause")
    assert len(made) == 2
    tab.press("Play the moves")
    assert made == tab.app.screen.playback.match.moves


@pytest.mark.parametrize("table", ["human,human", "human,human&faceup=1", "human,casual"])
def test_a_tap_on_a_card_that_a_slow_phone_still_shows_picks_nothing(fake, table):
    tab = fake.open(f"game=scarpe&seed=3&seats={table}")
    while not tab.all("[data-move]"):
        tab.click("[data-select]")
    played = tab.find(".hand [aria-pressed=true]")
    tab.click(played, at=SPOT, wait=0.1)
    told = list(tab.page.announced)
    tab.click(played, at=SPOT, wait=0.1, clicks=2)
    assert tab.page.announced == told
    tab.wait()
    assert tab.moves and not tab.all(".desk.picked")


@pytest.mark.parametrize("second", [{"clicks": 2}, {}])
def test_a_double_tap_undoes_once_and_skips_once(fake, second):
    tab = fake.open("game=scarpe&seats=human,beginner&seed=1")
    for _ in range(3):
        tab.play_move()
    tab.press("Undo", at=SPOT, wait=0.2)
    tab.press("Undo", at=SPOT, **second)
    assert len(tab.moves) == 4

    tab = fake.open(replay_of("coloretto", 12, "&review=1&retry=1"))
    tab.press("Skip", at=SPOT, wait=0.2)
    tab.press("Skip", at=SPOT, **second)
    assert tab.text(".titles p").startswith("Mistake 2 of")


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_the_last_one_in_a_round_does_not_place_and_take_with_a_slow_double_tap(fake, speed):
    tab = fake.open(f"game=coloretto&seats=human,human&setup=rulebook&seed=1&speed={speed}")
    while tab.all(".starting"):
        tab.play_move()
    for move in ("draw", "place 1", "take 1", "draw"):
        tab.click(f'[data-move="{move}"]')
    tab.click("#row-3", at=SPOT, wait=0.46)
    tab.click("#row-3", at=SPOT)
    assert tab.moves[-2:] == ["draw", "place 3"]


@pytest.mark.parametrize("link", [f"puzzle={ENDING.id}", "game=scarpe", replay_of("scarpe", 3)])
def test_the_voice_stops_when_its_screen_is_left(fake, link):
    tab = fake.open(f"{link}&aloud=1")
    tab.voice.hush = tab.voice.said.clear
    tab.voice.say("and on, and on", "en")
    tab.click(".bar .tool")
    assert tab.phase == "menu" and not tab.voice.said


def test_from_memory_a_series_shows_only_the_matches_that_have_ended(fake):
    tab = fake.open("game=scarpe&seats=human,beginner&seed=1&series=2&speed=instant")
    tab.play_to_end()
    tab.press("Next match")
    earlier = sorted(map(str, tab.session.matches[0].scores()))
    while not any(tab.session.match.scores()):
        tab.play_move()
    assert sorted(tab.texts(".running-totals b")) != earlier
    tab.press("Settings")
    tab.click('[data-value="memory=True"]')
    assert sorted(tab.texts(".running-totals b")) == earlier


@pytest.mark.parametrize(("answer", "opens"), [("Cancel", False), ("Open the hands", True)])
def test_hands_are_opened_in_mid_match_only_after_asking(fake, answer, opens):
    tab = fake.open("game=scarpe&seats=human,human&seed=3")
    tab.play_move()
    tab.press("Settings")
    tab.click('[data-value="faceup=True"]')
    assert not tab.all(".open-hands")
    tab.press(answer)
    assert bool(tab.all(".open-hands")) == opens


@pytest.mark.parametrize(
    "link",
    [
        "game=coloretto",
        "game=scarpe&seats=human,human",
        f"puzzle={ENDING.id}",
        replay_of("scarpe", 3),
        replay_of("scarpe", 3, "&move=1&ask=1"),
    ],
)
def test_an_embed_has_three_icons(fake, link):
    tab = fake.open(f"{link}&embed=1")
    assert (len(tab.all(".bar .tool")), len(tab.all(".bar .full-size"))) == (3, 1)
