"""Whole matches, clicked through and checked against CPython's replay of their records."""

import re

import pytest
from playwright.sync_api import expect

import game
from e2e.support import download_record, play_move, play_to_end, scores, wait_for
from e2e.support.app import after, follow, press, saved_match, session_where, sit_down


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("coloretto", 4, {}),
        ("coloretto", 2, {"setup": "rulebook", "table": "hard", "golden": False}),
        ("scarpe", 3, {}),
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
    assert re.search(r"game=coloretto&seats=human,casual,casual&seed=\d+", page.url)
    press(page, "Menu")

    press(page, "Set up: From Shoes to Hat")
    press(page, "4")
    page.get_by_label("Who plays in seat 1").select_option("beginner")
    page.get_by_label("Who plays in seat 2").select_option("human")
    page.get_by_label("Name for seat 2").press_sequentially("<i>Anna</i> B")
    press(page, "Series")
    press(page, "Only one")
    expect(page.locator("dialog")).to_contain_text("Strongly favours the second seat")
    press(page, "All it matches")
    press(page, "Six cards")
    press(page, "Play")
    wait_for(page, "your-turn")
    assert "seats=beginner,human,casual,casual&hand=short&series=4" in page.url
    expect(page.get_by_role("rowheader", name="<i>Anna</i> B")).to_be_visible()
    expect(page.locator("#hand button")).to_have_count(6)
    press(page, "Menu")
    expect(page.locator(".tile-scarpe")).to_contain_text("<i>Anna</i> B")


def test_a_series_rotates_keeps_score_and_survives_a_reload(page):
    page.goto("")
    wait_for(page, "menu")
    session = session_where("game=scarpe&players=4&series=2", lambda match: match.is_over)
    sit_down(page, session)
    first = scores(page)
    press(page, "Next match")
    play_move(page)
    page.reload()
    second = play_to_end(page)
    assert game.load(download_record(page)).names == ["Casual 1", "Casual 2", "Casual 3", ""]
    mine = page.get_by_role("region", name="Score sheet").get_by_role("row", name="You")
    assert mine.locator("td").all_inner_texts() == [
        str(n) for n in (first[0], second[3], first[0] + second[3])
    ]
    expect(page.locator(".verdict")).to_contain_text("series")


def test_between_people_a_hand_is_in_the_page_only_for_its_owner(page):
    page.goto("?game=scarpe&seats=human,human&name1=Ada&name2=Bo&seed=3&speed=instant")
    match = game.new("scarpe", 2, 3)
    for name in ("Ada", "Bo", "Ada"):
        wait_for(page, "your-turn")
        expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible()
        assert page.locator("#screen .hand .card, [data-move]").count() == 0
        page.locator("[data-select]").click()
        cards = page.eval_on_selector_all("#hand button", "(all) => all.map((c) => +c.id.slice(5))")
        assert sorted(cards) == match.view(match.to_move)["hand"]
        match = after(match, play_move(page))


def test_a_link_without_a_seed_gets_one_and_computers_alone_play_to_the_end(page):
    page.goto("?GAME=Scarpe%20&seats=casual,+beginner&speed=instant&utm_source=x")
    wait_for(page, "over")
    seed = int(re.search(r"seed=(\d+)", page.url)[1])
    assert game.load(download_record(page)).deal == game.new("scarpe", 2, seed).deal

    for query, cause in [
        ("game=<b>chess", "game must be one of coloretto, scarpe, not '<b>chess'"),
        ("game=scarpe&players=9&lang=it", "players va da 2 a 4"),
        ("replay=abcdef", "cut short"),
        ("game=scarpe&speed=warp", "speed must be one of"),
    ]:
        follow(page, query, "error")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    press(page, "Go to the menu")
    wait_for(page, "menu")
