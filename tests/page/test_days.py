"""The daily deal's tick, streak and calendar."""

import json
import time
from datetime import date, datetime

import pytest

import game
from tests.page.keeping import add_players, finish, keep, play_as, result
from tests.page.test_puzzles import solve
from ui.features.puzzles import progress
from ui.model import days

TODAY = date(2027, 3, 2)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(days, "today", lambda: TODAY)
    monkeypatch.setattr(time, "time", lambda: seconds(f"{TODAY} 12:00"))


class QuickThinker:
    def __init__(self):
        self.asked = []

    def warm_up(self):
        pass

    async def ask(self, function, level, seed, view):
        self.asked.append((level, view["seat"]))
        return game.bot("beginner", seed).choose(view)


@pytest.fixture
def quick(fake):
    return fake.another(thinker=QuickThinker())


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


def travel(monkeypatch, moment):
    monkeypatch.setattr(days, "today", lambda: datetime.fromisoformat(moment).date())
    monkeypatch.setattr(time, "time", lambda: seconds(moment))


def play_daily(browser, link):
    tab = browser.open(f"{link}&speed=instant")
    finish(tab)
    return tab


def test_the_link_of_a_friend_for_whom_it_is_tomorrow_earns_that_day(quick, monkeypatch):
    travel(monkeypatch, "2026-12-31 18:00")
    for day in ("2026-12-31", "2027-01-01"):
        play_daily(quick, f"daily=scarpe&date={day}").close()
    travel(monkeypatch, "2027-01-01 09:00")
    assert on_menu(quick) == ["played today", "2 days in a row"]


def test_a_day_that_a_release_noted_too_early_is_earned_after_all(fake):
    keep(fake, [daily("2027-02-28"), daily("2027-03-01", "2027-02-28 18:00")])
    fake.shelf["day:scarpe:2027-03-01"] = '{"format":1,"on_the_day":false}'
    fake.shelf["days-noted"] = '{"format":1}'
    assert fake.open("page=daily").texts(".streak") == ["2 days in a row"]


def test_a_deal_played_long_before_its_day_can_be_earned_on_it(quick, monkeypatch):
    tab = play_daily(quick, "daily=scarpe&date=2027-03-09")
    assert "Play it again then" in tab.text(".callout")
    tab.close()
    travel(monkeypatch, "2027-03-09 12:00")
    assert on_menu(quick) == []
    tab = play_daily(quick, "daily=scarpe")
    assert "Play it again then" not in tab.text(".callout")
    assert "You had seen this deal" in tab.text(".verdict")
    assert on_menu(quick) == ["played today"]


def test_an_open_page_begins_a_new_day_at_midnight(fake, monkeypatch):
    keep(fake, [daily("2027-03-02")])
    calendar, menu = fake.open("page=daily"), fake.open()
    assert menu.all(".daily.done")
    travel(monkeypatch, "2027-03-03 00:00")
    menu.wait(60)
    assert not menu.all(".daily.done")
    assert calendar.texts(".days [aria-current]") == ["3", "3"]


def test_todays_puzzle_is_kept_by_day_with_a_streak_of_its_own(fake, monkeypatch):
    def solve_that_of(day):
        puzzle = progress.daily("coloretto", date(2027, 3, day))
        tab = fake.open(f"puzzle={puzzle.id}&speed=instant")
        solve(tab)
        tab.close()

    def shown():
        return "Today’s: solved" in page.text(), page.texts(".puzzle-streak")

    page = fake.open("page=puzzles")
    solve_that_of(3)
    assert shown() == (False, [])
    solve_that_of(2)
    assert shown() == (True, ["1 day in a row"])
    travel(monkeypatch, "2027-03-03 12:00")
    page.wait(60)
    assert shown() == (False, ["1 day in a row"])
    solve_that_of(3)
    assert shown() == (True, ["2 days in a row"])
    assert not fake.open().all(".daily.done")


def test_puzzles_solved_on_their_day_with_a_release_make_a_streak(fake):
    for day, solved in ((1, "2027-03-01"), (2, "2027-02-20")):
        stored = {"format": 1, "outcome": "clean", "at": seconds(f"{solved} 12:00")}
        fake.shelf[f"puzzle:{progress.daily('scarpe', date(2027, 3, day)).id}"] = json.dumps(stored)
    page = fake.open("page=puzzles")
    assert page.texts(".puzzle-streak") == ["1 day in a row"]
    assert "Today’s: solved" not in page.text()


def test_a_day_made_up_later_is_ticked_but_mends_no_streak(fake):
    late = daily("2027-02-28", "2027-03-01 12:00")
    past_midnight = daily("2027-03-01", "2027-03-02 00:10")
    keep(fake, [daily("2027-02-27"), late, past_midnight, daily("2027-03-02")])
    tab = fake.open("page=daily")
    assert tab.texts(".streak") == ["2 days in a row"]
    assert len(tab.all(".calendar:last-child .days button")) == 2  # none in the future
    assert tab.find("#next").attributes["aria-disabled"] == "true"
    tab.press("Earlier month")
    assert [tab.text(f".days .{kind}")[:2] for kind in ("kept", "made-up")] == ["27", "28"]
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
    thinker = QuickThinker()
    tab, asked = fake.another(thinker=thinker).open("daily=coloretto&speed=instant"), thinker.asked
    scores, [seat] = tab.play_to_end(), tab.session.here
    assert {level for level, mover in asked if mover == seat} == {"expert"}
    assert tab.text(".streak") == "1 day in a row"
    tab.press("Share")
    lines = tab.text("dialog textarea").splitlines()
    assert lines[0].endswith("2 Mar 2027")
    assert f"Me {scores[seat]} " in lines[1]
    assert lines[3].endswith("?daily=coloretto&date=2027-03-02")
