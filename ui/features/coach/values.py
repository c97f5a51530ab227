"""What the coach makes of every legal move, as one figure on each."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal

from game.match import View
from ui.features.coach.words import percent, points_in_words, words_of
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag

if TYPE_CHECKING:
    from game.coach.accuracy import MoveValue

TELLING_CHANCE = 0.02
"""Where chances are closer than this, points tell the moves apart."""
POOR = 10
"""A move this many points of worth behind the best is shown as a poor one."""


class Values:
    def __init__(self, moves: Mapping[str, "MoveValue"], in_points: bool | None = None) -> None:
        """Unless `in_points` says otherwise, chances are shown wherever they differ."""
        chances = [value["chance"] for value in moves.values()]
        if in_points is None:
            in_points = len(moves) > 1 and max(chances) - min(chances) < TELLING_CHANCE
        self.in_points = in_points
        self.moves = dict(sorted(moves.items(), key=lambda pair: -pair[1]["worth"]))
        self.best = next(iter(self.moves), None)

    def figure(self, move: str, points: Callable[[int], str] = widgets.signed) -> str:
        if not self.in_points:
            return percent(self.moves[move]["chance"])
        return points(round(self._behind(move, "lead")))

    def badges(self) -> dict[str, Markup]:
        def badge(move: str) -> Markup:
            behind = self._behind(move, "worth")
            look = ".best" * (behind == 0) + ".poor" * (behind < -POOR)
            return tag(f"span.value{look}", self.figure(move))

        return {move: badge(move) for move in self.moves}

    def legend(self) -> str:
        if self.in_points:
            return _("Each move shows its points at the end, compared with the best.")
        return _("Each move shows the chance of winning after it.")

    def spoken(self, view: View) -> Markup:
        """A badge is hidden from screen readers by the name of the control that it is on."""
        action = words_of(view).action
        lines = [
            tag("li", f"{action(view, move)}: {self.figure(move, points_in_words)}")
            for move in self.moves
        ]
        return join(bool(lines) and tag("ol.spoken", lines, aria_label=self.legend()))

    def _behind(self, move: str, measure: Literal["lead", "worth"]) -> float:
        return self.moves[move][measure] - self.moves[self.best or move][measure]
