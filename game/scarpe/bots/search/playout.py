"""Playing a batch of matches to the end, each seat by its habits."""

from collections.abc import Iterator, Sequence
from operator import or_
from typing import NamedTuple

from game.chance import Chance
from game.scarpe.bots.search.batch import Chosen, MatchBatch
from game.scarpe.bots.search.lanes import (
    Lanes,
    Numbers,
    Row,
    anywhere,
    first,
    highest,
    weighted_sum,
)
from game.scarpe.bots.search.learned import Weights
from game.scarpe.bots.search.traits import Turn

Terms = Iterator[tuple[int, Row]]


class Habits(NamedTuple):
    """A way of choosing cards, and the lanes where it applies. Several in one lane add up."""

    weights: Weights
    lanes: Lanes


class ForcedMoves(NamedTuple):
    """The kinds that must be played on a turn, and those that they must take, in some lanes."""

    played: Chosen
    taken: Chosen


class Playout:
    def __init__(self, batch: MatchBatch, tosses: Row, chance: Chance) -> None:
        """The `tosses` break ties. There must be one for each kind, or more."""
        self.batch = batch
        self._tosses = tosses
        self._chance = chance

    def finish(
        self, habits: Sequence[Sequence[Habits]], script: Sequence[ForcedMoves] = ()
    ) -> None:
        """`habits` are by seat, and the `script` is by turn."""
        for forced in script:
            self.step(habits[self.batch.seat], forced)
        while self.batch.turns_left:
            self.step(habits[self.batch.seat], ForcedMoves({}, {}))

    def step(self, habits: Sequence[Habits], forced: ForcedMoves) -> None:
        batch, (turn, terms) = self.batch, self._consider(habits)
        played = self._pick(turn.legal, forced.played, terms)
        matched = batch.matching([played.get(kind, 0) for kind in range(len(batch.matches))])
        within_reach = {k: both for k, at in enumerate(turn.on_table) if (both := at & matched[k])}
        if batch.options["capture"] == "one":
            prize = self._pick(within_reach, forced.taken, _prize_terms(turn, list(within_reach)))
            taken = batch.one_card_of(prize, batch.table)
        else:
            taken = {
                card: lanes & batch.table[card]
                for kind, lanes in within_reach.items()
                for card in batch.cards_of[kind]
            }
        batch.deny(turn.matches_table, turn.laying)
        batch.play(batch.one_card_of(played, turn.hand), taken)

    def _consider(self, habits: Sequence[Habits]) -> tuple[Turn, Terms]:
        turn = Turn(self.batch)
        return turn, shared_terms(_terms(turn, habits))

    def _pick(self, legal: Chosen, ordered: Chosen, terms: Terms) -> Chosen:
        """One kind a lane: the one ordered, or else the best by its terms."""
        everywhere, kinds, among = self.batch.everywhere, list(legal), list(legal.values())
        free = everywhere ^ anywhere(ordered.values())
        if ordered:
            among = [lanes & free | ordered.get(kind, 0) for kind, lanes in legal.items()]
        if free and len(kinds) > 1:
            among = highest(self._tie_breaks(kinds) + weighted_sum(terms), among, everywhere)
            among = first(among, self._chance.below(len(kinds)), everywhere)
        return {kind: lanes for kind, lanes in zip(kinds, among, strict=True) if lanes}

    def _tie_breaks(self, kinds: list[int]) -> Numbers:
        return [self._toss(kinds), self._toss(kinds)]

    def _toss(self, kinds: list[int]) -> Row:
        start = self._chance.below(len(self._tosses))
        return [self._tosses[start - kind] for kind in kinds]


def _terms(turn: Turn, habits: Sequence[Habits]) -> Iterator[tuple[int, Lanes, Row]]:
    for weights, where in habits:
        for phase, lanes in (("capture", turn.capturing & where), ("lay", turn.laying & where)):
            for name, weight in weights.get(phase, {}).items() if lanes else ():
                for place, digit in enumerate(turn.trait(name)):
                    if weight > 0:
                        yield weight << place, lanes, [lanes & fact for fact in digit]
                    else:  # a penalty for having it is a reward for lacking it
                        yield -weight << place, lanes, [lanes ^ lanes & fact for fact in digit]


def shared_terms(terms: Iterator[tuple[int, Lanes, Row]]) -> Terms:
    """Terms of one weight that apply in different lanes share a row, which saves additions."""
    shared: list[tuple[int, Lanes, Row]] = []
    for weight, lanes, row in terms:
        for index, (same, used, others) in enumerate(shared):
            if same == weight and not used & lanes:
                shared[index] = weight, used | lanes, list(map(or_, others, row))
                break
        else:
            shared.append((weight, lanes, row))
    yield from ((weight, row) for weight, _, row in shared)


def _prize_terms(turn: Turn, kinds: list[int]) -> Terms:
    """Under `capture=one`, everyone takes the card with the most wanted pieces."""
    for place, digit in enumerate(turn.wanted_on(kinds)):
        yield 1 << place, digit
