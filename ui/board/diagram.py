"""A position as a few labelled lines of cards, for a saved picture or an embed's poster."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.match import View
from ui.board.scene import Scene
from ui.kit.markup import Markup

Shown = TypeVar("Shown", bound=View, contravariant=True)


class Card(NamedTuple):
    face: int
    """Its place among the pack's faces. Embeds hold these numbers, so they never change."""
    note: str = ""


class Line(NamedTuple):
    label: str
    cards: Sequence[Card]
    is_on_table: bool = False


class Diagrams(Protocol[Shown]):
    """Each game has one, in `ui/games/<name>/diagram.py`."""

    @property
    def PACKS(self) -> Sequence[str]:
        """Those whose faces the site has as files, for posters."""

    def pack(self, view: Shown) -> str: ...
    def faces(self, pack: str) -> Sequence[Markup]: ...
    def name(self, view: Shown, face: int) -> str:
        """For a screen reader."""

    def lines(self, scene: Scene[Shown]) -> Sequence[Line]: ...
