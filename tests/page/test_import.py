"""An import shows what a file holds, and joins no two people without asking."""

import pytest

from tests.page.keeping import (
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
from ui.features.record.arrivals import NEW

LONE = export_of([result(1), result(2)])


def players(browser):
    return browser.open("page=players").texts(".profile")


def export_by(browser, *names):
    add_players(browser, *names)
    keep(browser, [result(1), result(2)])
    return exported(browser)


def test_a_file_is_shown_before_anything_is_stored_and_an_unused_device_asks_nothing(fake):
    tab = offered(fake, export_by(fake.another(), "Ada", "Bo"))
    assert tab.text(".holds") == (
        "This file holds 2 finished matches. The last match ended on 22 Sept 2026."
    )
    assert (tab.texts(".arrivals li"), tab.all("dialog select")) == (["Ada", "Bo"], [])
    tab.press("Cancel")
    assert fake.shelf == {}


def test_a_nameless_player_is_not_taken_for_somebody_in_the_file(fake):
    keep(fake, [result(9)])
    tab = offered(fake, export_by(fake.another(), "Ada"))
    tab.press("Import")
    assert tab.alerts == ["Say whose matches these are."]
    tab.fill("#who-0", NEW)
    tab.press("Import")
    assert tab.alerts == ["Type a name."]
    tab.fill("#own-name-0", "Zoe")
    tab.press("Import")
    assert players(fake) == ["Zoe", "Ada"]
    assert [listed(play_as(fake, name, "page=record")) for name in ("Zoe", "Ada")] == [1, 2]


def test_a_nameless_player_who_is_in_the_file_takes_that_name_and_is_not_asked_again(fake):
    keep(fake, [result(9)])
    data = export_by(fake.another(), "Ada", "Bo")
    tab = offered(fake, data)
    tab.fill("#who-0", "first")
    tab.press("Import")
    assert (players(fake), listed(tab)) == (["Ada", "Bo"], 3)
    assert not offered(fake, data).all("dialog select")


def test_a_lone_players_file_goes_to_whoever_is_chosen_who_is_suggested_next_time(fake):
    add_players(fake, "Ada", "Bo")
    tab = offered(fake, LONE)
    assert tab.texts("option") == ["Choose…", "Ada", "Bo", "Somebody new"]
    tab.fill("#who-0", tab.all("option")[2].attributes["value"])
    tab.press("Import")
    assert [listed(play_as(fake, name, "page=record")) for name in ("Bo", "Ada")] == [2, 0]
    assert offered(fake, LONE).texts("option[selected]") == ["Bo"]


@pytest.mark.parametrize("is_named", [False, True])
def test_somebody_new_needs_a_name_that_nobody_has(fake, is_named):
    add_players(fake, "Ada")
    tab = offered(fake, export_by(fake.another(), "Ada") if is_named else LONE)
    tab.fill("#who-0", NEW)
    tab.fill("#name-0", "ada")
    tab.press("Import")
    assert "There is already a player called" in tab.alerts[0]
    tab.fill("#name-0", "Zia Ada")
    tab.press("Import")
    assert (listed(tab), listed(play_as(fake, "Zia Ada", "page=record"))) == (0, 2)


def test_two_people_in_a_file_never_become_one(fake):
    add_players(fake, "Ada")
    tab = offered(fake, export_by(fake.another(), "Ada", "Bo"))
    assert tab.texts("option[selected]") == ["Ada", "Somebody new"]
    tab.fill("#who-1", "first")
    assert tab.texts("option[selected]") == ["Somebody new", "Ada"]


def test_a_player_who_was_removed_comes_back_with_their_record(fake):
    add_players(fake, "Ada", "Bo")
    bo = play_as(fake, "Bo").app.context.preferences.profile
    keep(fake, [result(1, keeper=bo.id)])
    data, tab = exported(fake), fake.open("page=players")
    for name in ("Edit: Bo", "Remove", "Remove the player"):
        tab.press(name)
    confirm(offered(fake, data))
    assert listed(play_as(fake, "Bo", "page=record")) == 1


def test_a_day_that_was_earned_elsewhere_is_earned_here(fake):
    other = fake.another()
    for browser, earned in ((fake, "false"), (other, "true")):
        browser.shelf["day:scarpe:2026-09-01"] = f'{{"format":1,"on_the_day":{earned}}}'
    imported(fake, exported(other))
    assert "true" in fake.shelf["day:scarpe:2026-09-01"]
