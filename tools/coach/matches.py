"""Fresh matches between mixed levels, and their reviews."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict, TypeVar

import game
from game.chance import Chance
from game.coach import report, step
from game.coach.report import Account

T = TypeVar("T")

LEVEL_SHARES = {"beginner": 2, "casual": 2, "strong": 2, "expert": 1}
"""The expert's matches take most of the time, and its figures vary least."""
VARIED = 1 / 3
"""The share of matches whose options are picked at random."""


class Played(TypedDict):
    levels: list[str]
    record: str


def dealt(name: str, players: int, seed: int, chance: Chance, **fixed: str) -> game.Match:
    varied = game.GAMES[name].choices if chance.random() < VARIED else {}
    options = {key: chance.choice(varied[key]) for key in varied}
    return game.new(name, players, seed, **options, **fixed)


def play(name: str, seed: int, **fixed: str) -> Played:
    rules, chance = game.GAMES[name], Chance("coach", name, seed)
    players = rules.player_counts[seed % len(rules.player_counts)]
    match = dealt(name, players, seed, chance, **fixed)
    hat = [level for level, share in LEVEL_SHARES.items() for _ in range(share)]
    levels = [chance.choice(hat) for _ in range(players)]
    while (seat := match.to_move) is not None:
        match.play(game.bot(levels[seat], seed).choose(match.view(seat)))
    return {"levels": levels, "record": match.record()}


def review(match: game.Match) -> list[Account]:
    positions = (match.rewound(count) for count in range(len(match.history) + 1))
    views = (position.view(position.to_move or 0) for position in positions)
    return report(list(map(step, views, [*match.moves, None])))


def kept(folder: Path | None, name: str, work_out: Callable[[], T]) -> T:
    """Plain data from the folder if an earlier run left it there, and otherwise worked out."""
    if folder is None:
        return work_out()
    file = folder / f"{name}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(work_out()), encoding="utf-8")
    data: T = json.loads(file.read_text(encoding="utf-8"))
    return data
