"""All that each release stored or exported opens whole, with the same record and ratings.

Each sample was written by the commit that names it. Its `records` are what 146c1a8, the first
release with ratings, showed each player.
"""

import json

import pytest

from tests.fake import Shelf
from tests.page.keeping import FIXTURES, exported, imported, listed, play_as
from ui.model import kinds


@pytest.fixture(params=["46c6cff", "146c1a8"])
def release(request):
    return json.loads((FIXTURES / f"release-{request.param}.json").read_bytes())


def record_of(browser, name):
    tab = play_as(browser, name, "page=record") if name else browser.open("page=record")
    assert not tab.alerts
    sums = [[int(n.text()) for n in shown.css("strong")[:2]] for shown in tab.all(".headlines")]
    record = {
        "matches": listed(tab),
        "played and won": sums,
        "ratings": tab.texts(".rating figcaption strong"),
        "duels": tab.texts(".duel-list li"),
    }
    tab.close()
    return record


@pytest.mark.parametrize("way", ["storage", "its export", "a new export"])
def test_it_opens_whole(fake, release, way):
    stored = release["localStorage"]
    browser = fake.another(shelf=Shelf(stored))
    if way != "storage":
        data = release["export"].encode() if way == "its export" else exported(browser)
        imported(browser := fake, data).close()
    assert {name: record_of(browser, name) for name in release["records"]} == release["records"]

    is_whole_file = way != "its export" or "matches" in json.loads(release["export"])
    saves = browser.open().app.context.saves
    for key, text in stored.items() if is_whole_file else ():
        kind, document = kinds.of(key), json.loads(text)
        if kind is kinds.MATCH and not document["finished"]:
            moves = [json.loads(record)["moves"] for record in document["records"]]
            assert [match.moves for match in saves.open(document["id"]).matches] == moves
        elif kind is not kinds.MATCH and kind.is_exported:
            assert key in browser.shelf
    assert not any(key.startswith(kinds.ASIDE.prefix) for key in browser.shelf)


def test_its_own_export_changes_nothing(fake, release):
    fake.shelf.update(release["localStorage"])
    tab = imported(fake, release["export"].encode())
    count = len(json.loads(release["export"])["results"])
    assert tab.text(".imported") == f"Added: 0. Already here: {count}."


def test_a_players_own_things_stay_theirs(fake):
    fake.shelf.update(json.loads((FIXTURES / "release-146c1a8.json").read_bytes())["localStorage"])
    for name, theme, solved in (("Ada", None, "0 of"), ("Bo", "dark", "1 of")):
        tab = play_as(fake, name, "page=puzzles")
        assert tab.page.picture.attributes["data-theme"] == theme
        assert tab.text(".puzzle-set .note").startswith(solved)
    assert "Città" in fake.open("page=decks").text()
