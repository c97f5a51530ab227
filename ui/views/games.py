"""What the page needs to show a game, and where each game's is."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Protocol, cast

from game.match import Event, View
from ui.markup import Markup
from ui.views.scene import Flight, Moment, OptionText, Scene


class HandViews(Protocol):
    """For a game with hidden hands: people pass the device, and computers show a card first."""

    def pick(self, scene: Scene, card: int) -> tuple[str, Sequence[str]]:
        """What a card would do, and the moves that can be made with it now."""

    def entrance(self, scene: Scene, seat: int, move: str) -> Sequence[Flight]:
        """How the card of a coming move reaches the table."""


class GameViews(Protocol):
    """The package `ui.views.<game>`."""

    @property
    def TAGLINE(self) -> str: ...
    @property
    def OPTIONS(self) -> Mapping[str, OptionText]: ...
    @property
    def hand(self) -> HandViews | None: ...

    def cover(self) -> Sequence[Markup]:
        """A few card faces for the menu."""

    def series_length(self, players: int) -> int: ...

    def board(self, scene: Scene, status: Markup) -> Markup: ...

    def detail(self, scene: Scene, topic: str) -> tuple[str, Markup]:
        """The title and body of a closer look that the board offers."""

    def prompt(self, scene: Scene) -> str:
        """What the person to move should do."""

    def formality(self, view: View) -> str | None:
        """A forced move that is not worth a person's click."""

    def sentence(self, scene: Scene, event: Event) -> str: ...

    def log_length(self, scene: Scene) -> int | None:
        """How many past moves may be looked up, if not all."""

    def moment(self, scene: Scene, event: Event) -> Moment | None: ...

    def flights(self, scene: Scene, event: Event) -> Sequence[Flight]:
        """The journeys that led to this scene."""

    def breakdown(self, scene: Scene, seat: int) -> Markup:
        """How a seat's score adds up."""


def views_of(game_name: str) -> GameViews:
    return cast("GameViews", import_module(f"ui.views.{game_name}"))
