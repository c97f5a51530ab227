"""A child's first matches, her own drawings, and a class's slips."""

import json
from base64 import b64encode

import pytest
from PIL import Image, ImageDraw

import game
from game import coach
from game.chance import Chance
from game.code import from_code, to_code
from game.scarpe import first, first_match
from tests.page.test_transfer import exported, imported
from tools.first_matches import facts, means
from ui.features.decks.tracing import SIDE
from ui.games.scarpe import felt

FIRST = "game=scarpe&first=1&seed=3"


def test_a_first_match_holds_a_child_who_plays_at_random():
    matches = [first_match(seed) for seed in range(1000)]
    played = [facts(m, Chance("test", n), game.bot("chick", n)) for n, m in enumerate(matches)]
    took, dry, dressed, rival_took, rival_won = means(played).values()
    assert took >= 0.65 and dry < 0.05 and dressed >= 0.5 and rival_took > 0.2 and rival_won > 0.03
    for match in matches:
        items = match.deck.items
        assert len(match.history) == 20
        assert all(items[e["card"]] & items[c] for e in match.history for c in e["captured"])


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("deal", [first_match, first.counting_match])
def test_a_short_match_is_an_ordinary_one(deal, players):
    match = deal(1, players)
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        if len(match.history) in (0, 7):
            assert game.imagine(view).view(seat) == view
            assert all(
                game.bot(n).choose(view) in view["legal"] for n in ("greedy", "strong", "master")
            )
            assert coach.hint(view)["move"] in view["legal"]
        match.play(game.bot("casual").choose(view))
    assert (
        game.load(match.record()).scores() == from_code(to_code(match)).scores() == match.scores()
    )


def follow_the_finger(tab):
    while tab.phase != "over":
        tab.click(tab.find(".kid-finger").parent, wait=20)


def test_a_child_gets_from_the_menu_to_the_whole_game_by_pictures_and_voice(fake):
    tab = fake.open()
    tab.click(".for-children")
    assert "Who is playing?" in str(tab.voice.said)
    tab.click("dialog [data-action=follow]", wait=1)
    assert "same picture" in tab.text("#status") and tab.all(".kid-hand .kid-finger")
    for following in ("first=1&finished=1", "first=2", "first=2&finished=1", "first=3"):
        follow_the_finger(tab)
        assert [b.attributes["data-action"] for b in tab.all("main button")] == ["again"]
        assert "won" not in tab.text() and tab.text("#status") in str(tab.voice.said[-1])
        tab.click("#again")
        assert tab.link.startswith(f"game=scarpe&{following}&seed=")
    tab.press("Menu")
    tab.click("[data-action=start][data-value=scarpe]")
    assert "first=3" in tab.link


def test_four_children_keep_their_hands_in_place_through_a_move_and_a_reload(fake):
    tab = fake.open("game=scarpe&first=3&children=4&seed=1")
    before = list(tab.app.screen._slots[0])
    for _ in range(2):
        tab.click(tab.find(".kid-finger").parent)
    assert sum(a != b for a, b in zip(before, tab.app.screen._slots[0], strict=True)) == 1
    tab.reload()
    assert len(tab.all(".kid-place .kid-hand")) == 4 and "Blue’s turn" in tab.text("#status")


def test_a_wrong_pick_is_told_about_the_colour(fake):
    tab = fake.open(FIRST)
    match = tab.app.screen.match
    card, other = next(
        (card, other)
        for card in match.view(0)["hand"]
        for other in match.table
        if other not in match.deck.matches[card]
    )
    tab.click(f"#hand-{card}", wait=1)
    tab.click(f"#table-{other}", wait=1)
    assert "the colour is different" in tab.text("#status") and len(tab.all(".kid-item")) == 2


def test_a_child_counts_by_touching_and_the_speaker_stops_the_voice(fake):
    tab = fake.open("game=scarpe&first=2&seed=1")
    card = tab.app.screen.match.view(0)["hand"][0]
    tab.click(f"#hand-{card}"), tab.click(f"#hand-{card}")
    for pip in (4, 4, 0):
        tab.click(f"#pip-{card}-{pip}")
    assert tab.texts(".kid-pip b") == ["2", "1"] and "2" in tab.voice.said[-1]
    assert len(tab.all(".kid-pip")) == tab.app.screen.match.deck.totals[card]
    tab.press("Voice off")
    heard = len(tab.voice.said)
    tab.click(f"#pip-{card}-1")
    assert len(tab.voice.said) == heard and tab.text(".kid-tally") == "3"


def photograph(ink="#c03030"):
    picture = Image.new("RGBA", (SIDE, SIDE), "#c9c0a8")  # paper under a lamp
    ImageDraw.Draw(picture).ellipse(
        (20, 30, 90, 80), fill=ink, outline="#202020" if ink != "#c9c0a8" else None, width=4
    )
    return "photo " + b64encode(picture.tobytes()).decode()


def test_drawings_follow_their_deck_but_not_its_link(fake):
    tab = fake.open("page=decks&deck=conta")
    tab.press("Draw the pictures with felt pens")
    tab.fill("felt-pad input", photograph("#c9c0a8"))
    assert "No drawing was found" in tab.alerts[0]
    for subject in felt.SUBJECTS:
        tab.click(f"[data-action=subject][data-value={subject}]")
        tab.fill("felt-pad input", photograph())
    shapes = tab.page.picture.shapes
    assert {"shoes", "worn-hat", "fox"} <= shapes.keys() and shapes["shoes"].count("<path") == 2
    assert len(felt.SUBJECTS) * felt.LONGEST < 100_000
    tab.back()
    tab.press("Share")
    tab.click("[data-action=export]")
    tab.back()
    file = tab.files.downloads[-1][1]
    tab.click("[data-action=play-deck]")
    assert tab.page.picture.shapes == shapes
    elsewhere = fake.another()
    stranger = elsewhere.open(tab.link)
    assert not stranger.page.picture.shapes and "on another device" in stranger.text()
    imported(elsewhere, exported(fake))
    assert elsewhere.open(tab.link).page.picture.shapes == shapes
    assert elsewhere.open(f"page=print&own={tab.session.setup.own}").page.picture.shapes == shapes

    third = fake.another().open("page=decks")
    hostile = json.loads(file) | {"drawings": {"hat": '0:M0 0"/><image href="x"/>'}}
    third.fill("input[type=file]", json.dumps(hostile).encode())
    assert "drawing of 'hat' is damaged" in third.alerts[0]
    third.fill("input[type=file]", file.encode("utf-16"))
    assert third.page.picture.shapes == shapes


@pytest.mark.parametrize("pupils", [1, 7, 30])
def test_a_classs_slips_make_the_whole_deck(fake, pupils):
    tab, deck = fake.open(f"page=print&pupils={pupils}"), game.new("scarpe", 2, 1).deck
    drawn = sorted(len(task.css("li > svg")) for task in tab.all(".slip-task"))
    assert drawn == [0] * 4 + sorted(deck.totals)
    assert len(set(tab.texts(".slip h3"))) == len(tab.all(".teacher-totals li")) == pupils
