"""The daily deal."""

import pytest

from game.coloretto import COLOURS
from ui.features.daily import deal
from ui.model.links import LinkError
from ui.model.session import Session


def session_for(name, date):
    return Session(deal.setup_for(name, date))


def test_a_date_gives_everyone_this_very_match():
    session = session_for("coloretto", "2027-01-31")
    assert (session.setup.seed, session.here, session.match.moves) == (
        221253231,
        [0],
        ["start orange", "start lightblue", "start green"],
    )
    assert session.undo_point() is None
    assert not session.has_begun


@pytest.mark.parametrize("name", ["coloretto", "scarpe"])
def test_each_day_has_its_own_deal_and_every_seat_comes_round(name):
    month = [session_for(name, f"2027-01-{day:02}") for day in range(1, 32)]
    assert len({str(session.match.deal) for session in month}) == 31
    assert {session.here[0] for session in month} == {0, 1, 2}


@pytest.mark.parametrize("text", ["2027-02-29", "2027-13-01", "31/01/2027", "today", "2027-1-1-1"])
def test_a_date_that_does_not_exist_is_refused(text):
    with pytest.raises(LinkError, match="date must be like"):
        deal.checked_date(text)


def test_a_date_is_written_one_way():
    assert deal.checked_date("2028-2-29") == "2028-02-29"


def test_the_shared_lines_give_both_scores_and_no_card():
    session = session_for("coloretto", "2027-01-31")
    while not session.match.is_over:
        session.match.play(session.match.legal_moves()[0])
    session.assisted = True
    text = deal.share_text(session, "2027-01-31", 61, "https://example.org/")
    assert f"Me {session.match.scores()[session.here[0]]} " in text
    assert "Expert 61" in text
    assert "(assisted)" in text
    assert len(text.splitlines()) == 4
    assert not any(colour in text for colour in COLOURS)
