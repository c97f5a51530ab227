"""A first match against the gentlest rivals, with a tip at each new thing."""

from game import RIVALS
from game.registry import game_of, rules_of
from ui.board.scene import Advice
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import links, resuming
from ui.model.seats import HUMAN, Seat
from ui.model.session import Session
from ui.model.setup import usual_setup
from ui.play.occasion import Occasion
from ui.play.table import Table
from ui.shell.context import Context

PLAYERS = 4
"""More players means fewer turns each, and so a short match."""


class Guided(Occasion):
    def subtitle(self, usual: str) -> str:
        return _("Guided match")

    def settled(self) -> None:
        scene, tip_for = self.board.scene(), self.board.game.guide().tip
        if scene.legal and (tip := tip_for(scene)):
            self.board.advise(Advice(lambda: tip_for(scene) or ""))
            self.board.narrator.tell(tip)

    def below_verdict(self) -> Markup:
        return tag(
            "p.callout",
            _(
                "That’s the whole game. In the menu, Set up brings in friends and "
                "stronger computers."
            ),
        )


def guided_table(context: Context, parameters: links.Parameters) -> Table:
    name = rules_of(parameters["learn"]).name
    players = game_of(name).nearest_count(PLAYERS)
    setup = usual_setup(name)._replace(seats=(Seat(HUMAN), *map(Seat, RIVALS[: players - 1])))
    link = links.write({"learn": name})
    session = resuming.resumed(context.saves, setup, link, parameters)
    if session.is_finished and not parameters.keys() & {"match", "played"}:
        session = Session(setup, link)
    return Table(Guided(context, session))
