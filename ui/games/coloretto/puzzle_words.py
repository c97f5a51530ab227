"""The themes of Coloretto's puzzles. This module is a `PuzzleWords`."""

from collections.abc import Mapping
from typing import Any

from game.coloretto.view import ColorettoView
from ui.board.puzzle_words import Theme
from ui.board.scene import Scene
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag
from ui.kit.widgets import signed

WORTHS = ("worth", "theirs", "most", "before", "after")

THEMES = {
    "best_row": Theme(
        N_("Count the points"),
        N_("Row {row} is worth {worth} to you, and the next best only {after}."),
    ),
    "enough": Theme(
        N_("Enough is enough"),
        N_("Row {row} brings you to {score} points, which nobody else can reach."),
    ),
    "joker": Theme(
        N_("More than it seems"),
        N_("Row {row} is worth {worth} now, and its joker needn’t pick a colour until the end."),
    ),
    "few_colours": Theme(
        N_("Stick to your colours"),
        N_(
            "Row {other} would bring you more new colours than row {row}, and only three can count."
        ),
    ),
    "deny": Theme(
        N_("Leave no gifts"),
        N_("Row {row} is worth {worth} to you, but to {rival} it would be worth {theirs}."),
    ),
    "wanted": Theme(
        N_("Get there first"),
        N_("Row {row} ({worth}) won’t wait for you: it is also the best for {rival} ({theirs})."),
    ),
    "take_early": Theme(
        N_("A bird in the hand"),
        N_("Row {row} is worth {worth}, and {count} of the {unseen} unseen cards would spoil it."),
    ),
    "patience": Theme(
        N_("No hurry"),
        N_(
            "No row is worth more than {worth}, and {count} of the {unseen} unseen cards beat that."
        ),
    ),
    "alone": Theme(
        N_("Last in the round"),
        N_("Your row ({worth}) is safe, and {count} of the {unseen} unseen cards add to it."),
    ),
    "can_wait": Theme(
        N_("Who wants it?"),
        N_("Row {row} ({worth}) can wait: it is worth nothing to anyone else still in the round."),
    ),
    "spoiler": Theme(
        N_("Look at the others’ rows"),
        N_(
            "Row {row} is worth {theirs} to {rival}. Draw: {count} of the {unseen} unseen cards "
            "would let you spoil it."
        ),
    ),
    "gamble": Theme(
        N_("Behind, take a chance"),
        N_(
            "The end is near, and taking now would leave you {behind} behind. Draw: {count} of "
            "the {unseen} unseen cards make a better row."
        ),
    ),
    "build": Theme(
        N_("Build your row"),
        N_("The card brings row {row} up to {worth} for you."),
    ),
    "keep_clean": Theme(
        N_("Keep it clean"),
        N_("Row {row} stays at {before} for you. With this card it would be worth {after}."),
    ),
    "two_rows": Theme(
        N_("Two good rows"),
        N_("Now two rows are worth at least {worth} to you, and {rival} can take only one."),
    ),
    "spoil": Theme(
        N_("Spoil a row"),
        N_("For {rival}, the card brings row {row} down from {before} to {after}."),
    ),
    "starve": Theme(
        N_("Don’t feed a rival"),
        N_("In row {row} it would make {theirs} for {rival}, who now gets at most {most}."),
    ),
}


def spelled_out(view: ColorettoView, reason: Mapping[str, Any]) -> dict[str, str]:
    return {fact: signed(reason[fact]) for fact in WORTHS if fact in reason}


def known(scene: Scene[ColorettoView]) -> Markup:
    is_hard = scene.view["options"]["table"] == "hard"
    return join(is_hard and tag("p.note", _("Hard table: three cards of a colour score best.")))
