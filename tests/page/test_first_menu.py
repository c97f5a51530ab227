"""The menu that the loader shows must be the one that Python then draws."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from game import GAMES
from settecolori.site import first_screen
from ui import routes
from ui.model import links


def test_the_built_menu_and_rules_are_those_of_a_newcomer(fake, language):
    tab = fake.open(f"lang={language}")
    assert f'id="menu-{language}">{tab.page.picture.screen}</template>' in first_screen.menus(
        bool(tab.app.context.relays)
    )
    sheets = json.loads(first_screen.rules_files()[f"rules-{language}.json"])["sheets"]
    for name in GAMES:
        tab.click(f"[data-action=rules][data-value={name}]")
        assert tab.page.picture.dialog == sheets[name]
        tab.back()


def test_a_table_leaves_the_menu_of_the_next_visit(fake):
    tab = fake.open()
    tab.press("Play: Coloretto")
    tab.play_move()
    tab.do(tab.app.remember_menu)
    assert LexborHTMLParser(tab.loader.menu).css("[data-action=resume]")
    assert tab.loader.menu == fake.open().page.picture.screen


@pytest.mark.parametrize("link", ["game=scarpe", "daily=scarpe"])
def test_a_linked_table_loads_one_game_and_the_menu_the_other(fake, link):
    tab = fake.open(link)
    tab.do(tab.app.remember_menu)
    assert (GAMES.keys() & tab.bundles.installed, tab.loader.menu) == ({"scarpe"}, "")
    tab.press("Menu")
    assert GAMES.keys() <= set(tab.bundles.installed)


def test_the_loader_knows_every_parameter_that_leads_away_from_the_menu(fake):
    def is_the_menu(key):
        return bool(fake.open(f"{key}=normal").all(".menu"))

    assert {key for key in links.KNOWN if not is_the_menu(key)} == set(routes.AWAY_FROM_THE_MENU)
