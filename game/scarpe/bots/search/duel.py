"""The rules again, in sets of bits, for two players whose hands are both known."""

from collections.abc import Callable, Iterable, Iterator
from operator import or_
from typing import NamedTuple

from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.cards import CHARACTERS
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView

OUTFITS = [((1 << OUTFIT) - 1) << OUTFIT * character for character in range(CHARACTERS)]

Position = tuple[int, int, int, int, int, int]
"""As the mover sees it: the two hands, the table, the pieces that each player is missing, and
who would get the leftovers (1 for the mover, -1 for the other, 0 for nobody). A character that a
player can no longer claim has no missing pieces."""


class Step(NamedTuple):
    """A move, the points that it gains, and the position that the other player then faces."""

    gain: int
    card: int
    taken: int
    after: Position


class Duel:
    """The match of a view whose seat is to move. Its knowledge must be complete."""

    def __init__(self, knowledge: Knowledge) -> None:
        view, deck, kinds = knowledge.view, knowledge.deck, knowledge.kinds
        self._take_one = view["options"]["capture"] == "one"
        self.leftovers = view["options"]["leftovers"] == "last"
        self.matched = UnionCache({1 << c: _bits(cards) for c, cards in enumerate(deck.matches)})
        self.pieces = UnionCache({1 << c: _bits(worn) for c, worn in enumerate(kinds.pieces_on)})
        self.later_twins = UnionCache(
            {1 << c: _bits(t for t in kinds.cards[k] if t > c) for c, k in kinds.of.items()}
        )
        me = view["seat"]
        self.lead = view["scores"][me] - view["scores"][1 - me]
        heir = knowledge.last_to_capture if self.leftovers else None
        self.start: Position = (
            _bits(view["hand"]),
            _bits(knowledge.unseen),
            _bits(view["table"]),
            self._missing(view, me),
            self._missing(view, 1 - me),
            (heir == me) - (heir == 1 - me),
        )

    def _missing(self, view: ScarpeView, seat: int) -> int:
        owners = zip(OUTFITS, view["characters"], strict=True)
        unclaimed = sum(outfit for outfit, owner in owners if owner is None)
        return unclaimed & ~self.pieces[_bits(view["piles"][seat])]

    def steps(self, position: Position) -> list[Step]:
        """The legal moves, less those that come to the same as another."""
        hand, other, table = position[:3]
        cards = hand & ~self.later_twins[hand]
        if captures := cards & self.matched[table]:
            return [
                self._capture(position, card, taken)
                for card in _each(captures)
                for taken in self._hauls(self.matched[card] & table)
            ]
        if not self.leftovers:  # cards that nothing can match any more are all alike
            dead = cards & ~self.matched[hand | other]
            cards ^= dead & dead - 1
        return [_lay(position, card) for card in _each(cards)]

    def step(self, move: str) -> Step:
        """What a legal move does from the start."""
        card, *chosen = (1 << number for number in cards_in(move))
        taken = chosen[0] if chosen else self.matched[card] & self.start[2]
        return self._capture(self.start, card, taken) if taken else _lay(self.start, card)

    def move(self, step: Step) -> str:
        """The step in the engine's words."""
        take = f" take {step.taken.bit_length() - 1}" if self._take_one and step.taken else ""
        return f"play {step.card.bit_length() - 1}{take}"

    def _hauls(self, matched: int) -> Iterable[int]:
        return _each(matched) if self._take_one else (matched,)

    def _capture(self, position: Position, card: int, taken: int) -> Step:
        hand, other, table, missing, theirs, _ = position
        gain, left = taken.bit_count() + 1, missing & ~self.pieces[card | taken]
        for outfit in OUTFITS if left != missing else ():
            if missing & outfit and not left & outfit:
                gain += CHARACTER_POINTS
                theirs &= ~outfit
        after = other, hand ^ card, table ^ taken, theirs, left, -self.leftovers
        return Step(gain, card, taken, after)


def _lay(position: Position, card: int) -> Step:
    hand, other, table, missing, theirs, heir = position
    return Step(0, card, 0, (other, hand ^ card, table | card, theirs, missing, -heir))


class UnionCache(dict[int, int]):
    """Given what each card stands for, the union for any set of cards, kept once worked out."""

    def __init__(self, singles: dict[int, int], unite: Callable[[int, int], int] = or_) -> None:
        super().__init__(singles)
        self._unite = unite

    def __missing__(self, cards: int) -> int:
        # Halves come up again far more often than whole sets do.
        middle = (cards.bit_length() + (cards & -cards).bit_length()) // 2
        upper = cards >> middle << middle
        self[cards] = union = self._unite(self[upper], self[cards ^ upper]) if cards else 0
        return union


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _each(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
