"""The coach's value and reason for every move of a position, in words."""

from typing import TYPE_CHECKING, NamedTuple

from game.match import View
from ui.board.scene import Scene
from ui.kit.i18n import _
from ui.play import values
from ui.play.reasons import because, hint_text, words_of
from ui.shell.device import Thinker

if TYPE_CHECKING:
    from game.coach.analysis import MoveValue


class Verdict(NamedTuple):
    move: str
    action: str
    value: "MoveValue"
    why: str


async def verdicts(thinker: Thinker, scene: Scene[View]) -> list[Verdict]:
    """The best first. They speak to the mover."""
    view, valued = scene.view, await values.values_of(thinker, scene.view)
    reasons = await thinker.ask("game.coach.advice:reasons", view=view)
    cast = [who._replace(is_you=seat == view["seat"]) for seat, who in enumerate(scene.cast)]
    best = next(iter(reasons))

    def why(move: str) -> str:
        if valued[move]["verdict"] == "best":
            return because(view, cast, reasons[move])
        advice = hint_text(view, cast, best, reasons[move])
        return _("Better ({value}): {advice}", value=values.in_words(valued[best]), advice=advice)

    return [Verdict(m, words_of(view).action(view, m), valued[m], why(m)) for m in reasons]
