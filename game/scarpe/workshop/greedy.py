"""Thousands of matches at once, under the default options, with a greedy player in every seat.

The player is that of game/scarpe/bots/greedy.py, and the tests hold every move to it.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_, xor

from game.chance import Chance
from game.scarpe.bots.search.kinds import OUTFIT, Kinds
from game.scarpe.bots.search.lanes import (
    Coins,
    Lanes,
    Numbers,
    Row,
    anywhere,
    count,
    counts,
    first,
    highest,
    weighted_sum,
)
from game.scarpe.cards import CHARACTERS, DECK_SIZE, Deck
from game.scarpe.rules import CHARACTER_POINTS, TABLE_CARDS

# What a capture is worth, in fifths of a card. A whole outfit is 50, of which its pieces bring 14.
CARD_WORTH, PIECE_WORTH, OUTFIT_WORTH, SWEEP_WORTH = 5, 2, 36, 25
TIE_DIGITS = 7
"""Ties that these tosses leave are broken alike in every lane, which adds to the noise."""
CARDS = range(DECK_SIZE)
OUTFITS = [range(start, start + OUTFIT) for start in range(0, CHARACTERS * OUTFIT, OUTFIT)]


class Deals:
    """A shuffle for each lane, which any deck and any number of players can use."""

    def __init__(self, width: int, chance: Chance) -> None:
        self.width = width
        # For each card, its place in each lane's shuffle.
        self.places = list(
            map(bytes, zip(*(chance.shuffled(CARDS) for _ in range(width)), strict=True))
        )
        coins = Coins(chance, width)
        self.tosses = [coins.toss() for _ in range(2 * DECK_SIZE)]

    def lying_at(self, places: range) -> Row:
        digits = bytes(b"01"[place in places] for place in range(256))
        return [int(column.translate(digits), 2) for column in self.places]


class GreedyMatches:
    def __init__(self, deck: Deck, players: int, deals: Deals) -> None:
        self._deals, self._chance = deals, Chance("ties")
        self._everywhere = (1 << deals.width) - 1
        self._kinds = kinds = Kinds(deck)
        # A card in hand is neither on the table nor unseen, so it may be among its own matches.
        self._matches = [sorted(deck.matches[card] | {card}) for card, *_ in kinds.cards]
        self._shown_on = [_cards_by_piece(kinds, cards) for cards in self._matches]
        self.table = deals.lying_at(range(TABLE_CARDS))
        self.hands = [deals.lying_at(CARDS[TABLE_CARDS + s :: players]) for s in range(players)]
        self.piles = [[0] * DECK_SIZE for _ in range(players)]
        self.claims = [[0] * CHARACTERS for _ in range(players)]
        self._wardrobes = [[0] * (CHARACTERS * OUTFIT) for _ in range(players)]
        self._unclaimed = [self._everywhere] * CHARACTERS

    def play(self, seat: int) -> Row:
        """One turn in every lane. Returns the card played."""
        hand, table, kind_of = self.hands[seat], self.table, self._kinds.of
        reach = [anywhere([table[card] for card in cards]) for cards in self._matches]
        takers = [hand[card] & reach[kind_of[card]] for card in CARDS]
        capturing = anywhere(takers)
        laying = self._everywhere ^ capturing
        played = self._best(
            self._worth(seat, capturing), [takers[card] | hand[card] & laying for card in CARDS]
        )
        kinds_played = [anywhere([played[card] for card in cards]) for cards in self._kinds.cards]
        matched = [anywhere([kinds_played[k] for k in kinds]) for kinds in self._kinds.matches]
        for card in CARDS:
            hand[card] ^= played[card]
            table[card] |= played[card]
            if won := table[card] & matched[kind_of[card]] & capturing:
                table[card] ^= won
                self.piles[seat][card] |= won
                for piece in self._kinds.pieces_on[card]:
                    self._wardrobes[seat][piece] |= won
        for character, pieces in enumerate(OUTFITS):
            owned = (self._wardrobes[seat][piece] for piece in pieces)
            claimed = reduce(and_, owned, self._unclaimed[character])
            self._unclaimed[character] ^= claimed
            self.claims[seat][character] |= claimed
        return played

    def scores(self, seat: int) -> bytes:
        """One for each lane."""
        points = CHARACTER_POINTS * sum(map(self._spread, self.claims[seat]))
        return (points + sum(map(self._spread, self.piles[seat]))).to_bytes(self._deals.width)

    def _spread(self, lanes: Lanes) -> int:
        """A byte for each lane instead of a bit, so that plain addition counts in every lane."""
        return int.from_bytes(format(lanes, "b").encode().translate(_BIT_VALUES))

    def _worth(self, seat: int, capturing: Lanes) -> Numbers:
        """For each kind: what it takes or, where no card takes any, how few others match it."""
        laying = self._everywhere ^ capturing
        unseen = map(anywhere, zip(*self.hands[:seat], *self.hands[seat + 1 :], strict=True))
        counted = [a & capturing | b & laying for a, b in zip(self.table, unseen, strict=True)]
        matched = counts([counted[card] for card in cards] for cards in self._matches)
        on_table = count(list(self.table))
        sweeps = [
            capturing & ~anywhere(map(xor, digits, on_table)) & ~anywhere(on_table[len(digits) :])
            for digits in zip(*matched, strict=True)
        ]
        pieces, outfits = self._gains(seat, capturing)
        fewest_if_laying = [[lanes ^ laying for lanes in digit] for digit in matched]
        numbers = [
            (CARD_WORTH, fewest_if_laying),
            (PIECE_WORTH, pieces),
            (OUTFIT_WORTH, outfits),
            (SWEEP_WORTH, [sweeps]),
        ]
        return weighted_sum(
            (worth << place, digit)
            for worth, number in numbers
            for place, digit in enumerate(number)
            if any(digit) or worth == CARD_WORTH
        )

    def _gains(self, seat: int, capturing: Lanes) -> tuple[Numbers, Numbers]:
        """For each kind: how many wanted pieces its capture brings, and how many outfits."""
        table, owned = self.table, self._wardrobes[seat]
        free = [lanes & capturing for lanes in self._unclaimed]
        wanted = [free[piece // OUTFIT] & ~lanes for piece, lanes in enumerate(owned)]
        pieces, outfits = [], []
        for (card, *_), shown_on in zip(self._kinds.cards, self._shown_on, strict=True):
            gained, having = [], list(owned)
            for piece, cards in shown_on.items():
                lanes = wanted[piece]
                if card not in cards:
                    there = 0
                    for other in cards:
                        there |= table[other]
                    lanes &= there
                if lanes:
                    gained.append(lanes)
                    having[piece] |= lanes
            pieces.append(gained)
            outfits.append(
                [reduce(and_, having[o.start : o.stop], free[n]) for n, o in enumerate(OUTFITS)]
            )
        return counts(pieces), counts(outfits)

    def _best(self, worth: Numbers, legal: Row) -> Row:
        kind_of, tosses, below = self._kinds.of, self._deals.tosses, self._chance.below
        by_card = [[digit[kind_of[card]] for card in CARDS] for digit in worth]
        starts = self._chance.shuffled(CARDS)[:TIE_DIGITS]
        whim = [tosses[start : start + DECK_SIZE] for start in starts]
        best = highest(whim + by_card, legal, self._everywhere)
        return first(best, below(DECK_SIZE), self._everywhere)


_BIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def _cards_by_piece(kinds: Kinds, cards: Sequence[int]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for card in cards:
        for piece in kinds.pieces_on[card]:
            found.setdefault(piece, []).append(card)
    return found
