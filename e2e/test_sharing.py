"""Records as files and links, and the Embed dialog."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect

import game
from e2e.support import download_record, play_move, play_to_end, scores, wait_for
from e2e.support.app import follow, press, saved_match, session_where, sit_down


def open_file(page, data):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def query_of(url):
    return url.partition("?")[2]


def test_a_shared_link_replays_move_by_move_and_the_same_deal_is_the_same(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("")
    wait_for(page, "menu")
    session = session_where("game=coloretto&table=hard", lambda match: match.is_over)
    match = session.match
    sit_down(page, session)
    press(page, "Share")
    press(page, "Copy: Replay this match, move by move")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    replay = page.evaluate("navigator.clipboard.readText()")
    same_deal = page.get_by_role("textbox", name="Play this same deal").input_value()
    assert len(replay) < 400

    friend = new_page()
    friend.goto(f"?{query_of(replay).upper()}&fbclid=x&speed=instant")
    wait_for(friend, "over")
    assert scores(friend) == match.scores()
    assert game.load(download_record(friend)).moves == match.moves
    for _ in range(6):
        press(friend, "Next move")
    press(friend, "Previous move")
    expect(friend.locator(".log li")).to_have_count(5)
    press(friend, "Play on from here")
    wait_for(friend, "your-turn")
    assert saved_match(friend).moves == match.moves[:5]
    assert play_move(friend)

    follow(page, query_of(replay) + "&speed=instant", "over")
    press(page, "Play the moves")
    expect(page.locator(".log li").nth(3)).to_be_visible()
    press(page, "Last move")
    expect(page.locator(".prompt")).to_contain_text(re.compile("won|shared"))

    stranger = new_page()
    stranger.goto(same_deal)
    wait_for(stranger, "your-turn")
    fresh = saved_match(stranger)
    assert (fresh.deal, fresh.options, fresh.moves) == (match.deal, match.options, [])


def test_a_record_opens_after_an_editor_and_a_bad_one_says_why(page):
    page.goto("")
    wait_for(page, "menu")
    match = session_where("game=scarpe&players=2", lambda match: match.is_over).match
    match.names = ["<img src=x>Zoë", "Bo"]
    edited = json.dumps(json.loads(match.record()), indent=4, sort_keys=True, ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        open_file(page, edited.replace("\n", "\r\n").encode(encoding))
        wait_for(page, "over")
        assert download_record(page).strip() == match.record()
        expect(page.locator(".final-scores")).to_contain_text("<img src=x>Zoë")
        press(page, "Menu")
    for data, cause in [
        (edited[:200].encode(), "not valid JSON"),
        (b" " * 5_000_000, "the limit is 256 kB"),
        (b"[" * 200_000, "nest too deeply"),
        (match.record().replace('"moves": ["', '"moves": ["x').encode(), "Move 1"),
    ]:
        open_file(page, data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        press(page, "Close")


def test_the_same_deal_is_the_records_own_whatever_its_seed_says(page):
    page.goto("?speed=instant")
    wait_for(page, "menu")
    match = session_where("game=scarpe&players=2", lambda match: match.is_over).match
    match.seed += 1
    open_file(page, match.record().encode())
    for button in ("Last move", "Previous move", "Play on from here"):
        press(page, button)
    play_to_end(page)
    press(page, "Share")
    expect(page.get_by_role("textbox")).to_have_count(1)  # no link could deal these cards
    press(page, "Close")
    press(page, "Same deal")
    assert (saved_match(page).deal, saved_match(page).moves) == (match.deal, [])


def test_the_embed_dialog_gives_a_frame_for_the_chosen_set_up(page, site):
    page.goto("")
    wait_for(page, "menu")
    press(page, "Set up: Coloretto")
    press(page, "Hard")
    press(page, "Embed")
    snippet = page.get_by_role("textbox", name="HTML")
    source = unescape(re.match(r'<iframe src="([^"]+)"', snippet.input_value())[1])
    assert source == f"{site}?game=coloretto&seats=human,casual,casual&table=hard&embed=1"
    press(page, "The same for all")
    expect(snippet).to_have_value(re.compile(r"seed=\d+"))
    assert page.locator("iframe").count() == 0


@pytest.mark.parametrize("link", ["game=coloretto&players=2", "learn=coloretto"])
def test_an_embedded_match_outlives_its_blogs_reload_and_goes_on_at_full_size(new_page, link):
    frame, source = new_page(), f"?{link}&embed=1&speed=instant"
    frame.goto(source)
    frame.click("[data-action=play]")
    assert [play_move(frame), play_move(frame)][1] == "draw"
    before = saved_match(frame).record()
    frame.goto(source)
    frame.click("[data-action=play]")
    wait_for(frame, "your-turn")
    assert saved_match(frame).record() == before

    elsewhere = new_page()
    elsewhere.goto(frame.get_by_role("link", name="Open full size").get_attribute("href"))
    wait_for(elsewhere, "your-turn")
    assert saved_match(elsewhere).record() == before
