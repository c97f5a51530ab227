"""Coloretto, one idea at a time. A tip follows from the view, so a reload repeats it."""

from game.coloretto.view import ColorettoView
from ui.board.scene import Scene
from ui.kit.i18n import _


def tip(scene: Scene[ColorettoView]) -> str | None:
    view = scene.view
    mine = [event["move"].split()[0] for event in view["history"] if event["seat"] == view["seat"]]
    on_show = {view["drawn"], *(card for row in view["rows"] for card in row["cards"])}
    if view["starting"]:
        return _(
            "Collect chameleons! Your three best colours score; any others cost you points. "
            "Choose one to begin."
        )
    if view["drawn"]:
        return _placing(mine.count("place"))
    if not mine.count("draw") and "draw" in view["legal"]:
        return _("On your turn you either draw or take a row. Tap the pile to draw.")
    if "draw" not in view["legal"]:
        return _(
            "No row has room, so you must take one. "
            "The number under it is what it adds to your score."
        )
    if view["last_round"]:
        return _("This is the last round. The row you take now is your last.")
    if not mine.count("take"):
        return _(
            "Draw again, or tap a row to take its cards and sit out this round. "
            "The number under it is what you would gain."
        )
    if on_show & {"joker", "golden"}:
        return _(
            "A joker joins whichever of your colours gains most. "
            "The golden one brings an extra card too."
        )
    return _later(mine.count("take"))


def _placing(placed: int) -> str | None:
    if placed == 0:
        return _(
            "Now tap a row to put the card there. A row holds three cards, and anyone may take it."
        )
    if placed == 1:
        return _("Be sly: spoil a row that a rival wants, or build one that suits only you.")
    return None


def _later(rounds: int) -> str | None:
    if rounds == 1:
        return _(
            "Stacks on green count for you, and those on red against. "
            "Long stacks score best: see the scale under the rows."
        )
    if rounds == 2:
        return _(
            "Taking early is safe but small; waiting may leave you a bad row. "
            "The bulb gives a hint whenever you like."
        )
    return None
