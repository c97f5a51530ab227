"""Hints and the review, from the click to the worker and back."""

from playwright.sync_api import expect

import game
from e2e.support import scores, wait_for
from e2e.support.app import announced, follow, press, saved_match, session_where, sit_down
from e2e.support.looks import PHONE, inspect
from game import coach
from game.code import to_code
from ui.board.cast import cast_of
from ui.play.reasons import hint_text


def open_menu(page):
    page.goto("?speed=instant")
    wait_for(page, "menu")


def wait_for_report(page):
    page.wait_for_selector(".report")


def test_a_hint_marks_the_masters_move_and_says_why_in_either_language(page):
    open_menu(page)
    for name in game.GAMES:
        session = session_where(f"game={name}", lambda match: len(match.decisions) > 12)
        view = session.match.view(0)
        expected = coach.hint(view)
        sit_down(page, session)
        press(page, "Hint")
        words = hint_text(view, cast_of(session.seats), **expected)
        expect(page.locator(".advice p")).to_have_text(words)
        assert announced(page)[-1] == words
        page.locator(".marked").click()
        if name == "scarpe":
            page.locator("[data-move]").click()
        assert saved_match(page).moves[len(view["history"])] == expected["move"]

    sit_down(page, session, "speed=instant&lang=it")
    press(page, "Consiglio")
    expect(page.locator(".advice p")).to_contain_text("la carta da")


def test_a_finished_match_is_reviewed_and_played_on_from_its_worst_moment(page):
    open_menu(page)
    session = session_where("game=coloretto&seats=casual,human,casual", lambda m: m.is_over)
    match = session.match
    sit_down(page, session)
    press(page, "Review")
    page.wait_for_selector("progress:not([value='0'])")
    page.go_back()
    expect(page.locator(".verdict")).to_be_visible()
    assert scores(page) == match.scores()

    press(page, "Review")
    wait_for_report(page)
    expect(page.locator(".graph polyline")).to_have_count(3)
    expect(page.locator(".accounts li")).to_have_count(3)

    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 10)
    assert abs(int(slider.input_value()) - len(match.history) / 2) <= 1
    slider.press("End")
    final = [f"{(seat in match.winners()) / len(match.winners()):.0%}" for seat in range(3)]
    expect(page.locator(".legend b")).to_have_text(final)

    worst = page.locator("#lesson-1")
    position = int(worst.get_attribute("data-value"))
    worst.press("Enter")
    expect(page.locator("#lesson")).to_be_focused()
    expect(slider).to_have_value(str(position))
    mistake = coach.step(match.rewound(position).view(1), match.moves[position])["mistake"]
    expect(page.locator(".option.better")).to_contain_text(f"{mistake['chance_better']:.0%}")
    assert sorted(page.locator(".board .mark").all_inner_texts()) == ["Better", "Played"]

    press(page, "Play on from here")
    wait_for(page, "your-turn")
    assert saved_match(page).moves == match.moves[:position]


def test_an_unfinished_record_is_reviewed_on_a_phone_in_italian(new_page):
    page = new_page(viewport=PHONE, locale="it-IT", reduced_motion="reduce")
    open_menu(page)
    match = session_where("game=scarpe&players=4&capture=one", lambda m: len(m.moves) > 7).match
    match.names = ["<b>Anna</b>", "W" * 20, "", ""]
    follow(page, f"replay={to_code(match)}&speed=instant", "over")
    press(page, "Analisi")
    wait_for_report(page)
    expect(page.locator(".legend")).to_contain_text("<b>Anna</b>")
    expect(page.locator(".board")).to_be_hidden()
    inspect(page)

    page.locator("#lesson-1").click()
    expect(page.locator(".report")).to_be_hidden()
    expect(page.locator(".option.better")).to_have_attribute("aria-pressed", "true")
    page.locator(".option.played").click()
    expect(page.locator(".hand [aria-pressed=true]")).to_contain_text("Giocata")
    expect(page.locator(".hand [aria-pressed=true]")).to_be_in_viewport()
    inspect(page)

    press(page, "Torna all’analisi")
    expect(page.locator(".report")).to_be_visible()
    press(page, "Indietro")
    expect(page.locator(".titles p")).not_to_have_text("Analisi")
