"""A first match against beginners, with a tip at each new thing."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.registry import rules_of
from ui.browser import dom
from ui.i18n import _
from ui.markup import Markup, tag
from ui.model import links
from ui.model.session import Session
from ui.model.setup import one_person, usual_setup
from ui.screens.table import Table
from ui.views.scene import Advice

if TYPE_CHECKING:
    from ui.app import App

PLAYERS = 4
"""More players means fewer turns each, and so a short match."""


class GuidedTable(Table):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self._tip_for = import_module(f"ui.extras.learn.{session.setup.game}_tips").tip

    @property
    def subtitle(self) -> str:
        return _("Guided match")

    def settled(self) -> None:
        super().settled()
        scene = self.scene()
        if scene.legal and (tip := self._tip_for(scene.view)):
            self.advice = Advice(lambda: self._tip_for(scene.view))
            dom.announce(tip)

    def afterword(self) -> Markup:
        return tag(
            "p.afterword",
            _(
                "That’s the whole game. In the menu, Set up brings in friends and "
                "stronger computers."
            ),
        )


def guided_table(app: "App", parameters: links.Parameters) -> Table:
    name = rules_of(parameters["learn"]).name
    link = links.write({"learn": name})
    session = app.saves.find(link)
    if session is None or session.is_finished:
        session = Session(usual_setup(name)._replace(players=one_person(PLAYERS, "beginner")), link)
    return GuidedTable(app, session)
