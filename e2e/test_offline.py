"""Playing with the server gone, and moving from one version to the next."""

import pytest
from playwright.sync_api import expect

from e2e.support import phase, play_move, play_to_end, run_python, wait_for
from e2e.support.app import thinkers
from settecolori.site import assemble, sources

READY = "Ready to play offline"
UPDATE = "[data-action=update]"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing || registration.waiting;
  if (worker?.state === "installing") await new Promise((ended) => (worker.onstatechange = ended));
  return Boolean(registration.waiting);
}"""
DELETE_THE_CACHES_AND_COME_BACK = """async () => {
  for (const name of await caches.keys()) await caches.delete(name);
  dispatchEvent(new Event("visibilitychange"));
}"""
# Holds the page back, as a slow device would, so that it hears every step of the switch.
STATES_AT_EACH_RELOAD = """async (button) => {
  const { waiting } = await navigator.serviceWorker.ready;
  const states = [];
  navigation.onnavigate = (event) => {
    states.push(waiting.state);
    event.preventDefault();
  };
  button.click();
  button.click();
  while (waiting.state !== "activated") await new Promise((later) => setTimeout(later, 20));
  return states;
}"""
EDITIONS = """
    from pathlib import Path
    from ui.browser import bundles, worker

    await bundles.install("learn")
    in_worker = await worker.ask("linecache:getline", filename="thinking.txt", lineno=1)
    result = sorted({Path("app.txt").read_text(), Path("learn.txt").read_text(), in_worker.strip()})
"""


@pytest.fixture(scope="module")
def editions(site_files):
    """Two builds, whose page, worker and lazy bundle each say which they belong to."""
    bundles = sources.bundles()
    return {
        edition: assemble.site(
            {name: files | {f"{name}.txt": edition.encode()} for name, files in bundles.items()}
        )
        for edition in ("old", "new")
    }


@pytest.fixture
def page(new_page, host):
    host.extra_headers["Cache-Control"] = "no-store"  # or the browser's cache could pass the test
    return new_page(service_workers="allow")


def visit_until_ready(page, address):
    page.goto(address)
    wait_for(page, "menu")
    expect(page.get_by_text(READY)).to_be_visible(timeout=60_000)


def test_whenever_it_says_ready_everything_works_with_the_server_gone(page, host):
    visit_until_ready(page, host.url)
    host.gone = True
    page.evaluate(DELETE_THE_CACHES_AND_COME_BACK)
    expect(page.get_by_text(READY)).to_be_hidden()
    host.gone = False
    visit_until_ready(page, host.url)
    host.gone = True

    page.goto(f"{host.url}index.html?game=coloretto&seats=human,beginner,casual&speed=instant")
    assert len(play_to_end(page)) == 3

    page.goto(f"{host.url}?game=scarpe&seed=1&seats=strong,expert,human&speed=instant&lang=it")
    assert play_move(page)
    assert page.get_attribute("html", "lang") == "it"
    assert len(thinkers(page)) == 1
    install_all = "from ui.browser import bundles\nfor name in names: await bundles.install(name)"
    run_python(page, install_all, names=list(sources.bundles().keys() - {"app", "bots"}))

    assert "Pyodide" in page.evaluate("fetch('licences.txt').then((reply) => reply.text())")


def test_it_can_be_installed_and_downloads_the_runtime_once(new_page, host):
    page = new_page(preferences={}, service_workers="allow")
    visit_until_ready(page, host.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert sum(".wasm" in path for path in host.requests) == 1


def test_an_upgrade_waits_to_be_asked_and_leaves_an_open_match_its_own_version(
    page, host, editions
):
    visit_until_ready(page, host.publish(editions["old"]))
    playing = page.context.new_page()
    playing.goto(f"{host.url}?game=coloretto&seed=1&seats=human,casual&speed=instant")
    play_move(playing)
    playing.evaluate("window.neverReloaded = true")

    host.publish(editions["new"])
    host.requests.clear()
    assert page.evaluate(CHECK_FOR_UPDATE)
    assert not [path for path in host.requests if "runtime-" in path or "stdlib-" in path]
    host.gone = True

    with page.expect_navigation():
        page.click(UPDATE)
    wait_for(page, "menu")
    expect(page.get_by_text(READY)).to_be_visible()
    assert run_python(page, EDITIONS) == ["new"]
    assert run_python(playing, EDITIONS) == ["old"]
    assert play_move(playing)
    assert playing.evaluate("window.neverReloaded")

    playing.close()
    visit_until_ready(page, host.url)
    page.evaluate("setInterval(async () => (window.kept = (await caches.keys()).length), 50)")
    page.wait_for_function("window.kept === 1")
    assert phase(page) == "menu"


def test_an_upgrade_reloads_once_when_the_new_version_has_taken_over(page, host, editions):
    visit_until_ready(page, host.publish(editions["old"]))
    host.publish(editions["new"])
    page.evaluate("dispatchEvent(new Event('visibilitychange'))")  # an open tab looks by itself
    assert page.locator(UPDATE).evaluate(STATES_AT_EACH_RELOAD) == ["activated"]


def test_an_interrupted_upgrade_changes_nothing_and_is_taken_up_again(page, host, editions):
    visit_until_ready(page, host.publish(editions["old"]))
    host.publish(editions["new"])
    host.faults["learn.zip"] = "cut"
    assert not page.evaluate(CHECK_FOR_UPDATE)

    host.faults.clear()
    ahead_of_its_page = editions["old"]["sw.js"].replace(b'VERSION = "', b'VERSION = "next ')
    host.publish(editions["old"] | {"sw.js": ahead_of_its_page})
    assert not page.evaluate(CHECK_FOR_UPDATE)

    host.gone = True
    visit_until_ready(page, host.url)
    assert run_python(page, EDITIONS) == ["old"]

    host.publish(editions["new"])
    host.requests.clear()
    host.gone = False
    assert page.evaluate(CHECK_FOR_UPDATE)
    expect(page.locator(UPDATE)).to_be_visible()
    assert [path.rpartition("/")[2] for path in host.requests if ".zip" in path] == ["learn.zip"]


def test_two_copies_on_one_host_keep_to_themselves(page, host, editions):
    outer = host.publish(editions["old"], under="games/")
    inner = host.publish(editions["new"], under="games/beta/")
    for address in (outer, inner, outer):  # a second visit is when old caches are cleared
        visit_until_ready(page, address)
    host.gone = True
    for address, edition in ((inner, "new"), (outer, "old")):
        visit_until_ready(page, address)
        assert run_python(page, EDITIONS) == [edition]


def test_a_match_outlives_the_browser_and_needs_no_server_to_go_on(new_page, host):
    def table(page):
        wait_for(page, "your-turn")
        return page.locator(".log li").all_inner_texts()

    page = new_page(preferences={}, service_workers="allow")
    visit_until_ready(page, f"{host.url}?speed=instant")
    page.locator(".tile .primary").first.click()
    assert all(play_move(page) for _ in range(3))
    before = table(page)
    page.context.close()  # with a profile of its own, this ends the browser's process

    host.gone = True
    page = new_page(preferences={}, service_workers="allow")
    page.goto(f"{host.url}?speed=instant")
    page.click("[data-action=resume]")
    assert table(page) == before != []
