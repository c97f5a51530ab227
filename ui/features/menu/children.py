"""One choice that sets a game up for small children."""

from collections.abc import Mapping

from game import RIVALS
from ui.games.registry import page_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model import links
from ui.model.seats import HUMAN
from ui.shell.context import Context
from ui.shell.screen import Dialog


class ChildrenDialog(Dialog):
    def __init__(self, context: Context, game_name: str, materials: Mapping[str, str]) -> None:
        super().__init__(context)
        self.game, self.materials = page_of(game_name), materials

    def draw(self) -> Markup:
        return widgets.sheet(
            _("For small children"),
            tag("p", _("Six cards in hand, things to count, and a voice that reads aloud.")),
            tag(
                "div.company",
                self._choice(_("Two of us"), "person", HUMAN),
                self._choice(_("With a gentle computer"), "computer", RIVALS[0]),
            ),
        )

    def _choice(self, label: str, symbol: str, other_seat: str) -> Markup:
        game = self.game
        table = {"game": game.name, "seats": f"{HUMAN},{other_seat}"}
        if other_seat == HUMAN and (name := self.context.preferences.profile.name):
            table["name1"] = name  # between two people, a match counts by name
        return tag(
            "button.button.primary",
            tag("span", icon("person"), icon(symbol)),
            tag("span", label),
            data_action="follow",
            data_value=links.write({**table, **self.materials, **game.for_children}),
        )
