"""The menu, Set up, Share and Settings show what is needed, and little else."""

import pytest

import game
from ui.board.cast import cast_of, name_tag
from ui.features.menu import views
from ui.model.seats import Seat


def test_set_up_offers_a_person_and_the_animals_by_face(fake):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.click("#kind-1")
    kinds = [choice.attributes["data-value"] for choice in tab.all("[data-action=kind]")]
    assert kinds == [f"1={kind}" for kind in ("human", *game.RIVALS)]
    assert len(tab.all(".animals .rival-face")) == len(game.RIVALS)


def test_more_players_bring_animals_that_are_not_yet_seated(fake):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.seat(1, "tortoise")
    tab.press("5")
    tab.press("Play")
    assert "seats=human,tortoise,monkey,pig,raccoon&" in tab.link


@pytest.mark.parametrize("level", game.LEVELS)
def test_each_seat_of_a_level_has_a_face_and_a_name_of_its_own(level):
    cast = cast_of([Seat("owl"), *[Seat(level)] * 4])
    assert cast[0].rival == "owl"
    assert len({who.rival for who in cast} & {*game.RIVALS}) == 5
    assert all(who.name.isalpha() for who in cast)


def test_the_daily_deal_shows_animals_and_still_seats_its_level(fake):
    tab = fake.open("daily=coloretto&date=2027-01-31")
    assert {*tab.texts(".board .name")} == {"You", "Berta", "Rocco"}
    assert {seat.kind for seat in tab.session.seats} == {"human", "strong"}


@pytest.mark.parametrize("close", [lambda tab: tab.back(), lambda tab: tab.press("Close")])
def test_set_up_keeps_a_typed_name_however_it_is_closed(fake, close):
    tab = fake.open()
    tab.press("Set up: Coloretto")
    tab.fill("#name-0", "Ada")
    close(tab)
    assert tab.text(".tile-coloretto > .note").startswith("Ada, ")
    tab.reload()
    tab.press("Set up: Coloretto")
    assert tab.find("#name-0").attributes["value"] == "Ada"


@pytest.mark.parametrize(
    ("names", "gives_way"),
    [
        (["Massimiliano Rossi", "Massimiliano Verdi"], "Massimiliano "),
        (["Massimiliano", "Massimiliano"], "Massimiliano "),
        (["Annamaria", "Annalisa"], "Anna"),
    ],
)
def test_the_part_that_two_names_share_is_the_one_to_be_cut(names, gives_way):
    for who in cast_of([Seat("human", name) for name in names]):
        assert f'<span class="shared">{gives_way}</span>' in name_tag(who)


def test_the_menu_has_room_for_its_entries():
    assert len(views.PLACES) <= 4 and len(views.TOOLS) <= 4


@pytest.mark.parametrize(
    ("under", "entry", "page"),
    [
        ("Daily deal: Coloretto", "Past deals", "daily"),
        ("Deck workshop", "Print and play", "print"),
    ],
)
def test_what_the_menu_leaves_out_is_one_tap_further(fake, under, entry, page):
    tab = fake.open()
    assert entry not in tab.text()
    tab.press(under)
    tab.press(entry)
    assert tab.link.startswith(f"page={page}")


@pytest.mark.parametrize(
    ("link", "first"),
    [
        ("daily=coloretto&date=2027-01-31", "Result"),
        ("game=coloretto&seats=human,chick&seed=1", "Challenge"),
        ("game=coloretto&seats=human,human&seed=1", "Replay"),
        ("game=coloretto&seats=human,chick&seed=1&series=2", "Totals"),
    ],
)
def test_a_result_has_one_share_which_shows_the_likeliest_choice(fake, link, first):
    tab = fake.open(f"{link}&speed=instant")
    tab.play_to_end()
    assert [text for text in tab.texts("button") if "Share" in text] == ["Share"]
    tab.press("Share")
    assert tab.texts("[data-action=offer]")[0] == first
    assert tab.texts("[data-action=offer][aria-pressed=true]") == [first]
    assert len(tab.all("dialog textarea")) == 1


@pytest.mark.parametrize(
    ("link", "coloretto", "scarpe"),
    [("game=coloretto", True, False), ("game=scarpe", False, True), ("", True, True)],
)
def test_settings_shows_the_game_in_play(fake, link, coloretto, scarpe):
    tab = fake.open(link)
    tab.press("Settings")
    assert ("D draws" in tab.text("dialog")) == coloretto
    assert ("From memory" in tab.text("dialog")) == scarpe
