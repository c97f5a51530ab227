"""Export, import and deleting: nothing is lost, and no message is untrue."""

import json
import time

import pytest

from game import new
from tests.fake import Shelf
from tests.page.keeping import (
    FIXTURES,
    add_players,
    confirm,
    export_of,
    exported,
    imported,
    keep,
    listed,
    offered,
    play_as,
    result,
)
from ui.features.record.archive import MAX_BYTES

MANY = export_of(map(result, range(450)))
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)


def half_imported(browser):
    tab = imported(browser, MANY, wait=0.0005)
    for _ in range(100):
        if sum(key.startswith("result:") for key in browser.shelf) >= 200:
            return tab
        tab.wait(0.0005)
    raise AssertionError("The import never paused in the middle.")


def test_an_import_shows_its_progress_and_then_what_it_added(fake):
    keep(fake, map(result, range(50)))
    tab = half_imported(fake)
    bar = tab.find("progress").attributes
    assert 0 < int(bar["value"]) < int(bar["max"])
    tab.wait()
    assert tab.text(".imported") == "Added: 400. Already here: 50."
    assert (listed(tab), tab.all("progress"), fake.shelf.persisted) == (450, [], True)


def test_leaving_the_page_during_an_import_keeps_none_of_it_and_says_so(fake):
    tab = half_imported(fake)
    tab.press("Menu")
    assert fake.shelf == {}
    assert tab.texts(".notice p") == [
        "Nothing was imported, because you left Your record too soon."
    ]


def test_a_tab_that_dies_during_an_import_leaves_none_of_it(fake, monkeypatch):
    half_imported(fake)
    left = Shelf(fake.shelf)
    assert listed(fake.another(shelf=Shelf(left)).open("page=record")) == 0
    assert listed(imported(fake.another(shelf=Shelf(left)), MANY)) == 450
    later = time.time() + 100
    monkeypatch.setattr(time, "time", lambda: later)
    fake.another(shelf=left).open()
    assert left == {}


def test_of_two_imports_at_once_one_is_whole_and_the_other_says_that_it_is_not(fake):
    second = offered(fake, export_of([result(999)]))
    first = half_imported(fake)
    confirm(second)
    assert first.texts(".notice p") == ["Nothing was imported, because another tab interrupted."]
    assert listed(first) == listed(second) == 1


def test_with_full_storage_nothing_is_imported_and_nothing_claims_to_be(fake):
    fake.shelf.full = True
    tab = imported(fake, export_of(map(result, range(30))))
    assert "Nothing was imported" in tab.text("dialog")
    assert not tab.all("[data-action=confirm]")
    assert (tab.text(".imported"), listed(tab), fake.shelf) == ("", 0, {})


def test_with_blocked_storage_an_import_says_why_it_cannot_be(fake):
    browser = fake.another()
    browser.device["shelf"] = None
    assert "blocks storage" in imported(browser, MANY).alerts[0]


def test_of_a_file_that_does_not_fit_the_latest_that_do_are_offered(fake):
    fake.shelf.room = len(MANY) // 2
    tab = imported(fake, MANY)
    assert fake.shelf == {}
    tab.press("Import the latest 200")
    assert listed(tab) == 200
    assert {f"result:{number:x}" for number in range(250, 450)} <= fake.shelf.keys()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "The file is empty."),
        (b"\xef\xbb\xbf\r\n", "The file is empty."),
        (PNG, "This is a picture."),
        (lambda: PNG + bytes(MAX_BYTES), "This is a picture."),
        (lambda: MANY + b" " * MAX_BYTES, "The file is over 20 MB"),
        (new("scarpe", players=2, seed=1).record().encode(), "This is one match."),
        (b"%PDF-1.7\n", "This file is not an export"),
        (b'{"format": 1, "cards": []}', "This file is not an export"),
        (b'{"format": 4, "results": []}', "newer version"),
        (MANY[:-99], "cut short"),
        (export_of([result(1), result(2, scores=[1])]), 'number 2: Its "scores"'),
        (export_of([result(1, code="abcd")]), 'number 1: Its "code"'),
        (export_of([result(1, daily="today")]), 'number 1: Its "daily"'),
        (export_of([result(1)._replace(id="a\nsettings")]), 'number 1: Its "id"'),
        (MANY.replace(b'"shared": {}', b'"shared": {"together:1": {"format": 1}}'), "together:1"),
    ],
    ids=range(15),
)
def test_a_wrong_file_is_called_what_it_is_until_a_right_one_is_imported(fake, data, message):
    tab = imported(fake, data() if callable(data) else data)
    assert [message in alert for alert in tab.alerts] == [True]
    assert fake.shelf == {}
    tab.fill("input[type=file]", export_of([result(1)]))
    assert (confirm(tab).alerts, listed(tab)) == ([], 1)


def test_a_large_export_given_to_open_a_match_is_sent_to_import(fake):
    keep(fake, map(result, range(1500)))
    data, tab = exported(fake), fake.open()
    assert len(data) > 256_000
    tab.fill("input[type=file]", data)
    assert tab.texts(".notice p") == [
        "This is an export of many matches. Import it in Your record."
    ]


def test_the_page_follows_other_tabs_and_an_export_has_even_what_it_missed(fake):
    keep(fake, [result(1)])
    awake, asleep = fake.open("page=record"), fake.open("page=record")
    asleep.is_asleep = True
    imported(fake, export_of([result(2)]))
    assert (listed(awake), listed(asleep)) == (2, 1)
    asleep.press("Export")
    assert len(json.loads(asleep.files.downloads[0][1])["results"]) == 2


def test_something_damaged_in_storage_does_not_spoil_the_export(fake):
    keep(fake, [result(1), result(2, code="abcd")])
    fake.shelf["deck:1"] = "{"
    assert listed(imported(fake.another(), exported(fake))) == 1
    assert sum(key.startswith("aside:") for key in fake.shelf) == 2


def test_one_match_is_deleted_with_its_review_after_a_question(fake):
    keep(fake, map(result, range(21)))
    fake.shelf["review:0"] = '{"format": 1}'
    tab = fake.open("page=record")
    tab.press("Older")
    tab.click("[data-action=delete]")
    assert listed(tab) == 21
    tab.press("Delete the match")
    assert len(tab.all(".past li")) == 20
    assert not {"result:0", "review:0"} & fake.shelf.keys()


@pytest.mark.parametrize(
    ("which", "left"), [("The older half", [2, 3, 4]), ("Assisted", [0, 2, 4]), ("All", [])]
)
def test_many_matches_are_deleted_at_once(fake, which, left):
    keep(fake, (result(number, assisted=number % 2 == 1) for number in range(5)))
    tab = fake.open("page=record")
    tab.press("Delete…")
    tab.press(which)
    tab.press(f"Delete {5 - len(left)} matches")
    assert [int(key[7:]) for key in fake.shelf if key.startswith("result:")] == left
    assert listed(tab) == len(left)


def test_deleting_makes_room_for_what_was_held_back_and_ends_the_warning(fake):
    keep(fake, map(result, range(40)))
    tab = fake.open("page=record")
    fake.shelf.room = sum(map(len, [*fake.shelf, *fake.shelf.values()]))
    tab.press("Settings")
    tab.press("Dark")
    tab.press("Close")
    assert "Storage is full" in tab.alerts[0]
    tab.press("Delete…")
    tab.press("Delete 20 matches")
    assert not tab.alerts
    assert "dark" in fake.shelf["settings"]


def test_only_a_browser_that_may_erase_a_record_says_so_and_only_where_there_is_one(fake):
    fake.shelf.expires = True
    assert "Home Screen" not in fake.open("page=record").text()
    keep(fake, [result(1)])
    assert "Home Screen" in fake.open("page=record").text()
    assert "Home Screen" not in fake.open().text()
    fake.shelf.expires = False
    assert "Home Screen" not in fake.open("page=record").text()


def test_an_export_holds_everything_but_a_seat_at_another_device(fake):
    add_players(fake, "Anna", "Marco")
    tab = play_as(fake, "Marco", "game=coloretto&seats=human,beginner&seed=1&speed=instant")
    tab.play_move()
    tab.press("Settings")
    tab.press("Dark")
    marco = tab.app.context.preferences.profile
    keep(fake, [result(1), result(2, keeper=marco.id, daily="2026-09-01")])
    tab.visit("page=record")
    for key in ("deck:1", "review:9", "puzzle:a", marco.key("puzzle:b")):
        fake.shelf[key] = '{"format":1,"of":"' + key + '"}'
    tab.close()
    fake.shelf["together:1"] = '{"format": 1, "key": "a secret"}'
    data, other = exported(fake), fake.another()
    assert b"a secret" not in data

    tab = imported(other, data)
    assert tab.text(".imported") == (
        "Added: 2. Already here: 0. Also added: 2 players, 1 unfinished match and 1 deck."
    )
    staying = {"together:1", "playing"}
    before = {key: json.loads(text) for key, text in fake.shelf.items() if key not in staying}
    assert {key: json.loads(text) for key, text in other.shelf.items()} == before
    tab.fill("input[type=file]", data)
    assert confirm(tab).text(".imported") == "Added: 0. Already here: 2."


def test_players_are_merged_by_name_and_the_others_join(fake):
    add_players(fake, "Anna", "Marco")
    keep(fake, [result(1), result(2), result(3, keeper=_id_of(fake, "Marco"))])
    other = fake.another()
    add_players(other, "marco", "Nonna")
    keep(other, [result(4)])
    imported(other, exported(fake))
    assert listed(play_as(other, "Anna", "page=record")) == 2
    assert listed(play_as(other, "marco", "page=record")) == 2
    assert other.open("page=players").texts(".profile") == ["marco", "Anna", "Nonna"]


def test_a_player_renamed_since_an_export_does_not_come_back_twice(fake):
    add_players(fake, "Anna", "Marco")
    data, tab = exported(fake), fake.open("page=players")
    tab.press("Edit: Anna")
    tab.fill("[data-field=name]", "Mamma")
    tab.press("Save")
    imported(fake, data)
    assert tab.texts(".profile") == ["Mamma", "Marco"]


def test_a_released_export_goes_to_the_player_who_imports_it(fake):
    add_players(fake, "Anna", "Marco")
    play_as(fake, "Marco")
    assert listed(imported(fake, (FIXTURES / "archive-1.json").read_bytes())) == 2
    assert len(fake.open("page=daily&date=2026-12-01").all(".days .kept, .days .made-up")) == 1
    assert listed(play_as(fake, "Anna", "page=record")) == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_of_format_2_imports_whole_even_after_an_editor(fake, encoding):
    sample = json.loads((FIXTURES / "archive-2.json").read_bytes())
    edited = json.dumps(sample, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert not imported(fake, edited.encode(encoding)).alerts
    again = json.loads(exported(fake))
    assert again["shared"] == sample["shared"]
    for name, kept in (("results", ("id", "scores", "code")), ("matches", ("id", "records"))):
        ours, theirs = ([[one[k] for k in kept] for one in file[name]] for file in (again, sample))
        assert ours == theirs
    for ours, theirs in zip(again["profiles"], sample["profiles"], strict=True):
        assert ours["name"] == theirs["name"]
        assert all(ours["own"][key].items() >= one.items() for key, one in theirs["own"].items())


def _id_of(browser, name):
    cards = browser.open("page=players").all(".profile")
    return next(card.attributes["data-value"] for card in cards if card.text() == name)
