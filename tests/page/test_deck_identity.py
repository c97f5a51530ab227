"""A deck is a thing on the shelf: set-ups, saves, links and printing refer to it by its id."""

import json
from xml.etree import ElementTree

import pytest

from game.scarpe import deck
from tests.page.test_decks import UNFAIR, choose, draft, draw, few_steps, stored  # noqa: F401
from ui.model import deck_versions, decks, links


def kept(fake, title=""):
    """A tab in the workshop, on a new stored deck. They all have the same cards."""
    tab = fake.open(f"page=decks&title=new&deck={UNFAIR}")
    tab.fill("#deck-title", title)
    return tab


def recount(tab, card=0):
    """Changes a count, which leaves the deck playable."""
    now = draft(tab).cards[card][0].copies
    draw(tab, card, f"count-{next(n for n in draft(tab).choices(card, 0).counts if n != now)}")
    return tab.app.screen.bench.deck.code()


def set_up(fake):
    tab = fake.open("")
    tab.click("[data-action=set-up][data-value=scarpe]")
    return tab


def playing(fake, title):
    tab = set_up(fake)
    choose(tab, title)
    tab.press("Play")
    return tab


def dealt_by_play(fake):
    tab = fake.open("")
    tab.click("[data-action=start][data-value=scarpe]")
    return tab.session.match.view(0)["deck"]


def delete(tab):
    tab.press("Delete")
    tab.press("Delete the deck")


def test_two_decks_with_the_same_cards_are_two(fake):
    zoo, sea = kept(fake, "Zoo"), kept(fake, "Sea")
    assert {"Zoo", "Sea"} <= set(set_up(fake).texts("#material-deck option"))
    playing(fake, "Zoo")
    recount(sea)
    assert dealt_by_play(fake) == UNFAIR
    assert recount(zoo, 1) == dealt_by_play(fake)


def test_play_never_deals_a_deleted_or_half_drawn_deck(fake):
    zoo = kept(fake, "Zoo")
    playing(fake, "Zoo")
    draw(zoo, 0, "tool-rub")
    assert dealt_by_play(fake) == "conta"
    assert set_up(fake).text("option[disabled]") == "Zoo, not finished"
    zoo.press("Undo")
    assert dealt_by_play(fake) == UNFAIR
    left_open = set_up(fake)
    delete(zoo)
    assert dealt_by_play(fake) == "conta"
    left_open.press("Play")
    assert left_open.session.match.view(0)["deck"] == "conta"


def test_play_follows_what_another_profile_draws(fake):
    zoo = kept(fake, "Zoo")
    playing(fake, "Zoo")
    settings = fake.shelf.get("settings")
    fake.shelf.remove("settings")  # as for another profile, who never chose this deck
    zoo.reload()
    code = recount(zoo)
    fake.shelf.put("settings", settings)
    assert dealt_by_play(fake) == code


def test_a_saved_match_keeps_its_cards_and_its_decks_title(fake):
    zoo = kept(fake, "Zoo")
    playing(fake, "Zoo").play_move()
    recount(zoo)
    zoo.fill("#deck-title", "Ark")
    menu = fake.open("")
    assert "Deck: Ark, earlier cards" in menu.text(".saves")
    menu.click("[data-action=resume]")
    assert menu.session.match.view(0)["deck"] == UNFAIR


def test_a_released_set_up_and_save_find_their_deck_by_its_code(fake):
    fields = {"format": 1, "title": "Zoo", "code": UNFAIR, **deck(UNFAIR), "locked": []}
    fake.shelf.put("deck:1", json.dumps(fields))
    link = f"game=scarpe&seats=human,pig&deck={UNFAIR}&seed=1"
    fake.shelf.put("settings", json.dumps({"format": 1, "setups": [link]}))
    fake.open(link).play_move()
    assert recount(fake.open("page=decks&draft=1")) == dealt_by_play(fake)
    assert "Deck: Zoo, earlier cards" in fake.open("").text(".saves")


def test_a_half_drawn_deck_prints_as_it_is_now(fake):
    zoo = kept(fake, "Zoo")
    zoo.press("Print")
    whole = len(zoo.all(".papers [href='#art-total']"))
    draw(fake.open(f"page=decks&draft={stored(fake)[0][5:]}"), 0, "tool-rub")
    for _after_a_reload in range(2):
        assert len(zoo.all(".papers [href='#art-total']")) == whole - 1
        assert zoo.text("option[selected]") == "Zoo, not finished"
        zoo.reload()


def test_the_print_page_keeps_a_linked_deck_and_its_title(fake):
    tab = fake.open(f"page=decks&title=Zoo&deck={UNFAIR}")
    tab.press("Print")
    tab.reload()
    assert tab.text("option[selected]") == tab.text(".rule-sheet h2 bdi") == "Zoo"
    choose(tab, "Conta")
    choose(tab, "Zoo")
    assert tab.link == f"page=print&title=Zoo&deck={UNFAIR}"


def test_a_link_carries_the_locks_and_make_it_fairer_shows_what_it_replaces(fake):
    zoo = kept(fake, "Zoo")
    draw(zoo, 51, "tool-lock")
    zoo.press("Share")
    zoo.click("[data-action=copy]")
    friend = fake.another().open(zoo.files.clipboard)
    friend.reload()
    assert draft(friend) == draft(zoo)
    friend.press("Is it fair?")
    friend.press("Make it fairer")
    stays, goes = (
        [c.attributes["aria-label"] for c in p.css(".card")] for p in friend.all(".deck-sorted")
    )
    assert ([name.partition(":")[0] for name in stays], len(goes)) == (["Card 52, locked"], 51)


def test_a_characters_name_is_kept_whole(fake):
    tab = kept(fake)
    tab.click("#character-0")
    tab.fill("[data-field=name]", "Niccolò Pipì")
    assert deck(tab.app.screen.bench.deck.code())["names"][0] == "Niccolò Pipì"


def test_untitled_decks_keep_names_of_their_own(fake):
    first, _second, _third = (kept(fake) for _ in range(3))
    delete(first)
    assert sorted(first.texts(".deck-list strong")[:2]) == ["My deck 2", "My deck 3"]


def test_typing_in_set_up_reads_no_deck(fake, monkeypatch):
    kept(fake, "Zoo")
    tab = set_up(fake)
    monkeypatch.setattr(decks, "shelved", None)
    tab.fill("#name-0", "A")
    assert "Zoo" in tab.texts("#material-deck option")


@pytest.mark.parametrize(
    ("opener", "choice"), [("#card-0", "#garment-hat"), ("#character-0", "#colour-red")]
)
def test_undo_in_a_dialog_touches_only_what_it_shows(fake, opener, choice):
    tab = fake.open("page=decks&draft=blank")
    tab.click(opener)
    tab.click(choice)
    first = draft(tab)
    tab.click("#turn-on")
    tab.click("dialog [data-action=colour]")
    for _once_too_often in range(2):
        tab.press("Undo")
        assert draft(tab) == first


def test_the_editors_undo_marks_the_card_that_it_changed(fake):
    tab = kept(fake)
    recount(tab, 30)
    tab.press("Undo")
    assert [card.attributes["id"] for card in tab.all("[data-restored]")] == ["card-30"]


@pytest.mark.parametrize("held_back", ["title", "card"])
def test_a_held_back_change_and_another_tabs_both_stay(fake, held_back):
    one = kept(fake, "Z")
    two = fake.open(one.link)
    changes = {"title": lambda tab: tab.fill("#deck-title", "Zoo of Mia"), "card": recount}
    one.is_asleep, fake.shelf.full = True, True
    changes.pop(held_back)(one)
    assert one.app.context.store.unsaved
    fake.shelf.full = False
    changes.popitem()[1](two)
    one.do(lambda: one.app.context.preferences.change(sound=False))
    bench = fake.open(one.link).app.screen.bench
    assert (bench.deck.title, bench.draft.locked) == ("Zoo of Mia", {0})
    assert json.loads(fake.shelf.get(stored(fake)[0]))["code"] == bench.deck.code() != UNFAIR


def test_copies_merge_to_the_same_cards_whichever_arrives(fake):
    tab = kept(fake, "Zoo")
    old = json.loads(fake.shelf.get(stored(fake)[0]))
    one = deck_versions.next_version(old, old | {"title": "Ark"})
    recount(tab)
    two = json.loads(fake.shelf.get(stored(fake)[0]))
    for here, arriving in ((one, two), (two, one)):
        both = deck_versions.merged(here, arriving, arriving)
        assert (both["title"], both["cards"], both["code"]) == ("Ark", two["cards"], two["code"])
        assert deck_versions.merged(both, old, old) == both
        assert not deck_versions.loses_work(here, arriving)
    assert deck_versions.loses_work(old | {"format": 1}, one | {"format": 1})


@pytest.mark.parametrize("odd", ["\uffff", "\ufffe"])
def test_any_name_fits_in_a_picture(fake, odd):
    tab = fake.open(links.write({"game": "coloretto", "seed": "1", "name1": f"A{odd}da"}))
    tab.play_to_end()
    tab.press("Share")
    tab.click("[data-action=picture]")
    assert "Ada" in "".join(ElementTree.fromstring(tab.files.downloads[-1][1]).itertext())
