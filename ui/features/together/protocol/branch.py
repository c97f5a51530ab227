"""One match, worked out from what each device says of it."""

from collections.abc import Callable
from typing import Protocol

from game import Match
from game.code import FIRST_CHOICE
from ui.features.together.protocol.invitation import COMPUTER

Said = list[tuple[str, str]]
"""Lines, each with the holder for whom it was signed."""


class Seats(Protocol):
    def holder_of(self, index: int, seat: int, moves: int) -> str: ...

    def anyone_moves_for(self, holder: str) -> bool: ...


class Branch:
    """One way that the match has gone. There are more only if a seat was played twice at once."""

    def __init__(self, match: Match, index: int, seats: Seats) -> None:
        self.match, self._index, self._seats = match, index, seats
        self.line = ""
        self._last_person = ""
        self._answers = 0

    @property
    def holder(self) -> str | None:
        """Of the seat to move."""
        seat = self.match.to_move
        return None if seat is None else self._seats.holder_of(self._index, seat, len(self.line))

    @property
    def rank(self) -> tuple[bool, int, int, str]:
        """A move that another device has answered outranks one that it hasn't."""
        return self.match.is_over, self._answers, len(self.line), self.line

    def follow(self, line: str, said: Said) -> None:
        """Go along `line` for as long as its moves are legal, and their makers say the same."""
        for length in range(len(self.line) + 1, len(line) + 1):
            holder, so_far = self.holder, line[:length]
            if holder is None or not (
                self._seats.anyone_moves_for(holder)
                or any(signer == holder and own.startswith(so_far) for signer, own in said)
            ):
                return
            legal, choice = sorted(self.match.legal_moves()), ord(so_far[-1]) - FIRST_CHOICE
            if not 0 <= choice < len(legal):
                return
            if holder not in (COMPUTER, self._last_person):
                self._last_person, self._answers = holder, self._answers + 1
            self.match.play(legal[choice])
            self.line = so_far

    def line_to(self, later: Match, signer: str) -> str | None:
        """The line of `later`, if it carries on from here by moves that `signer` may make."""
        moves, line = later.moves, self.line
        if moves[: len(line)] != self.match.moves:
            return None
        trial = self.match.copy()
        for move in moves[len(line) :]:
            holder = self._seats.holder_of(self._index, trial.to_move or 0, len(line))
            if holder != signer and not self._seats.anyone_moves_for(holder):
                return None
            line += chr(FIRST_CHOICE + sorted(trial.legal_moves()).index(move))
            trial.play(move)
        return line


def grown(spare: list[Branch], said: Said, new: Callable[[], Branch]) -> list[Branch]:
    """A branch for each of these lines, the best first. Old ones are used again, to save time."""
    tips: list[str] = []
    for line in sorted({line for _, line in said}, reverse=True):
        if not (tips and tips[-1].startswith(line)):
            tips.append(line)
    branches = []
    for tip in tips or [""]:
        branch = next((old for old in spare if tip.startswith(old.line)), None)
        if branch:
            spare.remove(branch)
        branches.append(branch or new())
        branches[-1].follow(tip, said)
    return sorted(branches, key=lambda branch: branch.rank, reverse=True)
