"""Bots against each other, from Python or by `settecolori arena`. See docs/arena.md."""

import os
import random
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from game.tournament import Tournament
from settecolori.arena import entrants, report
from settecolori.arena.entrants import BotError, Entrant
from settecolori.arena.referee import Referee
from settecolori.arena.report import Results, as_text
from settecolori.arena.workers import outcomes

__all__ = ["BotError", "as_text", "run"]


def run(
    name: str,
    bots: Sequence[Entrant],
    *,
    players: int | None = None,
    games: int = 200,
    seed: int = 0,
    jobs: int = 1,
    move_limit: float = 0,
    save: str | os.PathLike[str] | None = None,
    **options: object,
) -> Results:
    """What `settecolori arena --json` prints. A bot is a name, or the class or function itself."""
    bots = [bots] if isinstance(bots, str) else bots
    names = [entrants.name_of(bot) for bot in bots]
    named = dict(zip(names, bots, strict=True))
    if len(named) < len(set(bots)):
        raise ValueError(f"Different bots need different names, and these are {', '.join(names)}.")
    tournament = Tournament.of(name, names, players, games, seed, **options)
    for bot in bots:
        entrants.maker(bot)  # a misspelt name stops here, before any process starts
    if folder := None if save is None else Path(save):
        folder.mkdir(parents=True, exist_ok=True)
    played = outcomes(Referee(tournament, named, move_limit, folder), jobs)
    callers_chance = random.getstate()
    try:
        shown = tqdm(played, total=tournament.matches, unit="match", leave=False, disable=None)
        return report.results(tournament, list(shown))
    finally:
        random.setstate(callers_chance)
