"""Before Python runs: the first paint, the progress, and every way of failing to start."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.support import phase, play_move, run_python, wait_for
from e2e.support.app import thinkers
from e2e.support.host import SUB_PATH, read_site
from settecolori.site.sources import GLUE, PAGE

GAME_BUNDLE = re.compile(r"/(coloretto|scarpe)\.zip")
IPAD = """Object.defineProperties(navigator, {
  platform: { value: "MacIntel" },
  maxTouchPoints: { value: 5 },
})"""
# Pyodide's mark for an error, and CPython's trampoline. Each is JavaScript if not wasm-gc.
WASM_GC_IN_USE = """({ _module: wasm }) => {
  const word = (address) => wasm.HEAP32[address / 4];
  const trampoline = word(wasm.__PyRuntime + word(wasm.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET));
  return [typeof wasm.error !== "symbol", trampoline !== 0];
}"""


def alert(page):
    wait_for(page, "error")
    return page.get_by_role("alert")


def test_paints_at_once_counts_real_bytes_and_outlives_a_stall(page, host, site_files):
    host.faults[".wasm"] = "stall"
    page.clock.install()
    page.goto(host.url, wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sette Colori")

    sizes = page.evaluate("settecolori.site.downloads")
    sizes |= {path: len(data) for path, data in site_files.items() if GAME_BUNDLE.search(path)}
    assert sizes == {path: len(site_files[path]) for path in sizes}
    arrived = sum(size // 2 for path, size in sizes.items() if path.endswith(".wasm"))
    percent = 100 * arrived // sum(sizes.values())  # the rest waits its turn
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(percent))
    assert phase(page) == "loading"

    def stalled():
        page.clock.fast_forward(21_000)
        return phase(page) == "error"

    assert stalled() or stalled()  # the last bytes may have been on their way
    expect(alert(page)).to_contain_text("The download has stopped")
    host.resume.set()
    expect(page.locator("#loader")).to_have_count(0, timeout=60_000)
    assert phase(page) == "menu"
    assert len(host.requests) == len(set(host.requests))


def test_the_library_has_the_line_to_itself_before_the_game(page, host):
    host.faults["stdlib"] = "stall"
    page.goto(host.url, wait_until="commit")
    page.wait_for_function("document.querySelector('[role=progressbar]')?.ariaValueNow > 90")
    assert not [path for path in host.requests if path.endswith("app.zip")]
    host.resume.set()
    expect(page.locator("#loader")).to_have_count(0, timeout=60_000)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        *((".wasm", "cut"), ("stdlib", "drop"), ("app.zip", "cut"), ("scarpe.zip", "cut")),
        *(("core-", "drop"), ("idiomorph", "drop")),
    ],
)
def test_a_failed_download_is_explained(page, host, guard, part, fault):
    guard.allow(".")
    host.faults[part] = fault
    page.goto(host.url)
    expect(alert(page)).to_contain_text("could not be downloaded.Check your connection")


def test_trying_again_gets_past_cached_bad_replies_even_on_a_host_with_few_media_types(
    page, host, guard, site_files
):
    guard.allow(".")
    host.unknown_suffixes = (".wasm", ".mjs")
    spoilt = (".wasm", "app.zip", "python.js", "idiomorph.js")
    login = {path: b"<h1>Log in to our Wi-Fi</h1>" for path in site_files if path.endswith(spoilt)}
    page.goto(host.publish(site_files | login))
    expect(alert(page)).to_contain_text("could not be downloaded")

    host.publish(site_files)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_for(page, "menu")


def test_a_hosts_faults_are_not_blamed_on_the_connection(page, host, guard, site_files):
    guard.allow(".")
    host.unknown_suffixes = (".js",)
    page.goto(host.url)
    expect(alert(page)).to_contain_text(re.compile("wrong type.*text/javascript"))

    # A new version is published while the poster waits.
    page.goto(host.publish(site_files, under="other/") + "?embed=1")
    host.publish({}, under="other/")
    page.click("[data-action=play]")
    expect(alert(page)).to_contain_text("a new version may just have been published")


def test_opened_as_a_file_built_or_not(page, guard, site_files, tmp_path):
    guard.sites.append("file:")
    for name in ("index.html", "icon.svg", "manifest.webmanifest"):
        (tmp_path / name).write_bytes(site_files[name])
    for folder in (tmp_path, PAGE):
        page.goto((folder / "index.html").as_uri())
        expect(alert(page)).to_contain_text(re.compile("file on disk.*python3 run.py"))


def test_an_unbuilt_checkout(page, host):
    checkout = {f"ui/glue/{path}": data for path, data in read_site(GLUE).items()}
    page.goto(host.publish(checkout | {"index.html": (PAGE / "index.html").read_bytes()}))
    expect(alert(page)).to_contain_text(re.compile("not been built.*settecolori build"))


def test_without_webassembly_in_the_readers_language_and_theme(new_page):
    page = new_page(locale="it-CH")
    page.add_init_script("delete window.WebAssembly")
    page.goto("")
    expect(alert(page)).to_contain_text("non può eseguire il WebAssembly")

    stored = [f"settecolori:/{SUB_PATH}:settings", json.dumps({"language": "en", "theme": "dark"})]
    page.evaluate("(stored) => localStorage.setItem(...stored)", stored)
    page.reload()
    expect(alert(page)).to_contain_text("can't run the game's WebAssembly")
    expect(page.locator("#loader")).to_have_css("background-color", "rgb(23, 25, 31)")

    page.goto("?LANG=%20IT")
    expect(alert(page)).to_contain_text("non può eseguire")


@pytest.mark.parametrize(
    "lack", ["delete String.prototype.isWellFormed", "CSS.supports = (test) => !/has/.test(test)"]
)
def test_an_old_browser_is_told_which_would_do_and_downloads_nothing(page, host, lack):
    page.add_init_script(lack)
    page.goto(host.url)
    expect(alert(page)).to_contain_text(re.compile("too old.*Safari or iOS 16.4"))
    assert not [path for path in host.requests if "runtime" in path]


def test_an_ipad_runs_without_wasm_gc_on_the_page_and_in_the_worker(page):
    page.add_init_script(IPAD)
    page.goto("?game=coloretto&seed=1&seats=strong,human&speed=instant")
    assert play_move(page)
    assert play_move(page)
    [worker] = thinkers(page)
    for python in (page.evaluate_handle("settecolori.python"), worker.evaluate_handle("python")):
        assert python.evaluate(WASM_GC_IN_USE) == [False, False]


def test_where_a_policy_forbids_webassembly(page, host, guard):
    guard.allow("WebAssembly")
    host.extra_headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline'"
    page.goto(host.url)
    expect(alert(page)).to_contain_text("WebAssembly")


def test_the_tab_survives_chromiums_heap_profiler(page):
    page.goto("?game=coloretto&seed=1&seats=human,strong&speed=instant&embed=1")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 20_000})
    page.click("[data-action=play]")
    assert all(play_move(page) for _ in range(5))
    assert page.evaluate_handle("settecolori.python").evaluate(WASM_GC_IN_USE) == [True, True]


def test_a_crash_shows_its_cause_as_text_and_a_way_out(page, guard):
    guard.allow("Oops")
    page.goto("?game=coloretto&seed=1&seats=human,human")
    wait_for(page, "your-turn")
    run_python(page, "from ui.browser import shell; shell.crash('<b>Oops</b>')")
    expect(alert(page)).to_contain_text("Something went wrong")
    expect(page.locator("#loader pre")).to_have_text("<b>Oops</b>")
    expect(page.locator("#app")).to_be_hidden()
    expect(page.get_by_role("link", name="Go to the menu")).to_have_attribute(
        "href", f"/{SUB_PATH}"
    )
