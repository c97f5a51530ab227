"""The editor of Coloretto's positions."""

import pytest

import game
from game import coach
from game.code import to_code
from tests.fake import stored_results
from ui.features.editor.sketch import Sketch
from ui.model import links
from ui.play.values import in_words

LATE = "page=position&players=2&held=rrrg-bbv&rows=rj-y&until=last&speed=instant"


def test_cards_are_tapped_in_and_out_and_the_address_follows(fake):
    tab = fake.open("page=position")
    for control in ("#add-red", "#add-red", "#place-row1", "#add-joker", "#mover-2", "#add-green"):
        tab.click(control)
    tab.click('[data-value="row1 green"]')
    assert tab.link == "page=position&players=3&held=rr&rows=-j&mover=3"
    tab.reload()
    assert tab.text("#add-red b") == "7" and tab.text("#place-seat0 b") == "3"


def test_an_impossible_position_says_why_and_loses_nothing(fake):
    tab = fake.open("page=position&players=2&held=" + "r" * 10)
    assert "10 red cards" in tab.text(".impossible") and "r" * 10 in tab.link
    assert tab.find("[data-action=judge]").attributes["aria-disabled"] == "true"
    assert "No card is written as" in fake.open("page=position&held=x").text()


def test_the_coach_gives_every_move_its_value_and_a_reason(fake):
    tab = fake.open(LATE)
    tab.press("Ask the coach")
    values = coach.values(tab.app.screen.sketch.match().view(0))
    assert sorted(tab.texts(".judged")) == sorted(map(in_words, values.values()))
    assert len([*filter(None, tab.texts(".move-verdicts .note"))]) == len(values) == 3


def test_a_match_from_it_is_kept_through_a_reload_and_is_not_rated(fake):
    tab = fake.open(LATE)
    tab.press("Play on")
    tab.fill("dialog label:last-of-type select", "1 frog")
    tab.click("[data-action=play-on]")
    tab.reload()
    assert tab.session.match.view(0)["collections"][0] == {"red": 3, "green": 1}
    tab.play_to_end()
    [result] = stored_results(tab.app.context.store)
    assert (result.unrated, result.seats) == ("position", ["human", "frog"])
    assert "Not rated" in tab.text()
    tab.press("Review")
    assert tab.all(".graph")


@pytest.mark.parametrize(("players", "setup"), [(2, "rulebook"), (3, "rulebook"), (5, "open")])
def test_every_position_of_a_match_comes_through_its_link(players, setup):
    match = game.new("coloretto", players, 3, setup=setup, table="hard")
    keys = "collections", "rows", "drawn", "discarded", "until_last_round", "last_round", "legal"
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        if not match.is_setting_up:
            again = Sketch.linked(links.parse(Sketch.of(match).link)).match().view(seat)
            assert [again[key] for key in keys] == [view[key] for key in keys]
        match.play(game.bot("casual").choose(view))


def test_a_replay_asks_what_if(fake):
    match = game.new("coloretto", 2, 1)
    for move in ("start red", "start green", "draw"):
        match.play(move)
    tab = fake.open(f"replay={to_code(match)}&move=3")
    tab.press("Moves")
    tab.press("What if?")
    assert tab.link.startswith("page=position&players=2&held=r-g&drawn=")
