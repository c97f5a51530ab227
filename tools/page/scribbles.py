"""A deck with a drawing of every subject, each as intricate as one may be."""

import json
import random
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import Page

from e2e.support import wait_for
from e2e.support.app import press
from ui.games.scarpe.felt import LONGEST, PENS, SIZE, SUBJECTS

STEP = 6


def scribbled_deck(page: Page, address: str) -> str:
    """Stores it in the page's browser, and returns the start of a link that plays with it."""
    page.goto(address + "?page=decks&deck=conta")
    press(page, "Draw the pictures with felt pens")
    page.locator("felt-pad canvas").click()
    page.wait_for_function("document.querySelector('#art-shoes [paint-order]')")
    page.keyboard.press("Escape")
    page.click("[data-action=play-deck]")
    wait_for(page, "your-turn")
    key = next(key for key in page.evaluate("Object.keys(localStorage)") if ":deck:" in key)
    deck = json.loads(page.evaluate("(key) => localStorage[key]", key))
    deck["drawings"] = {subject: _scribble(random.Random(subject)) for subject in SUBJECTS}
    page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(deck)])
    link = parse_qsl(urlsplit(page.url).query)
    return "?" + urlencode([pair for pair in link if pair[0] in ("game", "deck", "own")])


def _scribble(chance: random.Random) -> str:
    def outline(pen: int) -> str:
        path = f"{pen}:M{chance.randrange(SIZE)} {chance.randrange(SIZE)}l"
        while len(path) < LONGEST // len(PENS) - 10:
            path += f"{chance.randint(-STEP, STEP)} {chance.randint(-STEP, STEP)} "
        return path + "z"

    return ";".join(map(outline, range(len(PENS))))
