"""Keyboards, screen readers, both languages, and screens from a small phone to a wide desktop."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.support import play_move, wait_for
from e2e.support.app import announced, follow, press, saved_match, session_where, sit_down
from e2e.support.looks import CRAMPED, LAPTOP, PHONE, inspect
from game.code import to_code
from ui.board.cast import cast_of
from ui.board.scene import Scene
from ui.games.registry import page_of
from ui.model.settings import Settings

PLACES = """() => [...document.querySelectorAll(".board, .board .card, .board button")].map((e) => {
  const { x, y, width, height } = e.getBoundingClientRect();
  return [x, y + scrollY, width, height].map(Math.round);
})"""


def inspect_dialog(page, opener):
    press(page, opener)
    expect(page.locator("dialog")).to_be_visible()
    inspect(page)


@pytest.fixture
def italian(new_page):
    """Its words are the longer, so what fits in Italian fits in English."""
    page = new_page(locale="it-CH", reduced_motion="reduce")
    page.goto("")
    wait_for(page, "menu")
    return page


def test_the_menu_and_its_dialogs(italian):
    sit_down(italian, session_where("game=coloretto&name1=" + "W" * 20, bool))
    follow(italian, "", "menu")
    inspect(italian)
    for openers in (["Prepara: Coloretto", "Incorpora"], ["Impostazioni"], ["Regole: Coloretto"]):
        for opener in openers:
            inspect_dialog(italian, opener)
        italian.keyboard.press("Escape")
    follow(italian, "game=none", "error")
    inspect(italian)


def test_coloretto_at_its_fullest(italian):
    follow(italian, "learn=coloretto&speed=instant")
    expect(italian.locator(".advice")).to_be_visible()
    inspect(italian)
    link = "game=coloretto&players=5&series=2&name1=" + "W" * 20
    sit_down(
        italian, session_where(link, lambda m: m.last_round and any(r.taken_by for r in m.rows))
    )
    press(italian, "Consiglio")
    expect(italian.locator(".rows .mark")).to_be_visible()
    inspect(italian)
    press(italian, "Chiudi")
    inspect_dialog(italian, "Tabella dei punti e carte non ancora uscite")
    sit_down(italian, session_where(link, lambda match: match.is_over))
    inspect(italian)
    inspect_dialog(italian, "Condividi")
    follow(italian, "page=record", "menu")
    inspect(italian)


def test_scarpe_at_its_fullest(italian):
    sit_down(italian, session_where("game=scarpe&players=4", lambda match: match.table))
    press(italian, "Consiglio")
    italian.click(".hand .marked")
    inspect(italian)
    follow(italian, "game=scarpe&seats=human,human&seed=1&speed=instant")
    inspect(italian)
    italian.click("[data-select]")
    italian.locator("[data-select]").first.click()
    inspect(italian)
    session = session_where(
        "game=scarpe&players=4&capture=one",
        lambda match: match.legal_moves() and len(match.table) > 6,
    )
    sit_down(italian, session)
    inspect(italian)
    italian.click("#character-0")
    inspect(italian)
    follow(italian, f"replay={to_code(session.match)}", "over")
    press(italian, "Ultima mossa")
    inspect(italian)
    inspect_dialog(italian, "Mosse")


def test_a_hint_never_moves_the_board(italian):
    def places():
        for size in (PHONE, LAPTOP, *(size for size, _ in CRAMPED)):
            italian.set_viewport_size(size)
            yield italian.evaluate(PLACES)

    for name in ("coloretto", "scarpe"):
        sit_down(italian, session_where(f"game={name}&players=4", lambda m: len(m.history) > 8))
        before = list(places())
        italian.keyboard.press("h")
        expect(italian.locator(".marked")).to_be_visible()
        assert list(places()) == before


def test_the_cards_and_the_state_of_play_survive_a_browsers_own_colours(new_page):
    def colours(selector):
        picture = Image.open(io.BytesIO(page.locator(selector).first.screenshot()))
        return {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}

    def style(selector, name):
        read = "(e, name) => getComputedStyle(e)[name]"
        return page.locator(selector).first.evaluate(read, name)

    page = new_page(reduced_motion="reduce", viewport=PHONE, color_scheme="dark")
    page.goto("?game=coloretto&seats=human,human&seed=1&speed=instant")
    press(page, "Settings")
    press(page, "Light")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    as_drawn = colours(".board")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert colours(".board") == as_drawn
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})

    page.emulate_media(forced_colors="active")
    assert (255, 226, 87) in colours("#start-yellow")
    assert play_move(page)
    assert play_move(page)
    assert len(colours(".slot")) > 1
    assert style(".player.to-move", "outline") != style(".player:not(.to-move)", "outline")
    press(page, "Settings")
    chosen, other = (f".segments [aria-pressed={state}]" for state in ("true", "false"))
    assert style(chosen, "color") != style(other, "color")


@pytest.mark.parametrize("name", ["coloretto", "scarpe"])
def test_a_whole_match_by_keyboard_with_every_move_announced_in_order(page, name):
    page.goto(f"?game={name}&players=4&seed=2&speed=instant")
    wait_for(page, "your-turn")
    page.evaluate(
        """() => {
          window.heard = [];
          new MutationObserver((changes) =>
            changes.forEach((c) => c.addedNodes.forEach((line) => heard.push(line.textContent))),
          ).observe(document.getElementById("announcer"), { childList: true });
        }"""
    )
    on_a_choice = (
        "document.activeElement.matches('[data-move], [data-select], [aria-pressed=true]')"
    )
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate(on_a_choice):
            break
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    while wait_for(page, "your-turn", "over") != "over":
        assert page.evaluate(on_a_choice)
        page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.closest('#screen') !== null")

    match = saved_match(page)
    cast = cast_of(session_where(f"game={name}&players=4", bool).seats)
    scene = Scene(match.view(0), cast, Settings(), 0)
    expected = [page_of(name).sentence(scene, event) for event in match.history]
    assert [line for line in page.evaluate("heard") if line in expected] == expected


def test_shortcuts_and_a_change_of_language_in_mid_match(page):
    page.goto("?game=coloretto&seats=human,human&seed=1&speed=instant&lang=en")
    play_move(page)
    play_move(page)
    page.keyboard.press("d")
    page.keyboard.press("2")
    moves = saved_match(page).moves
    assert moves[2:] == ["draw", "place 2"]
    press(page, "Settings")
    press(page, "Italiano")
    page.keyboard.press("Escape")
    expect(page.locator("#tool-settings")).to_be_focused()
    expect(page.locator(".last-move")).to_contain_text("Giocatore 1 ha messo")
    page.reload()
    wait_for(page, "your-turn")
    expect(page.locator(".prompt")).to_have_text("Giocatore 2: pesca o prendi una fila")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    assert saved_match(page).moves == moves
    assert announced(page) == ["Giocatore 2: pesca o prendi una fila"]
