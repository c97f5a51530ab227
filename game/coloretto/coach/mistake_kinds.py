"""The kinds of mistake that people make in Coloretto."""

from game.coaching import Reason
from game.coloretto.view import ColorettoView

BY_REASON = {
    "no_new_colour": "takes_new_colours",
    "wanted": "helps_rivals",
    "spoils": "helps_rivals",
    "starves": "helps_rivals",
    "suits_me": "helps_rivals",
    "builds": "spoils_own_row",
    "keeps_clean": "spoils_own_row",
}
BY_VERB = {"start": "starting", "take": "choosing_a_row", "place": "placing"}


def habit(view: ColorettoView, played: str, better: str, reason: Reason) -> str:
    if played == "draw":
        return "takes_late"
    if better == "draw":
        return "takes_early"
    return BY_REASON.get(reason["kind"], BY_VERB[played.split()[0]])
