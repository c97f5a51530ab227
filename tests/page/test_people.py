"""A person is a profile, and a name is only a label."""

import json

import pytest

from tests.fake import Shelf
from tests.page.keeping import FIXTURES, add_players, finish, keep, listed, play_as, result

TWO = "game=coloretto&seats=human,human&seed={}&speed=instant&name1={}&name2={}"
ALONE = "game=coloretto&seats=human,beginner&seed=12&speed=instant"


def rename(browser, old, new):
    tab = browser.open("page=players")
    tab.press(f"Edit: {old}")
    tab.fill("[data-field=name]", new)
    tab.press("Save")
    tab.close()


def remove(browser, name):
    tab = browser.open("page=players")
    tab.press(f"Edit: {name}")
    tab.press("Remove")
    tab.press("Remove the player")
    tab.close()


def record(browser, name):
    return play_as(browser, name, "page=record")


def duels(tab):
    """Each pair's names, and how many of their matches had a winner."""
    return [
        (
            *(name.text() for name in duel.css("bdi")),
            sum(map(int, duel.css("strong")[0].text().split("–"))),
        )
        for duel in tab.all(".duel-list li")
    ]


@pytest.mark.parametrize("tied", [{}, {"profiles": ["first", ""]}])
def test_a_released_result_against_a_namesake_elsewhere_is_the_loss_that_it_was(fake, tied):
    add_players(fake, "Marco", "Ada")
    lost = result(1, (34, 26), ("remote", "human"), names=("Marco", "Marco 2"))
    fake.shelf["result:1"] = json.dumps(lost.to_document() | {"format": 2} | tied)
    tab = record(fake, "Marco")
    assert tab.texts(".headlines strong")[:2] == ["1", "0"]
    assert tab.text(".past-scores strong").endswith("26")


def test_a_match_and_the_next_one_follow_a_player_who_is_renamed_during_it(fake):
    add_players(fake, "Ada", "Bo")
    finish(fake.open(TWO.format(1, "Ada", "Bo")))
    table = fake.open("speed=instant")
    table.press("Set up: Coloretto")
    table.click("[data-action=count][data-value='2']")
    table.seat(1, "human")
    table.press("Ada")
    table.press("Bo")
    table.press("Play")
    table.play_move()
    rename(fake, "Bo", "Bruno")
    assert set(table.texts(".name bdi")) == {"Ada", "Bruno"}
    table.reload()
    finish(table)
    table.press("Play again")
    finish(table)
    table.press("Menu")
    table.click(".tile-coloretto [data-action=start]")
    assert [seat.name for seat in table.session.seats] == ["Ada", "Bruno"]
    finish(table)
    for name, other in (("Ada", "Bruno"), ("Bruno", "Ada")):
        tab = record(fake, name)
        assert (listed(tab), [duel[:2] for duel in duels(tab)]) == (4, [(name, other)])


def test_head_to_head_stays_whole_when_a_nameless_player_takes_a_name(fake):
    finish(fake.open(TWO.format(1, "", "Zia")))
    assert duels(fake.open("page=record")) == [("You", "Zia", 1)]
    add_players(fake, "Anna", "Bo")
    finish(fake.open(TWO.format(2, "Anna", "Zia")))
    assert duels(record(fake, "Anna")) == [("Anna", "Zia", 2)]


def test_a_name_that_passes_to_another_player_takes_no_match_with_it(fake):
    add_players(fake, "Ada", "Bo")
    finish(fake.open(TWO.format(1, "Ada", "Bo")))
    fake.open(TWO.format(2, "Ada", "Bo")).play_move()
    rename(fake, "Bo", "Bruno")
    add_players(fake, "Bo")
    assert listed(record(fake, "Bo")) == 0
    assert not fake.open().all(".resume")
    assert listed(record(fake, "Bruno")) == 1
    assert "Bruno" in fake.open().text(".resume")


def test_renaming_a_player_leaves_a_namesake_elsewhere_alone(fake):
    add_players(fake, "Ada", "Bo")
    preferences = fake.open().app.context.preferences
    preferences.change(setups=("game=scarpe&seats=human,remote&name1=Ada&name2=Bo",))
    rename(fake, "Bo", "Bruno")
    assert [seat.name for seat in preferences.last_setup("scarpe").seats] == ["Ada", "Bo"]


def test_removing_a_player_leaves_the_others_ratings_as_they_were(fake):
    add_players(fake, "Ada", "Bo")
    bo = play_as(fake, "Bo").app.context.preferences.profile
    keep(fake, [result(n, seats=("human", "owl"), keeper=bo.id) for n in range(3)])
    keep(fake, [result(4), result(5, seats=("human", "human"), profiles=("first", bo.id))])
    finish(fake.open(TWO.format(1, "Ada", "Bo")))
    untouched = fake.another(shelf=Shelf(dict(fake.shelf)))
    before = record(untouched, "Ada").texts(".rating figcaption strong")
    rename(fake, "Bo", "Bruno")
    remove(fake, "Bruno")
    tab = fake.open("page=record")
    assert len(before) == 2
    assert tab.texts(".rating figcaption strong") == before
    assert duels(tab) == [("Ada", "Bruno", 1)] * 2


def test_so_it_does_in_what_the_release_stored(fake):
    release = json.loads((FIXTURES / "release-146c1a8.json").read_bytes())
    fake.shelf.update(release["localStorage"])
    remove(fake, "Bo")
    ratings = record(fake, "Ada").texts(".rating figcaption strong")
    assert ratings == release["records"]["Ada"]["ratings"]


def test_deleting_ones_own_matches_changes_nobody_elses_rating(fake):
    add_players(fake, "Ada", "Bo")
    bo = play_as(fake, "Bo").app.context.preferences.profile
    keep(fake, [result(n, seats=("human", "owl"), keeper=bo.id) for n in range(3)])
    keep(fake, [result(5, seats=("human", "human"), profiles=("first", bo.id))])
    before = record(fake, "Ada").text(".rating figcaption strong")
    tab = record(fake, "Bo")
    for name in ("Delete…", "All", "Delete 3 matches"):
        tab.press(name)
    assert record(fake, "Ada").text(".rating figcaption strong") == before


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_match_that_a_removed_player_left_open_is_nobodys(fake, is_asleep):
    add_players(fake, "Ada", "Bo")
    table = play_as(fake, "Bo", ALONE)
    table.play_move()
    table.is_asleep = is_asleep
    remove(fake, "Bo")
    finish(table)
    assert "this match isn’t kept" in table.text(".verdict")
    assert not any(key.startswith(("result:", "match:", "of:")) for key in fake.shelf)


def test_a_typed_name_leaves_with_the_person(fake):
    tab = fake.open()
    tab.press("Set up: Coloretto")

    def seat(kind):
        tab.seat(1, kind)
        return tab.find("#name-1").attributes["value"] or ""

    seat("human")
    tab.fill("#name-1", "Nonna")
    assert seat("owl") == ""
    tab.fill("#name-1", "Robot")
    assert (seat("frog"), seat("human")) == ("Robot", "")
