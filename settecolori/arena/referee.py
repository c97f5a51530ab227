"""Playing one match of a tournament: timing the bots, and naming their faults."""

import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import game
from game.record import MAX_NAME, clean_name
from game.tournament import Maker, Player, Tournament, win_shares
from settecolori.arena.entrants import FAILURES, BotError, Entrant, maker, trace
from settecolori.arena.limit import MoveLimit, TooSlow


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
        return win_shares(self.scores)


class Referee(NamedTuple):
    tournament: Tournament
    entrants: dict[str, Entrant]
    move_limit: float
    """In seconds, or 0 for none."""
    records: Path | None
    """The folder to save each match in."""

    def play(self, number: int) -> Outcome:
        makers = {name: maker(entrant) for name, entrant in self.entrants.items()}
        match, seats = self.tournament.begin(number)
        seed, names = self.tournament.seating(number)
        times: list[list[float]] = [[] for _ in names]
        # A bot's print() must not land among the results.
        with redirect_stdout(sys.stderr), MoveLimit(self.move_limit) as limit:
            bots = [_seated(name, makers[name], own_seed, limit) for name, own_seed in seats]
            while (seat := match.to_move) is not None:
                has_choice = len(match.legal_moves()) > 1
                seconds = _move(bots[seat], names[seat], seat, match, limit)
                if has_choice:
                    times[seat].append(seconds)
        if self.records:
            match.names = [clean_name(name[-MAX_NAME:]) for name in names]
            within_deal = number % (self.tournament.matches // len(self.tournament.seeds)) + 1
            path = self.records / f"{match.name}-{seed}-{within_deal}.json"
            path.write_text(match.record(), "utf-8")
        return Outcome(
            seed,
            names,
            match.scores(),
            decisions=[len(spent) for spent in times],
            seconds=[sum(spent) for spent in times],
            longest=[max(spent, default=0) for spent in times],
        )


def _seated(name: str, make: Maker, seed: int, limit: MoveLimit) -> Player:
    try:
        with limit.running():
            return make(seed)
    except TooSlow as error:
        raise _too_slow(name, "in its constructor", error) from None
    except FAILURES as error:
        raise BotError(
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
        raise BotError(f"{name} failed {_where(seat, match)}:\n{trace(error)}") from None
    try:
        match.play(move if isinstance(move, str) else repr(move))
    except game.IllegalMove as error:
        raise BotError(f"{name} broke the rules {_where(seat, match)}: {error}") from None
    return seconds


def _too_slow(name: str, where: str, error: TooSlow) -> BotError:
    stack = trace(error).rpartition("\n")[0]  # its last line is the arena's own exception
    return BotError(
        f"{name} took {error} {where}. --move-limit allows more. It had got this far:\n{stack}"
    )


def _where(seat: int, match: game.Match) -> str:
    return (
        f"in seat {seat}, on move {len(match.history) + 1} "
        f"(see it again with --seed {match.seed} --games 1 --jobs 1)"
    )
