"""A deal whose cards were seen adds no win, and a series is one entry in the record."""

import json
from functools import cache

import pytest

import game
from game.code import to_code
from tests.fake import Shelf, stored_results
from tests.page.keeping import (
    add_players,
    exported,
    finish,
    imported,
    keep,
    listed,
    play_as,
    result,
)

DEAL = "game=coloretto&seats=human,chick&seed=12&speed=instant"
SERIES = "game=coloretto&seats=human,human,chick&seed=12&speed=instant&series=3&name1=Ada&name2=Zia"
SEEN = "You had seen this deal: it adds no win, rating or tick on the ladder."


def win(tab):
    scores = finish(tab, strong=tab.session.here[:1])
    assert scores[tab.session.here[0]] == max(scores)
    return tab


@cache
def replay():
    match = game.new("coloretto", players=2, seed=12)
    while not match.is_over:
        match.play(match.legal_moves()[0])
    return to_code(match)


def sums(browser):
    """Played, won, the streak, and whether there is a rating."""
    tab = browser.open("page=record")
    return [*map(int, tab.texts(".headlines strong")[:3]), bool(tab.all(".rating"))]


@pytest.mark.parametrize("way", ["Same deal", "&beat=20", "&name1=Zoe", "another seat"])
def test_a_deal_counts_once_however_it_is_reached(fake, way):
    tab = win(fake.open(DEAL))
    assert SEEN not in tab.text()
    rating = fake.open("page=record").text(".rating")
    if way == "Same deal":
        tab.press(way)
    elif way == "another seat":
        tab.visit(DEAL.replace("human,chick", "frog,human"))
    else:
        tab.visit(DEAL + way)
    assert "Known deal" in tab.text(".titles")
    assert SEEN in win(tab).text(".verdict")
    assert sums(fake) == [2, 1, 1, True]
    record = fake.open("page=record")
    assert record.text(".rating") == rating
    assert (len(record.all(".past .won")), record.text(".past").count("Known deal")) == (1, 1)


def test_a_deal_that_was_watched_in_a_replay_earns_no_tick_and_the_ladder_says_why(fake):
    fake.open(f"replay={replay()}")
    assert SEEN in win(fake.open(DEAL)).text(".verdict")
    assert sums(fake) == [1, 0, 0, False]
    ladder = fake.open("page=rivals&ladder=coloretto")
    assert not ladder.all(".beaten")
    assert "No tick" in ladder.texts(".rung")[0]
    win(fake.open(DEAL.replace("12", "13")))
    assert ladder.all(".beaten")
    assert "No tick" not in ladder.text()


def test_a_deal_that_was_begun_and_dropped_is_known(fake):
    tab = fake.open(DEAL)
    tab.play_move()
    tab.press("Menu")
    tab.press("Delete the match")
    tab.press("Delete the match")
    assert SEEN in win(fake.open(DEAL)).text(".verdict")


def test_looking_back_at_a_match_does_not_spoil_it(fake):
    tab = win(fake.open(DEAL))
    fake.open("page=record").click(".reopen")
    tab.reload()
    assert SEEN not in tab.text()
    assert sums(fake) == [1, 1, 1, True]


def test_a_deal_is_new_to_another_player_and_known_on_another_device(fake):
    add_players(fake, "Ada", "Bo")
    win(fake.open(DEAL))
    other = fake.another(shelf=Shelf())
    imported(other, exported(fake)).close()
    assert SEEN in win(play_as(other, "Ada", DEAL)).text()
    assert SEEN not in win(play_as(other, "Bo", DEAL)).text()


def test_a_deal_stays_known_on_the_way_from_an_embed_to_the_full_page(fake):
    tab = win(fake.open(DEAL))
    tab.press("Same deal")
    tab.play_move()
    full = fake.another(shelf=Shelf()).open(tab.app.screen.travelling_link)
    assert SEEN in win(full).text(".verdict")


def test_a_deal_that_was_played_with_a_release_is_known(fake):
    old = result(1, code=replay())._replace(game="coloretto")
    fake.shelf["result:1"] = json.dumps(old.to_document() | {"format": 2})
    assert SEEN in win(fake.open(DEAL)).text(".verdict")


def scores_in(entry):
    return [pair.text().strip() for pair in entry.css(".past-scores > *")]


def play_series(tab, matches=3):
    for _ in range(matches - 1):
        finish(tab, strong=[tab.session.seating.index(0)])
        tab.press("Next match")
    finish(tab, strong=[tab.session.seating.index(0)])


@pytest.mark.parametrize("is_released", [False, True])
def test_a_series_is_one_entry_with_its_champion_that_opens_into_its_matches(fake, is_released):
    add_players(fake, "Ada", "Bo")
    play_series(table := fake.open(SERIES))
    sheet = dict(
        zip(("Ada", "Zia", "Pio"), game.series.score_sheet(table.session.matches), strict=True)
    )
    table.close()
    for key in [key for key in fake.shelf if is_released and key.startswith(("result", "match"))]:
        stored = json.loads(fake.shelf.pop(key))
        if stored.pop("series", None):
            fake.shelf[key] = json.dumps(stored | {"format": 2})
    tab = fake.open("page=record")
    assert (len(tab.all(".past li")), listed(tab), tab.text(".champion")) == (1, 3, "Champion: Ada")
    assert tab.all(".past-series > .won")
    assert {*scores_in(tab.find(".past"))} == {f"{name} {sum(own)}" for name, own in sheet.items()}
    tab.click("[data-action=open-series]")
    for number, match in enumerate(tab.all(".past-series li")):
        assert {*scores_in(match)} == {f"{name} {own[number]}" for name, own in sheet.items()}
    tab.click(tab.all(".past-series li .reopen")[2])
    assert "replay=" in tab.link
    tab.back()
    tab.click("[data-action=delete-series]")
    tab.press("Delete the series")
    assert stored_results(tab.app.context.store) == []


def test_a_series_has_no_champion_before_its_end(fake):
    play_series(fake.open(SERIES), matches=2)
    assert fake.open("page=record").text(".champion") == "Matches: 2 of 3"


def test_a_series_with_a_known_deal_is_no_win_and_says_so(fake):
    add_players(fake, "Ada", "Bo")
    finish(fake.open(SERIES.replace("&series=3", "")))
    play_series(table := fake.open(SERIES))
    assert "The series adds no win, since match 1 didn’t count." in table.text(".verdict")
    tab = fake.open("page=record")
    assert "Known deal" in tab.text(".past-series")
    assert not tab.all(".past-series > .won")


def test_a_past_match_has_a_name_beside_every_score(fake):
    seats, names = ("human", "owl", "human", "remote"), ("", "", "Zia", "")
    keep(fake, [result(1, (10, 40, 30, 20), seats, names=names, profiles=("first", "", "", ""))])
    shown = scores_in(fake.open("page=record").find(".past"))
    assert shown == ["Minerva 40", "Zia 30", "Player 4 20", "You 10"]
