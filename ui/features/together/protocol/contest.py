"""One match, worked out from what each device says of it."""

from collections.abc import Callable

from game import Match
from game.code import FIRST_CHOICE
from ui.features.together.protocol.invitation import COMPUTER

HolderOf = Callable[[int, int], str]
"""Who holds this seat after this many moves."""


class Branch:
    """One way that the match has gone. There are more only if a seat was played twice at once."""

    def __init__(self, match: Match, holder_of: HolderOf) -> None:
        self.match = match
        self.line = ""
        self._holder_of = holder_of
        self._last_person = ""
        self._answers = 0

    @property
    def holder(self) -> str | None:
        """Of the seat to move."""
        seat = self.match.to_move
        return None if seat is None else self._holder_of(seat, len(self.line))

    @property
    def rank(self) -> tuple[bool, int, int, str]:
        """A move that another device has answered outranks one that it hasn't."""
        return self.match.is_over, self._answers, len(self.line), self.line

    def follow(self, line: str, said: list[tuple[str, str]]) -> None:
        """Go along `line` for as long as its moves are legal, and their makers say the same."""
        for length in range(len(self.line) + 1, len(line) + 1):
            holder, so_far = self.holder, line[:length]
            if holder != COMPUTER and not any(
                author == holder and own.startswith(so_far) for author, own in said
            ):
                return
            legal, choice = sorted(self.match.legal_moves()), ord(so_far[-1]) - FIRST_CHOICE
            if holder is None or not 0 <= choice < len(legal):
                return
            if holder not in (COMPUTER, self._last_person):
                self._last_person, self._answers = holder, self._answers + 1
            self.match.play(legal[choice])
            self.line = so_far

    def line_to(self, later: Match, author: str) -> str | None:
        """The line of `later`, if it carries on from here by moves that `author` may make."""
        moves, line = later.moves, self.line
        if moves[: len(line)] != self.match.moves:
            return None
        trial = self.match.copy()
        for move in moves[len(line) :]:
            seat = trial.to_move
            if seat is None or self._holder_of(seat, len(line)) not in (author, COMPUTER):
                return None
            line += chr(FIRST_CHOICE + sorted(trial.legal_moves()).index(move))
            trial.play(move)
        return line


class Contest:
    def __init__(self, deal: Callable[[], Match], holder_of: HolderOf) -> None:
        self._deal, self._holder_of = deal, holder_of
        self.best = Branch(deal(), holder_of)
        self._branches = [self.best]

    def settle(self, said: list[tuple[str, str]]) -> None:
        """Take in each seated author's lines. The order in which they came makes no difference."""
        tips: list[str] = []
        for line in sorted({line for _, line in said}, reverse=True):
            if not (tips and tips[-1].startswith(line)):
                tips.append(line)
        spare, self._branches = self._branches, []
        for tip in tips:
            branch = next((old for old in spare if tip.startswith(old.line)), None)
            if branch:
                spare.remove(branch)
            branch = branch or Branch(self._deal(), self._holder_of)
            branch.follow(tip, said)
            self._branches.append(branch)
        self.best = max(self._branches, key=lambda branch: branch.rank)
