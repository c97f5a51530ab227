"""The two-player runs of the arena that the ladder rests on. Their results are kept."""

import json
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import game
from game.bots import searches
from game.chance import Chance
from game.rivals import MASTER
from settecolori import arena
from tools.luck import share_without_luck

RESULTS = Path(__file__).with_name("duels.json")
FIRST_SEED = 5_000_000
"""Far from the seeds that the skills were tuned on."""
RANDOM = "tools.ladder.duels:RandomMoves"
STEP_MATCHES, OTHER_MATCHES = 400, 100
MASTER_MATCHES = 60
"""His are slow, so they are fewer, and have the luck taken out where that can be done."""
STEPS = [(upper, lower) for lower, upper in pairwise(game.RIVALS)]
SAME_PLAYER = {"expert": "owl"}
"""The owl makes the expert's moves, so one set of matches rates both."""
NEIGHBOURS = {
    "beginner": ("frog", "pig", "monkey", "casual"),
    "casual": ("monkey", "tortoise", "raccoon"),
    "strong": ("raccoon", "goat"),
}


class RandomMoves:
    def __init__(self, seed: int) -> None:
        self._chance = Chance("random moves", seed)

    def choose(self, view: game.View) -> str:
        return self._chance.choice(view["legal"])


class Duel(NamedTuple):
    game: str
    first: str
    second: str
    matches: int
    wins: float
    """The first player's share, with a tie as half."""
    low: float
    high: float


def schedule() -> dict[tuple[str, str], int]:
    """Who meets whom, and how often: every step, and enough other pairs to steady the ratings."""
    quick = [rival for rival in game.RIVALS if not searches(rival)]
    others = [*zip(quick[2:], quick, strict=False)]
    others += [(level, rival) for level, rivals in NEIGHBOURS.items() for rival in rivals]
    steps = [(RANDOM, game.RIVALS[0]), *STEPS]
    sizes = dict.fromkeys(steps, STEP_MATCHES) | dict.fromkeys(others, OTHER_MATCHES)
    return sizes | {STEPS[-1]: MASTER_MATCHES}


def play(name: str, first: str, second: str, matches: int) -> Duel:
    with TemporaryDirectory() as records:
        results = arena.run(name, [first, second], games=matches, seed=FIRST_SEED, save=records)
        bot = next(bot for bot in results["bots"] if bot["name"] == first)
        shares = bot["win_share"], *bot["interval"]
        if first == MASTER:
            share, margin = share_without_luck(Path(records), first)
            shares = share, share - margin, share + margin
    return Duel(name, first, second, matches, *(round(share, 4) for share in shares))


def kept() -> list[Duel]:
    return [Duel(*row) for row in json.loads(RESULTS.read_text())]


def keep(duels: list[Duel]) -> None:
    RESULTS.write_text("[\n" + ",\n".join(map(json.dumps, sorted(duels))) + "\n]\n")
