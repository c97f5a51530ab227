"""The themes of Scarpe's puzzles. This module is a `PuzzleWords`."""

from collections.abc import Mapping
from typing import Any

from game.scarpe.cards import GARMENTS
from game.scarpe.puzzles import unseen
from game.scarpe.view import ScarpeView
from ui.board.puzzle_words import Theme
from ui.board.scene import Scene
from ui.games.scarpe import aids, faces, names
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup, join, tag

THEMES = {
    "claim": Theme(
        N_("Win a character"),
        N_("This capture completes {character}, for 10 points."),
    ),
    "dress": Theme(
        N_("Dress a character"),
        N_("This capture brings {character} to {items} items out of 7."),
    ),
    "set_up": Theme(
        N_("Plan a character"),
        N_("After this card you can complete {character} before the end."),
    ),
    "guard": Theme(
        N_("Who is nearly dressed?"),
        N_("This way, the next capture can’t complete {character} for {rival}."),
    ),
    "block": Theme(
        N_("Stop a character"),
        N_("This card keeps {character} away from {rival}."),
    ),
    "big_catch": Theme(
        N_("A big catch"),
        N_("This card takes {count} cards from the table instead of {otherwise}."),
    ),
    "less_is_more": Theme(
        N_("Less is more"),
        N_("It takes only {count} when you could take {otherwise}, but it pays on later turns."),
    ),
    "no_reply": Theme(
        N_("Leave nothing"),
        N_("After this capture, none of the cards still out matches the table."),
    ),
    "keep_card": Theme(
        N_("Save it for later"),
        N_("Capture with this one: the {total} that stays in your hand has another catch to come."),
    ),
    "shed": Theme(
        N_("Spend the risky card"),
        N_("Another card takes the same, but this one would be riskier to lay later."),
    ),
    "safe": Theme(
        N_("A safe card"),
        N_("None of the cards still out can take this one."),
    ),
    "pair": Theme(
        N_("Lay it and take it back"),
        N_("Nobody else can take this card, and another in your hand can."),
    ),
    "bait": Theme(
        N_("Worth the risk"),
        N_("If nobody takes this card first, another in your hand takes it back."),
    ),
    "sacrifice": Theme(
        N_("A sacrifice"),
        N_("Whoever can capture must: give this card away, and your rival spends the {total}."),
    ),
}


def spelled_out(view: ScarpeView, reason: Mapping[str, Any]) -> dict[str, str]:
    facts = {}
    if "character" in reason:
        facts["character"] = names.the_character(reason["character"])
    if reason["theme"] == "dress":
        facts["items"] = str(len(GARMENTS) - reason["count"])
    if "card" in reason:
        facts["total"] = str(aids.deck_of(view).totals[reason["card"]])
    return facts


def known(scene: Scene[ScarpeView]) -> Markup:
    view = scene.view
    cards = aids.sorted_hand({**view, "hand": list(unseen(view))}, "items", set())
    if not cards:
        return join()
    label = _("Your rival holds") if view["players"] == 2 else _("The others hold")
    shown = (
        tag("li", faces.small_card(scene, card, _matched(scene, card)), id=f"out-{card}")
        for card in cards
    )
    return tag(
        "div.still-out",
        tag("p", label, aria_hidden=True),
        tag("ul.cards", shown, tabindex=0, aria_label=label),
    )


def _matched(scene: Scene[ScarpeView], card: int) -> list[int]:
    """The picked card, if this one would take it."""
    picked = scene.picked
    return (
        [picked] if picked is not None and picked in aids.deck_of(scene.view).matches[card] else []
    )
