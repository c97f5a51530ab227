"""What the page needs of a game. Each has one `GamePage`, in `ui/games/<name>/page.py`."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, NoReturn, Protocol, TypeVar

from game.match import Event, Options, View
from ui.board.scene import Flight, Moment, Scene, Tap
from ui.kit.i18n import _
from ui.kit.markup import Markup

if TYPE_CHECKING:
    from ui.board.diagram import Diagrams
    from ui.board.puzzle_words import PuzzleWords

V = TypeVar("V", bound=View)
Shown = TypeVar("Shown", bound=View, contravariant=True)
Reason = dict[str, Any]
"""As the coach gives it: a `kind`, and the facts that this kind of sentence needs."""

HAND = ".hand"
"""What a game with hands draws the hand in."""
UNCOVER = "hand"
"""The `data-select` of the control that shows a covered hand."""


class OptionText(NamedTuple):
    """Untranslated: the option's label, then for each value its label and a line about it."""

    label: str
    values: Mapping[str | bool, tuple[str, str]]


class Hand(Protocol[Shown]):
    """For a game with hidden hands: people pass the device, and computers show a card first."""

    def tap(self, scene: Scene[Shown], target: str) -> Tap:
        """`target` is the value of the control's `select` action."""

    def entrance(self, scene: Scene[Shown], seat: int, move: str) -> Sequence[Flight]:
        """How the card of a coming move reaches the table."""


class Guide(NamedTuple, Generic[V]):
    tip: Callable[[Scene[V]], str | None]
    """What a newcomer should be told on this turn."""
    rules_figure: Callable[[str], Markup]
    """The picture that a comment in the rules asks for."""


class CoachWords(Protocol[Shown]):
    @property
    def REASONS(self) -> Mapping[str, str]:
        """Untranslated: a sentence for each kind of reason. Players are named only after "for"."""

    @property
    def HABITS(self) -> Mapping[str, tuple[str, str]]:
        """Untranslated: for each kind of mistake, its name and a line of advice."""

    @property
    def PUZZLE_THEMES(self) -> Mapping[str, Sequence[str]]:
        """For a game with puzzles: those that train each kind of mistake."""

    def spelled_out(self, view: Shown, reason: Reason) -> Mapping[str, str]:
        """Those facts of a reason that are not shown as they are."""

    def action(self, view: Shown, move: str) -> str:
        """A move as an order, without a full stop."""

    def card(self, view: Shown, move: str) -> tuple[int, Markup] | None:
        """The card of the hand that a move plays, and its face."""


def _has_no_puzzles() -> NoReturn:
    raise LookupError("A game whose entry has puzzles needs puzzle_words in its page.")


class GamePage(NamedTuple, Generic[V]):
    name: str
    english_title: str
    tagline: str
    options: Mapping[str, OptionText]
    cover: Callable[[], Sequence[Markup]]
    """Five card faces, for the menu and an embed's poster."""
    series_length: Callable[[int], int]
    """The usual one, for so many players."""

    board: Callable[[Scene[V], Markup], Markup]
    """Given the status line, to place."""
    detail: Callable[[Scene[V], str], tuple[str, Markup]]
    """The title and body of a closer look that the board offers."""
    breakdown: Callable[[Scene[V], int], Markup]
    """How a seat's score adds up. Each term has its index in `score_terms` as its `--term`."""
    prompt: Callable[[Scene[V]], str]
    """What the person to move should do."""
    sentence: Callable[[Scene[V], Event], str]
    moment: Callable[[Scene[V], Event], Moment | None]
    flights: Callable[[Scene[V], Event], Sequence[Flight]]
    """The journeys that led to this scene."""

    guide: Callable[[], Guide[V]]
    """Imported when called, since it is downloaded with the rules."""
    coach_words: Callable[[], CoachWords[V]]
    """Imported when called, since it is downloaded with the coach."""
    diagrams: Callable[[], "Diagrams[V]"]
    """Imported when called, since it is downloaded with the Share dialog."""

    puzzle_words: Callable[[], "PuzzleWords[V]"] = _has_no_puzzles
    """For a game with puzzles. Imported when called, since it is downloaded with them."""
    manners: Callable[[], Mapping[str, str]] = dict
    """For a game with rivals, an untranslated line on each. Imported when called."""
    shortcuts: str = ""
    """An untranslated sentence on the keys of its own."""
    hand: Hand[V] | None = None
    score_terms: Callable[[V, int], Sequence[int]] = lambda view, seat: [view["scores"][seat]]
    """The points that make up a seat's score, in the order in which the result counts them."""
    obvious_move: Callable[[V], str | None] = lambda _view: None
    """A forced move that is not worth a person's click."""
    log_line: Callable[[Scene[V], int], str | None] | None = None
    """For the move at this index, where the log doesn't give every move its `sentence`."""
    log_length: Callable[[Scene[V]], int | None] = lambda _scene: None
    """How many past moves may be looked up, if not all."""
    own_art: Callable[[Mapping[str, object]], Mapping[str, Markup]] = lambda _drawings: {}
    """From the drawings of a player's own deck, the shapes that they replace."""
    draw_ahead: Callable[[], None] = lambda: None
    """Fills the caches of its pictures, for Python's snapshot to keep."""
    editor: str = ""
    """The `page` that opens its positions to be changed, if it has one."""
    aids: Mapping[str, tuple[str, str]] = MappingProxyType({})
    """The switches in Settings that are this game's. Untranslated: a label and a line about it."""
    implied_options: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    """For an aid that a link turns on, the options that go with it unless the link says others."""
    caution: Callable[[Options], str | None] = lambda _options: None
    """A line for set-up, if these options favour some seats."""
    for_children: Mapping[str, str] = MappingProxyType({})
    """The link parameters that suit it to small children, if any do."""
    materials: Mapping[str, OptionText] = MappingProxyType({})
    """For each of `Match.materials`, the ones that ship."""
    workshop: str = ""
    """The link to where players make their own."""
    usual_materials: Mapping[str, str] = MappingProxyType({})
    """What a new player plays with, where it is not the engine's default."""

    @property
    def title(self) -> str:
        return _(self.english_title)


AnyGame = GamePage[Any]
