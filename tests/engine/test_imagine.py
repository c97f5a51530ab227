"""Matches imagined from a view. test_properties.py tries them under every set-up."""

import json
from collections import Counter
from random import Random

import pytest

import game
from game.scarpe import deck_code


def played(match, moves):
    random = Random(1)
    while len(match.history) < moves and not match.is_over:
        match.play(random.choice(match.legal_moves()))
    return match


@pytest.mark.parametrize("name", game.GAMES)
def test_the_seed_picks_what_is_hidden(name):
    view = played(game.new(name, 3, 1), 9).view(0)
    first, again, other = (game.imagine(view, seed).record() for seed in (0, 0, 1))
    assert first == again == game.imagine(json.loads(json.dumps(view))).record() != other


@pytest.mark.parametrize("hand", ["whole", "short"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_position_of_a_match_can_be_imagined_on_any_deck(players, hand, drawn_deck):
    for deck in "arcobaleno", deck_code(drawn_deck(players)):
        match = played(game.new("scarpe", players, 3, deck=deck, hand=hand, leftovers="last"), 48)
        for moves in range(0, 49, 4):
            view = match.rewound(moves).view(moves // 4 % players)
            assert game.imagine(view, moves).view(view["seat"]) == view


def test_each_possible_hand_is_about_as_likely():
    """Compared with plain shuffles of the hidden cards, kept if the moves replay on them."""
    match, random = played(game.new("scarpe", 3, 2), 12), Random(0)
    assert not all(event["captured"] for event in match.history if event["seat"])
    hidden = match.view(1)["hand"] + match.view(2)["hand"]
    fair = []
    while len(fair) < 150:
        swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        cards = [swap.get(card, card) for card in match.deal["cards"]]
        twin = type(match)(3, match.options, match.deal | {"cards": cards}, None)
        try:
            for move in match.moves:
                twin.play(move)
        except game.IllegalMove:
            continue
        fair.append(twin)
    imagined = [game.imagine(match.view(0), seed) for seed in range(150)]
    expected, found = (
        Counter(card for twin in twins for card in twin.view(1)["hand"])
        for twins in (fair, imagined)
    )
    assert set(found) == set(expected)
    assert max(abs(found[card] - expected[card]) for card in hidden) < 30


@pytest.mark.parametrize("name", game.GAMES)
@pytest.mark.parametrize("change", [{"scores": [99, 0, 0]}, {"history": [{}]}, {"to_move": 9}])
def test_a_view_that_no_match_gave_is_refused(name, change):
    with pytest.raises(ValueError, match="No match could have given this view"):
        game.imagine(played(game.new(name, 3, 1), 9).view(0) | change)
