"""The yes-or-no facts that maxims speak of, for each kind in the mover's hand and every lane."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from operator import and_, or_
from typing import NamedTuple

from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.kinds import OUTFIT, Kinds
from game.scarpe.bots.search.lanes import Lanes, Row, anywhere, at_least
from game.scarpe.bots.search.traits import Turn
from game.scarpe.cards import CHARACTERS, DECKS_REMEMBERED

WHO = ("me", "next", "later")
NEARNESS = ("wanted", "near", "last")
"""A missing piece of an outfit that can still be finished, with any, one or no other missing."""


class Needs(NamedTuple):
    """The pieces that decide who gets each character, by character, by kind, and their kinds."""

    of: list[list[int]]
    on: list[list[int]]
    shown_by: dict[int, list[int]]


@lru_cache(DECKS_REMEMBERED)
def deciding_pieces(kinds: Kinds) -> frozenset[int]:
    """A piece decides nothing if every card that shows another of its outfit shows it too."""
    shown = [
        frozenset(card for card, worn in enumerate(kinds.pieces_on) if piece in worn)
        for piece in range(OUTFIT * CHARACTERS)
    ]
    return frozenset(
        piece
        for piece, cards in enumerate(shown)
        if not any(
            others < cards or (others == cards and other < piece)
            for other, others in enumerate(shown)
            if other // OUTFIT == piece // OUTFIT
        )
    )


def needs_in(batch: MatchBatch) -> Needs:
    deciding = deciding_pieces(batch.kinds)
    on = [[p for p in pieces if p in deciding] for pieces in batch.pieces]
    pieces = sorted({piece for pieces in on for piece in pieces})
    return Needs(
        [[p for p in pieces if p // OUTFIT == character] for character in range(CHARACTERS)],
        on,
        {p: [k for k, own in enumerate(on) if p in own and batch.cards_of[k]] for p in pieces},
    )


class Signs(Turn):
    """A *mark* is a fact about every kind. A card may bear it, take it, leave it or match it."""

    def __init__(self, batch: MatchBatch, needs: Needs) -> None:
        super().__init__(batch)
        self._needs = needs
        self._known: dict[str, Row] = {}
        self._wants: dict[int, list[dict[int, Lanes]]] = {}

    def sign(self, name: str) -> Row:
        return self._recalled(name, SIGNS[name])

    def _mark(self, name: str) -> Row:
        return self._recalled(f"mark {name}", MARKS[name])

    def _recalled(self, name: str, find: Callable[["Signs"], Row]) -> Row:
        if name not in self._known:
            self._known[name] = find(self)
        return self._known[name]

    def bears(self, mark: str) -> Row:
        marked = self._mark(mark)
        return [marked[kind] for kind in self.kinds]

    def takes(self, mark: str) -> Row:
        return self._matches(self._mark(mark), self.on_table)

    def invites(self, mark: str) -> Row:
        """Whether a rival may take it with a card that bears the mark."""
        return self._matches(self._mark(mark), self._unseen_kinds)

    def pairs_with(self, mark: str) -> Row:
        """Whether a card of another kind in the hand matches it, and bears the mark."""
        marked, matches = list(map(and_, self._mark(mark), self._held)), self.batch.matches
        return [anywhere([marked[k] for k in matches[kind] if k != kind]) for kind in self.kinds]

    def clears(self, mark: str) -> Row:
        """Whether it leaves no card with the mark on the table."""
        marked = list(map(and_, self._mark(mark), self.on_table))
        return self._clears(marked, self._once_and_twice(marked))[0]

    def digit(self, trait: str, place: int) -> Row:
        digits = self.trait(trait)
        return digits[place] if place < len(digits) else [0] * len(self.kinds)

    def reaches(self, trait: str, least: int) -> Row:
        return at_least(self.trait(trait), least, [self.batch.everywhere] * len(self.kinds))

    def is_sociable(self, least: int) -> Row:
        """Whether it matches so many kinds of the deck."""
        batch = self.batch
        return [batch.everywhere * (len(batch.kinds.matches[k]) >= least) for k in self.kinds]

    def _matches(self, marked: Row, among: Row) -> Row:
        both, matches = list(map(and_, marked, among)), self.batch.matches
        return [anywhere([both[other] for other in matches[kind]]) for kind in self.kinds]

    def _seats(self, who: str) -> Iterable[int]:
        players = len(self.batch.hands)
        steps = range(2, players) if who == "later" else [WHO.index(who)]
        return [(self.batch.seat + step) % players for step in steps]

    def shows_piece(self, who: str, nearness: int) -> Row:
        wants = [self._wants_of(seat)[nearness] for seat in self._seats(who)]
        return [anywhere([w[p] for w in wants for p in on if p in w]) for on in self._needs.on]

    def shows_rare_piece(self, who: str) -> Row:
        """A wanted piece that no other card in play shows."""
        wants = [self._wants_of(seat)[0] for seat in self._seats(who)]
        rare = {
            piece: anywhere([own.get(piece, 0) for own in wants]) & (once ^ twice)
            for piece, (once, twice) in self._copies.items()
        }
        return [anywhere([rare[piece] for piece in on]) for on in self._needs.on]

    def _wants_of(self, seat: int) -> list[dict[int, Lanes]]:
        """The seat's missing pieces, for each `NEARNESS`."""
        if seat not in self._wants:
            missing, wants = self.batch.missing[seat], self._wants.setdefault(seat, [{}, {}, {}])
            for pieces, hope in zip(self._needs.of, self.batch.unclaimed, strict=True):
                lacking = [piece for piece in pieces if missing[piece]] if hope else []
                one = two = three = 0
                for piece in lacking:
                    lanes = missing[piece]
                    hope ^= hope & (lanes ^ lanes & self._copies[piece][0])
                    one, two, three = one | lanes, two | one & lanes, three | two & lanes
                for own, lanes in zip(
                    wants, (hope, hope ^ hope & three, hope ^ hope & two), strict=True
                ):
                    own.update({piece: missing[piece] & lanes for piece in lacking})
        return self._wants[seat]

    def may_be_taken_by(self, step: int) -> Row:
        batch = self.batch
        if step >= len(batch.hands):
            return [0] * len(self.on_table)
        denied = batch.denied[(batch.seat + step) % len(batch.hands)]
        return batch.matching(
            [a ^ a & no for a, no in zip(self._unseen_kinds, denied, strict=True)]
        )

    @cached_property
    def _copies(self) -> dict[int, tuple[Lanes, Lanes]]:
        """Where at least one card in play shows each piece, and where at least two do."""
        batch, copies = self.batch, {}
        in_play = list(map(or_, batch.unplayed, batch.table))
        for piece, kinds in self._needs.shown_by.items():
            once = twice = 0
            for kind in kinds:
                for card in batch.cards_of[kind]:
                    once, twice = once | in_play[card], twice | once & in_play[card]
            copies[piece] = once, twice
        return copies

    @cached_property
    def _held(self) -> Row:
        return self.batch.by_kind(self.hand)

    @cached_property
    def _unseen_kinds(self) -> Row:
        return self.batch.by_kind(self._unseen)

    def unseen_twin(self) -> Row:
        return self._unseen_kinds

    def exposed(self) -> Row:
        return self.batch.matching(self._unseen_kinds)

    def safe(self) -> Row:
        return [self.batch.everywhere ^ lanes for lanes in self._mark("exposed")]


MARKS: dict[str, Callable[[Signs], Row]] = {
    "twin": Signs.unseen_twin,
    "exposed": Signs.exposed,
    "safe": Signs.safe,
    **{f"exposed_{n}": partial(Signs.may_be_taken_by, step=n) for n in (1, 2, 3)},
    **{f"rare_{who}": partial(Signs.shows_rare_piece, who=who) for who in WHO},
    **{
        f"{name}_{who}": partial(Signs.shows_piece, who=who, nearness=nearness)
        for nearness, name in enumerate(NEARNESS)
        for who in WHO
    },
}
_RELATIONS = (Signs.bears, Signs.takes, Signs.invites, Signs.pairs_with, Signs.clears)
_FLAGS = ("takes_several", "sweeps", "pair", "odd_unseen", "claims")
_COUNTS = {"own_matches": (2, 3, 4, 5), "unseen_matches": (2, 3, 4, 5, 7)}
SIGNS: dict[str, Callable[[Signs], Row]] = {
    **{f"{r.__name__}_{mark}": partial(r, mark=mark) for r in _RELATIONS for mark in MARKS},
    **{flag: partial(Signs.digit, trait=flag, place=0) for flag in _FLAGS},
    **{f"odd_{trait}": partial(Signs.digit, trait=trait, place=0) for trait in _COUNTS},
    **{
        f"{trait}_{least}": partial(Signs.reaches, trait=trait, least=least)
        for trait, steps in _COUNTS.items()
        for least in steps
    },
    **{f"sociable_{n}": partial(Signs.is_sociable, least=n) for n in (2, 5, 8, 11)},
}
