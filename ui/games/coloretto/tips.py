"""Coloretto, one idea at a time. A tip follows from the view, so a reload repeats it."""

from game.coloretto.view import ColorettoView
from ui.board.scene import Scene
from ui.kit.i18n import N_, _

# One opens each round after the first. Even the shortest guided match has a round for each.
LESSONS = (
    N_(
        "Stacks on green count for you, and those on red against. "
        "Long stacks score best: three cards make 6 points, and six make 21."
    ),
    N_("A +2 card always adds 2 points. A joker joins whichever of your colours gains most."),
    N_(
        "The number under the pile counts down to the last round. "
        "After that round the match ends, and the highest score wins."
    ),
    N_(
        "Taking early is safe but small; waiting may leave you a bad row. "
        "The bulb gives a hint whenever you like."
    ),
)


def tip(scene: Scene[ColorettoView]) -> str | None:
    view = scene.view
    mine = [event["move"].split()[0] for event in view["history"] if event["seat"] == view["seat"]]
    rounds = mine.count("take")
    if view["starting"]:
        return _(
            "Collect chameleons! Your three best colours score; any others cost you points. "
            "Choose one to begin."
        )
    if view["drawn"]:
        return _placing(mine.count("place"))
    if view["last_round"]:
        return _("This is the last round. The row you take now is your last.")
    if mine[-1:] == ["take"] and rounds <= len(LESSONS):
        return _(LESSONS[rounds - 1])
    if "draw" not in view["legal"]:
        return _(
            "No row has room, so you must take one. "
            "The number under it is what it adds to your score."
        )
    if "draw" not in mine:
        return _("On your turn you either draw or take a row. Tap the pile to draw.")
    if not rounds:
        return _(
            "Draw again, or tap a row to take its cards and sit out this round. "
            "The number under it is what you would gain."
        )
    if any("golden" in row["cards"] for row in view["rows"]):
        return _("The golden card is a joker too, and brings an extra card from the pile.")
    return None


def _placing(placed: int) -> str | None:
    if placed == 0:
        return _(
            "Now tap a row to put the card there. A row holds three cards, and anyone may take it."
        )
    if placed == 1:
        return _("Be sly: spoil a row that a rival wants, or build one that suits only you.")
    return None
