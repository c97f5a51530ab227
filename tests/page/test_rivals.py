"""The ladder, the rivals at the table, and what follows a match against one."""

import pytest

import game
from game.ratings import rating
from settecolori.site.sources import drawings
from ui.board.cast import cast_of, reacting
from ui.games.registry import page_of
from ui.model.seats import Seat, as_linked
from ui.play import next_rival


def seats(kinds):
    return tuple(map(Seat, kinds.split()))


def finished(fake, rival, won):
    """A tab at the end of a match that the person won, or else lost."""
    for seed in range(40):
        tab = fake.open(f"game=coloretto&seats=human,{rival}&seed={seed}&speed=instant")
        mine, theirs = tab.play_to_end()
        if mine != theirs and (mine > theirs) == won:
            return tab
        tab.close()
    raise AssertionError("No match ended so.")


@pytest.mark.parametrize("name", game.GAMES)
def test_the_ladder_shows_every_rival_and_none_is_locked(fake, name):
    tab = fake.open()
    tab.press("Rivals")
    tab.click(f"[data-action=ladder][data-value={name}]")
    tab.reload()
    assert tab.texts(".manner") == [page_of(name).manners()[rival] for rival in game.RIVALS]
    for rival, facts in zip(game.RIVALS, tab.texts(".rung-facts"), strict=True):
        assert str(rating(name, rival)) in facts
        assert f'id="art-rival-{rival}"' in drawings()
    tab.press("Play Minerva the owl")
    assert (tab.session.setup.game, as_linked(tab.session.seats)) == (name, seats("human owl"))
    assert "Minerva" in tab.text()


def test_the_ladder_names_a_game_that_it_does_not_know(fake):
    assert "chess" in fake.open("page=rivals&ladder=chess").text()


def test_a_win_suggests_the_next_rival_and_is_marked_on_the_ladder(fake):
    tab = finished(fake, "chick", won=True)
    tab.click(".next-rival")
    assert as_linked(tab.session.seats) == seats("human frog")
    assert tab.moves == []
    tab.visit("page=rivals")
    assert ["You have won" in rung for rung in tab.texts(".rung")] == [True] + [False] * 9
    assert "Gina" in tab.text(".rung.next")


def test_a_loss_suggests_an_easier_rival(fake):
    tab = finished(fake, "tortoise", won=False)
    assert "Mimi the monkey" in tab.text(".next-rival")
    assert tab.all(".verdict.loss .rival-face.glad")
    tab.visit("page=rivals")
    assert "You have won" not in tab.text()


@pytest.mark.parametrize(
    ("table", "up", "then"),
    [
        ("human pig monkey", True, "human tortoise monkey"),
        ("pig human monkey", False, "pig human frog"),
        ("human expert", False, "human wolf"),
        ("human owl", True, "human master"),
        ("human master", True, None),
        ("human chick pig", False, None),
        ("human human pig", True, None),
        ("human remote", True, None),
        ("frog pig", True, None),
    ],
)
def test_a_step_on_the_ladder_changes_one_seat(table, up, then):
    rival = next_rival.one_step(seats(table), up)
    assert (rival and next_rival.seated(seats(table), rival)) == (then and seats(then))


@pytest.mark.parametrize("name", game.GAMES)
def test_faces_show_every_mood_and_follow_only_what_everyone_sees(name):
    match, cast, moods = game.new(name, 3, 2), cast_of(seats("frog pig monkey")), set()
    while not match.is_over:
        match.play(game.bot("chick").choose(match.view(match.to_move)))
        shown = reacting(cast, match)
        moods |= {who.mood for who in shown}
        if len(match.moves) % 9 == 0:
            assert reacting(cast, game.imagine(match.view(0), 5)) == shown
    assert moods == {"calm", "thinking", "glad", "glum"}
    assert [seat for seat, who in enumerate(shown) if who.mood == "glad"] == match.winners()


def test_play_goes_on_when_the_faces_cannot_be_fetched(fake):
    tab = fake.open()
    tab.bundles.installed.clear()
    tab.bundles.unreachable.add("faces")
    tab.click("[data-action=start]")
    assert tab.play_move()
    assert not tab.alerts


def test_players_with_one_name_are_numbered():
    table = [Seat("human", "Anna"), Seat("pig"), Seat("human", "anna"), Seat("pig")]
    assert [who.name for who in cast_of(table)] == ["Anna 1", "Otto 1", "anna 2", "Otto 2"]
