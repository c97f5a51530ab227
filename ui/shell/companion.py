"""What carries on beside every screen: the matches with people on other devices."""

from ui.kit.markup import Markup, join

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
