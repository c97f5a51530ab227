"""Coloretto's moves and reasons in words. This module is a `CoachWords`."""

from game.coloretto.view import ColorettoView
from ui.board.game_page import Reason
from ui.kit.colours import colour_name
from ui.kit.i18n import N_, _
from ui.kit.widgets import signed

WORTHS = ("worth", "theirs", "most", "before", "after")

REASONS = {
    "any_colour": N_("Nobody has chosen yet, so one colour is as good as another."),
    "fresh_colour": N_("Nobody holds this colour yet, so there is less competition for it."),
    "shared_colour": N_(
        "This colour is already held, but the pile still has {count} of its cards."
    ),
    "worth_a_draw": N_(
        "Row {row} is worth {worth} for {me} now; looking ahead, staying in the round does better."
    ),
    "could_improve": N_(
        "Row {row} is worth {worth} for {me}, and {count} of the {unseen} unseen cards would "
        "make a row worth more."
    ),
    "must_improve": N_(
        "Row {row} is worth {worth} for {me}, and any unseen card would make a row worth more."
    ),
    "nothing_to_take": N_("No row is worth anything for {me} yet."),
    "alone": N_(
        "Everyone else is out of the round, and {count} of the {unseen} unseen cards would "
        "bring more than row {row} does now ({worth})."
    ),
    "free_draw": N_(
        "Everyone else is out of the round, and any unseen card would bring more than row {row} "
        "does now ({worth})."
    ),
    "would_cost": N_(
        "Row {row} would take points away ({worth} for {me}), and needn’t be taken yet."
    ),
    "can_wait": N_(
        "Row {row} ({worth} for {me}) may well wait: every rival still in the round would score "
        "more from another row."
    ),
    "worth_taking": N_(
        "Row {row} is worth {worth} for {me} now, and does best when the coach looks ahead."
    ),
    "wins_now": N_("That ends the match, with a lead of {lead} for {me}."),
    "best_row": N_("No row is worth more for {me}: {worth}."),
    "least_harm": N_("No row adds points for {me}, and row {row} does the least harm: {worth}."),
    "better_row": N_("Row {row} is worth {worth} for {me}, and row {other} only {after}."),
    "no_new_colour": N_("It brings no new colour, and is worth {worth} for {me}."),
    "joker": N_("It holds a joker, which joins whichever colour pays most at the end."),
    "full_row": N_("Row {row} is full, so it can’t get better, and it is worth {worth} for {me}."),
    "could_spoil": N_(
        "Row {row} is worth {worth} for {me}, and {count} of the {unseen} unseen cards would "
        "make it worse."
    ),
    "wanted": N_(
        "Row {row} is worth {worth} for {me}, and otherwise it is the best row for {rival} "
        "({theirs})."
    ),
    "worth_placing": N_(
        "Row {row} is then worth {worth} for {me}, and this does best when the coach looks ahead."
    ),
    "builds": N_("That raises row {row} to {worth} for {me}, and no row is worth more."),
    "keeps_clean": N_("It keeps row {row} at {before} for {me}; this card would make it {after}."),
    "spoils": N_("It spoils row {row} for {rival}: from {before} to {after}."),
    "starves": N_(
        "In row {row} the card would make {theirs} for {rival}. This way no row offers more "
        "than {most}."
    ),
    "suits_me": N_("Row {row} is then worth {worth} for {me}, and at most {theirs} for a rival."),
    "spreads": N_("It starts a new row, and leaves the others as they are."),
    "fills": N_("It fills row {row}, so nobody can add to it."),
    "keeps_empty": N_("It leaves an empty row free for the cards to come."),
    "any_row": N_("The rows with room are all alike, so any will do."),
}


def spelled_out(reason: Reason) -> dict[str, str]:
    return {fact: signed(reason[fact]) for fact in WORTHS if fact in reason}


def action(view: ColorettoView, move: str) -> str:
    verb, _space, target = move.partition(" ")
    if verb == "start":
        return _("Start with {colour}", colour=colour_name(target))
    if verb == "draw":
        return _("Draw a card")
    if verb == "place":
        return _("Place it in row {row}", row=target)
    return _("Take row {row}", row=target)


def card(view: ColorettoView, move: str) -> None:
    return None
