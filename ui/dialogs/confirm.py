"""Asking before something that can't be undone."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.i18n import _
from ui.markup import Markup, tag
from ui.screen import Dialog, sheet
from ui.views import widgets

if TYPE_CHECKING:
    from ui.app import App


class Confirm(Dialog):
    def __init__(self, app: "App", deed: str, warning: str, do: Callable[[], None]) -> None:
        """`deed` and `warning` are untranslated."""
        super().__init__(app)
        self.deed, self.warning, self.do = deed, warning, do

    def draw(self) -> Markup:
        answers = [
            widgets.button(_("Cancel"), "close"),
            widgets.button(_(self.deed), "confirm", look="primary"),
        ]
        return sheet(_(self.deed), tag("p", _(self.warning)), footer=answers)

    def on_confirm(self) -> None:
        self.app.dialog = None
        self.do()
