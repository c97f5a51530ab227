"""A game's rules, over whatever is showing."""

from typing import TYPE_CHECKING

from ui import names
from ui.markup import Markup
from ui.screen import Dialog, sheet

if TYPE_CHECKING:
    from ui.app import App


class RulesDialog(Dialog):
    """Needs the bundle "learn"."""

    def __init__(self, app: "App", game_name: str) -> None:
        super().__init__(app)
        self.game_name = game_name

    def draw(self) -> Markup:
        from ui.extras.learn.rules import rules_html

        return sheet(names.game_name(self.game_name), rules_html(self.game_name))
