"""Getting the app to a chosen screen or position without starting Python again."""

import json
from collections.abc import Callable

from playwright.sync_api import Page, Worker

import game
from e2e.support import phase, wait_for
from e2e.support.host import Host
from game.chance import Chance
from ui.model import links, save_format
from ui.model.session import Session
from ui.shell.history import Note

_PREFIX = "`settecolori:${new URL('.', location).pathname}:`"


def follow(page: Page, query: str, phase: str = "your-turn") -> None:
    """Go to a link as the Back button would."""
    page.evaluate(
        """(query) => {
          delete document.documentElement.dataset.phase;
          history.pushState(null, "", "?" + query);
          dispatchEvent(new PopStateEvent("popstate"));
        }""",
        query,
    )
    page.wait_for_selector(f"html[data-phase={phase}]", state="attached")


def session_where(link: str, wanted: Callable[[game.Match], object]) -> Session:
    """Play seeds at random until a person is to move, or the match over, and `wanted` holds."""
    for seed in range(500):
        session = Session(links.read_setup(links.parse(f"{link}&seed={seed}")))
        match, chance = session.match, Chance("position", seed)
        while not match.is_over:
            match.play(chance.choice(match.legal_moves()))
            if match.to_move in (*session.here, None) and wanted(match):
                return session
    raise AssertionError("No match reaches such a position.")


def sit_down(page: Page, session: Session, overrides: str = "speed=instant") -> None:
    """Resume a session, as if this browser had been playing it."""
    store(page, {f"match:{session.id}": save_format.write(session)})
    link = f"{session.link}&match={session.id}&{overrides}"
    follow(page, link, "over" if session.match.is_over else "your-turn")


def after(match: game.Match, move: str) -> game.Match:
    later = match.copy()
    later.play(move)
    return later


def saved_match(page: Page) -> game.Match:
    """The match that this tab would resume."""
    note = Note(*json.loads(page.evaluate("history.state")))
    return game.load(json.loads(stored(page)[f"match:{note.session}"])["records"][-1])


def stored(page: Page) -> dict[str, str]:
    entries: list[list[str]] = page.evaluate("Object.entries(localStorage)")
    return {key.split(":", 2)[2]: text for key, text in entries}


def store(page: Page, entries: dict[str, str]) -> None:
    page.evaluate(
        f"(all) => Object.entries(all).forEach(([k, v]) => localStorage.setItem({_PREFIX} + k, v))",
        entries,
    )


def press(page: Page, name: str) -> None:
    """Click the button with this name, in the dialog if one is open."""
    root = page.locator("dialog[open]")
    (root if root.count() else page).get_by_role("button", name=name, exact=True).first.click()


def announced(page: Page) -> list[str]:
    return page.locator("#announcer p").all_text_contents()


def thinkers(page: Page) -> list[Worker]:
    """The page's workers, less the one that makes a snapshot and ends."""
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")]


def open_without_python(page: Page, host: Host, link: str | None = "") -> None:
    """Python arrives at `take_over`. With None for a link, the page is reloaded."""
    host.faults[".wasm"] = "stall"
    host.resume.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    if link is None:
        page.reload(wait_until="domcontentloaded")
    else:
        page.goto(host.url + link, wait_until="domcontentloaded")


def take_over(page: Page, host: Host, reached: str = "menu") -> None:
    assert phase(page) == "loading"
    host.resume.set()
    wait_for(page, reached)
