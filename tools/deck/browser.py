"""The workshop's buttons in Chromium, from the click to the answer. Random decks are slowest."""

import time
from collections.abc import Iterator

from e2e.support.app import follow, press
from game.chance import Chance
from game.scarpe import deck_code
from tools.deck.faces import random_deck
from tools.deck.markdown import heading, row
from tools.page import chromium

SETTLING_MS = 15_000
"""For the worker, which starts with the editor, long before anyone has drawn a card."""


def lines() -> Iterator[str]:
    unfair = deck_code(random_deck(Chance("random deck")))
    trials = [
        ("a random deck", f"deck={unfair}", "Is it fair?", ".deck-verdict"),
        ("a random deck", "", "Make it fairer", ".deck-trial"),
        ("arcobaleno", "deck=arcobaleno", "Is it fair?", ".deck-verdict"),
        ("blank cards", "draft=blank", "Finish it for me", "#deck-next"),
    ]
    yield from heading("button", "on", "seconds", "processor seconds")
    with chromium.at_the_menu() as (browser, page):
        follow(page, "page=decks&draft=blank", "menu")
        page.wait_for_timeout(SETTLING_MS)
        for deck, link, button, answer in trials:
            if link:
                follow(page, f"page=decks&speed=instant&{link}", "menu")
            began, used = time.perf_counter(), chromium.cpu_seconds(browser)
            press(page, button)
            page.wait_for_selector(answer)
            seconds = time.perf_counter() - began, chromium.cpu_seconds(browser) - used
            yield row(button, deck, *(f"{figure:.1f}" for figure in seconds))
