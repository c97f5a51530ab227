"""What a player in a crowd notices about each card in hand. Nobody looks at another's cards."""

from collections.abc import Callable
from functools import cached_property
from itertools import zip_longest

from game.scarpe.bots.search.crowd import OUTFIT, Crowd
from game.scarpe.bots.search.lanes import Lanes, Numbers, Row, anywhere, count, counts
from game.scarpe.cards import DECK_SIZE


class Turn:
    """The choice before the seat to move. Rows follow the order of `cards`."""

    def __init__(self, crowd: Crowd) -> None:
        self.crowd = crowd
        self.everywhere = crowd.everywhere
        self.hand = crowd.hands[crowd.seat]
        self.cards = list(self.hand)
        self.next_seat = (crowd.seat + 1) % len(crowd.hands)
        self.matches_table = crowd.matching(crowd.table)
        captures = [lanes & self.matches_table[card] for card, lanes in self.hand.items()]
        self.capturing = anywhere(captures)
        self.laying = self.everywhere ^ self.capturing
        self.legal = {
            card: capture | lanes & self.laying
            for capture, (card, lanes) in zip(captures, self.hand.items(), strict=True)
        }
        self._noticed: dict[str, Numbers] = {}

    def trait(self, name: str) -> Numbers:
        if name not in self._noticed:
            self._noticed[name] = TRAITS[name](self)
        return self._noticed[name]

    def takes(self) -> Numbers:
        """How many cards it takes."""
        return self._matches_among(self.crowd.table)

    def sweeps(self) -> Numbers:
        """Whether it leaves the table bare."""
        return self._all_of(self.crowd.table, self.trait("takes"))

    def starves(self) -> Numbers:
        """Whether it leaves nothing that the next player might capture."""
        reached = self._next_may_take
        exposed = [lanes & reached[card] for card, lanes in enumerate(self.crowd.table)]
        return self._all_of(exposed, self._matches_among(exposed))

    def own_matches(self) -> Numbers:
        """How many cards in the same hand match it."""
        return self._matches_among([self.hand.get(card, 0) for card in range(DECK_SIZE)])

    def unseen_matches(self) -> Numbers:
        """How many unseen cards match it."""
        return self._matches_among(self._unseen)

    def next_matches(self) -> Numbers:
        """How many cards match it that the next player may hold."""
        return self._matches_among(self._next_may_hold)

    def next_may_take(self) -> Numbers:
        """Whether the next player may hold any match for it."""
        return [[self._next_may_take[card] for card in self.cards]]

    def rivals_may_take(self) -> Numbers:
        """Whether any unseen card matches it."""
        digits = self.trait("unseen_matches")
        return [[anywhere(number) for number in zip(*digits, strict=True)]] if digits else []

    def stays_own(self) -> Numbers:
        """Whether it is matched in the same hand and nowhere else."""
        own, risky = self.trait("own_matches"), self.trait("rivals_may_take")
        if not own:
            return []
        row = [anywhere(number) for number in zip(*own, strict=True)]
        return [[a ^ a & b for a, b in zip(row, risky[0], strict=True)]] if risky else [row]

    def pieces(self) -> Numbers:
        """How many missing items of unclaimed characters it brings, with what it takes."""
        return counts(list(brought.values()) for brought in self._brought)

    def claims(self) -> Numbers:
        """Whether it completes a character."""
        wanted, row = self._wanted(self.crowd.seat), []
        for brought in self._brought:
            claiming = 0
            for character in sorted({piece // OUTFIT for piece in brought}):
                outfit = range(character * OUTFIT, (character + 1) * OUTFIT)
                short = anywhere(
                    wanted[p] ^ brought[p] if p in brought else wanted[p] for p in outfit
                )
                claiming |= self.crowd.unclaimed[character] ^ short
            row.append(claiming)
        return [row]

    def own_pieces(self) -> Numbers:
        """How many items it shows that its holder is missing."""
        return self._shown(self._wanted(self.crowd.seat))

    def next_pieces(self) -> Numbers:
        """How many items it shows that the next player is missing."""
        return self._shown(self._wanted(self.next_seat))

    def own_last_pieces(self) -> Numbers:
        return self._shown(self._last(self.crowd.seat))

    def next_last_pieces(self) -> Numbers:
        return self._shown(self._last(self.next_seat))

    def _last(self, seat: int) -> Row:
        wanted, row = self._wanted(seat), []
        for start in range(0, len(wanted), OUTFIT):
            outfit = wanted[start : start + OUTFIT]
            one = two = three = 0
            for lanes in outfit:
                three |= two & lanes
                two |= one & lanes
                one |= lanes
            row += [lanes ^ lanes & three for lanes in outfit]
        return row

    def wanted_on(self, cards: list[int], seat: int) -> Numbers:
        """How many items each card shows that a seat is missing."""
        wanted, on_card = self._wanted(seat), self.crowd.pieces
        return counts([wanted[p] for p in on_card[card] if wanted[p]] for card in cards)

    def _shown(self, pieces: Row) -> Numbers:
        on_card = self.crowd.pieces
        return counts([pieces[p] for p in on_card[card] if pieces[p]] for card in self.cards)

    def _matches_among(self, others: Row) -> Numbers:
        matches = self.crowd.matches
        return counts([others[c] for c in matches[card] if others[c]] for card in self.cards)

    def _all_of(self, table: Row, taken: Numbers) -> Numbers:
        differs = [0] * len(self.cards)
        for digit, row in zip_longest(count([lanes for lanes in table if lanes]), taken):
            pairs = zip(differs, row or [0] * len(self.cards), strict=True)
            differs = [so_far | (digit or 0) ^ lanes for so_far, lanes in pairs]
        return [[self.everywhere ^ lanes for lanes in differs]]

    def _wanted(self, seat: int) -> Row:
        unclaimed = self.crowd.unclaimed
        return [lanes & unclaimed[p // OUTFIT] for p, lanes in enumerate(self.crowd.missing[seat])]

    @cached_property
    def _brought(self) -> list[dict[int, Lanes]]:
        crowd, wanted, hauls = self.crowd, self._wanted(self.crowd.seat), []
        for card in self.cards:
            haul = {piece: wanted[piece] for piece in crowd.pieces[card] if wanted[piece]}
            for other in crowd.matches[card]:
                for piece in crowd.pieces[other]:
                    if wanted[piece] and piece not in crowd.pieces[card]:
                        haul[piece] = haul.get(piece, 0) | crowd.table[other] & wanted[piece]
            hauls.append(haul)
        return hauls

    @cached_property
    def _unseen(self) -> Row:
        hand = self.hand
        return [
            lanes ^ hand[c] if c in hand else lanes for c, lanes in enumerate(self.crowd.unplayed)
        ]

    @cached_property
    def _next_may_hold(self) -> Row:
        denied = self.crowd.denied[self.next_seat]
        return [lanes ^ lanes & no for lanes, no in zip(self._unseen, denied, strict=True)]

    @cached_property
    def _next_may_take(self) -> Row:
        return self.crowd.matching(self._next_may_hold)


TRAITS: dict[str, Callable[[Turn], Numbers]] = {
    trait.__name__: trait
    for trait in (
        Turn.takes,
        Turn.sweeps,
        Turn.starves,
        Turn.own_matches,
        Turn.unseen_matches,
        Turn.next_matches,
        Turn.next_may_take,
        Turn.rivals_may_take,
        Turn.stays_own,
        Turn.pieces,
        Turn.claims,
        Turn.own_pieces,
        Turn.next_pieces,
        Turn.own_last_pieces,
        Turn.next_last_pieces,
    )
}
