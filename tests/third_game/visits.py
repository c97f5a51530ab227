"""Run by test_adding_a_game.py, in a copy of the project that has the game Ends too."""

import pytest

import game
from settecolori.site import first_screen, pictures, positions, sources
from ui import routes
from ui.model.recording import Recording


def finished(fake, link="game=ends&seed=1"):
    tab = fake.open(f"{link}&speed=instant")
    assert sum(tab.play_to_end()) == 21
    return tab


@pytest.mark.parametrize("page", routes.PAGES)
def test_every_page_opens_beside_a_result_and_an_unfinished_match(fake, page):
    finished(fake)
    fake.open("game=ends&seed=2").play_move()
    tab = fake.open(f"page={page}")
    assert not tab.alerts
    assert ("Ends" in tab.text()) == (page == "record")


def test_every_control_of_its_tile_leads_somewhere(fake, language):
    controls = ".tile-ends button"
    actions = [c.attributes["data-action"] for c in fake.open().all(controls)]
    assert actions == ["start", "set-up", "follow", "rules"]
    for index in range(len(actions)):
        tab = fake.open(f"lang={language}")
        tab.click(tab.all(controls)[index])
        assert not tab.alerts
        assert tab.page.picture.dialog or tab.all(".board.ends")


@pytest.mark.parametrize("link", ["learn=ends", "game=ends&seats=human,master"])
def test_it_is_played_to_the_end(fake, link):
    finished(fake, link)


def test_it_has_a_hint_settings_a_review_and_a_picture(fake):
    tab = fake.open("game=ends&seed=1")
    tab.press("Hint")
    assert tab.all(".advice")
    tab.press("Settings")
    tab.back()
    tab.play_to_end()
    tab.press("Share")
    tab.press("Picture")
    tab.press("Embed")
    assert "<iframe" in tab.text("dialog textarea")
    tab.back()
    tab.press("Review")
    assert tab.all(".report") and not tab.alerts


@pytest.mark.parametrize("more", ["", "&move=0&ask=1", "&review=1&retry=1"])
def test_its_replays_open(fake, more):
    match = game.new("ends", 2, seed=1)
    while not match.is_over:
        match.play(game.bot("beginner").choose(match.view(match.to_move)))
    tab = fake.open(Recording(match).link() + more)
    assert tab.all(".board.ends") and not tab.alerts


@pytest.mark.parametrize("link", ["daily=ends", "page=rivals&ladder=ends"])
def test_what_it_lacks_is_refused_by_name(fake, link):
    [alert] = fake.open(link).alerts
    assert "one of coloretto, scarpe, not" in alert


def test_the_site_has_it():
    assert "ui/games/ends/page.py" in sources.bundles()["ends"]
    assert "Estremi" in first_screen.menus()
    assert b"Prendi una carta" in first_screen.rules_files()["rules-it.json"]
    assert {"poster-ends.svg", "faces-ends.svg"} <= {*pictures.posters(), *positions.files()}
