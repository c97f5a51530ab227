"""The score pad for the boxed cards."""

from tests.fake import stored_results
from tests.page.test_transfer import exported, imported
from ui.model import profiles


def begin(fake, *names):
    tab = fake.open("page=pad")
    tab.click(f'[data-action=players][data-value="{len(names)}"]')
    for number, name in enumerate(names):
        tab.fill(f"#name-{number}", name)
    tab.press("Start")
    return tab


def score(tab, *hands):
    tab.click(".primary")
    for hand in hands:
        for card in hand.split():
            tab.click(f"#add-{card}")
        tab.click("#next-hand")


def test_a_hand_shows_its_best_colours_its_jokers_and_the_sum(fake):
    tab = begin(fake, "Ada", "Bo")
    tab.click(".primary")
    for card in ["red"] * 3 + ["green"] * 2 + ["brown", "brown", "yellow", "joker", "plus2"]:
        tab.click(f"#add-{card}")
    tab.reload()
    assert tab.texts(".pad-terms > li > b") == ["+10", "+3", "+3", "−1", "+2"]
    assert tab.text("output") == "17" and len(tab.all(".pad-terms li:first-child button")) == 2
    tab.click("[data-action=remove][data-value=yellow]")
    assert tab.text("output") == "18"


def test_a_tenth_red_card_is_noticed_and_can_be_put_right(fake):
    tab = begin(fake, "Ada", "Bo")
    score(tab, "red " * 6, "red " * 4)
    assert "has 10 of this card, and the box only 9: red" in tab.text(".pad-slip")
    tab.click('[data-value="0 0"]')
    tab.click("[data-action=remove]")
    tab.back()
    assert not tab.all(".pad-slip") and tab.texts("tbody strong") == ["15", "10"]


def test_four_matches_end_on_a_champion_who_follows_a_rename_and_an_export(fake):
    store = fake.open().app.context.store
    ada = profiles.keep(store, profiles.in_use(store)._replace(name="Ada"))
    tab = begin(fake, "<b>Bo", "ada")
    for _ in range(4):
        score(tab, "red", "red red")
        tab = fake.open("page=pad") if tab.all("[data-action=end]") else tab
    profiles.keep(tab.app.context.store, ada._replace(name="Adele"))
    tab.reload()
    tab.press("Share")
    assert "1. Adele: 12 (3, 3, 3, 3)" in tab.text("textarea") and "<b>Bo" in tab.text("textarea")
    assert not stored_results(store)
    other = fake.another()
    imported(other, exported(fake))
    assert "Adele won the series!" in other.open("page=pad").text(".saves")


def test_two_tabs_add_to_one_hand(fake):
    first = begin(fake, "Ada", "Bo")
    first.click(".primary")
    second = fake.open(first.link)
    first.click("#add-red"), second.click("#add-red"), first.click("#add-red")
    assert second.text("output") == "6"
