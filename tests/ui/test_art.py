import gzip
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from game.coloretto.scoring import CARDS
from game.scarpe.cards import COLOURS, GARMENTS, deck_named
from settecolori.site.sources import drawings
from tools import icons as app_icons
from ui.games.coloretto import art as coloretto
from ui.games.scarpe import art as scarpe
from ui.kit import icons, palette
from ui.kit.logo import logo

DECK = deck_named()
SPRITE = f"<svg>{drawings()}</svg>"
SHAPES = {shape.get("id"): shape for shape in ElementTree.fromstring(SPRITE).iterfind(".//*[@id]")}


def shapes_in(picture):
    return Counter(re.findall(r"#art-([\w-]+)", picture))


def every_picture():
    yield from (coloretto.face(card) for card in (*CARDS, "last_round", "back"))
    yield from (coloretto.symbol(card) for card in CARDS)
    for card in range(len(DECK.cards)):
        yield from (scarpe.face(DECK, card, small) for small in (False, True))
        yield scarpe.face(DECK, card, outline=True)
    for index in range(len(DECK.outfits)):
        yield from (scarpe.character(DECK, index, outline) for outline in (False, True))
        yield scarpe.portrait(DECK, index)
    yield from (scarpe.item(garment, colour) for garment in GARMENTS for colour in COLOURS)
    yield from map(icons.icon, icons.PATHS)
    yield from (scarpe.back(), logo())


def test_pictures_are_well_formed_and_silent_to_screen_readers():
    for picture in every_picture():
        assert ElementTree.fromstring(picture).get("aria-hidden") == "true"


def test_the_sprite_holds_each_shape_that_is_used_once_and_no_other():
    used = shapes_in(SPRITE + "".join(every_picture()))
    # Which digits are needed depends on the deck.
    needed = {*used, *"0123456789"}
    assert sorted(re.findall(r'id="art-([\w-]+)"', SPRITE)) == sorted(needed)


def test_the_sprite_is_light():
    assert len(gzip.compress(SPRITE.encode())) < 10_000


def test_no_two_colours_share_a_symbol():
    outlines = {SHAPES[f"art-{colour}"].get("d") for colour in palette.SWATCHES}
    assert len(outlines) == len(palette.SWATCHES)


@pytest.mark.parametrize("card", CARDS)
def test_a_coloretto_card_carries_its_symbol(card):
    assert shapes_in(coloretto.face(card))[card] == 1


@pytest.mark.parametrize("form", [{}, {"small": True}, {"outline": True}])
def test_a_scarpe_card_shows_its_garments_symbols_counts_and_total(form):
    for card, quarters in enumerate(DECK.cards):
        expected = Counter(str(DECK.totals[card]))
        for garment, colour, copies in quarters:
            expected.update({garment: 1 if "small" in form else copies, colour: 1, str(copies): 1})
        shown = shapes_in(scarpe.face(DECK, card, **form))
        meaningful = {*GARMENTS, *COLOURS, *"0123456789"}
        assert {shape: shown[shape] for shape in meaningful & set(shown)} == expected


@pytest.mark.parametrize("index", range(len(DECK.outfits)))
def test_a_character_wears_each_item_with_its_symbol(index):
    picture = scarpe.character(DECK, index)
    for garment, colour in DECK.outfits[index]:
        fill = palette.SCARPE[colour].fill
        assert f'"#art-worn-{garment}" fill="{fill}"></use><use href="#art-{colour}"' in picture


def test_outlines_are_left_uncoloured():
    pictures = scarpe.face(DECK, 0, outline=True) + scarpe.character(DECK, 0, outline=True)
    assert set(re.findall(r"#[0-9a-f]{6}", pictures)) == {palette.INK, palette.WHITE}


def test_the_app_icon_is_the_current_logo():
    stored = (app_icons.FOLDER / "icon.svg").read_text(encoding="utf-8")
    assert stored == app_icons.standalone_logo(), "run python -m tools.icons"
