"""The sample post in the docs: what it downloads, and that its positions answer."""

import gzip
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from e2e.support import wait_for
from e2e.support.app import follow, press
from e2e.support.looks import inspect

POST = (Path(__file__).parents[1] / "docs" / "sample-post.html").read_text("utf-8")


def test_three_positions_answer_in_150_kb_and_python_waits_for_play_on(
    new_page, host, guard, site_files
):
    blog = host.address.replace("localhost", "127.0.0.1")
    guard.sites.append(blog)
    post = POST.replace("https://example.org/sette-colori/", host.url).replace(
        " allow-same-origin", ""
    )
    host.files["index.html"] = post.replace(' loading="lazy"', "").encode()
    page, fetched = new_page(viewport={"width": 344, "height": 700}), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(blog)
    *questions, playable = page.frames[1:]
    for frame in questions:
        frame.locator("[data-move]").last.press("Enter")
        expect(frame.get_by_role("status")).to_contain_text(
            "%" if frame != questions[-1] else "wins"
        )
        assert frame.locator(".value.best").count() and frame.locator("[data-move]").count() > 2
        assert frame.evaluate(
            "(m => m.scrollHeight <= m.clientHeight)(document.querySelector('main'))"
        )
    expect(playable.locator("[data-action=play]")).to_be_visible()
    paths = [
        urlsplit(url.removeprefix(host.url)).path for url in fetched if url.startswith(host.url)
    ]
    weight = sum(len(gzip.compress(site_files[path or "index.html"])) for path in paths)
    print("gzipped bytes:", weight, paths)
    assert weight < 150_000

    questions[0].click("[data-action=play]")
    wait_for(questions[0], "your-turn")
    expect(questions[0].locator('[data-move="take 1"]')).to_be_visible()


def test_a_question_that_was_cut_short_says_so(page):
    page.goto("ask.html?q=eNrlWF1")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")


def test_the_editor_and_the_pad_suit_everyone_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("?page=position&held=rrg-bj&rows=y-2&theme=dark")
    page.click("#add-red")
    inspect(page)
    follow(page, "page=pad&theme=light", "menu")
    press(page, "Start")
    inspect(page)
    page.click(".primary")
    page.click("#add-joker")
    inspect(page)
