"""A link that can't be followed."""

from typing import TYPE_CHECKING

from game.errors import Complaint
from ui.art.logo import logo
from ui.i18n import _, explain
from ui.markup import Markup, tag
from ui.screen import Screen
from ui.views import widgets

if TYPE_CHECKING:
    from ui.app import App


class Problem(Screen):
    def __init__(self, app: "App", cause: Complaint) -> None:
        super().__init__(app)
        self.cause = cause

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
