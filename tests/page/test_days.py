"""The daily deal's tick, streak and calendar."""

import time
from datetime import date, datetime

import pytest

import game
from tests.page.keeping import add_players, keep, play_as, result
from ui.model import days

TODAY = date(2027, 3, 2)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(days, "today", lambda: TODAY)
    monkeypatch.setattr(time, "time", lambda: seconds(f"{TODAY} 12:00"))


def seconds(moment):
    return int(datetime.fromisoformat(moment).timestamp())


def daily(day, finished=None):
    """As a release stored it, with no note of the day."""
    when = seconds(finished or f"{day} 12:00")
    return result(when, daily=day)._replace(finished=when)


def on_menu(browser):
    return browser.open().find(".tile-scarpe .daily").attributes["aria-label"].split(", ")[1:]


def test_finishing_todays_deal_ticks_it_and_lengthens_the_streak(fake):
    keep(fake, map(daily, ["2027-02-26", "2027-02-28", "2027-03-01"]))
    fake.open("page=daily")
    assert on_menu(fake) == ["2 days in a row"]
    tab = fake.open("page=daily&speed=instant")
    tab.click(".calendar:last-child [aria-current]")
    while not tab.session.match.is_over:  # much quicker than the computers' searches
        tab.session.match.play(tab.session.match.legal_moves()[0])
    tab.app.screen.occasion.keep()
    tab.close()
    assert on_menu(fake) == ["played today", "3 days in a row"]
    assert not fake.open().all(".tile-coloretto .daily.done")
    add_players(fake, "Anna", "Marco")
    play_as(fake, "Marco")
    assert on_menu(fake) == []


def test_a_day_made_up_later_is_ticked_but_mends_no_streak(fake):
    late = daily("2027-02-28", "2027-03-01 12:00")
    past_midnight = daily("2027-03-01", "2027-03-02 00:10")
    keep(fake, [daily("2027-02-27"), late, past_midnight, daily("2027-03-02")])
    tab = fake.open("page=daily")
    assert tab.texts(".streak") == ["2 days in a row"]
    assert len(tab.all(".calendar:last-child .days button")) == 2  # none in the future
    assert tab.find("#next").attributes["aria-disabled"] == "true"
    tab.press("Earlier month")
    assert (tab.texts(".days .kept"), tab.texts(".days .made-up")) == (["27"], ["28"])
    tab.reload()
    assert tab.text(".months h2") == "February 2027"


@pytest.mark.parametrize(
    ("language", "first", "blanks"), [("en-GB", "Mon", 0), ("en-US", "Sun", 1)]
)
def test_a_week_begins_where_the_reader_expects(fake, language, first, blanks):
    cells = fake.another(languages=[language]).open("page=daily").texts(".days > *")
    assert (cells[0], cells.index("1")) == (first, 7 + blanks)


def test_deleting_results_keeps_the_streak(fake):
    keep(fake, map(daily, ["2027-03-01", "2027-03-02"]))
    tab = fake.open("page=record")
    tab.press("Delete…")
    tab.press("All")
    tab.press("Delete 2 matches")
    assert on_menu(fake) == ["played today", "2 days in a row"]


def test_the_menu_reads_no_result(fake):
    keep(fake, [daily("2027-03-01")])
    asked, get = [], fake.shelf.get
    fake.shelf.get = lambda key: asked.append(key) or get(key)
    fake.open()
    assert asked
    assert not any(key.startswith("result:") for key in asked)


def test_the_result_stands_beside_the_experts_and_is_shared_with_the_days_link(fake):
    asked = []

    class QuickThinker:
        def warm_up(self):
            pass

        async def ask(self, function, level, seed, view):
            asked.append((level, view["seat"]))
            return game.bot("beginner", seed).choose(view)

    tab = fake.another(thinker=QuickThinker()).open("daily=coloretto&speed=instant")
    scores, [seat] = tab.play_to_end(), tab.session.here
    assert {level for level, mover in asked if mover == seat} == {"expert"}
    assert tab.text(".streak") == "1 day in a row"
    tab.press("Share")
    lines = tab.text("dialog textarea").splitlines()
    assert lines[0].endswith("2 Mar 2027")
    assert f"Me {scores[seat]} " in lines[1]
    assert lines[3].endswith("?daily=coloretto&date=2027-03-02")
