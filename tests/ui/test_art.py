import gzip
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from game import RIVALS
from game.coloretto.scoring import CARDS
from game.scarpe.cards import COLOURS, GARMENTS, deck_named
from settecolori.site.sources import drawings
from tools import icons as app_icons
from ui.board import cast
from ui.games.coloretto import art as coloretto
from ui.games.scarpe import art as scarpe
from ui.games.scarpe import dolls, overlays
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
        yield scarpe.face_to_count(DECK, card)
    yield from (overlays.spotlight(DECK, 0, [1], numbers=False), overlays.counted(DECK, 0, 5))
    for index in range(len(DECK.outfits)):
        yield from (scarpe.character(DECK, index, outline) for outline in (False, True))
        yield dolls.doll(index, frozenset())
    yield from (scarpe.item(garment, colour) for garment in GARMENTS for colour in COLOURS)
    yield from map(cast.face, RIVALS)
    yield from map(icons.icon, icons.PATHS)
    yield from (scarpe.back(), logo())


def test_pictures_are_well_formed_and_silent_to_screen_readers():
    for picture in every_picture():
        assert next(ElementTree.fromstring(picture).iter("svg")).get("aria-hidden") == "true"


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


def meaning_of(picture):
    meaningful = {*GARMENTS, *COLOURS, *"0123456789"}
    return Counter({shape: n for shape, n in shapes_in(picture).items() if shape in meaningful})


@pytest.mark.parametrize("card", range(0, 52, 3))
def test_a_scarpe_card_shows_its_garments_symbols_counts_and_total(card):
    garments, colours, counts = zip(*DECK.cards[card], strict=True)
    drawn = Counter(dict(zip(garments, counts, strict=True))) + Counter(colours)
    total = Counter(str(DECK.totals[card]))
    assert meaning_of(scarpe.face_to_count(DECK, card)) == drawn
    assert meaning_of(scarpe.face(DECK, card)) == drawn + total
    assert meaning_of(scarpe.face(DECK, card, outline=True)) == drawn  # it is left to count
    written = Counter([*garments, *colours, *map(str, counts)])
    assert meaning_of(scarpe.face(DECK, card, small=True)) == written + total


def test_an_unfinished_card_has_no_total():
    garment, colour, copies = first = DECK.cards[0][0]
    assert meaning_of(scarpe.face_of((first, None, None, None))) == {garment: copies, colour: 1}


def test_a_doll_wears_only_what_it_is_given():
    shapes = shapes_in(dolls.doll(0, frozenset({("hat", "red"), ("tie", "blue")})))
    assert {shape for shape in shapes if shape.startswith("worn-")} == {"worn-hat", "worn-tie"}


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
