"""Who sits where, and what has been played. Devices that hold the same notes find the same."""

from collections.abc import Sequence

from ui.features.together.protocol.invitation import FIRST_VERSION, NOBODY, OPEN, Invitation
from ui.features.together.protocol.ledger import Ledger
from ui.features.together.protocol.lineup import Deal, Lineup, gone
from ui.features.together.protocol.notes import (
    ANY_SEAT,
    NAME,
    Claim,
    Fact,
    Moves,
    Note,
    is_small_talk,
)

FEWEST_PLAYERS = 2


class Agreement:
    def __init__(
        self, invitation: Invitation, names: Sequence[str], length: int, deal: Deal
    ) -> None:
        """`names` are the invitation's. An open seat that has one is kept for that person."""
        self.ledger = Ledger(length)
        self._invitation, self._names, self._length, self._deal = invitation, names, length, deal
        self._open = [place for place, one in enumerate(invitation.holders) if one == OPEN]
        self._is_first_version = invitation.version == FIRST_VERSION
        self._lineups: dict[tuple[str, ...], Lineup] = {}
        self.lineup = self._lineup(self._first_come())

    @property
    def reserved(self) -> list[str]:
        """For each of the invitation's open seats, a name or nothing."""
        return [self._names[place] for place in self._open]

    @property
    def is_closed(self) -> bool:
        """Whether its host left before it began."""
        return not self.lineup.has_begun and bool(gone(self.ledger) & {*self._invitation.holders})

    def fits(self, author: str, note: Note) -> bool:
        """Whether such a note could ever count at this table."""
        if isinstance(note, Moves):
            players = len(self._invitation.holders) - note.guests.count(NOBODY)
            is_seated = author in (*note.guests, *self._invitation.holders)
            if self._is_first_version and (NOBODY in note.guests or not is_seated):
                return False
            is_whole = len(note.guests) == len(self._open) and players >= FEWEST_PLAYERS
            return is_whole and note.match < self._length
        if self._is_first_version and isinstance(note, Claim):
            return note.after < len(self._open)
        return not (self._is_first_version and isinstance(note, Fact))

    def hear(self, note: Note) -> None:
        """Take account of a note that has just entered the ledger."""
        if isinstance(note, Moves):
            self._lineup(note.guests).review(note.match)
        elif is_small_talk(note):
            return
        elif isinstance(note, Fact):
            for lineup in self._lineups.values():
                lineup.review()
        # Moves fix the seats, so a claim that arrives late unseats nobody.
        if begun := [lineup for lineup in self._lineups.values() if lineup.has_begun]:
            self.lineup = max(begun, key=lambda lineup: lineup.rank)
        else:
            self.lineup = self._lineup(self._first_come())

    def names(self) -> list[str]:
        """By player, as far as their notes have arrived."""
        claims, names = self.claims(), []
        given = {author: fact.value for fact, author in self.ledger.facts(NAME)}
        for place, holder in zip(self.lineup.places, self.lineup.holders, strict=True):
            if place not in self._open:
                names.append(self._names[place] or given.pop(holder, ""))
                continue
            own = [(c, by) for c, by in claims if by == holder]
            wished = [(c, by) for c, by in own if c.seat == self._open.index(place)]
            if own := wished or own:
                claims.remove(own[0])
            names.append((own[0][0].name if own else "") or self._names[place])
        return names

    def claims(self) -> list[tuple[Claim, str]]:
        return sorted((one.note, one.author) for one in self.ledger if isinstance(one.note, Claim))

    def _first_come(self) -> tuple[str, ...]:
        left, guests, anywhere = gone(self.ledger), [OPEN] * len(self._open), []
        for claim, author in self.claims():
            if author in left:
                continue
            if self._is_first_version or claim.seat == ANY_SEAT:
                anywhere.append(author)
            elif guests[claim.seat : claim.seat + 1] == [OPEN]:
                guests[claim.seat] = author
        free = [seat for seat, guest in enumerate(guests) if guest == OPEN]
        if not self._is_first_version:
            free.sort(key=lambda seat: bool(self.reserved[seat]))
        for seat, author in zip(free, anywhere, strict=False):
            guests[seat] = author
        return tuple(guests)

    def _lineup(self, guests: tuple[str, ...]) -> Lineup:
        if guests not in self._lineups:
            lineup = Lineup(self._invitation, guests, self._length, self._deal, self.ledger)
            self._lineups[guests] = lineup
        return self._lineups[guests]
