"""Playing through the page's public hooks, as any program may."""

import random
from pathlib import Path

from playwright.sync_api import Frame, Page

Table = Page | Frame

MOST_CLICKS = 1000
CONTROLS = "[data-move], [data-select]"
_SETTLED = f"""() => {{
  const phase = document.documentElement.dataset.phase;
  const offered = [...document.querySelectorAll("{CONTROLS}")].some((e) => e.checkVisibility());
  return (["over", "error"].includes(phase) || (phase === "your-turn" && offered)) && phase;
}}"""


def phase(page: Table) -> str | None:
    return page.get_attribute("html", "data-phase")


def wait_for(page: Table, *phases: str) -> str:
    """Wait for one of the phases, and return it. An unwanted `error` fails at once."""
    reached: str = page.wait_for_function(
        "(phases) => phases.find((phase) => phase === document.documentElement.dataset.phase)",
        arg=[*phases, "error"],
        polling=20,
    ).json_value()
    assert reached in phases, page.inner_text("body")
    return reached


def play_move(page: Table, chance: random.Random | None = None) -> str | None:
    """Make a person's next move and return it, or None if the match is over.

    Clicks a visible `data-move` if there is one, else a `data-select`: the first, or by `chance`.
    """
    for _ in range(MOST_CLICKS):
        reached = page.wait_for_function(_SETTLED, polling=20).json_value()
        assert reached != "error", page.inner_text("body")
        if reached == "over":
            return None
        for hook in ("data-move", "data-select"):
            controls = page.locator(f"[{hook}]:visible")
            if count := controls.count():
                control = controls.nth(chance.randrange(count) if chance else 0)
                move = control.get_attribute("data-move")
                control.click()
                if move:
                    return move
                break
    raise AssertionError("No click leads to a move.")


def play_to_end(page: Table, seed: int = 0) -> list[int]:
    """Click the match to its end, at random but repeatably, and return the scores shown."""
    chance = random.Random(seed)
    for _ in range(MOST_CLICKS):
        if play_move(page, chance) is None:
            return scores(page)
    raise AssertionError("The match does not end.")


def scores(page: Table) -> list[int]:
    shown = page.eval_on_selector_all(
        "[data-seat][data-score]", "(all) => all.map((e) => [+e.dataset.seat, +e.dataset.score])"
    )
    return [score for _, score in sorted(shown)]


def download_record(page: Table) -> str:
    with (page if isinstance(page, Page) else page.page).expect_download() as download:
        page.locator('[data-action="record"]:visible').first.click()
    return Path(download.value.path()).read_text("utf-8")
