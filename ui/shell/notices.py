"""Bars across the top of the window, for what went wrong."""

from game.errors import Complaint
from ui.kit import widgets
from ui.kit.i18n import _, explain
from ui.kit.markup import Markup, tag
from ui.shell.device import Outdated


class Notices:
    def __init__(self) -> None:
        self._shown: dict[str, Complaint] = {}
        self._failures: set[str] = set()
        self._dialog: object = None
        self._on_the_page: set[str] = set()

    def post(self, notice: Complaint) -> None:
        """A state of affairs, which stays until it is withdrawn or dismissed."""
        self._shown[str(notice)] = notice

    def post_failure(self, notice: Complaint) -> None:
        """Why something that the player tried didn't work. Whatever they try next removes it."""
        self.post(notice)
        self._failures.add(str(notice))

    def withdraw(self, notice: Complaint) -> None:
        self._shown.pop(str(notice), None)

    def forget_failures(self) -> None:
        while self._failures:
            self._shown.pop(self._failures.pop(), None)

    def dismiss(self, index: int) -> None:
        for notice in list(self._shown.values())[index : index + 1]:
            self.withdraw(notice)

    def draw(self, dialog: object) -> tuple[Markup | None, Markup | None]:
        """Those for the page, and those that came while this dialog was hiding it."""
        if dialog is None or dialog is not self._dialog:
            self._dialog, self._on_the_page = dialog, set(self._shown)
        return self._bars(is_on_the_page=True), self._bars(is_on_the_page=False)

    def _bars(self, is_on_the_page: bool) -> Markup | None:
        bars = [
            tag(
                "div.notice",
                tag("p", explain(notice)),
                isinstance(notice, Outdated) and widgets.button(_("Reload"), "reload"),
                widgets.tool(_("Close"), "dismiss-notice", "close", id=None, data_value=index),
                role="alert",
            )
            for index, (words, notice) in enumerate(self._shown.items())
            if (words in self._on_the_page) == is_on_the_page
        ]
        return tag("div.notices", bars) if bars else None
