from hashlib import sha256
from json import dumps

import pytest

from game.scarpe import deck
from game.scarpe.cards import DECKS
from game.scarpe.limits import broken_limits, faults

RELEASED = {
    "arcobaleno": "92db36c31ae7eb80b98779e0349d0089de3fe222b71d73a7ab2a67a2f757f305",
    "conta": "39d84d27abaee35836204d3bc53013b35b8fe10806805e791139346678a46661",
}


@pytest.mark.parametrize("name", DECKS)
def test_a_released_deck_is_legal_and_never_changes(name):
    assert broken_limits(deck(name)) == []
    assert sha256(dumps(deck(name), sort_keys=True).encode()).hexdigest() == RELEASED[name]


def test_no_released_deck_is_withdrawn():
    assert set(RELEASED) <= set(DECKS)


def test_the_deck_is_a_fresh_copy():
    deck()["cards"].clear()
    assert len(deck()["cards"]) == 52


def faults_after(spoil):
    data = deck()
    spoil(data)
    return broken_limits(data)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda d: d["cards"].pop(), "The deck has 51 cards, not 52."),
        (lambda d: d["cards"].append(d["cards"][0]), "The deck has 53 cards, not 52."),
        (lambda d: d["cards"][3].pop(), "Card 4 has 3 quarters, not 4."),
        (lambda d: d["cards"][3][0].update(garment="cap"), "Card 4 has an unknown garment, 'cap'."),
        (lambda d: d["cards"][3][0].update(colour="pink"), "Card 4 has an unknown colour, 'pink'."),
        (lambda d: d["cards"][3][0].update(count=0), "Card 4 has an unknown count, 0."),
        (lambda d: d["cards"][3][0].update(count=8), "Card 4 has an unknown count, 8."),
        (lambda d: d["characters"].pop(), "The deck has 3 characters, not 4."),
        (lambda d: d["characters"][1].pop("hat"), "Character 2 doesn't wear the seven garments."),
        (
            lambda d: d["characters"][1].update(hat=d["characters"][1]["tie"]),
            "Character 2 doesn't wear the seven colours.",
        ),
    ],
)
def test_a_fault_is_named(spoil, fault):
    assert fault in faults_after(spoil)


@pytest.mark.parametrize("trait", ["garment", "colour", "count"])
def test_a_card_may_not_repeat_a_trait(trait):
    found = faults_after(lambda d: d["cards"][9][0].update({trait: d["cards"][9][3][trait]}))
    assert f"Card 10 repeats a {trait}." in found


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ({"count": 7}, {"count": 6}, "No quarter has a count of 7."),
        ({"garment": "tie", "colour": "red"}, {"colour": "blue"}, "No card shows the red tie."),
    ],
)
def test_every_item_and_count_must_occur(old, new, fault):
    data = deck()
    for quarter in (quarter for card in data["cards"] for quarter in card):
        if old.items() <= quarter.items():
            quarter.update(new)
    assert fault in broken_limits(data)


def test_no_item_is_worn_by_two():
    colour = deck()["characters"][0]["hat"]
    found = faults_after(lambda d: d["characters"][2].update(hat=colour))
    assert f"Two characters wear the {colour} hat." in found


def test_an_unfinished_deck_may_have_gaps_but_no_clashes():
    data = deck() | {"characters": [{}, {"hat": "red"}, {}, {}]}
    data["cards"][1:] = [[None] * 4] * 51
    assert list(faults(data, unfinished=True)) == []
    data["cards"][5] = [None, None, *data["cards"][0][:1] * 2]
    assert "Card 6 repeats a count." in map(str, faults(data, unfinished=True))


@pytest.mark.parametrize("data", [None, [], {}, {"cards": 3, "characters": []}])
def test_what_is_no_deck_at_all_is_a_fault_too(data):
    assert broken_limits(data) == ['A deck must have a list of "cards" and a list of "characters".']
