"""Results to put in a fake browser, and what tests of a record do with them."""

import json
from functools import cache
from pathlib import Path

from game import bot, new
from game.code import to_code
from ui.model.results import Result
from ui.model.store import written

FIXTURES = Path(__file__).parent.parent / "fixtures"
NOON = 1_790_078_400
"""Of 22 September 2026, in London."""


@cache
def _code(players):
    return to_code(new("scarpe", players=players, seed=1))


def result(number, scores=(30, 20), seats=("human", "casual"), **more):
    facts = {"assisted": False, "daily": "", "code": _code(len(seats))} | more
    return Result(f"{number:x}", "scarpe", NOON + number, [*seats], [*scores], **facts)


def keep(browser, results):
    browser.shelf.update({f"result:{r.id}": written(r.to_document()) for r in results})


def finish(tab, strong=()):
    """End its match, far quicker than by clicks. The `strong` seats play well, and others badly."""
    match = tab.session.match
    while (seat := match.to_move) is not None:
        match.play(bot("casual" if seat in strong else "chick", 1).choose(match.view(seat)))
    tab.do(lambda: tab.app.screen.occasion.keep() and tab.app.screen.occasion.restart())
    tab.do(tab.app.redraw)
    return match.scores()


def export_of(results):
    documents = [result.to_document() for result in results]
    everything = {"format": 2, "results": documents, "profiles": [], "matches": [], "shared": {}}
    return json.dumps(everything).encode()


def exported(browser):
    tab = browser.open("page=record")
    tab.press("Export")
    [(_name, text)] = tab.files.downloads
    tab.close()
    return text.encode()


def offered(browser, data):
    """A tab that has been given the file, and shows what it holds."""
    tab = browser.open("page=record")
    tab.fill("input[type=file]", data)
    return tab


def confirm(tab, **how):
    """Where the page can't even guess whose a file is, it is the player's in use."""
    for choice in tab.all("dialog select:has(option[value=''])")[:1]:
        tab.fill(choice, tab.app.context.preferences.profile.id)
    if tab.all("#confirm-import"):
        tab.click("#confirm-import", **how)
    return tab


def imported(browser, data, **how):
    return confirm(offered(browser, data), **how)


def listed(tab):
    return int(tab.text(".past-head h2").split()[0]) if tab.all(".past-head") else 0


def add_players(browser, *names):
    tab = browser.open("page=players")
    for name in names:
        if not tab.all("dialog"):
            tab.click("[data-action=add]")
        tab.fill("[data-field=name]", name)
        tab.click("#save-profile")
    tab.close()


def play_as(browser, name, link=""):
    tab = browser.open("page=players")
    tab.press(name)
    tab.visit(link)
    return tab
