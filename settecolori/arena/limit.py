"""Stopping a bot that takes too long over one move."""

import _thread
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Self

TICK_SECONDS = 0.1
# Not SIGALRM, which a bot may use for a clock of its own.
if sys.platform == "win32":
    SIGNAL = signal.SIGBREAK
else:
    SIGNAL = signal.SIGUSR2


class TooSlow(BaseException):
    """Raised inside the bot. Its own `except Exception` must not catch it."""


class MoveLimit:
    """Watches the main thread for as long as its `with` block lasts. 0 seconds is no limit."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._spent: float | None = None
        self._ended = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        if self.seconds:
            self._handler = signal.signal(SIGNAL, self._stop_the_bot)
            self._watcher.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self.seconds:
            self._ended.set()
            self._watcher.join()
            signal.signal(SIGNAL, self._handler)

    @contextmanager
    def running(self) -> Iterator[None]:
        self._spent = -TICK_SECONDS  # the first tick may come at once
        try:
            yield
        finally:
            self._spent = None

    def _watch(self) -> None:
        # Ticks are counted, so that the time spent suspended is no bot's fault.
        while not self._ended.wait(TICK_SECONDS):
            if (spent := self._spent) is not None:
                self._spent = spent + TICK_SECONDS
                if spent + TICK_SECONDS >= self.seconds:
                    _interrupt_main_thread()

    def _stop_the_bot(self, number: int, frame: FrameType | None) -> None:
        modules = {caller.f_globals.get("__name__") for caller, _ in traceback.walk_stack(frame)}
        if "bdb" in modules:  # someone is sitting at a breakpoint
            self._spent = None
        if self._spent is not None:
            raise TooSlow(f"over {self.seconds:g} seconds")


def _interrupt_main_thread() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main(SIGNAL)
    else:  # a real signal also ends a sleep or a read
        signal.pthread_kill(threading.main_thread().ident or 0, SIGNAL)
