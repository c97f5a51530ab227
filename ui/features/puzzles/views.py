"""What stands around a puzzle's board."""

from game.match import View
from game.puzzles.puzzle import Puzzle
from ui.board.cast import Who
from ui.board.scene import Scene
from ui.features.puzzles import page, progress, words
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.model import days
from ui.play import table_views
from ui.shell.context import Context


def cast(players: int, solver: int) -> list[Who]:
    numbered = [_("Rival {number}", number=number) for number in range(1, players)]
    rivals = [Who(name, is_person=False) for name in (numbered if players > 2 else [_("Rival")])]
    return [*rivals[:solver], Who(_("You"), is_you=True), *rivals[solver:]]


def bar(context: Context, puzzle: Puzzle, can_hint: bool) -> Markup:
    is_daily = puzzle is progress.daily(puzzle.game, days.today())
    return table_views.bar(
        context,
        words.title(puzzle),
        " · ".join([*[_("Today’s puzzle")] * is_daily, words.difficulty(puzzle.difficulty)]),
        page.link_to(puzzle),
        widgets.tool(_("Hint"), "hint", "hint", enabled=can_hint, key="H"),
        widgets.tool(_("Rules"), "rules", "book", data_value=puzzle.game),
        not context.preferences.is_embedded
        and [
            widgets.tool(_("Share"), "share", "share"),
            widgets.tool(_("Settings"), "settings", "settings"),
        ],
        lead=widgets.tool(_("Puzzles"), "follow", "back", data_value=page.LINK),
    )


def panel(remark: str) -> Markup:
    return tag("div.puzzle-panel", tag("p", remark), id="puzzle")


def explanation(puzzle: Puzzle, scene: Scene[View], remark: str) -> Markup:
    heading = tag("strong", f"{remark} {words.theme(puzzle)}")
    return tag(
        "div.puzzle-panel.solved",
        tag("p", heading, " ", words.reason(puzzle, scene)),
        widgets.button(
            _("Next"), "next-puzzle", look="primary", id="next", aria_label=_("Next puzzle")
        ),
        id="puzzle",
    )


def other_chances(puzzle: Puzzle) -> dict[str, Markup]:
    """A badge for each move but the answer."""
    others = (move for move in puzzle.chances if move not in puzzle.best)
    return {move: tag("span.mark.lesser", f"{puzzle.chances[move]}%") for move in others}
