"""The puzzles' own download, and an ending defended by the browser's Python."""

import gzip

from playwright.sync_api import expect

from e2e.support import wait_for
from e2e.support.app import follow
from game.puzzles.attempt import Attempt
from game.puzzles.puzzle import puzzles_of


def test_puzzles_are_a_small_download_of_their_own_that_works_offline(new_page, host, site_files):
    (bundle,) = (data for path, data in site_files.items() if path.endswith("/puzzles.zip"))
    assert len(gzip.compress(bundle)) < 150_000

    host.extra_headers["Cache-Control"] = "no-store"
    page, fetched = new_page(service_workers="allow"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{host.url}?speed=instant")
    wait_for(page, "menu")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert not [url for url in fetched if url.endswith("puzzles.zip")]
    host.gone = True

    attempt = Attempt(next(p for p in puzzles_of("scarpe") if p.ending and p.difficulty == 5))
    follow(page, f"puzzle={attempt.puzzle.id}&speed=instant")
    while not attempt.is_solved:
        move = attempt.best_move()
        if not attempt.awaits_defence:
            page.click(f'[data-select="{move.split()[1]}"]')
            page.click(f'[data-move="{move}"]')
        attempt.match.play(move)
    expect(page.locator("#puzzle")).to_contain_text("You won by")
