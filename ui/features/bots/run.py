"""A bot's matches against one rival, and what they come to."""

from dataclasses import dataclass, field
from statistics import fmean

from game.tournament import interval, win_shares
from ui.features.bots.sandbox import Played

GAMES_A_RUN = 100


@dataclass
class Run:
    game: str
    rival: str
    players: int
    name: str
    """Of the bot's class."""
    played: list[Played] = field(default_factory=list)

    @property
    def length(self) -> int:
        """Every deal is played from every seat."""
        return -(-GAMES_A_RUN // self.players) * self.players

    @property
    def is_over(self) -> bool:
        return len(self.played) >= self.length

    @property
    def wins(self) -> list[float]:
        return [win_shares(one.scores)[one.seat] for one in self.played]

    @property
    def share(self) -> float:
        return fmean(self.wins)

    @property
    def margin(self) -> tuple[float, float]:
        wins, deals = self.wins, range(0, len(self.played), self.players)
        return interval([fmean(wins[first : first + self.players]) for first in deals], len(wins))

    @property
    def is_won(self) -> bool:
        return self.is_over and self.share > 1 / self.players

    @property
    def command(self) -> str:
        bots = f"mybot:{self.name} {self.rival}"
        return (
            f"settecolori arena {self.game} {bots} --players {self.players} --games {GAMES_A_RUN}"
        )
