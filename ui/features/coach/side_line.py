"""Moves that were not played, tried out from a position of the review."""

from game import Match
from game.match import View
from ui.board.scene import Scene
from ui.features.coach.values import Values
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.shell.device import Thinker


class SideLine:
    def __init__(self) -> None:
        self._values: dict[tuple[str, ...], Values] = {}

    def values(self, match: Match) -> Values:
        """Empty until `weigh` has done its work."""
        return self._values.get(tuple(match.moves)) or Values({})

    async def weigh(self, match: Match, thinker: Thinker) -> None:
        moves, view = tuple(match.moves), match.view(match.to_move or 0)
        if moves not in self._values:
            self._values[moves] = Values(await thinker.ask("game.coach:values", view=view))


def legend(scene: Scene[View], values: Values) -> Markup:
    words = f"{values.legend()} {_('Play any to see what follows.')}"
    return tag("div.values-legend", tag("p.note", words), values.spoken(scene.view))


def controls(values: Values) -> Markup:
    """In place of the replay's steps, and on the same keys."""
    return tag(
        "nav.stepper.side-line",
        widgets.tool(_("Take the move back"), "take-back", "undo", key="ArrowLeft"),
        widgets.tool(
            _("Play the best move"),
            "best-move",
            "hint",
            enabled=bool(values.best),
            key="ArrowRight",
        ),
        widgets.button(_("Back to the match"), "come-back", look="primary", id="come-back"),
        aria_label=_("Another line"),
    )
