"""A link that can't be followed."""

from game.errors import Complaint
from ui.kit import widgets
from ui.kit.i18n import _, explain
from ui.kit.logo import logo
from ui.kit.markup import Markup, tag
from ui.shell.context import Context
from ui.shell.screen import Screen


class Problem(Screen):
    def __init__(self, context: Context, cause: Complaint) -> None:
        super().__init__(context)
        self.cause = cause

    @property
    def link(self) -> str:
        return self.context.address.link()

    @property
    def phase(self) -> str:
        return "error"

    def draw(self) -> Markup:
        return tag(
            "main.problem",
            tag("div.logo", logo()),
            tag("h1", _("This link can’t be opened"), tabindex=-1),
            tag("p", explain(self.cause), role="alert"),
            widgets.button(_("Go to the menu"), "menu", symbol="home", look="primary"),
        )
