"""How soon a move shows on another device, and how much a match sends to a relay."""

import argparse
import statistics
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from e2e.support import Host, scores, wait_for
from e2e.support.browsers import launch_chromium
from e2e.support.relay import Relay
from settecolori.site import assemble
from settecolori.site.publication import Publication, checked_relay
from tools.page.chromium import cpu_seconds
from ui.shell.copying import is_on_this_device

MATCHES = (
    "game=scarpe&seats=human,remote",
    "game=coloretto&seats=human,remote",
    "game=coloretto&seats=human,remote,remote,remote,remote",
)
PLAYER = """() => {
  const made = () => 1 + +document.querySelector("ol.log li")?.id.split("-").pop() || 0;
  const any = (hook) => {
    const all = [...document.querySelectorAll(hook)].filter((e) => e.checkVisibility());
    return all[made() % all.length];
  };
  Object.assign(window, { tapped: {}, shown: {} });
  new MutationObserver(() => {
    const move = made();
    requestAnimationFrame(() => (shown[move] ??= Date.now()));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  (function play() {
    if (document.documentElement.dataset.phase === "your-turn") {
      const control = any("[data-move]") ?? any("[data-select]");
      const [before, time] = [made(), Date.now()];
      control?.click();
      if (made() > before) tapped[made()] = time;
    }
    setTimeout(play, 400);
  })();
}"""


@contextmanager
def devices(browser: Browser, count: int, sent: list[int]) -> Iterator[list[Page]]:
    with ExitStack() as stack:
        pages = [
            stack.enter_context(browser.new_page(service_workers="block")) for _ in range(count)
        ]
        for page in pages:
            page.set_default_timeout(400_000)
            page.on("websocket", lambda ws: ws.on("framesent", lambda data: sent.append(len(data))))
        yield pages


def sit_down(pages: list[Page], address: str) -> None:
    host, *guests = pages
    host.goto(address)
    invitation = host.locator("[data-invite]").get_attribute("data-invite") or ""
    for guest in guests:
        guest.goto(invitation.replace("#", "?speed=instant#"))
        guest.click("[data-action=join]")
    for page in pages:
        page.wait_for_selector("main.table")


def play(pages: list[Page]) -> list[int]:
    """For each move and each other device, the milliseconds from the tap to the next frame."""
    for page in pages:
        page.evaluate(PLAYER)
    for page in pages:
        wait_for(page, "over")
        assert scores(page) == scores(pages[0])
    taps, sights = ([page.evaluate(name) for page in pages] for name in ("tapped", "shown"))
    return [
        shown[move] - time
        for mover, tapped in enumerate(taps)
        for other, shown in enumerate(sights)
        for move, time in tapped.items()
        if other != mover and move in shown
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--relay", type=checked_relay, help="one of your own, on this machine")
    parser.add_argument("--match", action="append", help="a link's parameters")
    given = parser.parse_args()
    if given.relay and not is_on_this_device(given.relay):
        parser.error("the relay must be on this machine")

    with ExitStack() as stack:
        relay = given.relay or stack.enter_context(Relay()).url
        site = stack.enter_context(Host(assemble.site(publication=Publication(relays=(relay,)))))
        browser = stack.enter_context(launch_chromium(stack.enter_context(sync_playwright())))
        print("| match | median, ms | 90th percentile, ms | CPU a move, ms | sent, kB |")
        print("|---|--:|--:|--:|--:|")
        for match in given.match or MATCHES:
            sent: list[int] = []
            with devices(browser, 1 + match.count("remote"), sent) as pages:
                sit_down(pages, f"{site.url}?{match}&seed=1&speed=instant")
                before = cpu_seconds(browser)
                delays = play(pages)
                moves = len(delays) / (len(pages) - 1)
                cpu = (cpu_seconds(browser) - before) * 1000 / moves
            slow = statistics.quantiles(delays, n=10)[-1]
            figures = statistics.median(delays), slow, cpu, sum(sent) / 1000
            print(f"| `{match}` |", *(f"{figure:.0f} |" for figure in figures))


if __name__ == "__main__":
    main()
