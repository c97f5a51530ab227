"""Fresh matches between mixed levels, and their reviews."""

from typing import TypedDict

import game
from game.chance import Chance
from game.coach import report, step
from game.coach.report import Account

LEVEL_SHARES = {"beginner": 2, "casual": 2, "strong": 2, "expert": 1}
"""The expert's matches take most of the time, and its figures vary least."""
VARIED = 1 / 3
"""The share of matches whose options are picked at random."""


class Played(TypedDict):
    levels: list[str]
    record: str


def play(name: str, seed: int) -> Played:
    rules, chance = game.GAMES[name], Chance("coach", name, seed)
    players = rules.player_counts[seed % len(rules.player_counts)]
    varied = rules.choices if chance.random() < VARIED else {}
    match = game.new(name, players, seed, **{key: chance.choice(varied[key]) for key in varied})
    hat = [level for level, share in LEVEL_SHARES.items() for _ in range(share)]
    levels = [chance.choice(hat) for _ in range(players)]
    while (seat := match.to_move) is not None:
        match.play(game.bot(levels[seat], seed).choose(match.view(seat)))
    return {"levels": levels, "record": match.record()}


def review(match: game.Match) -> list[Account]:
    """As on the page, except that a move is not excused for being the expert's."""
    positions = (match.rewound(count) for count in range(len(match.history) + 1))
    views = (position.view(position.to_move or 0) for position in positions)
    return report(list(map(step, views, [*match.moves, None])))
