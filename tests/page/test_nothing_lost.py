"""Where two versions of something meet, or two deeds race, nothing is lost."""

import json

import pytest

from tests.fake import stored_results
from tests.page.keeping import FIXTURES, exported, imported, keep, listed, result
from ui.model import kinds

MATCH = "game=coloretto&seats=human,beginner&seed=1&speed=instant"


def play(tab, moves):
    for _ in range(moves):
        tab.play_move()
    return tab


def scores_in(tab):
    return [stored.scores for stored in stored_results(tab.app.context.store)]


@pytest.mark.parametrize("then", ["stays", "leaves"])
def test_deleting_waits_for_the_export_that_was_asked_for_first(fake, then):
    keep(fake, map(result, range(500)))
    tab = fake.open("page=record")
    for name in ("Delete…", "All"):
        tab.press(name)
    tab.press("Export", wait=0.001)
    tab.press("Delete 500 matches", wait=0.001)
    assert (len(tab.files.downloads), "result:0" in fake.shelf) == (0, True)
    if then == "leaves":
        tab.press("Menu")
    tab.wait()
    assert len(json.loads(tab.files.downloads[0][1])["results"]) == 500
    assert not scores_in(tab)


def test_an_export_has_what_another_tab_deletes_meanwhile(fake):
    keep(fake, map(result, range(500)))
    tab = fake.open("page=record")
    tab.press("Export", wait=0.001)
    fake.shelf.clear()
    tab.wait()
    assert len(json.loads(tab.files.downloads[0][1])["results"]) == 500


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_save_that_was_held_back_sets_no_other_tab_back(fake, is_reloaded):
    first = play(fake.open(MATCH), 1)
    fake.shelf.full = True
    play(first, 1).press("Menu")
    first.is_asleep, fake.shelf.full = True, False
    moves = play(fake.open(MATCH), 6).moves
    if is_reloaded:
        first.reload()
    first.press("Settings")
    first.press("Dark")
    assert (fake.open(MATCH).moves, first.alerts) == (moves, [])


def test_settings_that_were_held_back_join_those_changed_since(fake):
    first = fake.open()
    first.press("Settings")
    first.press("Light")
    fake.shelf.full = True
    first.press("Dark")
    first.is_asleep, fake.shelf.full = True, False
    second = fake.open()
    second.press("Settings")
    second.press("Fast")
    first.reload()
    assert {"theme": "dark", "speed": "fast"}.items() <= json.loads(fake.shelf["settings"]).items()


def test_a_title_that_was_held_back_neither_undoes_nor_is_undone_by_another_tab(fake):
    fake.shelf["deck:1"] = (FIXTURES / "deck-1.json").read_text("utf-8")
    first = fake.open("page=decks&draft=1")
    fake.shelf.full = True
    first.fill("#deck-title", "Zoo")
    first.is_asleep, fake.shelf.full = True, False
    second = fake.open("page=decks&draft=1")
    for control in ("#card-4", "#count-5"):
        second.click(control)
    first.reload()
    drawn = first.app.screen.bench.draft
    assert (first.app.screen.title, drawn) == ("Zoo", second.app.screen.bench.draft)


def test_of_two_released_copies_of_a_deck_that_differ_both_are_kept_once(fake):
    other, deck = fake.another(), json.loads((FIXTURES / "deck-1.json").read_bytes())
    for browser, title in ((fake, "Here"), (other, "There")):
        browser.shelf["deck:1"] = json.dumps(deck | {"title": title})
    for _ in range(2):
        imported(fake, exported(other))
    decks = (json.loads(text) for key, text in fake.shelf.items() if key.startswith("deck:"))
    assert [deck["title"] for deck in decks] == ["Here", "There"]


def test_the_warning_names_all_that_was_not_kept(fake):
    fake.shelf.full = True
    tab = fake.open(MATCH)
    tab.play_to_end()
    assert "Not saved: your latest moves and a finished match." in tab.alerts[0]


def test_a_warning_is_shown_in_the_dialog_that_caused_it_and_then_on_the_page(fake):
    fake.shelf.full = True
    tab = fake.open()
    tab.press("Settings")
    tab.press("Dark")
    [warning] = tab.alerts
    assert "Not saved: your settings." in warning
    assert tab.texts("dialog [role=alert]") == [warning]
    tab.press("Close")
    assert tab.texts("#screen [role=alert]") == [warning]


def test_a_match_that_has_since_ended_on_the_other_device_ends_here_too(fake):
    there, other = play(fake.open(MATCH), 2), fake.another()
    imported(other, exported(fake))
    here = other.open(MATCH)
    assert here.moves == there.moves
    scores = there.play_to_end()
    page = imported(other, exported(fake))
    assert (here.phase, here.scores, scores_in(page)) == ("over", scores, [scores])
    assert not other.open().all(".saves li")


def test_a_stale_copy_in_a_file_does_not_reopen_a_match(fake):
    tab = play(fake.open(MATCH), 2)
    stale = exported(fake)
    tab.play_to_end()
    other = fake.another()
    imported(other, exported(fake))
    for browser in (fake, other):
        assert imported(browser, stale).text(".imported") == "Added: 0. Already here: 0."
        assert not browser.open().all(".saves li")


def test_a_later_export_brings_its_newer_moves_and_an_earlier_one_takes_none_away(fake):
    there, other = play(fake.open(MATCH), 2), fake.another()
    imported(other, earlier := exported(fake))
    play(there, 3)
    assert "Brought up to date: 1 unfinished match." in imported(other, exported(fake)).text()
    imported(other, earlier)
    assert other.open(MATCH).moves == there.moves


def test_a_series_follows_the_matches_that_ended_on_the_other_device(fake):
    series = MATCH + "&series=2"
    there, other = play(fake.open(series), 2), fake.another()
    imported(other, exported(fake))
    there.play_to_end()
    there.press("Next match")
    there.play_to_end()
    page = imported(other, exported(fake))
    assert sorted(scores_in(page)) == sorted(scores_in(there))
    assert not other.open().all(".saves li")


def test_a_match_finished_on_two_devices_keeps_its_first_ending_on_both(fake):
    other, loss = fake.another(), result(1, (20, 30))
    keep(fake, [loss])
    keep(other, [result(1, (30, 20))._replace(finished=loss.finished + 60)])
    for source, target in ((other, fake), (fake, other)):
        tab = imported(target, exported(source))
        assert (scores_in(tab), listed(tab)) == ([[20, 30]], 1)


def test_a_new_row_in_the_table_of_kinds_is_all_that_an_export_needs(fake, monkeypatch):
    trophy = kinds.DAY._replace(prefix="trophy:")
    monkeypatch.setitem(kinds.KINDS, trophy.prefix, trophy)
    fake.shelf["trophy:1"] = '{"format":1}'
    imported(other := fake.another(), exported(fake))
    assert other.shelf == fake.shelf
