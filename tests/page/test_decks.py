"""The deck workshop, through the real controllers."""

import json
from pathlib import Path

import pytest

import game
from game.chance import Chance
from game.scarpe import deck, deck_code
from game.scarpe.cards import Quarter
from game.scarpe.workshop import jobs
from tools.deck.faces import random_deck
from ui.features.decks import fairness_dialog, job_dialog
from ui.model import links
from ui.model.recording import Recording
from ui.model.resuming import travelling_link

UNFAIR = deck_code(random_deck(Chance("random deck")))
SAMPLE = Path(__file__).parent.parent / "fixtures" / "deck-1.json"


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(job_dialog, "FINISHING_STEPS", 1)
    monkeypatch.setattr(fairness_dialog, "IMPROVING_STEPS", 2)


def draft(tab):
    return tab.app.screen.bench.draft


def stored(fake):
    return [key for key in fake.shelf.keys() if key.startswith("deck:")]  # noqa: SIM118


def offered(tab, action):
    return [button.attributes["data-value"] for button in tab.all(f"dialog [data-action={action}]")]


def choose(tab, title):
    option = next(o for o in tab.all("#material-deck option") if o.text() == title)
    tab.fill("#material-deck", option.attributes["value"])


def draw(tab, card, *choices):
    tab.click(f"#card-{card}")
    for choice in choices:
        tab.click(f"#{choice}")
    tab.press("Done")


def test_from_blank_cards_to_a_finished_match(fake):
    tab = fake.open("speed=instant")
    tab.press("Deck workshop")
    tab.click("[data-value$=blank]")
    assert tab.text("#status") == "Still to draw: 52 cards and 4 characters."
    assert not stored(fake)

    draw(tab, 4, "garment-hat", "colour-blue", "count-5", "quarter-3", "count-2")
    assert "blue hat" not in tab.text(".deck-lacks")
    assert len(tab.all(".deck-lacks li")) == 47 + 5
    tab.click("#character-1")
    tab.click("#garment-tie")
    tab.click("#colour-green")
    tab.fill("[data-field=name]", "<b>Ugo</b>")
    tab.back()
    tab.reload()
    tab.press("Finish it for me")
    assert tab.text("#status") == "Ready to play."
    assert "<b>Ugo</b>" in tab.text("#character-1")

    tab.press("Play")
    tab.play_to_end()
    tab.click("[data-action=record]")
    played = deck(game.load(tab.files.downloads[-1][1]).view(0)["deck"])
    assert played["cards"][4][0] == {"garment": "hat", "colour": "blue", "count": 5}
    assert played["cards"][4][3]["count"] == 2
    assert (played["characters"][1]["tie"], played["names"][1]) == ("green", "<b>Ugo</b>")


def test_illegal_choices_are_not_offered(fake):
    tab = fake.open("page=decks&deck=arcobaleno")
    tab.click("#card-0")  # the green hat, beside a violet jacket, red trousers and blue socks
    assert offered(tab, "garment") == ["shoes", "shirt", "tie", "hat"]
    assert offered(tab, "colour") == ["orange", "yellow", "green", "indigo"]
    assert offered(tab, "count") == ["3", "5", "6", "7"]
    tab.press("Done")
    tab.click("#character-0")
    assert not {"indigo", "yellow", "blue"} & set(offered(tab, "colour"))  # the others' shoes


def test_undo_and_redo_are_saved_and_a_name_is_one_step(fake):
    tab = fake.open("page=decks&deck=arcobaleno")
    first = draft(tab)
    draw(tab, 0, "count-7")
    for typed in ("P", "Pi", "Pia"):
        tab.fill("#deck-title", typed)
    tab.press("Undo")
    assert (tab.app.screen.title, draft(tab).cards[0][0].copies) == ("My deck", 7)
    tab.press("Undo")
    assert draft(fake.open(tab.link)) == first
    tab.press("Redo")
    tab.reload()
    assert draft(tab).cards[0][0].copies == 7
    assert len(stored(fake)) == 1


def test_two_tabs_lose_nothing_of_each_other(fake):
    one = fake.open("page=decks&draft=blank")
    draw(one, 0, "garment-hat")
    two = fake.open(one.link)
    one.is_asleep = True
    draw(two, 1, "garment-tie")
    one.press("Undo")
    draw(one, 2, "garment-shirt")
    assert [card[0].garment for card in draft(two).cards[:3]] == ["hat", "tie", "shirt"]

    two.press("Delete")
    two.press("Delete the deck")
    assert (two.link, stored(fake)) == ("page=decks", [])
    draw(one, 3, "garment-socks")
    assert draft(fake.open(one.link)).locked == {0, 1, 2, 3}


def test_a_choice_that_another_tab_made_illegal_is_dropped(fake):
    one = fake.open("page=decks&draft=blank")
    draw(one, 0, "garment-hat")
    two = fake.open(one.link)
    one.click("#card-0")
    one.is_asleep = True
    draw(two, 0, "quarter-2", "garment-tie")
    one.click("#garment-tie")
    assert [quarter and quarter.garment for quarter in draft(one).cards[0]][:3] == [
        "hat",
        None,
        "tie",
    ]


def test_an_unfair_deck_is_made_fairer_round_its_locked_card(fake):
    tab = fake.open(f"page=decks&deck={UNFAIR}")
    draw(tab, 9, "tool-lock")
    before = draft(tab)
    tab.press("Is it fair?")
    assert tab.text(".deck-verdict").startswith("It’s not fair. With 3 players, the first wins 6")
    tab.press("Make it fairer")
    assert tab.texts("dialog h3") == ["Before", "After"]
    assert draft(tab) == before
    tab.press("Use the new cards")
    kept = [n for n in range(52) if draft(tab).cards[n] == before.cards[n]]
    assert kept == [9]
    tab.press("Undo")
    assert draft(tab) == before


def test_cancel_stops_the_work_and_changes_nothing(fake, monkeypatch):
    tab, steps = fake.open("page=decks&draft=blank"), []

    def cancelled_meanwhile(draft, seed, step, best):
        steps.append((step, bool(tab.all("dialog progress"))))
        tab.app.on_close()
        return {"draft": deck(), "loss": 0}

    monkeypatch.setattr(job_dialog, "FINISHING_STEPS", 5)
    monkeypatch.setattr(jobs, "finish", cancelled_meanwhile)
    tab.press("Finish it for me")
    assert (steps, stored(fake)) == ([(0, True)], [])


def test_a_deck_travels_by_link_and_by_file(fake):
    tab = fake.open("page=decks&deck=arcobaleno")
    draw(tab, 0, "count-7")
    tab.fill("#deck-title", "Città & mare!")
    tab.press("Share")
    tab.click("[data-action=copy]")
    tab.press("Download")
    name, text = tab.files.downloads[-1]
    assert name == "deck-città-mare.json"
    assert deck_code(json.loads(text)) in tab.files.clipboard
    assert fake.open(tab.files.clipboard).link == tab.link

    friend = fake.another().open(tab.files.clipboard + ").")
    assert (friend.app.screen.title, draft(friend).cards) == ("Città & mare!", draft(tab).cards)
    other = fake.another()
    for _twice in range(2):
        importing = other.open("page=decks")
        importing.fill("[data-field=import]", text.encode("utf-16"))
        assert importing.app.screen.bench.deck == tab.app.screen.bench.deck
    assert len(stored(other)) == 1


def test_own_decks_can_be_embedded_printed_and_chosen_in_set_up(fake):
    tab = fake.open(f"page=decks&title=Mine&deck={UNFAIR}")
    tab.press("Keep")
    tab.press("Share")
    tab.press("Embed")
    assert f"deck={UNFAIR}" in tab.text("textarea")
    tab.back()
    tab.press("Print")
    assert (links.parse(tab.link)["deck"], tab.text("option[selected]")) == (UNFAIR, "Mine")
    tab.press("Menu")
    tab.click("[data-action=set-up][data-value=scarpe]")
    assert "Mine" in tab.texts("#material-deck option")
    choose(tab, "Mine")
    tab.press("Play")
    assert tab.session.match.view(0)["deck"] == UNFAIR


def test_the_menus_play_follows_the_drawing(fake):
    tab = fake.open(f"page=decks&title=Mine&deck={UNFAIR}")
    tab.press("Keep")
    assert tab.focused.attributes["id"] == "status"
    workshop = tab.link
    tab.visit("")
    tab.click("[data-action=set-up][data-value=scarpe]")
    choose(tab, "Mine")
    tab.press("Play")
    tab.visit(workshop)
    rubbed = draft(tab).cards[0][0]
    draw(tab, 0, "tool-rub")
    tab.reload()
    count = next(n for n in draft(tab).choices(0, 0).counts if n != rubbed.copies)
    draw(tab, 0, f"garment-{rubbed.garment}", f"colour-{rubbed.colour}", f"count-{count}")
    code = tab.app.screen.bench.deck.code()
    tab.visit("")
    tab.click("[data-action=start][data-value=scarpe]")
    assert UNFAIR != code == tab.session.match.view(0)["deck"]


def test_the_menu_calls_an_own_deck_by_its_title(fake):
    tab = fake.open(f"page=decks&title=Zoo <b>Mia</b>&deck={UNFAIR}")
    tab.press("Keep")
    tab.visit("")
    tab.click("[data-action=set-up][data-value=scarpe]")
    choose(tab, "Zoo <b>Mia</b>")
    tab.press("Play")
    tab.visit("")
    assert "Deck: Zoo <b>Mia</b>" in tab.find(".tile-scarpe .note").text()


def test_a_shipped_deck_is_played_under_its_name_and_not_stored(fake):
    tab = fake.open("page=decks&deck=conta")
    tab.press("Play")
    assert (tab.session.match.view(0)["deck"], stored(fake)) == ("conta", [])


def test_a_small_child_plays_with_her_own_deck(fake):
    tab = fake.open(f"page=decks&deck={UNFAIR}")
    tab.press("For small children")
    tab.click("dialog [data-action=follow]")
    assert (tab.app.screen.match.view(0)["deck"], len(stored(fake))) == (UNFAIR, 1)
    assert "first=3" in tab.link


def test_a_series_with_any_deck_is_hinted_saved_and_replayed(fake):
    tab = fake.open(f"game=scarpe&players=4&hand=short&series=2&seed=1&speed=instant&deck={UNFAIR}")
    tab.click("[data-action=hint]")
    assert not tab.alerts
    scores = tab.play_to_end()
    replay = Recording(tab.session.match).link()
    tab.click("[data-action=next-match]")
    tab.play_move()
    tab.reload()
    assert (len(tab.session.matches), tab.session.match.view(0)["deck"]) == (2, UNFAIR)
    carried = travelling_link(tab.session)
    assert len(links.parse(carried)["earlier"]) < 80  # its moves, without the deck
    assert fake.another().open(carried).moves == tab.moves
    assert fake.another().open(replay + "&move=48").scores == scores


def test_a_deck_stored_in_format_1_opens(fake):
    fake.shelf.put("deck:1", SAMPLE.read_text("utf-8"))
    tab = fake.open("page=decks&draft=1")
    assert (tab.app.screen.title, draft(tab).names[0], draft(tab).locked) == ("Prova", "Zoe", {0})
    assert draft(tab).cards[0] == (None, Quarter("hat", "red", 3), None, None)


def test_a_newer_deck_is_reported_and_left_alone(fake):
    fake.shelf.put("deck:1", '{"format":3}')
    tab = fake.open("page=decks")
    assert "newer version" in tab.text()
    assert "no such deck" in " ".join(fake.open("page=decks&draft=1").alerts)
    assert fake.shelf.get("deck:1") == '{"format":3}'


def with_two_hats():
    data = deck()
    data["cards"][7][0]["garment"] = data["cards"][7][1]["garment"] = "hat"
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("data", "lang", "message"),
    [
        (with_two_hats(), "en", "Card 8 repeats a garment."),
        (with_two_hats(), "it", "8"),
        (with_two_hats()[:500], "en", "only part of one"),
        (b'{"cards": nope}', "en", "line 1, column 11"),
        (b" " * 1_100_000, "en", "too large"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_with_its_cause(fake, data, lang, message):
    tab = fake.open(f"page=decks&lang={lang}")
    tab.fill("[data-field=import]", data)
    assert message in tab.alerts[0]
    assert not stored(fake)
