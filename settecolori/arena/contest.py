"""Who sits where on which deal, and the playing of one match."""

import random
import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import combinations
from math import ceil
from typing import NamedTuple, Self

import game
from game.chance import Chance
from game.match import Options
from settecolori.arena.entrants import FAILURES, Player, maker, trace
from settecolori.arena.limit import MoveLimit, TooSlow
from settecolori.errors import CommandError


class Outcome(NamedTuple):
    """One match. Every list has an entry for each seat."""

    seed: int
    bots: list[str]
    scores: list[int]
    decisions: list[int]
    """The turns with more than one legal move, which alone are timed."""
    seconds: list[float]
    longest: list[float]

    @property
    def wins(self) -> list[float]:
        """A tie shares the win."""
        top = max(self.scores)
        return [(score == top) / self.scores.count(top) for score in self.scores]


@dataclass(frozen=True)
class Contest:
    """Every table plays every deal once from each seat. A match depends on its number alone."""

    game: str
    players: int
    options: Options
    """With any material that was asked for, such as a deck."""
    tables: list[tuple[str, ...]]
    seeds: range
    move_limit: float = 0
    """In seconds, or 0 for none."""

    @classmethod
    def of(
        cls, name: str, players: int, options: Options, bots: Sequence[str], seed: int, games: int
    ) -> Self:
        """The last bot fills spare seats. With too few seats, every choice of bots is a table."""
        tables = list(combinations([*bots, *[bots[-1]] * (players - len(bots))], players))
        deals = ceil(games / (len(tables) * players))
        return cls(name, players, options, tables, range(seed, seed + deals))

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(bot for table in self.tables for bot in table))

    @property
    def matches(self) -> int:
        return len(self.seeds) * len(self.tables) * self.players

    def seating(self, number: int) -> tuple[int, list[str]]:
        """The seed of a match's deal, and the bot in each seat."""
        rotation, turns = divmod(number, self.players)
        deal, table = divmod(rotation, len(self.tables))
        seed = self.seeds[deal]
        # Rotation alone would leave each bot for ever behind the same neighbour.
        order = Chance("seating", seed).shuffled(self.tables[table])
        return seed, order[turns:] + order[:turns]

    def play(self, number: int) -> Outcome:
        seed, names = self.seating(number)
        match = game.new(self.game, self.players, seed, **self.options)
        random.seed(f"arena/{seed}")  # so that a bot using `random` directly is repeatable too
        times: list[list[float]] = [[] for _ in names]
        # A bot's print() must not land among the results.
        with redirect_stdout(sys.stderr), MoveLimit(self.move_limit) as limit:
            bots = [_seated(name, seat, match, limit) for seat, name in enumerate(names)]
            while (seat := match.to_move) is not None:
                has_choice = len(match.legal_moves()) > 1
                seconds = _move(bots[seat], names[seat], seat, match, limit)
                if has_choice:
                    times[seat].append(seconds)
        return Outcome(
            seed,
            names,
            match.scores(),
            decisions=[len(spent) for spent in times],
            seconds=[sum(spent) for spent in times],
            longest=[max(spent, default=0) for spent in times],
        )


def _seated(name: str, seat: int, match: game.Match, limit: MoveLimit) -> Player:
    make = maker(name)
    try:
        with limit.running():
            return make(Chance("arena", str(match.seed), seat).below(2**31))
    except TooSlow as error:
        raise _too_slow(name, "in its constructor", error) from None
    except FAILURES as error:
        raise CommandError(
            f"{name} can't be made. Its constructor may ask for a seed, and for nothing else.\n"
            + trace(error)
        ) from None


def _move(bot: Player, name: str, seat: int, match: game.Match, limit: MoveLimit) -> float:
    """Play the bot's move, and return the CPU time that choosing it took."""
    view = match.view(seat)
    try:
        with limit.running():
            start = time.process_time()
            move = bot.choose(view)
            seconds = time.process_time() - start
    except TooSlow as error:
        raise _too_slow(name, _where(seat, match), error) from None
    except FAILURES as error:
        raise CommandError(f"{name} failed {_where(seat, match)}:\n{trace(error)}") from None
    try:
        match.play(move if isinstance(move, str) else repr(move))
    except game.IllegalMove as error:
        raise CommandError(f"{name} broke the rules {_where(seat, match)}: {error}") from None
    return seconds


def _too_slow(name: str, where: str, error: TooSlow) -> CommandError:
    stack = trace(error).rpartition("\n")[0]  # its last line is the arena's own exception
    return CommandError(
        f"{name} took {error} {where}. --move-limit allows more. It had got this far:\n{stack}"
    )


def _where(seat: int, match: game.Match) -> str:
    return (
        f"in seat {seat}, on move {len(match.history) + 1} "
        f"(see it again with --seed {match.seed} --games 1 --jobs 1)"
    )
