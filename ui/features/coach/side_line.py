"""Moves that were not played, tried out from a position of the review."""

from game.match import View
from ui.board.scene import Scene
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.play import values
from ui.play.values import Values


def legend(scene: Scene[View], shown: Values) -> Markup:
    words = f"{values.legend(shown)} {_('Play any to see what follows.')}"
    words = words if shown else _("Thinking it over…") if scene.legal else ""
    return tag("div.values-legend", tag("p.note", words), values.spoken(shown, scene.view))


def controls(shown: Values) -> Markup:
    """In place of the replay's steps, and on the same keys."""
    return tag(
        "nav.stepper.side-line",
        widgets.tool(_("Take the move back"), "take-back", "undo", key="ArrowLeft"),
        widgets.tool(
            _("Play the best move"),
            "best-move",
            "hint",
            enabled=bool(shown),
            key="ArrowRight",
        ),
        widgets.button(_("Back to the match"), "come-back", look="primary", id="come-back"),
        aria_label=_("Another line"),
    )
