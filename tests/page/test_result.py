"""How a match and a series end: the count, the feeling, the ranking and sharing it."""

import re

import pytest

import game
from game import series
from ui.model import links, save_format
from ui.model.session import Session


def one_move_from_the_end(fake, link, wanted):
    """A tab whose first person is about to make the last move of a match that ends as wanted."""
    for seed in range(900):
        session = Session(links.read_setup(links.parse(f"{link}&seed={seed}")))
        match = session.match
        while not match.is_over:
            match.play(match.legal_moves()[-1])
        if wanted(match.scores()):
            session.matches[-1] = match.rewound(len(match.moves) - 1)
            fake.shelf.put(f"match:{session.id}", save_format.write(session))
            return fake.open(f"{session.link}&match={session.id}&speed=instant")
    raise AssertionError("No match ends so.")


@pytest.mark.parametrize(
    ("seats", "lead", "feeling"),
    [
        ("pig,human", lambda mine, theirs: mine > theirs, "win"),
        ("pig,human", lambda mine, theirs: mine == theirs, "tie"),
        ("casual,human", lambda mine, theirs: mine < theirs, "loss"),
        ("human,human", lambda mine, theirs: mine < theirs, "win"),
    ],
)
def test_an_ending_looks_and_sounds_like_what_it_is(fake, seats, lead, feeling):
    tab = one_move_from_the_end(fake, f"game=scarpe&seats={seats}", lambda s: lead(s[1], s[0]))
    tab.press("Sound")
    tab.sound.clear()
    tab.play_to_end()
    assert tab.sound == [feeling]
    assert tab.all(f".verdict.{feeling}")
    assert bool(tab.all(".emblem i")) == (feeling == "win")
    tab.reload()
    assert tab.sound == []


@pytest.mark.parametrize("name", game.GAMES)
def test_each_score_is_counted_up_through_its_terms(fake, name):
    tab = fake.open(f"game={name}&seats=pig,frog,casual&seed=4&speed=instant")
    for line in tab.all(".standing"):
        reels = (reel.attributes["data-totals"] for reel in line.css(".reel"))
        totals = [[int(total) for total in reel.replace("−", "-").split()] for reel in reels]
        assert [reel[0] for reel in totals] == [0, *(reel[-1] for reel in totals[:-1])]
        assert totals[-1][-1] == int(line.css_first("[data-score]").attributes["data-score"])
        assert len(totals) == len(line.css(".stack, .term"))


def test_a_series_shows_its_totals_then_ends_on_its_ranking_and_shares_it(fake):
    tab = fake.open("game=scarpe&seats=human,pig,frog&series=2&seed=2&speed=instant")
    assert not tab.all(".running-totals")
    tab.play_to_end()
    assert tab.text("caption") == "The series so far"
    assert not tab.all(".next-rival")
    tab.press("Next match")
    for _ in range(6):
        tab.play_move()
    first, second = (match.scores() for match in tab.session.matches)
    running = re.findall(r"\d+", " ".join(tab.texts(".running-totals b")))
    expected = [first[player] + second[player - 1] for player in range(3)]
    assert list(map(int, running)) == sorted(expected, reverse=True)

    tab.play_to_end()
    totals = map(sum, series.score_sheet(tab.session.matches))
    ranking = sorted(zip(totals, ("You", "Otto", "Gina"), strict=True), reverse=True)
    assert tab.texts(".ranked bdi") == [name for _, name in ranking]
    assert tab.text(".verdict h2") == f"{ranking[0][1]} won the series!"
    assert tab.texts(".winner bdi") == [ranking[0][1]]
    assert tab.text().index("Final ranking") < tab.text().rindex("Match 2 of 2")
    tab.press("Share")
    shared = tab.text("textarea")
    for place, (total, name) in enumerate(ranking, start=1):
        assert f"{place}. {name.replace('You', 'Me')}: {total} (" in shared
