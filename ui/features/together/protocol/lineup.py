"""The series as played by one choice of guests. A race for a seat can start more than one."""

from collections.abc import Callable

from game import Match, series
from ui.features.together.protocol.branch import Branch, grown
from ui.features.together.protocol.invitation import (
    COMPUTER,
    FIRST_VERSION,
    NOBODY,
    OPEN,
    Invitation,
)
from ui.features.together.protocol.ledger import Ledger
from ui.features.together.protocol.notes import AWAY, LEFT, RESIGNED, VOUCHES, YES, Moves

Deal = Callable[[int, int], Match]
"""Gives a series' match of that index for so many players, before its first move."""


class Lineup:
    """A seat's *holder* is the author who first took it. Others may be vouched for, to share it."""

    def __init__(
        self,
        invitation: Invitation,
        guests: tuple[str, ...],
        length: int,
        deal: Deal,
        ledger: Ledger,
    ) -> None:
        self.guests, waiting = guests, iter(guests)
        seated = [next(waiting) if one == OPEN else one for one in invitation.holders]
        self.places = [place for place, holder in enumerate(seated) if holder != NOBODY]
        """Where each player is in the invitation."""
        self.holders = tuple(seated[place] for place in self.places)
        self.signers: dict[str, str] = {}
        """The holder for whom each seated author signs."""
        self.resigned: dict[str, tuple[int, int]] = {}
        """In which match, and after how many moves, each holder resigned."""
        self._invitation, self._length, self._deal, self._ledger = invitation, length, deal, ledger
        self._stand_ins: dict[str, dict[int, bool]] = {}
        self._said: list[tuple[str, Moves]] = []
        self._grown: dict[int, list[Branch]] = {}
        self.branches: list[Branch] = []
        """The matches that are over, and then the one being played."""
        self.review()

    @property
    def rank(self) -> tuple[object, ...]:
        is_hosts = any(signer in self._invitation.holders for signer, _ in self._said)
        is_hosts &= self._invitation.version > FIRST_VERSION
        return is_hosts, len(self.branches), *self.branches[-1].rank, self.guests

    @property
    def has_begun(self) -> bool:
        is_first_version = self._invitation.version == FIRST_VERSION
        return bool(self.branches[0].line if is_first_version else self._said)

    def holder_of(self, index: int, seat: int, moves: int) -> str:
        holder = self.holders[series.seating(len(self.holders), index)[seat]]
        return COMPUTER if self.has_resigned(holder, index, moves) else holder

    def has_resigned(self, holder: str, index: int, moves: int) -> bool:
        """By that point of that match."""
        return holder in self.resigned and self.resigned[holder] <= (index, moves)

    def is_away(self, holder: str, index: int) -> bool:
        """Whether a stand-in plays for them in that match now, or did when it ended."""
        changes = self._stand_ins.get(holder, {})
        return changes.get(max((at for at in changes if at <= index), default=index), False)

    def had_stand_in(self, holder: str, index: int) -> bool:
        return index in self._stand_ins.get(holder, {}) or self.is_away(holder, index)

    def anyone_moves_for(self, holder: str) -> bool:
        """A stand-in's moves stay good after its player is back, so no return undoes a move."""
        return holder == COMPUTER or holder in self._stand_ins

    def review(self, news: int | None = None) -> None:
        """Read the ledger again. `news` is the match of which it has new moves."""
        before = self.signers, self.resigned, self._stand_ins.keys()
        self.signers = self._signers()
        self._said = [
            (self.signers[letter.author], letter.note)
            for letter in self._ledger
            if isinstance(letter.note, Moves)
            and letter.note.guests == self.guests
            and letter.author in self.signers
        ]
        self.resigned, self._stand_ins = self._resignations(), self._absences()
        if before != (self.signers, self.resigned, self._stand_ins.keys()):
            self._grown = {}  # moves already made may turn out to be another's
        elif news in self._grown:
            self._grow(news)
        self.branches = [self._best(0)]
        while self.branches[-1].match.is_over and len(self.branches) < self._length:
            self.branches.append(self._best(len(self.branches)))

    def _best(self, index: int) -> Branch:
        return (self._grown.get(index) or self._grow(index))[0]

    def _grow(self, index: int) -> list[Branch]:
        def new() -> Branch:
            return Branch(self._deal(index, len(self.holders)), index, self)

        said = [(signer, note.line) for signer, note in self._said if note.match == index]
        self._grown[index] = grown(self._grown.get(index, []), said, new)
        return self._grown[index]

    def _signers(self) -> dict[str, str]:
        signers = {holder: holder for holder in self.holders if holder not in (OPEN, COMPUTER)}
        vouched = [(f, by) for f, by in self._ledger.facts(VOUCHES) if f.value in signers]
        while newcomers := {
            f.about: f.value for f, by in vouched if by in signers and f.about not in signers
        }:
            signers |= newcomers
        return signers

    def _resignations(self) -> dict[str, tuple[int, int]]:
        points = [((n.match, len(n.line)), by) for by, n in self._said if n.end == RESIGNED]
        # Whoever left the lobby just as the match began is not waited for.
        points += [((0, 0), holder) for holder in gone(self._ledger) if holder in self.holders]
        return {holder: point for point, holder in sorted(points, reverse=True)}

    def _absences(self) -> dict[str, dict[int, bool]]:
        found: dict[str, dict[int, bool]] = {}
        for fact, author in self._ledger.facts(AWAY):
            holder, _, index = fact.about.partition(" ")
            if author in self.signers and index.isdecimal():
                found.setdefault(holder, {})[int(index)] = fact.value == YES
        return found


def gone(ledger: Ledger) -> set[str]:
    """Those who left the lobby."""
    vouched = {(fact.about, fact.value) for fact, _ in ledger.facts(VOUCHES)}
    return {f.about for f, by in ledger.facts(LEFT) if by == f.about or (by, f.about) in vouched}
