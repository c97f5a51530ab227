"""The guided match, the daily deal and your record, each fetched only when it is asked for."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import game
from e2e.support import play_move, play_to_end, scores, wait_for
from e2e.support.app import press, saved_match, session_where, store, stored
from ui.features.daily import deal
from ui.features.record import archive
from ui.model.results import Result


@pytest.mark.parametrize("title", ["Coloretto", "From Shoes to Hat"])
def test_the_guided_match_teaches_as_it_goes_with_the_rules_at_hand(page, title):
    bundles = []
    page.on(
        "request",
        lambda request: bundles.extend(
            re.findall(r"(learn|daily|stats|coach|printing|thinking)\.zip", request.url)
        ),
    )
    page.goto("?speed=instant")
    wait_for(page, "menu")
    assert bundles == []
    press(page, f"Learn: {title}")
    tips = set()
    while wait_for(page, "your-turn", "over") != "over" and len(tips) < 3:
        tips.update(page.locator(".advice p").all_inner_texts())
        play_move(page)
    assert len(tips) == 3
    press(page, "Rules")
    expect(page.locator("dialog").get_by_role("img").first).to_be_visible()
    assert bundles == ["learn"]


def test_the_daily_deal_is_the_same_for_all_and_stands_beside_the_expert(page):
    page.goto("?daily=scarpe&date=2027-01-31&speed=instant")
    shown = play_to_end(page)
    session = deal.session_for("scarpe", "2027-01-31")
    match, [seat] = session.match, session.people
    assert saved_match(page).deal == match.deal
    while (mover := match.to_move) is not None:
        bot = game.bot("expert" if mover == seat else deal.RIVAL, session.bot_seed(mover))
        match.play(bot.choose(match.view(mover)))
    press(page, "Share your result")
    lines = page.get_by_role("textbox").input_value().splitlines()
    assert f"Me {shown[seat]} " in lines[1]
    assert lines[2].endswith(f"Expert {match.scores()[seat]}")
    assert lines[3].endswith("?daily=scarpe&date=2027-01-31")
    press(page, "Close")
    press(page, "Menu")
    press(page, "Daily deal: Coloretto")
    wait_for(page, "your-turn")
    assert page.evaluate("new Date().toLocaleDateString('sv')") in page.url
    expect(page.locator('[data-move^="start"]')).to_have_count(0)


def test_a_long_record_pages_reopens_exports_and_merges(page):
    session = session_where("game=scarpe&players=2", lambda match: match.is_over)
    sample = Result.of(session, session.match)
    results = [sample._replace(id=f"{n:x}", finished=n, assisted=n % 2 == 1) for n in range(2000)]
    page.goto("?embed=1")  # the poster, which leaves storage alone
    store(page, {f"result:{r.id}": json.dumps(r.to_document()) for r in results[:1900]})
    page.goto("?page=record")
    expect(page.get_by_role("heading", name="1900 past matches")).to_be_visible()
    expect(page.locator(".past li").first).to_contain_text("Assisted")

    file = {
        "name": "r.json",
        "mimeType": "application/json",
        "buffer": archive.write(results[1850:]).encode("utf-16"),
    }
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".imported")).to_have_text("Added: 100. Already here: 50.")
    assert len(stored(page)) == 2000
    with page.expect_download() as download:
        press(page, "Export")
    assert archive.read(Path(download.value.path()).read_bytes()) == results[::-1]
    press(page, "Older")
    page.locator(".past button").first.click()
    wait_for(page, "over")
    assert scores(page) == sample.scores
