"""The screen: the choices, over a preview of what will be printed."""

from ui.features.printing.controls import controls
from ui.features.printing.sheets import sheets
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Screen

LETTER_COUNTRIES = ("-US", "-CA", "-MX")


class Printing(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        locale = next(iter(context.page.preferred_languages()), "")
        self.paper = "letter" if locale.upper().endswith(LETTER_COUNTRIES) else "a4"
        self.style = "colour"

    @property
    def link(self) -> str:
        return "page=print"

    @property
    def title(self) -> str:
        return _("Print and play")

    def draw(self) -> Markup:
        preview = sheets(self.paper, self.style, self.context.address.url())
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
        self.context.page.print_page()
