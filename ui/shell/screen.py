"""What the page shows: one screen, and at most one dialog over it.

A control's action `x-y` calls the method `on_x_y` of the dialog, the screen, one of its `parts` or
the app, whichever has it first. It may be a coroutine. The page is redrawn afterwards.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType

from ui.kit.markup import Markup
from ui.model import days
from ui.shell.context import Context, Work

DATE_CHECK_SECONDS = 30
"""One long timer would be late, since timers stand still while a device sleeps."""


class Screen(ABC):
    parts: Sequence[object] = ()
    """What it holds that handles actions too, such as a board."""
    shapes: Mapping[str, Markup] = MappingProxyType({})
    """Drawings to use in place of ours while it shows, by the shape's name."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    @abstractmethod
    def link(self) -> str:
        """What reopens this screen as it is now. The address bar follows it."""

    @property
    def travelling_link(self) -> str:
        """What reopens it even where nothing is stored."""
        return self.link

    @property
    def session_id(self) -> str:
        """Which session it shows, for a reload or Back to find again."""
        return ""

    @property
    def may_be_left_showing(self) -> bool:
        """Whether whoever next opens its session may see it just as it is."""
        return False

    @property
    def phase(self) -> str:
        """The `data-phase` of `<html>`."""
        return "menu"

    @property
    def title(self) -> str:
        return ""

    @abstractmethod
    def draw(self) -> Markup: ...

    def start(self) -> None:  # noqa: B027 (most screens have nothing to start)
        """Called once, before the first drawing."""

    def refresh(self) -> None:  # noqa: B027
        """Another tab has stored something, or this one is back in view or back online."""

    def step_back(self) -> bool:
        """Leave an inner view, if one is showing. If not, Back leaves the screen."""
        return False

    def warning(self, choice: str) -> tuple[str, str] | None:
        """Untranslated: the deed and its danger, if a setting must be confirmed while it shows."""
        return None

    def spawn(self, work: Work) -> asyncio.Task[None]:
        """Run something until it ends or this screen does, then redraw."""
        task = supervised(self.context, work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def follow_the_date(self) -> None:
        """Have this screen refreshed whenever a new day begins."""

        async def await_another_day(shown: date) -> None:
            while days.today() == shown:
                await asyncio.sleep(DATE_CHECK_SECONDS)
            self.refresh()
            self.follow_the_date()

        self.spawn(await_another_day(days.today()))

    def stop(self) -> None:
        self.context.voice.hush()
        for task in self._tasks:
            task.cancel()


class Dialog(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def draw(self) -> Markup: ...


def supervised(context: Context, work: Work) -> asyncio.Task[None]:
    """A task whose failure is reported. Whoever starts it must hold on to it."""
    task = asyncio.create_task(context.display.supervise(work))
    task.add_done_callback(lambda _task: work.close())  # in case it never began
    return task
