"""Asking before something that can't be undone."""

from collections.abc import Callable

from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Dialog


class Confirm(Dialog):
    def __init__(self, context: Context, deed: str, warning: str, do: Callable[[], None]) -> None:
        """`deed` and `warning` are untranslated."""
        super().__init__(context)
        self.deed, self.warning, self.do = deed, warning, do

    def draw(self) -> Markup:
        answers = [
            widgets.button(_("Cancel"), "close"),
            widgets.button(_(self.deed), "confirm", look="primary"),
        ]
        return widgets.sheet(_(self.deed), tag("p", _(self.warning)), footer=answers)

    def on_confirm(self) -> None:
        self.context.navigation.show_dialog(None)
        self.do()
