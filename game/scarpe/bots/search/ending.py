"""The exact ending of a two-player match."""

from game.scarpe.bots.search.duel import OUTFITS, Duel, Position, Step
from game.scarpe.rules import CHARACTER_POINTS

REPLY_COST = 6
"""Moves that allow no capture in reply are tried as if they gained this much more."""


class TooDeep(Exception):
    """The search has used up its nodes."""


class Ending:
    """Alpha-beta that answers one question at a time: can the mover gain this much?"""

    def __init__(self, duel: Duel, nodes: int) -> None:
        self._duel = duel
        self.nodes = nodes
        """How many are left."""
        self._bounds: dict[Position, tuple[int, int]] = {}

    def secures(self, move: str, margin: int) -> bool:
        """Whether the move ends at least `margin` ahead against any defence, or `TooDeep`."""
        step = self._duel.step(move)
        return not self.gains(step.after, self._duel.lead + step.gain - margin + 1)

    def gains(self, position: Position, target: int) -> bool:
        """Whether the mover can score `target` more than the other player from here on."""
        hand, other, table, missing, theirs, heir = position
        cards = hand | other | table
        if not self._duel.leftovers:  # only a card that something matches can still score
            table &= self._duel.matched[hand | other]
            cards = table | (hand | other) & self._duel.matched[cards]
        gone = ~self._duel.pieces[cards]
        most = their_most = cards.bit_count()
        for outfit in OUTFITS:
            if missing & outfit & gone:
                missing &= ~outfit
            elif missing & outfit:
                most += CHARACTER_POINTS
            if theirs & outfit & gone:
                theirs &= ~outfit
            elif theirs & outfit:
                their_most += CHARACTER_POINTS
        if not hand:
            return (most if heir > 0 else -their_most if heir else 0) >= target
        position = hand, other, table, missing, theirs, heir
        low, high = self._bounds.get(position) or (-their_most, most)
        if not low < target <= high:
            return target <= low
        self.nodes -= 1
        if self.nodes < 0:
            raise TooDeep
        for gain, _, _, after in sorted(self._duel.steps(position), key=self._rank):
            if not self.gains(after, gain - target + 1):
                self._bounds[position] = target, high
                return True
        self._bounds[position] = low, target - 1
        return False

    def _rank(self, step: Step) -> int:
        gain, _, _, after = step
        replies = (after[0] & self._duel.matched[after[2]]).bit_count()
        return (replies and replies + REPLY_COST) - gain
