"""Who sits where, and what has been played. Devices that hold the same notes find the same."""

from collections.abc import Callable
from functools import partial

from game import Match, series
from ui.features.together.protocol.contest import Branch, Contest
from ui.features.together.protocol.invitation import COMPUTER, OPEN
from ui.features.together.protocol.ledger import Ledger
from ui.features.together.protocol.notes import RESIGNED, Claim, Moves, Note

Deal = Callable[[int], Match]
"""Gives a series' match of that index, before its first move."""


class Lineup:
    """The series as played by one choice of guests. A race for a seat can start more than one."""

    def __init__(self, invited: tuple[str, ...], guests: tuple[str, ...], length: int, deal: Deal):
        self.guests = guests
        waiting = iter(guests)
        self.holders = tuple(next(waiting, OPEN) if one == OPEN else one for one in invited)
        self.resigned: dict[str, tuple[int, int]] = {}
        """In which match, and after how many moves, each author resigned."""
        self._length, self._deal = length, deal
        self._contests: dict[int, Contest] = {}
        self.branches = self._played()
        """The matches that are over, and then the one being played."""

    @property
    def rank(self) -> tuple[object, ...]:
        return len(self.branches), *self.branches[-1].rank, self.guests

    @property
    def has_begun(self) -> bool:
        return bool(self.branches[0].line)

    def holder_of(self, index: int, seat: int, moves: int) -> str:
        holder = self.holders[series.seating(len(self.holders), index)[seat]]
        return COMPUTER if self.has_resigned(holder, index, moves) else holder

    def has_resigned(self, author: str, index: int, moves: int) -> bool:
        """By that point of that match."""
        return author in self.resigned and self.resigned[author] <= (index, moves)

    def hear(self, author: str, note: Moves, ledger: Ledger) -> None:
        affected = [note.match]
        if note.end == RESIGNED:
            point = note.match, len(note.line)
            self.resigned[author] = min(point, self.resigned.get(author, point))
            affected += self._contests
            self._contests = {}  # moves already made may turn out to be a computer's
        for index in affected:
            said = [
                (letter.author, letter.note.line)
                for letter in ledger
                if isinstance(letter.note, Moves)
                and letter.note.match == index
                and letter.note.guests == self.guests
            ]
            if said:
                self._contest(index).settle(said)
        self.branches = self._played()

    def _played(self) -> list[Branch]:
        branches = [self._contest(0).best]
        while branches[-1].match.is_over and len(branches) < self._length:
            branches.append(self._contest(len(branches)).best)
        return branches

    def _contest(self, index: int) -> Contest:
        if index not in self._contests:
            deal, holder_of = partial(self._deal, index), partial(self.holder_of, index)
            self._contests[index] = Contest(deal, holder_of)
        return self._contests[index]


class Agreement:
    def __init__(self, invited: tuple[str, ...], length: int, deal: Deal) -> None:
        self.ledger = Ledger(length)
        self._invited, self._length, self._deal = invited, length, deal
        self._open_seats = invited.count(OPEN)
        self._lineups: dict[tuple[str, ...], Lineup] = {}
        self.lineup = self._lineup(())

    def fits(self, author: str, note: Note) -> bool:
        """Whether such a note could ever count at this table."""
        if isinstance(note, Claim):
            return note.after < self._open_seats
        if isinstance(note, Moves):
            is_seated = author in note.guests or author in self._invited
            return is_seated and len(note.guests) == self._open_seats and note.match < self._length
        return True

    def hear(self, author: str, note: Note) -> None:
        """Take account of a note that has just entered the ledger."""
        if isinstance(note, Moves):
            self._lineup(note.guests).hear(author, note, self.ledger)
        # Moves fix the seats, so a claim that arrives late unseats nobody.
        if begun := [lineup for lineup in self._lineups.values() if lineup.has_begun]:
            self.lineup = max(begun, key=lambda lineup: lineup.rank)
        else:
            first_come = [author for _, author in self._claims()[: self._open_seats]]
            self.lineup = self._lineup(tuple(first_come))

    def guest_names(self) -> dict[int, str]:
        """By player, for those whose claims have arrived."""
        claims, names = self._claims(), {}
        for player, holder in enumerate(self.lineup.holders):
            own = next((claim for claim in claims if claim[1] == holder), None)
            if own and self._invited[player] == OPEN:
                claims.remove(own)
                names[player] = own[0].name
        return names

    def _claims(self) -> list[tuple[Claim, str]]:
        return sorted((one.note, one.author) for one in self.ledger if isinstance(one.note, Claim))

    def _lineup(self, guests: tuple[str, ...]) -> Lineup:
        if guests not in self._lineups:
            self._lineups[guests] = Lineup(self._invited, guests, self._length, self._deal)
        return self._lineups[guests]
