"""Tree search over information sets: each playout guesses the hands anew, and all share a tree."""

from typing import Any

import numpy as np

import game
from game.chance import Chance
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from tools.compiling import Ints, kernel, lowest, size
from tools.deck import simulator
from tools.deck.simulator import POSITION, SEATS, TURNS, Position, Rules, below, union
from tools.peer.tree import Tree, back_up, descend, most_visited, new_tree

CURIOSITY = 0.5
TRADES = 8
"""Between two playouts, so many times two or three hidden cards are offered each other's places."""
SLIPS = 8
"""In a playout, one move in so many is made at random."""


def best_move(view: ScarpeView, playouts: int, chance: Chance) -> str:
    options = view["options"]
    if (options["hand"], options["capture"]) != ("whole", "all"):
        raise ValueError("The tree search plays Scarpe only with hand=whole and capture=all.")
    knowledge = Knowledge(view)
    kinds = knowledge.kinds
    if len(kinds.distinct(view["legal"])) == 1:
        return view["legal"][0]
    rules = simulator.rules_for(knowledge.deck, view["players"], **options)
    positions = np.zeros(2, POSITION)
    positions[0]["deal"] = game.imagine(view, chance.below(10**9)).deal["cards"]
    played = np.array([event["card"] for event in view["history"]], np.int64)
    _replay(rules, positions[0], played, chance.below(2**31))
    allowed = [
        sum(1 << card for card in knowledge.unseen if not turns[card])
        for turns in knowledge.not_before
    ]
    tree, kind_of = new_tree(playouts), np.array([kinds.of[c] for c in sorted(kinds.of)])
    cards_of = np.array([sum(1 << card for card in cards) for cards in kinds.cards])
    desk = np.zeros(TURNS, np.int64), np.zeros(SEATS, np.float32), np.zeros((2, TURNS), np.int64)
    _search(rules, positions, np.array(allowed), kind_of, cards_of, tree, playouts, *desk)
    kind = most_visited(tree)
    return next(move for move in view["legal"] if kinds.of[cards_in(move)[0]] == kind)


@kernel
def _replay(rules: Rules, at: Position, played: Ints, seed: int) -> None:
    simulator.set_table(rules, at)
    simulator.reseed(at, seed)
    for card in played:
        simulator.play(rules, at, card, rules.matches[card] & at.table)


@kernel
def _search(
    rules: Rules,
    positions: Any,
    allowed: Ints,
    kind_of: Ints,
    cards_of: Ints,
    tree: Tree,
    playouts: int,
    path: Ints,
    rewards: Any,
    hidden: Ints,
) -> None:
    root, count = positions[0], 0
    for seat in range(rules.players):
        cards = root.hands[seat] if seat != root.seat else 0
        while cards:
            hidden[0, count], hidden[1, count] = lowest(cards), seat
            cards &= cards - 1
            count += 1
    for _ in range(playouts):
        if rules.players > 2:
            _trade(root, hidden[0], hidden[1], count, allowed)
        positions[1] = root
        at, node, depth = positions[1], 0, 0
        while at.turn < TURNS and (not depth or tree[node].visits):
            cards = playable = _playable(rules, at)
            legal = 0
            while cards:
                legal |= 1 << kind_of[lowest(cards)]
                cards &= cards - 1
            node = descend(tree, node, legal, at.seat, CURIOSITY, below(at, len(cards_of)))
            path[depth] = node
            depth += 1
            card = lowest(playable & cards_of[tree[node].move])
            simulator.play(rules, at, card, rules.matches[card] & at.table)
        while at.turn < TURNS:
            card = _playout_card(rules, at)
            simulator.play(rules, at, card, rules.matches[card] & at.table)
        back_up(tree, path, depth, at.scores, rules.players, rewards)
        root.luck = at.luck


@kernel
def _trade(at: Position, cards: Ints, seats: Ints, count: int, allowed: Ints) -> None:
    for trade in range(TRADES if count else 0):
        a, b = below(at, count), below(at, count)
        c = below(at, count) if trade % 2 else b
        if a in (b, c):
            continue
        to_a, to_c = cards[b], cards[a]
        to_b = cards[c] if b != c else to_c
        if allowed[seats[a]] >> to_a & allowed[seats[b]] >> to_b & allowed[seats[c]] >> to_c & 1:
            for slot, card in ((a, to_a), (b, to_b), (c, to_c)):
                at.hands[seats[slot]] ^= 1 << cards[slot] ^ 1 << card
                cards[slot] = card


@kernel
def _playable(rules: Rules, at: Position) -> int:
    hand: int = at.hands[at.seat]
    return hand & union(rules.matches, at.table) or hand


@kernel
def _playout_card(rules: Rules, at: Position) -> int:
    """Takes the most, towards a character, and lays what the fewest unseen cards match."""
    cards = _playable(rules, at)
    if not cards & cards - 1:
        return lowest(cards)
    luck, careful = below(at, 1 << 30), below(at, SLIPS) > 0
    unseen, best = at.unplayed ^ at.hands[at.seat], -(1 << 60)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        taken = rules.matches[card] & at.table
        if taken:
            worn = at.wardrobes[at.seat] | union(rules.wardrobes, taken | 1 << card)
            wanted = worn & at.unclaimed
            worth = 10 * size(taken) + 4 * size(wanted) + 72 * size(simulator.completed(wanted))
            worth += 50 * (taken == at.table)
        else:
            worth = -size(rules.matches[card] & unseen)
        luck = luck * 1103515245 + 12345 & (1 << 30) - 1
        best = max(best, ((worth * careful << 8) + (luck >> 22) << 6) + card)
    return best & 63
