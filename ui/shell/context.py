"""All that a screen or a dialog is given."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple, Protocol

from game.match import View
from ui.board.scene import Advice, Scene
from ui.kit.markup import Markup
from ui.model.saves import Saves
from ui.model.settings import Settings
from ui.model.store import Store
from ui.shell.companion import Companion
from ui.shell.dates import Dates
from ui.shell.destinations import Destination
from ui.shell.device import Address, Files, Page, Sandbox, Sound, Thinker, Voice
from ui.shell.notices import Notices
from ui.shell.preferences import Preferences
from ui.shell.versions import Versions

Work = Coroutine[Any, Any, object]


class Drawable(Protocol):
    def draw(self) -> Markup: ...


class Navigation(Protocol):
    companion: Companion

    @property
    def dialog(self) -> Drawable | None: ...

    def go(self, link: str) -> None:
        """To another screen. If that fails, this one stays and says why."""

    def go_back(self, otherwise: str) -> None:
        """To the screen that led here, or to that link if none did."""

    def open(self, destination: Destination) -> None: ...

    def show_dialog(self, dialog: Drawable | None) -> None:
        """One of the caller's own, or none."""

    def add_step(self) -> None:
        """Have the next Back go to the screen's `step_back`, as it would close a dialog."""


class Display(Protocol):
    def redraw(self) -> None:
        """Needed only in the middle of some work: after an action or a task it is automatic."""

    async def supervise(self, work: Work) -> None:
        """Run it, report what it raises, and redraw."""


class Context(NamedTuple):
    navigation: Navigation
    display: Display
    notices: Notices
    preferences: Preferences
    store: Store
    saves: Saves
    page: Page
    dates: Dates
    address: Address
    files: Files
    sound: Sound
    voice: Voice
    thinker: Thinker
    hint: Callable[[Scene[View]], Awaitable[Advice]]
    sandbox: Callable[[], Sandbox]
    versions: Versions
    relays: tuple[str, ...]

    @property
    def settings(self) -> Settings:
        return self.preferences.settings
