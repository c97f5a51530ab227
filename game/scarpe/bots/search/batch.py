"""The rules again, for a batch of matches that are played side by side, one in each lane."""

from collections.abc import Sequence
from operator import or_

from game.scarpe.bots.search.deals import Deals
from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.bots.search.knowledge import Knowledge, Place
from game.scarpe.bots.search.lanes import Lanes, Numbers, Row, anywhere, counts, weighted_sum
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.rules import CHARACTER_POINTS

Chosen = dict[int, Lanes]
"""Some cards or kinds, each with the lanes where it is meant."""


class MatchBatch:
    """Hands, table and piles are rows by card. What matches what is by kind."""

    def __init__(self, knowledge: Knowledge, deals: Deals, everywhere: Lanes) -> None:
        view = knowledge.view
        self.everywhere = everywhere
        self.options = view["options"]
        self.kinds = knowledge.kinds
        assert view["to_move"] is not None
        self.seat = view["to_move"]
        self.turns_left = sum(view["cards_left"])
        self.table = self._row(view["table"], DECK_SIZE)
        self.unplayed = self._row(view["hand"] + knowledge.unseen, DECK_SIZE)
        self._turns = list(knowledge.turns)
        self._deal(knowledge, deals)

        # What has left play is dropped from these lists, which makes late playouts quicker.
        in_play = list(map(or_, self.unplayed, self.table))
        self.cards_of = [[card for card in cards if in_play[card]] for cards in self.kinds.cards]
        self.matches = [[k for k in kinds if self.cards_of[k]] for kinds in self.kinds.matches]
        self.cards_matching = [[c for k in ks for c in self.cards_of[k]] for ks in self.matches]
        self.unclaimed = [everywhere if owner is None else 0 for owner in view["characters"]]
        worn = self.kinds.pieces_on
        self.pieces = [
            [piece for piece in worn[card] if self.unclaimed[piece // OUTFIT]]
            for card, *_ in self.kinds.cards
        ]
        self.missing = [
            [0 if piece in owned else everywhere for piece in range(OUTFIT * CHARACTERS)]
            for owned in (
                {piece for card in pile for piece in worn[card]} for pile in view["piles"]
            )
        ]
        # The kinds that everyone knows a seat can't hold. A short hand changes too fast to tell.
        self.denied = [
            self.by_kind([everywhere if turns and not knowledge.short else 0 for turns in row])
            for row in knowledge.not_before
        ]
        self._points = view["scores"]
        self._piles = [[0] * DECK_SIZE for _ in self.hands]
        self._claims = [[0] * CHARACTERS for _ in self.hands]
        self._captured_last = self._row([knowledge.last_to_capture], len(self.hands))

    def _deal(self, knowledge: Knowledge, deals: Deals) -> None:
        self.hands = [[0] * DECK_SIZE for _ in self._turns]
        self.hands[knowledge.view["seat"]] = self._row(knowledge.view["hand"], DECK_SIZE)
        self._draws = {place: [0] * DECK_SIZE for place in knowledge.room}
        for card in knowledge.unseen:
            for place, lanes in deals[card].items():
                drawn = place.turns <= self._turns[place.seat]
                (self.hands[place.seat] if drawn else self._draws[place])[card] |= lanes

    def _row(self, true: Sequence[int | None], length: int) -> Row:
        return [self.everywhere if index in true else 0 for index in range(length)]

    @property
    def next_seat(self) -> int:
        return (self.seat + 1) % len(self.hands)

    def by_kind(self, cards: Row) -> Row:
        """For each kind, the lanes where any of these cards is of it."""
        return [anywhere([cards[card] for card in kind]) for kind in self.cards_of]

    def matching(self, kinds: Row) -> Row:
        """For each kind, the lanes where it matches one of these."""
        return [anywhere([kinds[other] for other in others]) for others in self.matches]

    def one_card_of(self, kinds: Chosen, among: Row) -> Chosen:
        """In each lane, the first card of the kind that is chosen there."""
        cards = {}
        for kind, lanes in kinds.items():
            for card in self.cards_of[kind]:
                if found := lanes & among[card]:
                    cards[card] = found
                    lanes ^= found
        return cards

    def deny(self, kinds: Row, laying: Lanes) -> None:
        """Where the seat to move is laying, everyone learns that it holds none of these kinds."""
        if self.options["hand"] == "whole" and len(self.hands) > 2:
            denied = self.denied[self.seat]
            for kind, lanes in enumerate(kinds):
                denied[kind] |= lanes & laying

    def play(self, played: Chosen, taken: Chosen) -> None:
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
        self._collect(seat, gained)
        self._captured_last = [lanes ^ lanes & capturing for lanes in self._captured_last]
        self._captured_last[seat] |= capturing

        self._turns[seat] += 1
        if draw := self._draws.get(Place(seat, self._turns[seat])):
            self.hands[seat] = list(map(or_, hand, draw))
        self.seat = self.next_seat
        self.turns_left -= 1
        if not self.turns_left and self.options["leftovers"] == "last":
            for heir, lanes in enumerate(self._captured_last):
                self._collect(heir, {card: left & lanes for card, left in enumerate(table)})

    def _collect(self, seat: int, cards: Chosen) -> None:
        pile, missing, kinds = self._piles[seat], self.missing[seat], [0] * len(self.pieces)
        for card, lanes in cards.items():
            pile[card] |= lanes
            kinds[self.kinds.of[card]] |= lanes
        for pieces, lanes in zip(self.pieces, kinds, strict=True):
            if pieces and lanes:
                elsewhere = self.everywhere ^ lanes
                for piece in pieces:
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
