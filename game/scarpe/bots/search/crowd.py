"""The rules again, for a crowd of matches that are played side by side, one in each lane."""

from functools import cache

from game.match import View
from game.scarpe.bots.search.deals import Deals
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.lanes import Lanes, Numbers, Row, anywhere, counts, weighted_sum
from game.scarpe.cards import DECK_SIZE, GARMENTS, Deck
from game.scarpe.rules import CHARACTER_POINTS

Cards = dict[int, Lanes]
"""Some cards, each with the lanes where it is meant."""

OUTFIT = len(GARMENTS)


class Crowd:
    """Lists of lanes are indexed by card, by character, or by piece (see `pieces_on`)."""

    def __init__(self, knowledge: Knowledge, deals: Deals, everywhere: Lanes) -> None:
        view, deck = knowledge.view, knowledge.deck
        seats = range(view["players"])
        self.everywhere = everywhere
        self.options = view["options"]
        self.seat: int = view["to_move"]
        self.turns_left: int = sum(view["cards_left"])
        self.table = self._row(view["table"], DECK_SIZE)
        self.hands: list[Cards] = [{} for _ in seats]
        self.hands[view["seat"]] = dict.fromkeys(view["hand"], everywhere)
        self._draws: list[dict[int, Cards]] = [{} for _ in seats]
        self._turns = list(knowledge.turns)
        for card in knowledge.unseen:
            for (seat, turns), lanes in deals[card].items():
                drawn = turns <= self._turns[seat]
                cards = self.hands[seat] if drawn else self._draws[seat].setdefault(turns, {})
                if lanes:
                    cards[card] = cards.get(card, 0) | lanes

        self.unplayed = self._row(view["hand"] + knowledge.unseen, DECK_SIZE)
        self.in_play = [c for c in range(DECK_SIZE) if self.unplayed[c] or self.table[c]]
        self.matches = [[c for c in self.in_play if c in matched] for matched in deck.matches]
        # What everyone knows that a seat can't hold. A short hand changes too fast to tell.
        self.denied = [
            [everywhere if turns and not knowledge.short else 0 for turns in not_before]
            for not_before in knowledge.not_before
        ]

        worn = pieces_on(deck)
        self.unclaimed = [everywhere if owner is None else 0 for owner in view["characters"]]
        self.pieces = [[p for p in pieces if self.unclaimed[p // OUTFIT]] for pieces in worn]
        self.missing = [
            [0 if piece in owned else everywhere for piece in range(OUTFIT * len(deck.outfits))]
            for owned in ({p for card in pile for p in worn[card]} for pile in view["piles"])
        ]
        self._points: list[int] = view["scores"]
        self._piles = [[0] * DECK_SIZE for _ in seats]
        self._claims = [[0] * len(deck.outfits) for _ in seats]
        self._captured_last = self._row(last_to_capture(view), len(seats))

    def _row(self, true: list[int], length: int) -> Row:
        return [self.everywhere if index in true else 0 for index in range(length)]

    def matching(self, cards: Row) -> Row:
        """For each card, the lanes where it matches one of these."""
        matched = [0] * DECK_SIZE
        for card in self.in_play:
            if lanes := cards[card]:
                for other in self.matches[card]:
                    matched[other] = matched[other] | lanes if matched[other] else lanes
        return matched

    def play(self, played: Cards, taken: Cards) -> None:
        """One turn: in each lane a single card is played, and takes what `taken` says."""
        seat, hand, table = self.seat, self.hands[self.seat], self.table
        capturing = anywhere(taken.values())
        gained = dict(taken)
        for card, lanes in taken.items():
            table[card] ^= lanes
        for card, lanes in played.items():
            kept = lanes & capturing
            gained[card] = gained.get(card, 0) | kept
            table[card] |= lanes ^ kept
            self.unplayed[card] ^= lanes
            hand[card] ^= lanes
            if not hand[card]:
                del hand[card]
        self._collect(seat, gained)
        self._captured_last = [lanes ^ lanes & capturing for lanes in self._captured_last]
        self._captured_last[seat] |= capturing

        self._turns[seat] += 1
        for card, lanes in self._draws[seat].get(self._turns[seat], {}).items():
            hand[card] = hand.get(card, 0) | lanes
        self.seat = (seat + 1) % len(self.hands)
        self.turns_left -= 1
        if not self.turns_left and self.options["leftovers"] == "last":
            for heir, lanes in enumerate(self._captured_last):
                self._collect(heir, {card: table[card] & lanes for card in self.in_play})

    def deny(self, cards: Row, laying: Lanes) -> None:
        """Where the seat to move is laying, everyone learns that it holds none of these."""
        if self.options["hand"] == "whole" and len(self.hands) > 2:
            denied = self.denied[self.seat]
            for card in self.in_play:
                denied[card] |= cards[card] & laying

    def matched_by(self, played: Cards) -> Cards:
        """The table cards that the played ones match."""
        matched = self.matching([played.get(card, 0) for card in range(DECK_SIZE)])
        return {c: lanes for c in self.in_play if (lanes := self.table[c] & matched[c])}

    def _collect(self, seat: int, cards: Cards) -> None:
        pile, missing = self._piles[seat], self.missing[seat]
        for card, lanes in cards.items():
            pile[card] |= lanes
            elsewhere = self.everywhere ^ lanes
            for piece in self.pieces[card]:
                missing[piece] &= elsewhere
        for character, unclaimed in enumerate(self.unclaimed):
            if unclaimed:
                short = anywhere(missing[character * OUTFIT : (character + 1) * OUTFIT])
                self.unclaimed[character] &= short
                self._claims[seat][character] |= unclaimed ^ self.unclaimed[character]

    def scores(self) -> Numbers:
        """Each seat's score."""
        seats = range(len(self.hands))
        terms = [(points, self._row([s], len(seats))) for s, points in enumerate(self._points)]
        for worth, won in ((1, self._piles), (CHARACTER_POINTS, self._claims)):
            digits = counts([lanes for lanes in row if lanes] for row in won)
            terms += [(worth << place, digit) for place, digit in enumerate(digits)]
        return weighted_sum(terms)


@cache
def pieces_on(deck: Deck) -> list[list[int]]:
    """The outfits' items on each card, numbered by character and then by garment."""
    pieces = [item for outfit in deck.outfits for item in outfit]
    return [[n for n, item in enumerate(pieces) if item in items] for items in deck.items]


def last_to_capture(view: View) -> list[int]:
    """That seat, unless nobody has captured yet."""
    return [event["seat"] for event in view["history"] if event["captured"]][-1:]
