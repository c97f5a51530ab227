import pytest

from game.coloretto.scoring import CARDS
from game.scarpe.cards import COLOURS, GARMENTS, deck_named
from ui.games.coloretto import names as coloretto
from ui.games.scarpe import names
from ui.kit import i18n


@pytest.fixture
def italian(catalogues):
    i18n.use("it")
    yield
    i18n.use("en")


def test_each_item_is_named_by_its_own_colour_and_garment():
    for garment in GARMENTS:
        for colour in COLOURS:
            assert names.item_name(garment, colour) == f"{colour} {garment}"


def test_italian_colours_agree_with_their_garment(italian):
    assert [names.item_name(garment, "red") for garment in GARMENTS] == [
        "scarpe rosse",
        "calze rosse",
        "pantaloni rossi",
        "camicia rossa",
        "cravatta rossa",
        "giacca rossa",
        "cappello rosso",
    ]
    assert names.item_name("socks", "violet") == "calze viola"


def test_no_two_coloretto_cards_sound_alike():
    assert len({coloretto.card_name(card) for card in CARDS}) == len(CARDS)


def test_a_scarpe_cards_name_has_its_total_and_every_quarter():
    deck = deck_named()
    for card, quarters in enumerate(deck.cards):
        name = names.card_name(deck, card)
        assert name.startswith(f"total {deck.totals[card]}: ")
        assert all(f"{colour} {garment} × {copies}" in name for garment, colour, copies in quarters)
