"""Every kind of session that format 1 stored opens whole. `46c6cff` wrote the sample."""

import json
from pathlib import Path

import pytest

from tests.fake import stored_results

SAMPLE = json.loads((Path(__file__).parents[1] / "fixtures" / "sessions-1.json").read_bytes())
SAVES = [json.loads(text) for key, text in SAMPLE["localStorage"].items() if "match:" in key]


@pytest.fixture
def upgraded(fake):
    fake.shelf.update(SAMPLE["localStorage"])
    return fake


def counted(tab):
    return stored_results(tab.app.context.store)


@pytest.mark.parametrize("save", SAVES, ids=[save["link"] for save in SAVES])
def test_its_link_resumes_it_and_it_plays_on(upgraded, save):
    tab = upgraded.open()
    tab.address.write(save["link"] + "&speed=instant", "", new_entry=True)
    tab.reload(wait=0)
    tab.wait(0.001)
    assert tab.moves == json.loads(save["records"][-1])["moves"]
    assert (tab.session.assisted, tab.session.opening) == (save["assisted"], save["opening"])
    tab.play_move()
    moves = tab.moves
    tab.reload(wait=0.001)
    assert (tab.moves, tab.session.opening, tab.alerts) == (moves, save["opening"], [])
    assert len(counted(tab)) == 2


def test_the_menu_offers_the_unfinished_ones(upgraded):
    tab = upgraded.open()
    tab.click("[data-action=list-all-saves]")
    assert len(tab.all("[data-action=resume]")) == sum(not save["finished"] for save in SAVES)


def test_a_match_that_was_counted_is_not_counted_again_after_an_undo(upgraded):
    tab = upgraded.open("game=coloretto&seats=human,beginner&seed=12")
    before = counted(tab)
    tab.press("Undo")
    tab.play_to_end()
    assert counted(tab) == before


def test_a_daily_result_still_knows_its_starting_colours(upgraded):
    [daily] = (result for result in counted(upgraded.open()) if result.daily)
    assert daily.recording().same_deal().opening


def test_what_only_the_tab_held_is_taken_over(upgraded):
    [link] = SAMPLE["sessionStorage"]
    tab = upgraded.open()
    tab.tab_shelf.update(SAMPLE["sessionStorage"])
    tab.visit(link)
    assert (len(tab.moves), tab.session.opening) == (6, 6)
    assert upgraded.open(link).moves == tab.moves
