"""Inside someone else's page: 127.0.0.1 is the blog, and localhost the game's site."""

from html import escape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.support import download_record, phase, play_move, play_to_end, run_python, wait_for

PLAY = "[data-action=play]"
EVERY_LEVEL = "game=coloretto&seed=1&seats=beginner,casual,strong,expert,human&speed=instant"
THIRD_PARTY_COOKIES_BLOCKED = {"profile": {"cookie_controls_mode": 1}}
STORAGE_IS_BLOCKED = "() => { try { return !localStorage; } catch { return true; } }"


@pytest.fixture
def embed(host, guard):
    def embed(page, query, attributes=""):
        blog = host.address.replace("localhost", "127.0.0.1")
        guard.sites.append(blog)
        host.files["index.html"] = (
            '<!doctype html><link rel="icon" href="data:,"><input autofocus>'
            '<div style="height: 500px"></div>'
            f'<iframe src="{escape(f"{host.url}?{query}")}" width=640 height=600 {attributes}>'
            '</iframe><div style="height: 2000px"></div>'
        ).encode()
        page.goto(blog)
        return page.frames[1]

    return embed


def reader_is_undisturbed(page):
    return page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]


def test_the_poster_downloads_nothing_more_and_takes_neither_focus_nor_scroll(
    new_page, host, embed
):
    page = new_page(service_workers="allow")
    frame = embed(page, "game=coloretto&seed=1&seats=casual,human&speed=instant&embed=1")
    expect(frame.get_by_role("heading")).to_have_text("Coloretto")
    page.wait_for_load_state("networkidle")
    assert phase(frame) == "poster"
    assert frame.locator("img").evaluate("(picture) => picture.naturalWidth > 0")
    fetched = [path.partition("?")[0].rpartition("/")[2] for path in host.requests]
    assert set(fetched) == {"", "poster-coloretto.svg"}
    assert reader_is_undisturbed(page)

    # The reader presses Play, and goes back to the post while it loads.
    frame.locator(PLAY).dispatch_event("click")
    wait_for(frame, "your-turn")
    assert reader_is_undisturbed(page)


def test_a_link_that_a_blog_has_mangled_still_waits_behind_its_poster(page):
    for link in (
        "game=coloretto&amp;amp;embed=1",
        "game=coloretto&embed=1?utm_source=x",
        "game=coloretto&%20EMBED=1.",
        "seed=7&#038;game=coloretto&#x26;embed=1#comments",
        "game=coloretto&amp;#038;embed=1”.",
        "embed=1&game=coloretto»",
    ):
        page.goto(f"?{link}")
        assert phase(page) == "poster"
        expect(page.get_by_role("heading")).to_have_text("Coloretto")


def test_the_poster_is_accessible_and_fits_a_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 400}, locale="it", color_scheme="dark")
    page.goto("?game=scarpe&embed=1")
    expect(page.get_by_role("heading")).to_have_text("Dalle scarpe al cappello")
    expect(page.locator(PLAY)).to_have_text("Gioca")
    expect(page.locator(PLAY)).to_be_in_viewport(ratio=1)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(
    ("preferences", "attributes"),
    [(THIRD_PARTY_COOKIES_BLOCKED, ""), (None, 'sandbox="allow-scripts"')],
    ids=["storage blocked", "sandboxed"],
)
def test_every_level_plays_in_a_hostile_frame(new_page, embed, preferences, attributes):
    page = new_page(preferences=preferences, service_workers="allow")
    frame = embed(page, f"{EVERY_LEVEL}&embed=1", attributes)
    assert frame.evaluate(STORAGE_IS_BLOCKED)
    frame.click(PLAY)
    assert play_move(frame)
    assert play_move(frame)
    expect(frame.get_by_text("matches won’t be saved")).to_have_count(1)
    assert not run_python(frame, "from ui.browser import worker; result = worker._on_the_page")


def test_the_dialogs_sandbox_allows_a_whole_match_its_record_and_full_size(page, embed):
    flags = "scripts same-origin popups popups-to-escape-sandbox downloads".split()  # noqa: SIM905
    sandbox = " ".join(f"allow-{flag}" for flag in flags)
    query = "game=coloretto&seed=1&seats=human,casual&speed=instant&embed=1"
    frame = embed(page, query, f'sandbox="{sandbox}"')
    frame.click(PLAY)
    assert len(play_to_end(frame)) == 2
    assert '"coloretto"' in download_record(frame)
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="full size").click()
    assert "game=coloretto" in opened.value.url
    assert "embed" not in opened.value.url
    wait_for(opened.value, "over")  # else the host would close under its downloads


def test_a_part_that_is_spoilt_or_replaced_on_the_site_costs_no_match(
    page, host, embed, guard, site_files
):
    guard.allow("learn.zip")
    query = "game=coloretto&seats=human,casual&speed=instant&embed=1"
    frame = embed(page, query, 'sandbox="allow-scripts"')
    frame.click(PLAY)
    assert all(play_move(frame) for _ in range(3))
    wait_for(frame, "your-turn")
    table = frame.inner_text(".board")

    [coach] = (path for path in site_files if path.endswith("advice.zip"))
    host.publish(site_files | {coach: b"<h1>Log in to our Wi-Fi</h1>"})
    frame.click("#tool-hint")
    expect(frame.get_by_role("alert").last).to_contain_text("Check the connection")
    host.publish(site_files)
    frame.click("#tool-hint")
    frame.click("#tool-dismiss-advice")

    version, app = frame.evaluate("[settecolori.site.version, settecolori.site.app]")
    new_app = app.replace("app", "new")
    renamed = {path.replace(app, new_app): data for path, data in site_files.items()}
    for path in ("index.html", f"{new_app}pyscript.toml"):
        text = renamed[path].decode().replace(app, new_app).replace(version, "new")
        renamed[path] = text.encode()
    host.publish(renamed)
    frame.click("#tool-rules")
    expect(frame.get_by_role("alert").last).to_contain_text("A new version of the game is out")
    frame.click("[data-action=reload]")
    frame.click(PLAY)
    wait_for(frame, "your-turn")
    assert frame.inner_text(".board") == table
    frame.click("#tool-rules")
    expect(frame.locator("dialog")).to_be_visible()


def test_a_sandbox_without_the_header_says_what_is_missing(page, host, embed, guard):
    guard.allow("CORS|ERR_FAILED|Failed to fetch|ERR_CONNECTION_REFUSED")
    host.extra_headers["Access-Control-Allow-Origin"] = "https://another.example"
    frame = embed(page, "embed=1", 'sandbox="allow-scripts"')
    frame.click(PLAY)
    expect(frame.get_by_role("alert")).to_contain_text("Access-Control-Allow-Origin: *")
