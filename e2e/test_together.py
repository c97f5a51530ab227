"""Separate browser profiles, real keys and real relays. tests/together has the rest."""

import json

import pytest
from playwright.sync_api import expect

from e2e.support import play_move, scores, wait_for
from e2e.support.app import press, stored
from e2e.support.guard import Guard
from e2e.support.relay import Relay, with_relays

NAME = "<i>Beatrice"
AUTOPLAY = """() => setInterval(() => {
  if (document.documentElement.dataset.phase !== "your-turn") return;
  (document.querySelector("[data-move]") ?? document.querySelector("[data-select]"))?.click();
}, 30)"""


@pytest.fixture
def relay():
    with Relay() as relay:
        yield relay


def frames_of(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: frames.append(text)))
    return frames


def test_a_match_between_two_browsers(new_page, host, site_files, guard, relay):
    down = Relay()
    guard.allow(f"WebSocket connection to '{down.url}")
    with Relay(per_minute=6) as strict:
        guard.relays += [down.url, strict.url, relay.url]
        site = host.publish(with_relays(site_files, *guard.relays))
        anna, bea = new_page(), new_page()
        sent, bea_sent = frames_of(anna), frames_of(bea)
        anna.goto(f"{site}?game=scarpe&seats=human,remote,casual,casual&seed=7654321&speed=instant")
        invitation = anna.get_attribute("[data-invite]", "data-invite")
        assert wait_for(anna, "waiting") and "7654321" not in anna.url + anna.content()

        bea.goto(invitation.replace("#", "?speed=instant#"))
        bea.get_by_label("Your name").fill(NAME)
        assert not bea_sent
        bea.keyboard.press("Enter")
        play_move(anna)
        expect(anna.locator("[data-delivery=sent]")).to_be_visible()
        assert NAME in anna.inner_text("main")
        wait_for(bea, "your-turn")
        press(anna, "Menu")
        expect(anna.locator(".tables")).to_contain_text(f"{NAME}’s turn")

        # A real signature can't be moved to another message.
        [table] = (json.loads(text) for key, text in stored(bea).items() if "together" in key)
        parcel = json.loads(table["letters"][0][0])
        is_signed = "(text) => settecoloriNostr.seal('1'.repeat(64), '1'.repeat(64)).isSigned(text)"
        assert bea.evaluate(is_signed, json.dumps(parcel))
        assert not bea.evaluate(is_signed, json.dumps(parcel | {"content": "other"}))

        bea.reload()
        play_move(bea)
        expect(anna.locator(".tables")).to_contain_text("Your turn")
        anna.click(".tables .resume")
        for page in (anna, bea):
            page.evaluate(AUTOPLAY)
        for page in (anna, bea):
            wait_for(page, "over")
        assert scores(anna) == scores(bea) != []
    traffic = "".join(sent + bea_sent)
    assert '"EVENT"' in traffic
    assert not any(word in traffic for word in ("Beatrice", "scarpe", "moves", "7654321"))


def test_the_guard_notices_a_socket_that_is_not_the_tests_own(browser, site, relay):
    guard = Guard(site)
    with browser.new_context() as context:
        guard.watch(context)
        page = context.new_page()
        page.goto(site + "licences.txt")
        with page.expect_websocket():
            page.evaluate("(address) => void new WebSocket(address)", relay.url)
    assert any("not the test's own" in problem for problem in guard.problems())


def test_friends_start_from_the_menu_by_a_link_that_a_chat_app_escaped(
    new_page, host, site_files, guard, relay
):
    guard.relays.append(relay.url)
    guard.allow("404")
    host.files["404.html"] = site_files["404.html"]  # as GitHub Pages does for a project
    anna, bea = new_page(), new_page()
    anna.goto(host.publish(with_relays(site_files, relay.url)))
    press(anna, "Play with friends")
    anna.get_by_label("Your name").fill("Anna")
    anna.keyboard.press("Enter")
    bea.goto(anna.get_attribute("[data-invite]", "data-invite").replace("#", "%23"))
    bea.get_by_label("Your name").fill("Bea")
    bea.keyboard.press("Enter")
    anna.click("[data-action=start-now]")
    play_move(anna)
    wait_for(bea, "your-turn")
    expect(bea.locator(".attendance .present")).to_have_count(2)
