"""What a player in a batch notices about each card in hand. Nobody looks at another's cards."""

from collections.abc import Callable
from functools import cached_property, reduce
from operator import and_, xor

from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.bots.search.lanes import Lanes, Numbers, Row, anywhere, capped, counts


class Turn:
    """The choice before the seat to move. Rows follow the order of the `kinds` in its hand."""

    def __init__(self, batch: MatchBatch) -> None:
        self.batch = batch
        self.hand = batch.hands[batch.seat]
        self.on_table = batch.by_kind(batch.table)
        self.matches_table = batch.matching(self.on_table)
        held = {kind: lanes for kind, lanes in enumerate(batch.by_kind(self.hand)) if lanes}
        self.kinds = list(held)
        captures = {kind: lanes & self.matches_table[kind] for kind, lanes in held.items()}
        self.capturing = anywhere(captures.values())
        self.laying = batch.everywhere ^ self.capturing
        self.legal = {kind: captures[kind] | held[kind] & self.laying for kind in held}
        self._noticed: dict[str, Numbers] = {}

    def trait(self, name: str) -> Numbers:
        if name not in self._noticed:
            self._noticed[name] = TRAITS[name](self)
        return self._noticed[name]

    def takes_several(self) -> Numbers:
        """Whether it matches two kinds or more on the table."""
        return [[twice for _, twice in self._table_matches]]

    def sweeps(self) -> Numbers:
        """Whether it matches the whole table."""
        return self._clears(self.on_table, self._table_matches)

    def starves(self) -> Numbers:
        """Whether it leaves nothing that the next player might capture."""
        at_risk = list(map(and_, self.on_table, self._next_may_take))
        return self._clears(at_risk, self._once_and_twice(at_risk))

    def own_matches(self) -> Numbers:
        """How many cards in the same hand match it, itself among them, up to seven."""
        return capped(self._count(self.hand, self.batch.cards_matching), 3)

    def unseen_matches(self) -> Numbers:
        """How many unseen cards match it, up to seven."""
        return capped(self._count(self._unseen, self.batch.cards_matching), 3)

    def pair(self) -> Numbers:
        """Whether the same hand holds another card of its kind."""
        return capped(self._count(self.hand, self.batch.cards_of)[1:], 1)

    def odd_unseen(self) -> Numbers:
        """Whether an odd number of cards of its kind are unseen."""
        cards, unseen = self.batch.cards_of, self._unseen
        return [[reduce(xor, [unseen[card] for card in cards[kind]]) for kind in self.kinds]]

    def rivals_may_take(self) -> Numbers:
        """Whether any unseen card matches it."""
        return capped(self.trait("unseen_matches"), 1)

    def next_may_take(self) -> Numbers:
        """Whether the next player may hold a match for it."""
        return [[self._next_may_take[kind] for kind in self.kinds]]

    def pieces(self) -> Numbers:
        """How many wanted pieces it brings, with what it takes, up to seven."""
        return capped(counts(list(brought.values()) for brought in self._brought), 3)

    def claims(self) -> Numbers:
        """Whether it completes a character."""
        row = [0] * len(self.kinds)
        for character, unclaimed in enumerate(self.batch.unclaimed):
            outfit = range(character * OUTFIT, (character + 1) * OUTFIT)
            wanted = [(piece, self._wanted[piece]) for piece in outfit if self._wanted[piece]]
            for index, brought in enumerate(self._brought if wanted else ()):
                claiming = unclaimed
                for piece, lanes in wanted:
                    claiming ^= claiming & (lanes ^ brought[piece] if piece in brought else lanes)
                    if not claiming:
                        break
                else:
                    row[index] |= claiming
        return [row]

    def own_pieces(self) -> Numbers:
        """How many wanted pieces it shows, up to three."""
        return self.wanted_on(self.kinds)

    def wanted_on(self, kinds: list[int]) -> Numbers:
        wanted, shown = self._wanted, self.batch.pieces
        return capped(counts([wanted[p] for p in shown[kind] if wanted[p]] for kind in kinds), 2)

    def _count(self, cards: Row, groups: list[list[int]]) -> Numbers:
        return counts([cards[c] for c in groups[kind] if cards[c]] for kind in self.kinds)

    def _once_and_twice(self, others: Row) -> list[tuple[Lanes, Lanes]]:
        """Where each kind matches at least one of the others, and where at least two."""
        found = []
        for kind in self.kinds:
            once = twice = 0
            for other in self.batch.matches[kind]:
                if lanes := others[other]:
                    once, twice = once | lanes, twice | once & lanes
            found.append((once, twice))
        return found

    def _clears(self, others: Row, matched: list[tuple[Lanes, Lanes]]) -> Numbers:
        """Whether each kind matches all the others. To save time, three are always too many."""
        one = two = three = 0
        for lanes in filter(None, others):
            one, two, three = one | lanes, two | one & lanes, three | two & lanes
        everywhere = self.batch.everywhere
        return [[everywhere ^ (three | once ^ one | twice ^ two) for once, twice in matched]]

    @cached_property
    def _table_matches(self) -> list[tuple[Lanes, Lanes]]:
        return self._once_and_twice(self.on_table)

    @cached_property
    def _wanted(self) -> Row:
        """The pieces of unclaimed characters that the mover is missing."""
        unclaimed, missing = self.batch.unclaimed, self.batch.missing[self.batch.seat]
        return [lanes & unclaimed[piece // OUTFIT] for piece, lanes in enumerate(missing)]

    @cached_property
    def _brought(self) -> list[dict[int, Lanes]]:
        """For each kind, the wanted pieces on it and on what it matches."""
        batch, wanted, hauls = self.batch, self._wanted, []
        offers = [
            [(piece, lanes & wanted[piece]) for piece in pieces if wanted[piece]] if lanes else []
            for lanes, pieces in zip(self.on_table, batch.pieces, strict=True)
        ]
        for kind in self.kinds:
            haul: dict[int, Lanes] = {}
            shown = batch.pieces[kind]
            for other in batch.matches[kind]:
                for piece, lanes in offers[other]:
                    if piece not in shown:
                        haul[piece] = haul[piece] | lanes if piece in haul else lanes
            hauls.append(haul | {piece: wanted[piece] for piece in shown if wanted[piece]})
        return hauls

    @cached_property
    def _unseen(self) -> Row:
        return list(map(xor, self.batch.unplayed, self.hand))

    @cached_property
    def _next_may_take(self) -> Row:
        batch = self.batch
        unseen, denied = batch.by_kind(self._unseen), batch.denied[batch.next_seat]
        return batch.matching(
            [lanes ^ lanes & no for lanes, no in zip(unseen, denied, strict=True)]
        )


TRAITS: dict[str, Callable[[Turn], Numbers]] = {
    trait.__name__: trait
    for trait in (
        Turn.takes_several,
        Turn.sweeps,
        Turn.starves,
        Turn.own_matches,
        Turn.unseen_matches,
        Turn.pair,
        Turn.odd_unseen,
        Turn.rivals_may_take,
        Turn.next_may_take,
        Turn.pieces,
        Turn.claims,
        Turn.own_pieces,
    )
}
