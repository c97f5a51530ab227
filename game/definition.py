"""All that shared code knows of a game. Each game's `entry` module has one `Game`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from game.chance import Chance
from game.match import Deal, Match, View

if TYPE_CHECKING:
    from game.coaching import GameCoach

V = TypeVar("V", bound=View, contravariant=True)


class GameBots(Protocol[V]):
    def choose(self, level: str, view: V, chance: Chance) -> str:
        """A move, when there are several to choose from."""


class Game(NamedTuple, Generic[V]):
    """Everything but the rules is imported when called for, as the page may fetch it later."""

    rules: type[Match]
    bots: Callable[[], GameBots[V]]
    coach: "Callable[[], GameCoach[V]]"
    imagined_deal: Callable[[V, Chance], Deal]
    """Any deal in which the view's history could have been played, to this same view."""
