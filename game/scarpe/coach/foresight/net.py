"""A trained guess at how many more points the mover of a duel will gain, if both play perfectly.

As in Coloretto's nets, the weights that leave an input are packed into one big integer. The same
sets of cards come up again and again in a search, so their sums are kept.
"""

from collections.abc import Callable
from functools import cache, partial
from operator import add
from pkgutil import get_data

from game.scarpe.bots.search.duel import OUTFITS, Duel, Position, UnionCache
from game.scarpe.bots.search.kinds import Kinds, kinds_in
from game.scarpe.cards import DECK_SIZE, deck_named
from game.scarpe.coach.foresight import layout
from game.scarpe.coach.foresight.layout import CLOCK, KIND, POINT, RACE, TEMPI, UNITS, Input

LANE = 16
FULL = (1 << LANE) - 1
ONES = ((1 << LANE * UNITS) - 1) // FULL
SIGNS = ONES << LANE - 1
SUBTRACTING = int.from_bytes(b"\0\0\xff\xff" * (UNITS // 2), "little")
GROUPS = 4
"""The kinds are looked up in so many groups."""


class Kept(dict[int, int]):
    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = found = self._work_out(key)
        return found


class Net:
    """Remembers its work, so each search makes its own and drops it afterwards."""

    def __init__(self, duel: Duel, deck: str) -> None:
        kinds, self._rows = kinds_in(deck_named(deck)), _rows(deck)
        self._matched, self._pieces = duel.matched, duel.pieces
        pieces = {piece: piece for piece in range(OUTFITS[-1].bit_length())}
        self._cards = [self._sums(group, kinds.of) for group in layout.CARD_SETS]
        self._lacks = [self._sums(group, pieces) for group in layout.PIECE_SETS]
        self._groups = [self._group(kinds, first) for first in range(GROUPS)]
        self._hopes, self._races, self._clocks = Kept(_hopes), Kept(self._race), Kept(self._clock)

    def value(self, position: Position) -> float:
        hand, other, table, mine, theirs, _ = position
        if not hand:
            return 0
        matched, pieces, hopes = self._matched, self._pieces, self._hopes
        by_me, by_them, by_table = matched[hand], matched[other], matched[table]
        table &= by_me | by_them
        live = table | (hand | other) & (by_me | by_them | by_table)
        gone = ~pieces[live]
        mine &= hopes[mine & gone]
        theirs &= hopes[theirs & gone]
        beyond_me, beyond_them = ~pieces[hand | table & by_me], ~pieces[other | table & by_them]
        takers, their_takers = hand & by_table, other & by_table
        cards, lacks = self._cards, self._lacks
        total = (
            self._clocks[TEMPI * (hand | other).bit_count() + (takers > 0) + 2 * (their_takers > 0)]
            + self._races[mine << DECK_SIZE | theirs]
            + cards[0][takers] + cards[1][their_takers]
            + cards[2][hand & ~by_them] + cards[3][other & ~by_me]
            + cards[4][table & ~by_them] + cards[5][table & ~by_me]
            + cards[6][hand & ~live] + cards[7][other & ~live]
            + lacks[2][mine & beyond_me] + lacks[3][theirs & beyond_them]
            + lacks[4][mine & beyond_them] + lacks[5][theirs & beyond_me]
        )  # fmt: skip
        places = (hand << DECK_SIZE | other) << DECK_SIZE | table
        for group, sums in self._groups:
            total += sums[places & group]
        positive = total & SIGNS
        units = total & positive - (positive >> LANE - 1)
        # Modulo a full lane, a number is the sum of its lanes and a flipped lane is negative.
        return (((units ^ SUBTRACTING) + FULL // 2) % FULL - FULL // 2) / POINT

    def _sums(self, group: int, things: dict[int, int]) -> UnionCache:
        rows = {1 << bit: self._rows[group, thing, 0] for bit, thing in things.items()}
        return UnionCache(rows, add)

    def _group(self, kinds: Kinds, first: int) -> tuple[int, Kept]:
        """Some kinds' cards in all three places, and the sum for each way that they may lie."""
        thrice = (1 << DECK_SIZE | 1) << DECK_SIZE | 1

        def row(kind: int, places: int) -> int:
            counts = (places >> DECK_SIZE * n & (1 << DECK_SIZE) - 1 for n in (2, 1, 0))
            return self._rows.get((KIND, kind, layout.kind_state(*map(int.bit_count, counts))), 0)

        members = [
            (thrice * sum(1 << card for card in cards), Kept(partial(row, kind)))
            for kind, cards in list(enumerate(kinds.cards))[first::GROUPS]
        ]
        sums = Kept(lambda places: sum([rows[places & cards] for cards, rows in members]))
        return sum(cards for cards, _ in members), sums

    def _race(self, both: int) -> int:
        mine, theirs = divmod(both, 1 << DECK_SIZE)
        total = self._lacks[0][mine] + self._lacks[1][theirs]
        for character, outfit in enumerate(OUTFITS):
            state = layout.race_state((mine & outfit).bit_count(), (theirs & outfit).bit_count())
            total += self._rows[RACE, character, state]
        return total

    def _clock(self, both: int) -> int:
        """It also lifts every lane by half its range, so that none borrows from its neighbour."""
        cards, tempo = divmod(both, TEMPI)
        return SIGNS + self._rows[CLOCK, 0, cards] + self._rows[CLOCK, 1, tempo]


def _hopes(unobtainable: int) -> int:
    return sum(outfit for outfit in OUTFITS if not outfit & unobtainable)


@cache
def _rows(deck: str) -> dict[Input, int]:
    data, lanes, rows = get_data(__package__, f"{deck}.bin") or b"", bytearray(2 * UNITS), {}
    for place, name in enumerate(layout.inputs(kinds_in(deck_named(deck)))):
        lanes[::2] = data[place * UNITS : (place + 1) * UNITS]
        unsigned = int.from_bytes(lanes, "little")
        rows[name] = unsigned - 2 * (unsigned & ONES << 7)
    return rows
