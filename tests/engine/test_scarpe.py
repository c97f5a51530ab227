"""Each rule and ruling of Dalle scarpe al cappello.

Expectations are worked out here from the cards' faces, and not with the engine's own tables.
"""

import json
from itertools import combinations, permutations
from random import Random

import pytest

import game

DECK = game.scarpe.deck()
IDS = range(52)
ITEMS = [{(quarter["garment"], quarter["colour"]) for quarter in card} for card in DECK["cards"]]
TOTALS = [sum(quarter["count"] for quarter in card) for card in DECK["cards"]]
OUTFITS = [set(outfit.items()) for outfit in DECK["characters"]]


def matches(a, b):
    return TOTALS[a] == TOTALS[b] or bool(ITEMS[a] & ITEMS[b])


def strangers_to(*cards):
    return [other for other in IDS if not any(matches(card, other) for card in cards)]


def dressed_by(cards):
    wardrobe = {item for card in cards for item in ITEMS[card]}
    return [character for character, outfit in enumerate(OUTFITS) if outfit <= wardrobe]


def stacked(table, share, **options):
    """A four-player match with this table, in which seat 0's share begins with `share`."""
    cards = [*table, *(card for card in IDS if card not in (*table, *share))]
    for place, card in enumerate(share):
        cards.insert(4 + 4 * place, card)
    fields = json.loads(game.new("scarpe", 4, seed=0, **options).record())
    fields["deal"]["cards"] = cards
    return game.load(json.dumps(fields))


def turns(seeds, players, **options):
    """The views before and after each turn of matches played at random."""
    for seed in seeds:
        match, random = game.new("scarpe", players, seed, **options), Random(seed)
        while not match.is_over:
            seat = match.to_move
            before = match.view(seat)
            match.play(before["legal"][int(random.random() * len(before["legal"]))])
            yield before, match.view(seat)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_four_cards_go_on_the_table_and_the_rest_are_shared_equally(players):
    match = game.new("scarpe", players, seed=1)
    view = match.view(0)
    hands = [match.view(seat)["hand"] for seat in range(players)]
    assert [len(hand) for hand in hands] == view["cards_left"] == [48 // players] * players
    assert sorted(view["table"] + [card for hand in hands for card in hand]) == list(IDS)
    assert (view["to_move"], view["characters"], view["deck"]) == (0, [None] * 4, "arcobaleno")
    assert view["options"] == {"capture": "all", "hand": "whole", "leftovers": "nobody"}


def test_cards_match_by_total_or_by_item_and_by_nothing_else():
    engine = game.scarpe.cards.deck_named().matches
    assert all((b in engine[a]) == matches(a, b) for a, b in permutations(IDS, 2))


@pytest.mark.parametrize("same_total", [True, False], ids=["total", "item"])
def test_either_kind_of_match_captures_and_both_cards_go_on_the_pile(same_total):
    card, target = next(
        (a, b)
        for a, b in combinations(IDS, 2)
        if (TOTALS[a] == TOTALS[b]) == same_total == ITEMS[a].isdisjoint(ITEMS[b])
    )
    others = strangers_to(card)[:3]
    match = stacked([target, *others], [card])
    match.play(f"play {card}")
    view = match.view(1)
    assert (view["table"], view["piles"]) == (others, [[card, target], [], [], []])
    assert (view["scores"], view["cards_left"]) == ([2, 0, 0, 0], [11, 12, 12, 12])
    assert view["history"] == [
        {"seat": 0, "move": f"play {card}", "card": card, "captured": [target], "claimed": []}
    ]


def two_targets():
    card = max(IDS, key=lambda card: -len(strangers_to(card)))
    targets = [other for other in IDS if other != card and matches(card, other)][:2]
    return card, targets, strangers_to(card)[:2]


def test_a_card_takes_all_that_it_matches():
    card, targets, others = two_targets()
    match = stacked(targets + others, [card])
    match.play(f"play {card}")
    assert (match.view(0)["piles"][0], match.view(0)["table"]) == ([card, *targets], others)


def test_under_capture_one_the_player_chooses():
    card, (first, second), others = two_targets()
    match = stacked([first, second, *others], [card], capture="one")
    own = [move for move in match.legal_moves() if move.split()[1] == str(card)]
    assert own == [f"play {card} take {first}", f"play {card} take {second}"]
    match.play(own[1])
    assert (match.view(0)["piles"][0], match.view(0)["table"]) == ([card, second], [first, *others])


@pytest.mark.parametrize("capture", ["all", "one"])
def test_whoever_can_capture_must_and_whoever_cannot_lays_any_card(capture):
    table = next(four for four in combinations(IDS, 4) if len(strangers_to(*four)) >= 12)
    idle = strangers_to(*table)[:12]
    match = stacked(table, idle, capture=capture)
    assert match.legal_moves() == [f"play {card}" for card in idle]
    match.play(f"play {idle[5]}")
    assert (match.view(0)["table"], match.scores()) == ([*table, idle[5]], [0] * 4)

    able = next(card for card in IDS if card not in (*table, *strangers_to(*table)))
    match = stacked(table, [*idle[:11], able], capture=capture)
    assert {move.split()[1] for move in match.legal_moves()} == {str(able)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_turns_go_round_until_the_last_card(players):
    order = [before["seat"] for before, _ in turns([1], players)]
    assert order == list(range(players)) * (48 // players)


def test_a_character_goes_at_once_to_the_first_pile_that_dresses_it():
    several_at_once = 0
    for before, after in turns(range(40), 2):
        seat = before["seat"]
        dressed = dressed_by(after["piles"][seat])
        due = [character for character in dressed if before["characters"][character] is None]
        assert after["history"][-1]["claimed"] == due
        owners = [seat if c in due else owner for c, owner in enumerate(before["characters"])]
        assert after["characters"] == owners
        assert after["scores"] == [len(after["piles"][s]) + 10 * owners.count(s) for s in (0, 1)]
        several_at_once += len(due) > 1
    assert several_at_once


def test_a_short_hand_is_six_cards_refilled_from_the_players_own_share():
    share = list(range(51, 39, -1))
    match = stacked([0, 1, 2, 3], share, hand="short")
    while not match.is_over:
        view = match.view(0)
        assert (view["hand"], view["cards_left"][0]) == (sorted(share[:6]), len(share))
        assert {int(move.split()[1]) for move in view["legal"]} <= set(share[:6])
        match.play(match.legal_moves()[0])
        if match.history[-1]["seat"] == 0:
            share.remove(match.history[-1]["card"])
    assert share == []


def test_leftovers_score_nothing_or_go_to_whoever_captured_last():
    def endings(leftovers):
        views = (after for _, after in turns(range(40), 2, leftovers=leftovers))
        return [view for view in views if view["to_move"] is None]

    completed_by_leftovers = dressed_too_late = 0
    for left, swept in zip(endings("nobody"), endings("last"), strict=True):
        last = [event["seat"] for event in left["history"] if event["captured"]][-1]
        assert sum(left["scores"]) == 52 - len(left["table"]) + 10 * (
            4 - left["characters"].count(None)
        )
        left["piles"][last] += left["table"]
        owners = {c: left["characters"][c] for c in dressed_by(left["piles"][last])}
        won = [character for character, owner in owners.items() if owner is None]
        left["scores"][last] += len(left["table"]) + 10 * len(won)
        assert (swept["table"], swept["piles"]) == ([], left["piles"])
        assert swept["scores"] == left["scores"]
        assert swept["history"][-1].get("leftovers_claimed", []) == won
        completed_by_leftovers += len(won)
        dressed_too_late += bool(set(owners.values()) - {last, None})
    assert completed_by_leftovers
    assert dressed_too_late
