"""What only a browser shows of sharing: files, the clipboard, pictures and posters."""

import json
import re
from html import unescape

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.support import download_record, play_move, wait_for
from e2e.support.app import press, saved_match, session_where
from ui.kit.palette import SCARPE
from ui.model.recording import Recording


def open_file(page, data):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_a_position_goes_out_by_clipboard_as_a_picture_and_on_a_poster(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    match = session_where("game=scarpe&players=3", lambda match: match.is_over).match
    match.names = ["<i>Zoë", "Bo", "Cy"]
    page.goto(f"?{Recording(match).link().upper()}&move=21&fbclid=x&speed=instant")
    wait_for(page, "over")
    press(page, "Share")
    press(page, "Copy: This position")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("&move=21")

    with page.expect_download() as download:
        press(page, "Picture")
    picture = Image.open(download.value.path())
    colours = {
        "#{:02x}{:02x}{:02x}".format(*rgba) for _, rgba in picture.convert("RGB").getcolors(1 << 24)
    }
    assert picture.format == "PNG"
    assert colours >= {swatch.fill for swatch in SCARPE.values()}  # so the cards are on it

    assert download.value.path().stat().st_size < 150_000 and picture.width > 800

    press(page, "Embed")
    press(page, "Step through")
    snippet = page.get_by_role("textbox", name="HTML").input_value()
    reader, fetched, view = new_page(), [], match.rewound(21).view(0)
    reader.on("request", lambda request: fetched.append(request.url))
    reader.goto(unescape(re.match(r'<iframe src="([^"]+)"', snippet)[1]))
    hand = reader.locator(".position-line", has_text="Cards of <i>Zoë").locator(".position-card")
    expect(hand).to_have_count(len(view["hand"]))
    faces = hand.evaluate_all("cards => cards.map(c => +c.style.getPropertyValue('--face'))")
    assert sorted(faces) == view["hand"]
    assert not [url for url in fetched if url.endswith((".wasm", ".zip"))]
    expect(reader.locator("[data-action=play]")).to_be_in_viewport()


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
