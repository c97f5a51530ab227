"""What only a browser shows of a result: the faces' drawings, and the count."""

from e2e.support import wait_for
from e2e.support.app import session_where, sit_down

REELS_AT = """(milliseconds) => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = milliseconds;
  }
  const reels = [...document.querySelectorAll(".reel")];
  return reels.filter((reel) => getComputedStyle(reel).visibility == "visible").length;
}"""


def test_scores_are_counted_up_unless_motion_is_reduced(page):
    page.goto("")
    wait_for(page, "menu")
    page.wait_for_selector("#art-rival-pig", state="attached")
    link = "game=coloretto&seats=human,pig"
    # Held at its start, so that a slow machine can't miss the count.
    page.add_style_tag(content=".reel { animation-play-state: paused !important }")
    sit_down(page, session_where(link, lambda match: match.is_over), "speed=normal")
    assert page.locator(".standing .rival-face use").evaluate("(use) => use.getBBox().width") > 0
    assert [page.evaluate(REELS_AT, time) for time in (100, 3000)] == [2, 0]
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(REELS_AT, 100) == 0
