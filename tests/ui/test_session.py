"""Series and undo."""

import pytest

from game import series
from ui.model import links
from ui.model.session import Session


def session_of(query, *moves):
    session = Session(links.read_setup(links.parse(query + "&seed=7")))
    for move in moves:
        session.match.play(move)
    return session


def finish(match):
    while not match.is_over:
        match.play(match.legal_moves()[0])


def test_a_series_rotates_the_first_seat_and_credits_each_score_to_its_player():
    session, firsts, totals = session_of("game=scarpe&seats=human,casual,expert&series=3"), [], {}
    while True:
        finish(session.match)
        firsts.append(session.seats[0].kind)
        for player, score in zip(session.seats, session.match.scores(), strict=True):
            totals.setdefault(player.kind, []).append(score)
        if session.is_finished:
            break
        session.next_match()
    assert firsts == ["human", "casual", "expert"]
    assert series.score_sheet(session.matches) == [totals[kind] for kind in firsts]
    assert len({str(match.deal) for match in session.matches}) == 3


def test_the_same_deal_link_of_a_later_match_has_its_cards_seats_and_rivals():
    session = session_of("game=scarpe&seats=human,casual,expert&series=3")
    finish(session.match)
    session.next_match()
    alone = session.same_deal()
    assert (alone.match.deal, alone.seats) == (session.match.deal, session.seats)
    assert alone.bot_seed(1) == session.bot_seed(1) != session.match.seed


OPENING = ("start red", "start green", "draw", "place 1", "draw", "place 2")


def test_against_computers_undo_returns_to_each_decision_and_marks_the_match():
    session = session_of("game=coloretto&seats=human,casual", *OPENING)
    session.undo()
    assert session.match.moves == list(OPENING[:3])
    assert session.assisted
    session.undo()  # the first draw was forced, so it is no decision
    assert session.match.moves == []
    assert session.undo_point() is None


@pytest.mark.parametrize(("moves", "point"), [(2, 1), (3, None), (4, 3), (5, None)])
def test_between_people_undo_stops_at_a_revealed_card(moves, point):
    session = session_of("game=coloretto&seats=human,human", *OPENING[:moves])
    assert session.undo_point() == point
    session.undo()
    assert not session.assisted


def test_between_people_a_scarpe_card_once_shown_stays_played():
    session = session_of("game=scarpe&seats=human,human")
    session.match.play(session.match.legal_moves()[0])
    assert session.undo_point() is None
