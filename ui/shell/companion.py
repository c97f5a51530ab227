"""What carries on beside every screen: the matches with people on other devices."""

from urllib.parse import urlsplit

from ui.kit.i18n import _, listed
from ui.kit.markup import Markup, join, tag

PREFIX = "together:"
"""Of their keys in the store. While there is none, their code isn't even downloaded."""


class Companion:
    """This one has no such match. Like a screen, it may have `on_…` methods for its controls."""

    @property
    def alert(self) -> str:
        """To put first in the tab's title."""
        return ""

    def draw(self) -> Markup:
        """Its part of the menu."""
        return join()

    def refresh(self) -> None:
        """See `Screen.refresh`."""


def relays_note(relays: tuple[str, ...]) -> Markup:
    """Shown before anything connects."""
    hosts = dict.fromkeys(urlsplit(relay).netloc for relay in relays)
    words = _(
        "Moves travel encrypted through {relays}. A relay sees your network address, "
        "but no name or move.",
        relays=listed([*hosts]),
    )
    return tag("p.note", words)
