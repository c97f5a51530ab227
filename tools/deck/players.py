"""The ways to play in the simulator: at random, greedily, or by searching."""

import numpy as np

from game.scarpe.cards import DECK_SIZE
from tools.compiling import compiled, inlined, lowest, size
from tools.deck import simulator
from tools.deck.simulator import POSITION, TURNS, Position, Rules, below, union

# A style is one of these two, or the number of playouts that a search spends on each move.
RANDOM = -1
GREEDY = 0
"""The player of game/scarpe/bots/greedy.py."""

WIN_POINTS = 10
"""What a playout's win adds to its margin."""
TIE_BREAK = 1 << 20


@inlined
def _playable(rules: Rules, at: Position) -> int:
    hand: int = at.hands[at.seat]
    capturing = hand & union(rules.matches, at.table)
    return capturing if capturing else hand


@inlined
def _worth(rules: Rules, at: Position, style: int, card: int, taken: int) -> int:
    """The greedy player's value of a move, in tenths."""
    if style == RANDOM:
        return 0
    unseen = at.unplayed ^ at.hands[at.seat]
    if not taken:
        return -10 * size(rules.matches[card] & unseen)
    wardrobe = at.wardrobes[at.seat] | rules.wardrobes[card] | union(rules.wardrobes, taken)
    wanted = wardrobe & at.unclaimed
    # A whole outfit is worth 100, of which its seven items already bring 28.
    worth = 10 * size(taken) + 4 * size(wanted) + 72 * size(simulator.completed(wanted))
    return worth + 50 if taken == at.table else worth


@inlined
def choose(rules: Rules, at: Position, style: int) -> tuple[int, int]:
    """The card to play and the cards it takes, one move deep, with ties broken by luck."""
    cards = _playable(rules, at)
    best, best_card, best_taken = -(1 << 62), 0, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        matched = rules.matches[card] & at.table
        while True:
            taken = matched & -matched if rules.capture_one else matched
            worth = _worth(rules, at, style, card, taken) * TIE_BREAK + below(at, TIE_BREAK)
            if worth > best:
                best, best_card, best_taken = worth, card, taken
            matched ^= taken
            if not matched:
                break
    return best_card, best_taken


@inlined
def _guess_hands(rules: Rules, at: Position) -> None:
    """Deal the unseen cards afresh among the other seats."""
    unseen, count = at.unplayed ^ at.hands[at.seat], 0
    while unseen:
        at.deal[count] = lowest(unseen)
        unseen &= unseen - 1
        count += 1
    for seat in range(rules.players):
        if seat != at.seat:
            held = size(at.hands[seat])
            at.hands[seat] = 0
            for _ in range(held):
                place = below(at, count)
                at.hands[seat] |= 1 << at.deal[place]
                count -= 1
                at.deal[place] = at.deal[count]


@compiled
def _margin_after(rules: Rules, at: Position, card: int) -> int:
    me = at.seat
    simulator.play(rules, at, card, rules.matches[card] & at.table)
    while at.turn < TURNS:
        card, taken = choose(rules, at, GREEDY)
        simulator.play(rules, at, card, taken)
    rival = 0
    for seat in range(rules.players):
        if seat != me:
            rival = max(rival, at.scores[seat])
    margin: int = at.scores[me] - rival
    return margin + WIN_POINTS * (margin > 0)


@compiled
def search(rules: Rules, at: Position, playouts: int) -> tuple[int, int]:
    """The card with the best playouts. Every card meets the same guessed hands."""
    playable = _playable(rules, at)
    if size(playable) == 1:
        return choose(rules, at, RANDOM)
    cards = [card for card in range(DECK_SIZE) if playable >> card & 1]
    margins = np.zeros(len(cards), np.int64)
    scratch = np.empty(2, POSITION)
    for _ in range(max(1, playouts // len(cards))):
        scratch[0] = at
        simulator.reseed(scratch[0], below(at, 1 << 30))
        _guess_hands(rules, scratch[0])
        for index, card in enumerate(cards):
            scratch[1] = scratch[0]
            margins[index] += _margin_after(rules, scratch[1], card)
    card = cards[np.argmax(margins)]
    return card, rules.matches[card] & at.table
