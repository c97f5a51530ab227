"""The real editor, and the walls round a bot. The only other server is the test's own."""

from playwright.sync_api import expect

from e2e.support.app import stored
from e2e.support.host import Host
from e2e.support.looks import inspect
from tests.page.test_bots import BOT, in_the_arena
from ui.features.bots.solutions import RANDOM

IMPORTS = "import collections, dataclasses, game, itertools, math, random, statistics\n"
TRIES_THE_WALLS = """
import js
js.eval('''self.got = []; self.tries = {
  fetch: () => fetch("ELSEWHERE", {mode: "no-cors"}),
  site: () => fetch("OURS"),
  script: () => import("ELSEWHERE"),
  request() { const r = new XMLHttpRequest(); r.open("GET", "ELSEWHERE", false); r.send(); },
  socket: () => new Promise((onopen, onerror) =>
    Object.assign(new WebSocket("ELSEWHERE".replace("http", "ws")), {onopen, onerror})),
  font: () => new FontFace("f", "url(ELSEWHERE)").load(),
  storage: () => localStorage.length,
  database: () => indexedDB.open("any"),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
}; self.ended = 0;
for (const [name, deed] of Object.entries(tries))
  Promise.resolve().then(deed).then(() => got.push(name), () => {}).then(() => ended++);''')

class Prowler:
    def choose(self, view):
        if js.ended == 10:
            raise ValueError(f"got through: {list(js.got)}")
        return view["legal"][0]
"""


def run(page, source):
    file = {"name": "a.py", "mimeType": "text/plain", "buffer": source.encode()}
    page.set_input_files("input[type=file]", file)
    expect(page.locator("code-editor textarea")).to_have_value(source.lstrip())
    page.click("[data-action=run-bot]")


def test_a_bot_is_typed_stopped_when_it_runs_away_and_plays_as_in_the_arena(page):
    page.goto("?page=bots")
    page.click(".cm-content")
    page.keyboard.press("Control+End")
    page.keyboard.type("# mine")
    page.wait_for_url(lambda url: "bot=" in url)
    assert any("# mine" in text for text in stored(page).values())
    for line, said in (
        ("while True: pass", "thought for too long"),
        ("return [bytes(10**7) + b'x' for _ in range(999)]", "used too much memory"),
    ):
        run(page, BOT.format(line))
        expect(page.locator(".bot-fault")).to_contain_text(f"Line 3: Your bot {said}")
        expect(page.locator(".cm-line.faulty")).to_contain_text(line)
    run(page, IMPORTS + RANDOM)
    share = float(page.get_attribute("[data-win-share]", "data-win-share"))
    assert share == round(in_the_arena(RANDOM, "coloretto", "chick"), 4)
    inspect(page)


def test_a_bot_reaches_neither_storage_nor_any_server(page, host, guard):
    guard.allow("Content Security Policy|not the test's own")
    with Host({}) as elsewhere:
        guard.sites.append(elsewhere.address)
        page.goto(host.url + "?page=bots")
        source = TRIES_THE_WALLS.replace("ELSEWHERE", elsewhere.url)
        run(page, source.replace("OURS", host.url + "wall"))
        expect(page.locator(".bot-fault code")).to_have_text("ValueError: got through: []")
        assert not elsewhere.requests and not any("wall" in path for path in host.requests)


def test_bots_join_the_offline_copy_only_once_they_are_used(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(host.url)
    page.wait_for_selector(".offline")
    assert not any("bots" in path for path in host.requests)
    page.get_by_role("button", name="Write a Python bot").click()
    page.wait_for_selector(".cm-content")
    page.evaluate("""async () => {
      const { active } = await navigator.serviceWorker.ready, channel = new MessageChannel();
      active.postMessage("fill", [channel.port2]);
      await new Promise((filled) => (channel.port1.onmessage = filled));
    }""")
    host.gone = True
    page.reload()
    page.click("[data-action=run-bot]")
    page.wait_for_selector("[data-win-share]")
