"""The arena's contract: who sits where on which deal, with which seed, and how a bot is made.

It needs no more than the engine, so whatever follows it, in a browser too, plays the same matches.
"""

import inspect
import random
from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from math import ceil, sqrt
from statistics import fmean, variance
from typing import NamedTuple, Protocol, Self

from game.chance import Chance
from game.match import Match, Options, View, checked_seed, plain_int
from game.registry import rules_of

Z_95 = 1.96


class Player(Protocol):
    def choose(self, view: View) -> str: ...


Maker = Callable[[int], Player]
"""From a seed to a new player, who plays one seat of one match."""


class Tournament(NamedTuple):
    """Every table plays every deal once from each seat. A match depends on its number alone."""

    game: str
    players: int
    options: Options
    """With any material that was asked for, such as a deck."""
    tables: list[tuple[str, ...]]
    seeds: range

    @classmethod
    def of(
        cls,
        name: str,
        bots: Sequence[str],
        players: int | None = None,
        games: int = 200,
        seed: int = 0,
        **options: object,
    ) -> Self:
        """The last bot fills spare seats. With too few seats, every choice of bots is a table."""
        rules, games = rules_of(name), plain_int(games)
        if not bots or type(games) is not int or games < 1:
            raise ValueError(f"It takes a bot and 1 or more games, not {bots!r} and {games!r}.")
        if players is None:
            players = min(max(len(bots), rules.player_counts[0]), rules.player_counts[-1])
        first = rules.dealt(players, seed, options)
        players, seed = first.players, checked_seed(seed)
        settled = first.options | {k: v for k, v in first.made_of.items() if k in options}
        tables = list(combinations([*bots, *[bots[-1]] * (players - len(bots))], players))
        last = checked_seed(seed + ceil(games / (len(tables) * players)) - 1)
        return cls(name, players, settled, tables, range(seed, last + 1))

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(bot for table in self.tables for bot in table))

    @property
    def matches(self) -> int:
        return len(self.seeds) * len(self.tables) * self.players

    def seating(self, number: int) -> tuple[int, list[str]]:
        """The seed of a match's deal, and the bot in each seat."""
        rotation, turns = divmod(number, self.players)
        deal, table = divmod(rotation, len(self.tables))
        seed = self.seeds[deal]
        # Rotation alone would leave each bot for ever behind the same neighbour.
        order = Chance("seating", seed).shuffled(self.tables[table])
        return seed, order[turns:] + order[:turns]

    def begin(self, number: int) -> tuple[Match, list[tuple[str, int]]]:
        """A match, and each seat's bot with its seed. Make them in this order, then play."""
        seed, names = self.seating(number)
        random.seed(f"arena/{seed}")  # so that a bot using `random` directly is repeatable too
        seeds = (Chance("arena", seed, seat).below(2**31) for seat in range(self.players))
        match = rules_of(self.game).dealt(self.players, seed, self.options)
        return match, list(zip(names, seeds, strict=True))


def seeded(make: Callable[..., Player]) -> Maker:
    """A class or function gets the seed as `seed`, as its one required argument, or not at all."""

    def accepts(*arguments: int, **named: int) -> bool:
        try:
            inspect.signature(make).bind(*arguments, **named)
        except (TypeError, ValueError):  # a compiled class may have no signature
            return False
        return True

    if accepts(seed=0):
        return lambda seed: make(seed=seed)
    if accepts(0) and not accepts():
        return make
    return lambda seed: make()


def win_shares(scores: Sequence[int]) -> list[float]:
    """For each seat. A tie shares the win."""
    return [(score == max(scores)) / scores.count(max(scores)) for score in scores]


def interval(share_by_deal: Collection[float], matches: int) -> tuple[float, float]:
    """Wilson's 95% interval. Matches on one deal that tend to end alike count as fewer."""
    share = min(1, fmean(share_by_deal))
    spread = share * (1 - share)
    trials: float = matches
    if len(share_by_deal) > 1 and (between_deals := variance(share_by_deal)) > 1e-12:
        trials = min(matches, spread * len(share_by_deal) / between_deals)
    pull = Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt((spread + pull / 4) / trials) / (1 + pull)
    return max(0, min(share, centre - reach)), min(1, max(share, centre + reach))
