"""Whatever is pressed, in whatever order, nothing crashes and every control has its handler."""

import random

import pytest

import game
from game.code import to_code
from ui import routes

STEPS = 60
TEXTS = ("", "Ada", "<b>{0}</b>", "W" * 60, "שרה")
FILES = (b"", b"{", b"\x89PNG\r\n\x1a\n", game.new("scarpe", seed=1).record().encode())


def finished(name):
    match = game.new(name, 2, 1)
    while not match.is_over:
        match.play(match.legal_moves()[0])
    return f"replay={to_code(match)}&move=12"


STARTS = [
    "",
    *(f"page={page}" for page in routes.PAGES),
    *(f"game={name}&seats=human,human,beginner&series=2&seed=1" for name in game.GAMES),
    *(f"game={name}&seats=beginner,beginner&seed=1&speed=instant" for name in game.GAMES),
    *(f"learn={name}" for name in game.GAMES),
    *map(finished, game.GAMES),
]


def fumble(tab, chance):
    root = tab.all("dialog") or tab.all("#screen")
    control = chance.choice(root[0].css("[data-move], [data-select], [data-action], [data-field]"))
    facts, wait = control.attributes, chance.choice([0.01, 0.4, 4])
    if "data-field" not in facts:
        tab.click(control, wait=wait)
    elif control.tag == "select":
        tab.fill(control, chance.choice(control.css("option")).attributes["value"], wait)
    else:
        values = {"file": FILES, "range": (facts.get("min"), facts.get("max"))}
        tab.fill(control, chance.choice(values.get(facts.get("type"), TEXTS)), wait)


@pytest.mark.parametrize("number", range(len(STARTS)))
def test_pressing_at_random(fake, number):
    chance = random.Random(number)
    tab = fake.open(f"{STARTS[number]}&lang={chance.choice(['en', 'it'])}")
    for _ in range(STEPS):
        tab.bundles.unreachable = {"thinking"}  # searches are slow, and failing is a path too
        if (luck := chance.random()) < 0.05:
            tab.back(wait=1)
        elif luck < 0.08:
            tab.reload(wait=0.001)
        else:
            fumble(tab, chance)
        assert tab.phase != "error", tab.alerts
        assert not tab.all("b:lexbor-contains('{0}')")
