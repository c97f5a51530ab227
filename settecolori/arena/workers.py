"""A tournament's matches, spread over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from math import ceil

from settecolori.arena.entrants import BotError
from settecolori.arena.referee import Outcome, Referee

MOST_BATCHES = 500
MOST_JOBS = 61
"""Windows allows no more in one pool."""


def outcomes(referee: Referee, jobs: int) -> Iterator[Outcome]:
    """Every match, in the same order however many processes play them."""
    numbers = range(referee.tournament.matches)
    if jobs == 1:
        yield from map(referee.play, numbers)
        return
    size = ceil(len(numbers) / MOST_BATCHES)
    jobs = min(jobs, MOST_JOBS) if os.name == "nt" else jobs
    others = set(multiprocessing.active_children())
    # Only spawning exists everywhere, and using it everywhere makes a bot behave the same.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare) as pool:
        try:
            with _deaf_to_ctrl_c():
                batches = [pool.submit(_play, referee, numbers[n:][:size]) for n in numbers[::size]]
            for batch in batches:
                yield from batch.result()
        except BrokenExecutor:
            raise BotError(
                "A process died in mid-match: a bot crashed Python or ran out of memory. "
                "--jobs 1 may show which."
            ) from None
        finally:  # leaving the pool would wait for every match, even for a bot that hangs
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def _play(referee: Referee, numbers: range) -> list[Outcome]:
    return [referee.play(number) for number in numbers]


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit this, so Ctrl-C can't catch them importing."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
