"""The rules again, in sets of bits, for two players whose hands are both known."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.match import View
from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.cards import CHARACTERS
from game.scarpe.rules import CHARACTER_POINTS, cards_in

OUTFITS = [((1 << OUTFIT) - 1) << OUTFIT * character for character in range(CHARACTERS)]

Position = tuple[int, int, int, int, int, int]
"""As the mover sees it: the two hands, the table, the pieces that each player is missing, and
who would get the leftovers (1 for the mover, -1 for the other, 0 for nobody). A character that a
player can no longer claim has no missing pieces."""


class Step(NamedTuple):
    gain: int
    card: int
    taken: int
    after: Position


class Duel:
    def __init__(self, knowledge: Knowledge) -> None:
        view, deck, kinds = knowledge.view, knowledge.deck, knowledge.kinds
        self._take_one = view["options"]["capture"] == "one"
        self._leftovers = view["options"]["leftovers"] == "last"
        self.matched = Unions({1 << c: _bits(cards) for c, cards in enumerate(deck.matches)})
        self.pieces = Unions({1 << c: _bits(worn) for c, worn in enumerate(kinds.pieces_on)})
        self._later_twins = Unions(
            {1 << c: _bits(t for t in kinds.cards[k] if t > c) for c, k in kinds.of.items()}
        )
        me = view["seat"]
        self.lead: int = view["scores"][me] - view["scores"][1 - me]
        heir = knowledge.last_to_capture if self._leftovers else None
        self.start: Position = (
            _bits(view["hand"]),
            _bits(knowledge.unseen),
            _bits(view["table"]),
            self._missing(view, me),
            self._missing(view, 1 - me),
            (heir == me) - (heir == 1 - me),
        )

    def _missing(self, view: View, seat: int) -> int:
        owners = zip(OUTFITS, view["characters"], strict=True)
        unclaimed = sum(outfit for outfit, owner in owners if owner is None)
        return unclaimed & ~self.pieces[_bits(view["piles"][seat])]

    def steps(self, position: Position) -> Iterator[Step]:
        """The legal moves, with only the first card of each kind in hand."""
        hand, other, table, missing, theirs, heir = position
        firsts = hand & ~self._later_twins[hand]
        captures = firsts & self.matched[table]
        if not captures:
            for card in _each(firsts):
                yield Step(0, card, 0, (other, hand ^ card, table | card, theirs, missing, -heir))
        for card in _each(captures):
            matched = self.matched[card] & table
            for taken in _each(matched) if self._take_one else (matched,):
                gain, rest = taken.bit_count() + 1, theirs
                left = missing & ~self.pieces[card | taken]
                for outfit in OUTFITS if left != missing else ():
                    if missing & outfit and not left & outfit:
                        gain += CHARACTER_POINTS
                        rest &= ~outfit
                after = other, hand ^ card, table ^ taken, rest, left, -self._leftovers
                yield Step(gain, card, taken, after)

    def step(self, move: str) -> Step:
        """What a legal move from the start comes to."""
        card, *chosen = cards_in(move)
        twins = self._later_twins
        return next(
            step
            for step in self.steps(self.start)
            if (step.card | twins[step.card]) >> card & 1
            and (not chosen or step.taken == _bits(chosen))
        )

    def move(self, step: Step) -> str:
        """The step in the engine's words."""
        take = f" take {step.taken.bit_length() - 1}" if self._take_one and step.taken else ""
        return f"play {step.card.bit_length() - 1}{take}"


class Unions(dict[int, int]):
    """Given what each card stands for, the union for any set of cards, kept once worked out."""

    def __missing__(self, cards: int) -> int:
        lowest = cards & -cards
        self[cards] = union = self[lowest] | self[cards ^ lowest] if cards else 0
        return union


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _each(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
