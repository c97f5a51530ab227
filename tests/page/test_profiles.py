"""Several people on one device, each with a record of their own."""

import json
import re

import pytest

from tests.fake import Shelf
from tests.page.keeping import FIXTURES, add_players, keep, listed, play_as, result

ALONE = "game=coloretto&seats=human,beginner&seed=12&speed=instant"
TWO_PEOPLE = "game=coloretto&seats=human,human&seed=12&speed=instant"


def between(number, scores, *names, seats=("human", "human"), **more):
    """As 146c1a8 stored it."""
    return result(number, scores, seats, names=names, by_name=True, **more)


def headlines(tab):
    return [int(text) for text in tab.texts(".headlines strong")]


def duels(tab):
    return tab.texts(".duel-list li")


def test_a_lone_player_makes_no_profile_and_meets_none(fake):
    tab = fake.open(ALONE + "&name1=Zoe")
    tab.play_to_end()
    tab.press("Menu")
    assert not tab.all(".portrait, #players")
    tab.press("Your record")
    assert headlines(tab)[0] == 1
    assert not any(key.startswith(("profile:", "playing", "of:")) for key in fake.shelf)


def test_what_the_release_stored_becomes_the_first_profiles(fake):
    released = json.loads((FIXTURES / "storage-1.json").read_bytes())
    browser = fake.another(shelf=Shelf(released))
    add_players(browser, "Zoe", "Marco")
    zoe = play_as(browser, "Zoe", "page=record")
    assert listed(zoe) == 2
    assert zoe.app.context.settings[:6] == ("it", "dark", "fast", True, True, "items")
    assert browser.open().all(".resume")
    marco = play_as(browser, "Marco", "page=record")
    assert listed(marco) == 0
    assert marco.app.context.settings[:3] == ("it", "auto", "normal")
    assert not browser.open().all(".resume")
    assert all(browser.shelf[k] == v or k.startswith("match:") for k, v in released.items())


def test_the_sample_of_format_2_opens_whole(fake):
    stored = json.loads((FIXTURES / "storage-2-profiles.json").read_bytes())
    browser = fake.another(shelf=Shelf(stored))
    tab = browser.open("page=record")
    assert (tab.text(".titles p"), tab.app.context.settings.theme) == ("Marco", "dark")
    assert (listed(tab), len(duels(tab)), tab.alerts) == (2, 1, [])
    assert listed(play_as(browser, "Zoë", "page=record")) == 1


def test_each_player_has_their_own_settings_and_other_tabs_follow_the_choice(fake):
    add_players(fake, "Anna", "Marco")
    tab, other = fake.open(), fake.open()
    tab.press("Settings")
    tab.press("Dark")
    tab.press("Close")
    tab.press("Anna is playing: change player")
    tab.press("Marco")
    for each in (tab, other):
        assert each.find("#players").attributes["title"].startswith("Marco")
        assert each.page.picture.attributes["data-theme"] is None
    assert play_as(fake, "Anna").page.picture.attributes["data-theme"] == "dark"


def test_a_match_counts_for_whoever_began_it(fake):
    add_players(fake, "Anna", "Marco")
    table = fake.open(ALONE)
    table.play_move()
    marco = play_as(fake, "Marco", ALONE)
    assert marco.session.id != table.session.id
    table.play_to_end()
    assert listed(fake.open("page=record")) == 0
    assert listed(play_as(fake, "Anna", "page=record")) == 1


def test_a_match_between_people_counts_for_each_of_them(fake):
    add_players(fake, "Nonna", "Anna", "Marco")
    anna, marco = fake.open(TWO_PEOPLE + "&name1=anna&name2=Marco").play_to_end()
    assert anna != marco
    for name, other, won in (("Anna", "Marco", anna > marco), ("Marco", "Anna", marco > anna)):
        tab = play_as(fake, name, "page=record")
        assert headlines(tab)[:2] == [1, won]
        assert duels(tab) == [f"{name} {won:d} – {not won:d} {other}"]
        assert {*tab.texts(".past bdi")} == {"Anna", "Marco"}
    assert listed(play_as(fake, "Nonna", "page=record")) == 0


def test_head_to_head_needs_no_profiles_and_knows_friends_elsewhere(fake):
    keep(
        fake,
        [
            between(1, (9, 5), "Anna", "Marco"),
            between(2, (9, 5), "marco", "Anna"),
            between(3, (5, 9), "Marco", "Anna"),
            between(4, (5, 5), "Anna", "Marco"),
            between(5, (0, 9), "Anna", "Marco", assisted=True),
            between(6, (9, 5), "Zia", "", seats=("remote", "human")),
            between(7, (9, 5), "Ugo", "ugo"),
        ],
    )
    assert duels(fake.open("page=record")) == ["Anna 2 – 1 Marco 1 tie", "You 0 – 1 Zia"]


def test_a_profile_has_the_matches_played_under_its_name_before_it_and_keeps_them(fake):
    keep(fake, [between(1, (9, 5), "Anna", "Marco"), result(2, names=("Marco", ""))])
    add_players(fake, "Anna", "Marco")
    tab = fake.open("page=players")
    tab.press("Edit: Marco")
    tab.fill("[data-field=name]", "Papà")
    tab.press("Save")
    tab = play_as(fake, "Papà", "page=record")
    assert (listed(tab), duels(tab)) == (1, ["Papà 0 – 1 Anna"])


def test_a_released_result_between_people_shows_the_names_in_its_code(fake):
    fake.open(TWO_PEOPLE + "&name1=Anna&name2=Marco").play_to_end()
    [key] = [key for key in fake.shelf if key.startswith("result:")]
    released = json.loads(fake.shelf[key]) | {"format": 1, "assisted": False, "daily": ""}
    del released["names"]
    fake.shelf[key] = json.dumps(released)
    assert {*fake.open("page=record").texts(".past bdi")} == {"Anna", "Marco"}


def test_removing_a_player_leaves_only_what_is_somebody_elses(fake):
    add_players(fake, "Anna", "Marco")
    before = set(fake.shelf)
    tab = play_as(fake, "Marco", ALONE)
    tab.play_move()
    marco = tab.app.context.preferences.profile
    keep(fake, [result(1, keeper=marco.id), between(2, (9, 5), "Anna", "Marco", keeper=marco.id)])
    fake.shelf[marco.key("puzzle:1")] = "{}"
    tab.visit("page=players")
    tab.press("Edit: Marco")
    tab.press("Remove")
    tab.press("Remove the player")
    assert tab.texts(".profile[aria-pressed=true]") == tab.texts(".profile") == ["Anna"]
    assert set(fake.shelf) == before - {f"profile:{marco.id}"} | {"result:2", "playing"}


def test_deleting_many_spares_what_is_in_another_record(fake):
    add_players(fake, "Anna", "Marco")
    keep(fake, [result(1), between(2, (9, 5), "Anna", "Marco")])
    tab = fake.open("page=record")
    tab.press("Delete…")
    tab.press("Delete 1 match")
    assert listed(tab) == listed(play_as(fake, "Marco", "page=record")) == 1


@pytest.mark.parametrize(("name", "fault"), [(" ", "Type a name."), ("ANNA ", "called Anna")])
def test_a_player_needs_a_name_of_their_own(fake, name, fault):
    add_players(fake, "Anna", "Marco")
    tab = fake.open("page=players")
    tab.press("Add a player")
    tab.fill("[data-field=name]", name)
    tab.press("Save")
    assert fault in tab.alerts[0]
    tab.fill("[data-field=name]", "<b>Ugo</b>")
    assert not tab.alerts
    tab.press("Save")
    assert tab.texts(".profile") == ["Anna", "Marco", "<b>Ugo</b>"]


@pytest.mark.parametrize("names", [("Anna", " anna"), ("Player 2", ""), ("Zoë", "Zoe\u0308")])
def test_set_up_refuses_two_people_with_one_name(fake, names):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.seat(1, "human")
    for seat, name in enumerate(names):
        tab.fill(f"#name-{seat}", name)
    assert not tab.alerts
    tab.press("Play")
    assert "Two people are called" in tab.alerts[0]
    tab.fill("#name-1", "Marco")
    tab.press("Play")
    assert tab.phase == "your-turn"


def test_set_up_offers_the_profiles_that_are_not_seated(fake):
    add_players(fake, "Anna", "Marco")
    tab = fake.open()
    tab.press("Set up: Coloretto")
    assert not tab.all(".offered")
    tab.seat(1, "human")
    tab.press("Marco")
    assert tab.texts(".offered button") == ["Anna"]
    tab.press("Anna")
    tab.press("Play")
    assert "name1=Marco&name2=Anna" in tab.link


def test_a_link_with_equal_names_still_opens_and_counts_for_neither(fake):
    add_players(fake, "Nonna", "Anna")
    assert len(fake.open(TWO_PEOPLE + "&name1=Anna&name2=Anna").play_to_end()) == 2
    assert listed(fake.open("page=record")) == 1
    assert listed(play_as(fake, "Anna", "page=record")) == 0


def test_the_record_knows_the_rivals_and_draws_a_rating(fake):
    keep(fake, [result(1, seats=("human", "owl")), result(2, (1, 2, 3), ("chick", "human", "pig"))])
    tab = fake.open("page=record")
    assert tab.texts(".figures tbody th") == ["Otto", "Minerva"]
    now = tab.text(".rating figcaption strong")
    assert re.match(
        rf"From \d+ on .* to {now} on", tab.find(".rating [role=img]").attributes["aria-label"]
    )


@pytest.mark.parametrize(
    ("languages", "link", "day"),
    [
        (["en-GB"], "", "22 Sept 2026"),
        (["en-US"], "", "Sep 22, 2026"),
        (["en-US"], "&lang=it", "22 set 2026"),
        (["de", "en-US"], "", "Sep 22, 2026"),
    ],
)
def test_dates_are_written_as_the_reader_writes_them(fake, languages, link, day):
    browser = fake.another(languages=languages)
    assert day in browser.open(f"daily=coloretto&date=2026-09-22{link}").text(".titles")
    keep(browser, [result(0)])
    assert day[-4:] in browser.open(f"page=record{link}").text(".past")
    assert "2026-" not in browser.open(f"page=record{link}").text()


def test_a_table_shows_the_faces_of_profiles_and_of_nobody_else(fake):
    assert not fake.open(ALONE).all(".portrait")
    add_players(fake, "Anna", "Marco")
    tab = fake.open("game=coloretto&seats=human,human,human&name2=Marco&name3=Zia")
    assert set(tab.texts(".name:has(.portrait)")) == {"Player 1", "Marco"}
