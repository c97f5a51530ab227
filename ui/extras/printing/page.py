"""The screen: the choices, over a preview of what will be printed."""

from typing import TYPE_CHECKING

from ui.browser import address, dom
from ui.extras.printing.controls import controls
from ui.extras.printing.sheets import sheets
from ui.i18n import _
from ui.markup import Markup, tag
from ui.screen import Screen
from ui.views import widgets

if TYPE_CHECKING:
    from ui.app import App

LETTER_COUNTRIES = ("-US", "-CA", "-MX")


class Printing(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        locale = next(iter(dom.preferred_languages()), "")
        self.paper = "letter" if locale.upper().endswith(LETTER_COUNTRIES) else "a4"
        self.style = "colour"

    @property
    def title(self) -> str:
        return _("Print and play")

    def draw(self) -> Markup:
        preview = sheets(self.paper, self.style, address.url())
        return tag(
            "div.print-screen",
            widgets.top_bar(self.title, widgets.tool(_("Settings"), "settings", "settings")),
            tag("main.page", controls(self.paper, self.style), preview),
        )

    def on_paper(self, paper: str) -> None:
        self.paper = paper

    def on_style(self, style: str) -> None:
        self.style = style

    def on_print(self) -> None:
        dom.print_page()
