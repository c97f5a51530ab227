"""What the app shows: one screen, and at most one dialog over it.

A control's action `x-y` calls the method `on_x_y` of the dialog, the screen or the app, whichever
has it first. It may be a coroutine. The page is redrawn afterwards.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any

from ui.art.icons import icon
from ui.i18n import _
from ui.markup import Child, Markup, join, tag

if TYPE_CHECKING:
    from ui.app import App


class Screen(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app
        self._tasks: set[asyncio.Task[None]] = set()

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

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Run something until it ends or this screen does, then redraw."""
        task = asyncio.create_task(self.app.supervise(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _task: work.close())  # in case it never began
        return task

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()


class Dialog(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self) -> Markup: ...


def sheet(title: str, *body: Child, footer: Child = None) -> Markup:
    """The inside of a dialog."""
    close = tag("button.tool", icon("close"), data_action="close", aria_label=_("Close"))
    return join(
        tag("div.sheet-head", tag("h2", title, id="dialog-title"), close),
        tag("div.sheet-body", body, tabindex=0, role="group", aria_labelledby="dialog-title"),
        footer and tag("div.sheet-foot", footer),
    )
