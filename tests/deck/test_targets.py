"""The shipped deck meets the targets of docs/deck.md, on deals that its search never saw."""

import pytest

from game.scarpe import deck
from game.scarpe.cards import deck_named
from tools.deck.faces import unfair_uses
from tools.deck.players import GREEDY, RANDOM
from tools.deck.report import FRESH
from tools.deck.simulator import rules_for
from tools.deck.tally import against_greedy, self_play


def played(players, style):
    return self_play(rules_for(deck_named(), players), style, FRESH[:20_000])


def test_faces_differ_and_everything_is_in_fair_use():
    assert list(unfair_uses(deck())) == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_seats_are_even_and_the_table_is_seldom_bare(players):
    greedy = played(players, GREEDY)
    assert greedy.unfairness <= 4
    assert greedy.bare_turns <= 20
    assert played(players, RANDOM).unfairness <= 8


def test_two_player_matches_are_close():
    assert played(2, GREEDY).median_gap <= 25


def test_every_character_gets_claimed():
    greedy = played(4, GREEDY)
    assert greedy.characters >= 1
    assert all(15 <= part <= 35 for part in greedy.character_parts)


def test_skill_pays():
    assert against_greedy(rules_for(deck_named(), 2), 200, FRESH[:100]) >= 85
