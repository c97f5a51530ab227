import re
from collections import Counter
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from game.coloretto import TABLES, score
from game.registry import GAMES
from game.scarpe.cards import deck_named
from ui.features.learn.rules import illustrated
from ui.games.registry import page_of
from ui.games.scarpe import examples, names
from ui.kit.i18n import LANGUAGES

DECK = deck_named()


def seed(game, language):
    return (Path(__file__).parents[2] / f"seeds/{game}.{language}.md").read_text(encoding="utf-8")


def cards_in(figure):
    ids = {names.card_name(DECK, card): card for card in range(len(DECK.cards))}
    return [ids[name] for name in re.findall(r'aria-label="(total[^"]*)"', figure)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_comment_becomes_a_picture_and_headings_fit_under_a_dialog_title(game, language):
    text = seed(game, language)
    page = illustrated(page_of(game), MarkdownIt("commonmark").enable("table").render(text))
    assert "<!--" not in page
    assert page.count("<figure") + page.count("colour-key") == text.count("<!--") > 0
    assert re.findall(r"<h\d", page) == ["<h3"] * text.count("\n## ")


@pytest.mark.parametrize("game", GAMES)
def test_the_languages_have_the_same_sections_lists_and_pictures(game):
    outlines = {
        tuple(re.findall(r"^(?:## |- |<!--.*)", seed(game, language), re.MULTILINE))
        for language in LANGUAGES
    }
    assert len(outlines) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_colorettos_tables_and_worked_example_agree_with_the_engine(language):
    text = seed("coloretto", language)
    for points in TABLES.values():
        assert " | ".join(map(str, points[1:])) in text
    collection = re.search(r"cards: (.*\|.*) -->", text)[1].replace("|", "").split()
    assert f"= **{score(Counter(collection))} " in text


def test_the_match_by_total_shares_no_item():
    a, b = cards_in(examples.match_by_total())
    assert not DECK.items[a] & DECK.items[b]
    assert DECK.totals[a] == DECK.totals[b]


def test_the_match_by_item_has_two_totals_and_names_what_is_shared():
    figure = examples.match_by_item()
    a, b = cards_in(figure)
    assert DECK.totals[a] != DECK.totals[b]
    assert names.item_name(*min(DECK.items[a] & DECK.items[b])) in figure.partition("figcaption")[2]


def test_the_claims_cards_dress_the_character():
    assert DECK.wardrobe(cards_in(examples.claim())) >= set(DECK.outfits[0])
