"""All that shared code knows of a game. Each game's `entry` module has one `Game`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from game.chance import Chance
from game.match import Deal, Match, View

if TYPE_CHECKING:
    from game.coaching import GameCoach
    from game.exact import GamePuzzles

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

    has_rivals: bool = False
    """Whether its bots know each rival's manner. If not, a rival plays as the nearest level."""
    is_rated: bool = False
    """Whether `ratings.json` is in its folder. `python -m tools.ladder` writes that."""
    has_daily_deal: bool = False
    puzzles: "Callable[[], GamePuzzles[V]] | None" = None
    """The puzzles themselves are in `puzzles.json`, in its folder."""

    def nearest_count(self, players: int) -> int:
        """That many players, or as near to it as the game allows."""
        return min(self.rules.player_counts, key=lambda count: abs(count - players))
