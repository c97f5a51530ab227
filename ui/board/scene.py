"""What a board is drawn from, and the small things that a board hands back."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from game.match import View
from ui.board.cast import Who
from ui.kit.i18n import _
from ui.kit.markup import Markup
from ui.model.settings import Settings

Seen = TypeVar("Seen", bound=View, covariant=True)


class Scene(NamedTuple, Generic[Seen]):
    view: Seen
    cast: Sequence[Who]
    """One for each seat."""
    settings: Settings
    me: int | None
    """The seat whose hand and prospects are shown, if any."""
    legal: Sequence[str] = ()
    """The moves that a click can make right now."""
    picked: int | None = None
    """The card that was picked up."""
    pointed: tuple[int, ...] = ()
    """The cards that were tapped since."""
    counted: int = 0
    """How many of the last tap's `counts` have been said."""
    coming: str | None = None
    """A move about to be made, shown first so that it can be followed."""
    covered: bool = False
    """Whether the device is being passed to the next person."""
    marks: Mapping[str, str] = MappingProxyType({})
    """Moves to point out, each with a word such as "Hint"."""
    open_views: Sequence[Seen] = ()
    """What the other people here see, where they play with their hands face up."""
    values: Mapping[str, Markup] = MappingProxyType({})
    """What the coach makes of each move, the best first, as a badge for the board to place."""

    @property
    def mover(self) -> Who:
        """Whose turn it is, while the match lasts."""
        return self.cast[self.view["to_move"] or 0]


class Tap(NamedTuple):
    """What comes of tapping a card: the next scene's `picked` and `pointed`, or a move."""

    picked: int | None = None
    pointed: tuple[int, ...] = ()
    words: str = ""
    """To announce."""
    move: str | None = None
    focus: str = ""
    """A selector for where the keyboard goes next."""
    counts: Sequence[str] = ()
    """To say one at a time, with a drawing for each, before the `words`."""
    counted: int = 0


class Flight(NamedTuple):
    """A card's journey. Each end lists `data-spot`s, and the first that exists is used."""

    face: Markup
    source: Sequence[str]
    target: Sequence[str]
    lands: bool = False
    """Whether the target is this very card, to be hidden until it arrives."""
    wait: float = 0
    lasts: float = 1
    """Both are in lengths of a card's flight."""


class Moment(NamedTuple):
    """Something that everyone should look up for."""

    title: str
    text: str
    cards: Sequence[Markup]


class Advice(NamedTuple):
    words: Callable[[], str]
    """Called at each drawing, so that advice follows a change of language."""
    move: str | None = None

    @property
    def marks(self) -> dict[str, str]:
        return {self.move: _("Hint")} if self.move else {}
