"""The shipped decks meet the targets of docs/deck.md, on deals that their search never saw."""

from functools import cache
from zlib import crc32

import pytest

from game.scarpe import DECKS, deck, deck_code
from game.scarpe.cards import deck_named
from tools.deck.faces import unfair_uses
from tools.deck.players import GREEDY, RANDOM
from tools.deck.report import FRESH
from tools.deck.simulator import rules_for
from tools.deck.tally import against_greedy, self_play

each_deck = pytest.mark.parametrize("name", DECKS)


@cache
def played(name, players, style):
    return self_play(rules_for(deck_named(name), players), style, FRESH[:20_000])


@each_deck
def test_faces_differ_and_everything_is_in_fair_use(name):
    assert list(unfair_uses(deck(name))) == []


@each_deck
@pytest.mark.parametrize("players", [2, 3, 4])
def test_seats_are_even_and_the_table_is_seldom_bare(name, players):
    greedy = played(name, players, GREEDY)
    assert greedy.unfairness <= 4
    assert greedy.bare_turns <= 20
    assert played(name, players, RANDOM).unfairness <= 8


@pytest.mark.parametrize("players", [2, 3, 4])
def test_counting_matters_in_conta(players):
    assert played("conta", players, GREEDY).by_total >= 25


@each_deck
def test_two_player_matches_are_close(name):
    assert played(name, 2, GREEDY).median_gap <= 25


@each_deck
def test_every_character_gets_claimed(name):
    greedy = played(name, 4, GREEDY)
    assert greedy.characters >= 1
    assert all(15 <= part <= 35 for part in greedy.character_parts)


@each_deck
def test_skill_pays(name):
    assert against_greedy(rules_for(deck_named(name), 2), 200, FRESH[:100]) >= 85


def test_conta_keeps_its_cards():
    assert crc32(deck_code(deck("conta")).encode()) == 1326340515
