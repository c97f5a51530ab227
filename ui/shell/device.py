"""What the page needs of a browser. `ui.browser` is the real one, and the tests have a fake."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from game.errors import Complaint
from ui.board.scene import Flight
from ui.kit.markup import Markup
from ui.model.shelf import Shelf

OfflineState = Literal["ready", "update"]
DateForm = Literal["day", "moment", "month", "weekday"]


class Unavailable(Complaint):
    """A download failed. Asking again tries again."""


class Outdated(Unavailable):
    """A new version has replaced this one's files on the site, so only a reload helps."""


class Picture(NamedTuple):
    """All that the page shows."""

    screen: Markup
    dialog: Markup | None
    title: str
    attributes: Mapping[str, str | None]
    """Those of `<html>`."""
    shapes: Mapping[str, Markup]
    """See `Screen.shapes`."""


class Press(NamedTuple):
    """A control was worked, by a pointer or else (with no `clicks`) by a key or a program."""

    action: str
    arguments: tuple[object, ...] = ()
    control: str = ""
    """The element's id, if it has one."""
    clicks: int = 0
    """2 for the second click of a double click."""
    x: float = 0
    y: float = 0
    seconds: float = 0


class Page(Protocol):
    """`focus`, `rewind` and `reveal` take effect with the next drawing."""

    def draw(self, picture: Picture) -> None: ...

    def fly(self, flights: Sequence[Flight], redraw: Callable[[], None], seconds: float) -> None:
        """Redraw, with these cards travelling to their new places."""

    def focus(self, *selectors: str) -> None:
        """Take the keyboard, if it is in use, to the first of these that exists."""

    def rewind(self, selector: str) -> None:
        """Scroll an element back to its start."""

    def reveal(self, selector: str) -> None:
        """Scroll an element's parent, and nothing else, to show it."""

    def announce(self, text: str) -> None:
        """Tell screen readers."""

    def is_laid_out(self, selector: str) -> bool:
        """False where the style sheet has no room for it."""

    def forget_announcements(self) -> None: ...
    def stay_awake(self, is_wanted: bool) -> None: ...
    def vibrate(self) -> None: ...
    def load_element(self, name: str) -> None:
        """Fetch a custom element's script."""

    def print_page(self) -> None: ...
    def preferred_languages(self) -> list[str]: ...
    def is_hidden(self) -> bool: ...
    def written_date(self, seconds: float, form: DateForm, locale: str) -> str: ...

    def first_weekday(self, locale: str) -> int:
        """0 is Monday."""


class Address(Protocol):
    """The address bar and the tab's history, each of whose entries can carry a note."""

    def link(self) -> str: ...
    def note(self) -> str: ...
    def write(self, link: str, note: str, *, new_entry: bool) -> None: ...
    def go_back(self, entries: int) -> None: ...
    def is_framed(self) -> bool: ...

    def url(self, link: str = "") -> str:
        """The page's full address with this link."""


class Upload(Protocol):
    @property
    def size(self) -> int: ...

    async def read(self, most: int | None = None) -> bytes: ...


class Files(Protocol):
    def download(self, name: str, text: str) -> None: ...

    async def download_picture(self, name: str, svg: str) -> None:
        """As a PNG. The picture may `<use>` the page's shapes."""

    async def copy(self, text: str) -> bool:
        """False where the browser refuses."""

    def can_share(self) -> bool: ...

    async def share(self, title: str, url: str) -> bool:
        """Open the system's share sheet. False where the browser refuses, as in most frames."""


class Sound(Protocol):
    def play(self, tune: str) -> None: ...


class Voice(Protocol):
    """Reading aloud, only ever with a voice that is on the device."""

    def can_speak(self, language: str) -> bool: ...
    def say(self, text: str, language: str) -> None: ...
    def is_speaking(self) -> bool: ...
    def hush(self) -> None: ...


class Thinker(Protocol):
    """Long thoughts, kept off the page's thread."""

    def warm_up(self) -> None: ...

    async def equip(self, bundle: str) -> None:
        """Fetch code that only some questions need. May raise `Unavailable`."""

    async def ask(self, function: str, /, **arguments: object) -> Any:
        """Call `module:name` with JSON-able arguments. May raise `Unavailable`."""


class Sandbox(Protocol):
    """Where a stranger's code runs: a Python that the browser cuts off from storage and network."""

    async def prepare(self) -> None:
        """Fetch it and the code editor, and keep them for offline use. May raise `Unavailable`."""

    async def renew(self) -> bool:
        """A fresh one, in place of any other. False if this browser can't wall it in."""

    async def ask(self, request: str) -> str: ...

    def close(self) -> None:
        """End the one that was in use."""

    def discard(self) -> None:
        """End the spare too."""


class Bundles(Protocol):
    async def install(self, name: str) -> None:
        """Fetch code that the first download leaves out. May raise `Unavailable`."""

    def has(self, name: str) -> bool: ...


class Offline(Protocol):
    def watch(self, callback: Callable[[OfflineState | None], object]) -> None: ...
    def update(self) -> None: ...


class Loader(Protocol):
    def ready(self) -> None: ...
    def remember_menu(self, markup: Markup) -> None: ...
    def remember_table(self, session_id: str) -> None: ...
    def crash(self, text: str) -> None: ...
    def reload(self, address: str) -> None: ...


class Device(NamedTuple):
    page: Page
    address: Address
    files: Files
    sound: Sound
    voice: Voice
    thinker: Thinker
    bundles: Bundles
    offline: Offline
    loader: Loader
    transport: Callable[[], Awaitable[Any]]
    """Gives the `Transport` of play between devices, once that bundle is installed."""
    sandbox: Callable[[], Sandbox]
    """Once the bots' bundle is installed."""
    shelf: Shelf | None
    """Shared by all tabs, unless storage is blocked."""
    tab_shelf: Shelf | None
    relays: tuple[str, ...] = ()
    """Those that the site's publisher chose for play between devices."""


class Application(Protocol):
    """What a browser tells the app."""

    def arrive(self) -> None: ...
    def press(self, press: Press) -> None: ...
    def refresh(self) -> None: ...
    def remember_menu(self) -> None: ...
    def would_lose_something(self) -> bool: ...
