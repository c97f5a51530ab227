"""Passing a position on: as a link, a picture or a frame."""

import base64
import json
import re
import zlib
from html import unescape
from urllib.parse import parse_qs
from xml.etree import ElementTree

import pytest

import game
from game import coach
from game.code import from_code
from game.coloretto.scoring import CARDS
from game.scarpe import deck, deck_code
from ui.model.recording import Recording


def played(name, moves, players=3, names=None, **options):
    match, bot = game.new(name, players, 5, **options), game.bot("casual")
    while not match.is_over and len(match.history) < moves:
        match.play(bot.choose(match.view(match.to_move)))
    match.names = names
    return match


def replay(fake, match, move, **how):
    return fake.open(f"{Recording(match).link()}&move={move}", **how)


def given(tab):
    """Each text that the dialog offers."""
    texts = []
    for offer in tab.texts("[data-action=offer]"):
        tab.press(offer)
        texts.append(tab.text("dialog textarea"))
    return texts or tab.texts("dialog textarea")


def parameters(url):
    return {key: values[0] for key, values in parse_qs(url.partition("?")[2]).items()}


def framed(tab):
    return unescape(re.match(r'<iframe src="([^"]+)"', given(tab)[0])[1])


def share_from_the_table(fake, seats, moves=3):
    tab = fake.open(f"game=scarpe&seats={seats}&seed=5&speed=instant")
    for _ in range(moves):
        tab.play_move()
    tab.press("Moves")
    tab.press("Share")
    return tab


def test_a_link_opens_at_the_position_that_was_shared(fake):
    match = played("coloretto", 999)
    tab = replay(fake, match, 70)
    tab.press("Next move")
    tab.press("Share")
    friend = fake.another().open(given(tab)[0])
    assert friend.app.screen.playback.board.match.moves == match.moves[:71]


def test_an_unfinished_match_gives_away_only_the_sharers_hand(fake):
    tab = share_from_the_table(fake, "casual,human,casual")
    real, (link,) = tab.session.match, given(tab)
    tab.press("Download")
    tab.press("Embed")
    codes = [parameters(url)["replay"] for url in (link, "?" + question(tab)["onwards"][1])]
    for shared in (*map(from_code, codes), game.load(tab.files.downloads[-1][1])):
        assert shared.view(1) == real.view(1)
        assert shared.view(0)["hand"] != real.view(0)["hand"]
        assert shared.seed is None

    friend = fake.another().open(link)
    assert friend.app.screen.playback.position == len(real.history)
    assert not friend.all("[data-action=review]")
    for _ in range(3):
        hand = {int(card.attributes["id"][5:]) for card in friend.all("[id^=hand-].card")}
        assert hand == set(real.rewound(friend.app.screen.playback.position).view(1)["hand"])
        friend.press("Previous move")
    friend.reload()
    friend.press("Share")
    assert [parameters(url)["viewer"] for url in given(friend)] == ["2"]


def test_what_is_shared_of_one_hand_does_not_depend_on_the_others():
    real = played("scarpe", 7)
    links = {Recording(game.imagine(real.view(1), s)).as_seen_by(1).link() for s in (3, 4)}
    assert links == {Recording(real).as_seen_by(1).link()}


def test_every_hand_is_shared_only_on_request_and_with_a_warning(fake):
    tab = share_from_the_table(fake, "human,casual,casual")
    assert "every hand" not in tab.text("dialog")
    tab.press("Everyone’s")
    assert "can see every hand" in tab.text("dialog")
    assert from_code(parameters(given(tab)[0])["replay"]).deal == tab.session.match.deal


def test_people_who_share_a_device_are_warned_before_any_link_shows(fake):
    tab = share_from_the_table(fake, "human,human,casual")
    assert "can see every hand" in tab.text("dialog")
    assert not given(tab) and not tab.all("dialog [data-action=record]")
    tab.press("Share anyway")
    assert len(given(tab)) == 2


@pytest.mark.parametrize("name", game.GAMES)
def test_what_would_you_play_hides_what_followed_until_it_is_answered(fake, name):
    match = played(name, 999, names=["Ada", "Bo", "Cy"])
    move = next(index for index in match.decisions if index > 20)
    tab = replay(fake, match, move)
    tab.press("Share")
    tab.press("Embed")
    tab.click("[data-value='purpose picture']")
    reader = fake.another().open(tab.texts("textarea")[1] + "&embed=1", framed=True)
    assert (reader.phase, reader.all(".stepper, .final-scores, .mark")) == ("your-turn", [])
    assert "What would you play for" in reader.text("#question")
    assert "ask=1" in reader.find(".full-size").attributes["href"]
    answer = reader.play_move()
    marks = " ".join(reader.texts(".mark"))
    assert all(word in marks for word in ("You", "Played", "Coach"))
    assert ("That is what was played" in reader.text("#question")) == (answer == match.moves[move])
    reader.press("Next move")
    assert reader.app.screen.playback.position == move + 1 and "ask" not in reader.link


def test_nothing_is_asked_where_there_is_no_choice(fake):
    match = played("coloretto", 999)
    tab = fake.open(f"{Recording(match).link()}&move={len(match.history)}&ask=1")
    assert tab.phase == "over"
    tab.press("Share")
    tab.press("Embed")
    assert "What would you play?" not in tab.text("dialog")


def test_the_poster_has_the_position_and_a_name_cannot_break_it(fake):
    match = played("coloretto", 999, names=["A~b,c&d", "Bo", "Cy"])
    tab, view = replay(fake, match, 71), match.rewound(71).view(0)
    tab.press("Share")
    tab.press("Embed")
    tab.press("Step through")
    found = parameters(framed(tab))
    pack, caption, *lines = found["poster"].split("~")
    assert (pack, caption, found["move"]) == ("coloretto", f"Move 71 of {len(match.moves)}", "71")
    label, *stacks = lines[0].split(",")
    assert label.startswith("-A b c&d")
    held = {CARDS[int(face)]: int(count) for face, count in (s.split(".") for s in stacks)}
    assert held == view["collections"][0]
    rows = [[CARDS[int(face)] for face in line.split(",")[1:]] for line in lines[4:]]
    assert rows == [row["cards"] for row in view["rows"] if row["taken_by"] is None]


def test_a_players_own_deck_has_a_picture_but_the_usual_poster(fake):
    data = deck()
    data["cards"].reverse()
    tab = replay(fake, played("scarpe", 99, deck=deck_code(data)), 9)
    tab.press("Share")
    tab.press("Picture")
    assert tab.files.downloads[-1][0] == "scarpe-9.png"
    tab.press("Embed")
    assert "poster" not in parameters(framed(tab))


def test_a_picture_is_well_formed_and_names_stay_text(fake):
    tab = replay(fake, played("scarpe", 99, players=2, names=["<b>&", "Bo"]), 4)
    tab.press("Share")
    tab.press("Picture")
    drawing = ElementTree.fromstring(tab.files.downloads[-1][1])
    assert "Cards of <b>&" in [text.text for text in drawing.findall(".//{*}text")]


def test_a_puzzle_is_shared_by_its_id(fake):
    tab = fake.open("puzzle=s1")
    tab.press("Share")
    assert given(tab) == [f"{fake.site}?puzzle=s1"]
    assert not tab.all("dialog [data-action=record]")
    tab.press("Embed")
    asked = question(tab)
    assert asked["onwards"][1] == "puzzle=s1" and asked["lines"][-1][0] == "Your hand"


def question(tab):
    code = parameters(framed(tab))["q"]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(code + "==")))


@pytest.mark.parametrize("name", game.GAMES)
def test_a_question_carries_the_analysis_and_nothing_of_what_followed(fake, name):
    match = played(name, 999, players=2, names=["Ada", "Bo"])
    shown = match.rewound(at := match.decisions[-8])
    tab = replay(fake, match, at)
    tab.press("Share")
    tab.press("Embed")
    tab.fill("#caption", "<b>Well?")
    tab.press("Dark")
    asked, view = question(tab), shown.view(shown.to_move)
    assert (asked["caption"], parameters(framed(tab))["theme"]) == ("<b>Well?", "dark")
    assert match.names[shown.to_move] in asked["mover"]
    verdicts = {move: value["verdict"] for move, value in coach.values(view).items()}
    assert {one["move"]: one["verdict"] for one in asked["moves"]} == verdicts
    assert from_code(parameters("?" + asked["onwards"][1])["replay"]).moves == shown.moves
    reader = fake.another().open(asked["onwards"][1] + "&embed=1&playon=1&theme=dark")
    assert (reader.phase, reader.moves) == ("your-turn", shown.moves)
    assert reader.page.picture.attributes["data-theme"] == "dark"

    tab.click("[data-value='purpose picture']")
    tab.press("Yes")
    tab.press("Download the picture")
    assert asked["mover"] in tab.files.downloads[-1][1]
    assert all(one["action"] in tab.texts("textarea")[0] for one in asked["moves"])


def test_a_frame_to_play_in_has_no_name_and_may_use_the_clipboard(fake):
    tab = fake.open("game=coloretto&seats=human,casual&name1=Ada&seed=1&speed=instant")
    tab.play_to_end()
    tab.press("Share")
    tab.press("Embed")
    assert parameters(framed(tab)) == {"game": "coloretto", "seats": "human,casual", "embed": "1"}
    assert 'allow="clipboard-write; web-share' in given(tab)[0]


@pytest.mark.parametrize(
    ("site", "warns"), [("http://127.0.0.1:8000/", True), ("https://127.example/", False)]
)
def test_an_address_that_only_this_computer_has_is_pointed_out(fake, site, warns):
    tab = replay(fake.another(site=site), played("coloretto", 9), 9)
    for button in ("Share", "Embed"):
        tab.press(button)
        assert ("only on this computer" in tab.text("dialog")) == warns


def test_a_shared_replay_says_who_was_a_computer_and_that_help_was_taken(fake):
    tab = fake.open("game=coloretto&seats=human,casual&name1=Ada&seed=1&speed=instant")
    while tab.play_move() != "draw":
        pass
    tab.play_move()
    tab.press("Undo")
    tab.press("Moves")
    tab.press("Share")
    friend = fake.another().open(given(tab)[0])
    assert "Assisted" in friend.text(".titles")
    assert [who.is_person for who in friend.app.screen.playback.cast] == [True, False]


def test_set_up_gives_a_frame_for_the_chosen_options(fake):
    tab = fake.open()
    for button in ("Set up: Coloretto", "Hard", "Embed"):
        tab.press(button)
    assert re.search(r"\?game=coloretto&seats=human,\w+,\w+&table=hard&embed=1$", framed(tab))
    tab.press("The same for all")
    assert "seed" in parameters(framed(tab))
    assert [frame.attributes["src"] for frame in tab.all("iframe")] == [framed(tab)]


def test_a_replay_steps_rolls_and_can_be_played_on(fake):
    match = played("coloretto", 999, table="hard")
    tab = replay(fake, match, 6)
    assert tab.scores == match.scores()
    tab.press("Previous move")
    assert tab.text(".prompt") == f"Move 5 of {len(match.moves)}"
    tab.press("Play on from here")
    assert (tab.phase, tab.moves) == ("your-turn", match.moves[:5])
    tab.back()
    tab.press("Play the moves")
    assert re.search("won|shared", tab.text(".prompt"))
    tab.press("Share")
    same = fake.another().open(given(tab)[1]).session.match
    assert (same.deal, same.options, same.moves) == (match.deal, match.options, [])
