"""Scarpe, one idea at a time. A tip follows from the view, so a reload repeats it."""

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids
from ui.kit.i18n import _


def tip(scene: Scene[ScarpeView]) -> str | None:
    view = scene.view
    mine = [event for event in view["history"] if event["seat"] == view["seat"]]
    captures = sum(bool(event["captured"]) for event in mine)
    if not aids.matched_by(view, cards_in(view["legal"][0])[0]):
        if captures == len(mine):
            return _("None of your cards matches one on the table. Tap any card, then lay it down.")
        return None
    lessons = (
        _(
            "Tap a bright card. It takes table cards with its total (the middle "
            "number), or the same garment in the same colour."
        ),
        _("Each card you win is a point, the one you played too. If you can capture, you must."),
        _(
            "Win a character’s seven items and it is yours, for 10 points. "
            "Tap a face to see what it wears."
        ),
        _(
            "Mind what you leave on the table for the next player. "
            "The bulb gives a hint whenever you like."
        ),
    )
    return lessons[captures] if captures < len(lessons) else None
