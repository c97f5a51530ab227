"""What the puzzles need of a game. Each has one, in `ui/games/<name>/puzzle_words.py`."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from game.match import View
from ui.board.scene import Scene
from ui.kit.markup import Markup

Shown = TypeVar("Shown", bound=View, contravariant=True)


class Theme(NamedTuple):
    """Untranslated. The title is also the hint, so it says what to look for."""

    title: str
    reason: str


class PuzzleWords(Protocol[Shown]):
    @property
    def THEMES(self) -> Mapping[str, Theme]: ...

    def spelled_out(self, view: Shown, reason: Mapping[str, Any]) -> Mapping[str, str]:
        """Those facts of a reason that are not shown as they are."""

    def known(self, scene: Scene[Shown]) -> Markup:
        """What a player who had sat through the match would know, and the board doesn't show."""
