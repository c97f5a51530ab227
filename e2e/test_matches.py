"""Whole matches, clicked through and checked against CPython's replay of their records."""

import re

import pytest
from playwright.sync_api import expect

import game
from e2e.support import download_record, play_to_end, scores, wait_for
from e2e.support.app import press, saved_match


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("coloretto", 4, {}),
        ("scarpe", 4, {"capture": "one", "hand": "short", "leftovers": "last"}),
    ],
)
def test_a_match_from_link_to_result_to_play_again(page, name, players, options):
    query = "".join(f"&{option}={value}" for option, value in options.items())
    page.goto(f"index.html?game={name}&players={players}&seed=7&speed=instant{query}")
    shown = play_to_end(page)
    match = game.load(download_record(page))
    assert match.is_over
    assert shown == match.scores()
    dealt = game.new(name, players, 7, **options)
    assert (match.deal, match.options) == (dealt.deal, dealt.options)
    expect(page.locator("[data-move]")).to_have_count(0)
    press(page, "Play again")
    wait_for(page, "your-turn")
    assert saved_match(page).deal != match.deal
    page.go_back()
    wait_for(page, "over")
    assert scores(page) == shown


def test_one_tap_starts_a_match_and_the_set_up_is_remembered(page):
    page.goto("?speed=instant")
    wait_for(page, "menu")
    press(page, "Play: Coloretto")
    wait_for(page, "your-turn")
    assert re.search(r"game=coloretto&seats=human,\w+,\w+&seed=\d+", page.url)
    press(page, "Menu")

    press(page, "Set up: From Shoes to Hat")
    press(page, "4")
    for seat, who in enumerate(["Gina the frog", "Person"]):
        page.click(f"#kind-{seat}")
        press(page, who)
    page.get_by_label("Name for seat 2").press_sequentially("<i>Anna</i> B")
    press(page, "Series")
    press(page, "Six cards")
    press(page, "Play")
    wait_for(page, "your-turn")
    assert re.search(r"seats=frog,human,\w+,\w+&hand=short&.*series=4", page.url)
    expect(page.get_by_role("list", name="Players")).to_contain_text("<i>Anna</i> B")
    expect(page.locator("#hand button")).to_have_count(6)
    press(page, "Menu")
    expect(page.locator(".tile-scarpe")).to_contain_text("<i>Anna</i> B")
