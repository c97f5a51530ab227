"""Solving puzzles, through the real controllers."""

import json
import re
from datetime import date, timedelta

import pytest

import game
from game.puzzles.puzzle import find, puzzles_of
from ui.features.puzzles import progress
from ui.features.puzzles.progress import CLEAN, HELPED, MISSED, Result
from ui.games.registry import page_of

each_game = pytest.mark.parametrize("name", game.GAMES)


def first(name, wanted):
    return next(puzzle for puzzle in puzzles_of(name) if wanted(puzzle))


def a_wrong_move(puzzle):
    return next(move for move in puzzle.chances if move not in puzzle.best)


def make(tab, move, **how):
    if move.startswith("play"):
        tab.click(f'[data-select="{move.split()[1]}"]')
    tab.click(f'[data-move="{move}"]', **how)


def solve(tab):
    while tab.phase != "over":
        make(tab, tab.app.screen.attempt.best_move())


def outcomes(tab):
    return {key: result.outcome for key, result in progress.results_of(tab.app.context).items()}


def showing(tab):
    return find(re.search(r"puzzle=(\w+)", tab.link)[1])


@each_game
def test_a_wrong_move_is_refused_and_the_right_one_explained(fake, name):
    puzzle = first(name, lambda p: not p.ending)
    tab, wrong = fake.open(f"puzzle={puzzle.id.upper()}"), a_wrong_move(puzzle)
    assert "%" not in tab.text(".board")
    make(tab, wrong)
    assert f"about {puzzle.chances[wrong]}%" in tab.text("#puzzle")
    assert (tab.phase, outcomes(tab)) == ("your-turn", {puzzle.id: MISSED})
    make(tab, puzzle.best[0])
    assert (tab.phase, outcomes(tab)) == ("over", {puzzle.id: HELPED})
    assert f"✓ {puzzle.chances[puzzle.best[0]]}%" in tab.texts(".mark")
    assert tab.focused.attributes["id"] == "next"
    assert list(fake.shelf.keys()) == [f"puzzle:{puzzle.id}"]


@each_game
@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_an_ending_is_played_out_against_the_defence(fake, name, speed):
    puzzle = first(name, lambda p: p.ending and p.difficulty >= 3)
    tab = fake.open(f"puzzle={puzzle.id}&speed={speed}")
    solve(tab)
    attempt = tab.app.screen.attempt
    assert attempt.match.is_over and attempt.match.winners() == [attempt.solver]
    assert "You won by" in tab.text("#puzzle")
    assert outcomes(tab) == {puzzle.id: CLEAN}
    tab.press("Puzzles")
    assert f"1 of {len(puzzles_of(name))} solved" in tab.texts(".puzzle-set .note")
    tab.press("Menu")
    assert not tab.all("[data-action=resume]")


def test_a_later_move_that_lets_the_win_slip_is_refused(fake):
    for puzzle in (p for p in puzzles_of("scarpe") if p.ending):
        tab = fake.open(f"puzzle={puzzle.id}&speed=instant")
        make(tab, puzzle.best[0])
        attempt = tab.app.screen.attempt
        if wrong := [m for m in attempt.match.legal_moves() if not attempt.is_right(m)]:
            break
    before = attempt.match.moves
    make(tab, wrong[0])
    assert "lets the win slip" in tab.text("#puzzle")
    assert attempt.match.moves == before


def test_a_second_tap_while_the_rival_replies_does_nothing(fake):
    puzzle = first("scarpe", lambda p: p.ending)
    tab = fake.open(f"puzzle={puzzle.id}")
    make(tab, puzzle.best[0], wait=0)
    assert tab.phase == "thinking" and not tab.all("[data-move], [data-select]")


@pytest.mark.parametrize("language", ["en", "it"])
@each_game
def test_every_theme_has_its_words(fake, name, language):
    by_theme = {
        puzzle.theme: puzzle for puzzle in sorted(puzzles_of(name), key=lambda p: -p.ending)
    }
    assert by_theme.keys() == page_of(name).puzzle_words().THEMES.keys()
    tab = fake.open(f"lang={language}&speed=instant")
    for puzzle in by_theme.values():
        tab.do(lambda link=f"puzzle={puzzle.id}": tab.app.go(link))
        solve(tab)
        assert len(tab.text("#puzzle p")) > 50 and "{" not in tab.text("#puzzle")


def test_hints_give_the_theme_and_then_the_move(fake):
    puzzle = first("coloretto", lambda p: p.theme == "spoil" and not p.ending)
    tab = fake.open(f"puzzle={puzzle.id}")
    tab.press("Hint")
    assert "Spoil a row" in tab.text("#puzzle") and not tab.all(".marked")
    tab.press("Hint")
    assert tab.find(".marked").attributes["data-move"] in puzzle.best
    tab.reload()
    solve(tab)
    assert outcomes(tab) == {puzzle.id: HELPED}


@pytest.mark.parametrize("players", [2, 3])
def test_scarpe_shows_the_cards_still_out_but_not_who_has_which(fake, players):
    puzzle = first("scarpe", lambda p: p.players == players)
    tab, match = fake.open(f"puzzle={puzzle.id}&count=1"), puzzle.match()
    held = [c for seat in range(players) if seat != match.to_move for c in match.view(seat)["hand"]]
    shown = [int(card.attributes["id"].removeprefix("out-")) for card in tab.all(".still-out li")]
    assert sorted(shown) == sorted(held)
    assert shown == sorted(shown, key=lambda card: sorted(match.deck.items[card]))


@each_game
def test_puzzles_follow_how_the_player_is_doing(fake, name):
    tab = fake.open("page=puzzles&speed=instant")
    tab.press(f"Next puzzle: {page_of(name).title}")
    seen = []
    for turn in range(11):
        seen.append(showing(tab))
        if turn >= 7:
            make(tab, a_wrong_move(seen[-1]))
        solve(tab)
        tab.press("Next puzzle")
    assert [puzzle.difficulty for puzzle in seen] == [1, 1, 1, 2, 2, 3, 3, 3, 3, 2, 1]
    assert len({puzzle.id for puzzle in seen}) == len(seen)


def test_when_none_is_new_a_missed_one_comes_back():
    puzzles = puzzles_of("scarpe")
    results = {puzzle.id: Result(CLEAN, 0) for puzzle in puzzles} | {"s9": Result(MISSED, 1)}
    assert progress.next_puzzle("scarpe", results).id == "s9"
    assert progress.next_puzzle("scarpe", results, after=find("s9")).id != "s9"


@each_game
def test_the_daily_puzzle_does_not_repeat_for_months(name):
    assert (
        len({progress.daily(name, date(2024, 10, 4) + timedelta(day)).id for day in range(120)})
        == 120
    )


def test_the_daily_puzzle_is_ticked_off_in_another_tab_too(fake):
    other, tab = fake.open("page=puzzles"), fake.open("page=puzzles&speed=instant")
    tab.press("Today’s puzzle: Coloretto")
    assert "Today’s puzzle" in tab.text(".titles")
    solve(tab)
    assert "Today’s: solved" in other.text()


def test_what_format_1_stored_opens_and_damage_is_kept_aside(fake):
    fake.shelf.put("puzzle:c1", '{"format": 1, "outcome": "clean", "at": 1800000000.5}')
    fake.shelf.put("puzzle:c9999", '{"format": 1, "outcome": "clean", "at": 1800000001}')
    fake.shelf.put("puzzle:c2", json.dumps({"format": 1, "outcome": "clean", "at": "noon"}))
    tab = fake.open("page=puzzles")
    assert tab.text(".puzzle-set .note").startswith("1 of ")
    assert "kept aside" in tab.text()


def test_an_unknown_puzzle_is_named(fake):
    tab = fake.open("puzzle=c9999")
    assert tab.phase == "error" and "no puzzle 'c9999'" in tab.alerts[0]


def test_an_embedded_puzzle_leads_to_its_full_size_page(fake):
    tab = fake.open("puzzle=s1&embed=1", framed=True)
    assert tab.find(".full-size").attributes["href"] == f"{fake.site}?puzzle=s1"
    solve(tab)
