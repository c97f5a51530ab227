"""Arithmetic on thousands of matches at once.

Each imagined match is a *lane*: one bit position in Python's long integers. A fact, such as "card
7 is on the table", is the integer whose bits are set in the lanes where it holds, so a single `&`
answers a question for every match. A count is kept as its binary digits, one such integer each.
"""

from collections import deque
from collections.abc import Iterable
from functools import reduce
from itertools import zip_longest
from operator import and_, or_, xor

from game.chance import Chance

Lanes = int
Row = list[Lanes]
"""One fact about each of several things, such as the cards of a hand."""
Numbers = list[Row]
"""A whole number for each of several things: a row per binary digit, the lowest first."""


class Coins:
    """Tosses a coin in every lane, by Mitchell and Moore's additive generator."""

    def __init__(self, chance: Chance, width: int) -> None:
        self.width = width
        self.everywhere = (1 << width) - 1
        self._recent = deque((self._seed(chance) for _ in range(55)), maxlen=55)

    def _seed(self, chance: Chance) -> Lanes:
        random = chance.random
        words = [int(random() * 2**48).to_bytes(6) for _ in range(0, self.width, 48)]
        return int.from_bytes(b"".join(words)) & self.everywhere

    def toss(self) -> Lanes:
        heads = (self._recent[-55] + self._recent[-24]) & self.everywhere
        self._recent.append(heads)
        return heads


def repeated(lanes: Lanes, width: int, copies: int) -> Lanes:
    """A block of `width` lanes, a multiple of eight, laid side by side."""
    return int.from_bytes(lanes.to_bytes(width // 8) * copies)


def anywhere(row: Iterable[Lanes]) -> Lanes:
    return reduce(or_, filter(None, row), 0)


def count(facts: Row) -> Row:
    """The binary digits of how many facts hold. The list is used up."""
    digits = []
    while facts:
        carries = []
        digit = facts.pop()
        while len(facts) > 1:
            a, b = facts.pop(), facts.pop()
            odd = a ^ b
            carries.append(a & b | odd & digit)
            digit ^= odd
        if facts:
            carries.append(digit & facts[0])
            digit ^= facts[0]
        digits.append(digit)
        facts = carries
    return digits


def counts(groups: Iterable[Row]) -> Numbers:
    """How many facts hold in each group."""
    return [list(row) for row in zip_longest(*map(count, groups), fillvalue=0)]


def capped(numbers: Numbers, digits: int) -> Numbers:
    """The same numbers, or the largest that fits in so many digits."""
    kept = numbers[:digits]
    for overflow in filter(any, numbers[digits:]):
        kept = [list(map(or_, digit, overflow)) for digit in kept]
    return kept


def at_least(numbers: Numbers, least: int, among: Row) -> Row:
    """Narrow `among` to the things whose number is `least` or more."""
    row = [0] * len(among) if least >> len(numbers) > 0 else among
    for place, digit in enumerate(numbers if 0 < least < 1 << len(numbers) else ()):
        row = list(map(and_ if least >> place & 1 else or_, row, digit))
    return list(map(and_, row, among))


def weighted_sum(terms: Iterable[tuple[int, Row]]) -> Numbers:
    """For each thing, the sum of the weights whose fact holds. No weight is negative."""
    columns: list[list[Row]] = []
    for weight, row in terms:
        columns += [[] for _ in range(len(columns), weight.bit_length())]
        for place in range(weight.bit_length()):
            if weight >> place & 1:
                columns[place].append(row)
    digits = []
    carries: list[Row] = []
    while columns or carries:
        rows = carries + (columns.pop(0) if columns else [])
        carries = []
        digit = rows.pop() if rows else [0] * len(row)
        while len(rows) > 1:
            a, b = rows.pop(), rows.pop()
            odd = list(map(xor, a, b))
            carries.append(list(map(or_, map(and_, a, b), map(and_, odd, digit))))
            digit = list(map(xor, odd, digit))
        if rows:
            carry = list(map(and_, digit, rows[0]))
            if any(carry):
                carries.append(carry)
            digit = list(map(xor, digit, rows[0]))
        digits.append(digit)
    return digits


def highest(numbers: Numbers, among: Row, everywhere: Lanes) -> Row:
    """Narrow `among` to the things that have the highest number in their lane."""
    for digit in reversed(numbers):
        ahead = list(map(and_, among, digit))
        if decided := anywhere(ahead):
            level = everywhere ^ decided
            among = [lanes & level | lead for lanes, lead in zip(among, ahead, strict=True)]
    return among


def first(among: Row, start: int, everywhere: Lanes) -> Row:
    """Narrow `among` to one thing a lane: the first, going round from `start`."""
    picked, waiting = list(among), everywhere
    for index in range(start - len(among), start):
        picked[index] &= waiting
        waiting ^= picked[index]
    return picked
