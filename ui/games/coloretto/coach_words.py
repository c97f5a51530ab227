"""Coloretto's moves and reasons in words. This module is a `CoachWords`."""

from game.coloretto.view import ColorettoView
from ui.board.game_page import Reason
from ui.kit.colours import colour_name
from ui.kit.i18n import N_, _
from ui.kit.widgets import signed

WORTHS = ("worth", "theirs", "most", "before", "after")

REASONS = {
    "fresh_colour": N_("Nobody holds this colour yet, so there is less competition for it."),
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
    "single_card": N_("Row {row} has just one card, which is little to leave the round for."),
    "wins_now": N_("That ends the match, with a lead of {lead} for {me}."),
    "best_row": N_("No row is worth more for {me}: {worth}."),
    "least_harm": N_("No row adds points for {me}, and row {row} does the least harm: {worth}."),
    "better_row": N_("Row {row} is worth {worth} for {me}, and row {other} only {after}."),
    "no_new_colour": N_("It brings no new colour, and only three colours can count."),
    "joker": N_("It holds a joker, which joins whichever colour pays most at the end."),
    "full_row": N_("Row {row} is full, so it can’t get better, and it is worth {worth} for {me}."),
    "could_spoil": N_(
        "Row {row} is worth {worth} for {me}. Of the {unseen} unseen cards, {count} would make "
        "it worse and {fewer} better."
    ),
    "wanted": N_("If it stays, row {row} is the best on the table for {rival} ({theirs})."),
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
}

HABITS = {
    "takes_early": (
        N_("Taking a row too early"),
        N_("Whoever takes a row sits out the round. While the rows are thin, drawing pays more."),
    ),
    "takes_late": (
        N_("Drawing once too often"),
        N_("A good row can be spoiled or taken before the next turn comes round."),
    ),
    "takes_new_colours": (
        N_("Collecting too many colours"),
        N_("Only three colours count. Every other one takes points away."),
    ),
    "helps_rivals": (
        N_("Leaving rivals a good row"),
        N_("Look at what the others collect, and give them rows with colours they don’t want."),
    ),
    "spoils_own_row": (
        N_("Neglecting one’s own row"),
        N_("Put useful cards together, and keep unwanted ones away from them."),
    ),
    "choosing_a_row": (
        N_("Taking the wrong row"),
        N_("Compare all the rows first: a card of a long colour is worth several others."),
    ),
    "placing": (
        N_("Placing without looking ahead"),
        N_("Before placing a card, think who will choose next, and which row will be left."),
    ),
    "starting": (
        N_("Starting with the wrong colour"),
        N_("A starting colour decides who competes with whom for the same cards."),
    ),
}
PUZZLE_THEMES = {
    "takes_early": ("patience", "alone", "can_wait", "gamble", "spoiler"),
    "takes_late": ("take_early", "wanted", "enough"),
    "takes_new_colours": ("few_colours",),
    "helps_rivals": ("deny", "spoil", "starve", "spoiler"),
    "spoils_own_row": ("build", "keep_clean"),
    "choosing_a_row": ("best_row", "joker"),
    "placing": ("two_rows", "build", "spoil"),
}


def spelled_out(view: ColorettoView, reason: Reason) -> dict[str, str]:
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
