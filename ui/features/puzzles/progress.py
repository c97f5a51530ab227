"""How a player has done with each puzzle, and so which one suits them next."""

import json
import time
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from game.chance import Chance
from game.puzzles.puzzle import DIFFICULTIES, Puzzle, puzzles_of
from ui.model import days, kinds
from ui.model.store import Document, bad_field, field
from ui.shell.context import Context

PREFIX, FORMAT = kinds.PUZZLE.prefix, kinds.PUZZLE.format
CLEAN, MISSED, HELPED = "clean", "missed", "helped"
"""Solved with no wrong move and no hint; not that, and not finished; finished all the same."""
LEVEL, STEP_UP, STEP_DOWN = 10, 4, 7
"""The height of a level of difficulty, and the steps, which balance at about two right in three."""
DAILY_POOL = 240
"""Puzzles added later don't change a day's, so everyone has the same whatever their version."""
DAILY_DIFFICULTIES = range(2, 5)
FIRST_DAY = date(1970, 1, 1)


class Result(NamedTuple):
    outcome: str
    at: float


Results = Mapping[str, Result]
"""By id, the oldest first."""


def results_of(context: Context) -> Results:
    store, prefix = context.store, context.preferences.profile.key(PREFIX)
    found = {
        key.removeprefix(prefix): result
        for key, text in store.items(prefix).items()
        if (result := store.read(key, text, FORMAT, _result))
    }
    return dict(sorted(found.items(), key=lambda pair: pair[1].at))


def note(context: Context, puzzle: Puzzle, outcome: str) -> None:
    """The first try is what counts. A later one can only finish what was missed."""
    if outcome != MISSED:
        _note_day(context, puzzle, time.time())
    earlier = results_of(context).get(puzzle.id)
    if earlier and (earlier.outcome != MISSED or outcome == MISSED):
        return
    result = Result(HELPED, earlier.at) if earlier else Result(outcome, time.time())
    key = context.preferences.profile.key(PREFIX + puzzle.id)
    context.store.put(key, json.dumps({"format": FORMAT, **result._asdict()}))


def is_solved(results: Results, puzzle: Puzzle) -> bool:
    return puzzle.id in results and results[puzzle.id].outcome != MISSED


def level(name: str, results: Results) -> int:
    """It starts at the easiest. Neither a miss above it nor a success below it moves it."""
    height = lowest = LEVEL * DIFFICULTIES[0]
    for puzzle in _tried(name, results):
        is_clean = results[puzzle.id].outcome == CLEAN
        if is_clean and puzzle.difficulty >= height // LEVEL:
            height += STEP_UP
        elif not is_clean and puzzle.difficulty <= height // LEVEL:
            height -= STEP_DOWN
        height = min(max(height, lowest), LEVEL * DIFFICULTIES[-1] + STEP_UP)
    return height // LEVEL


def next_puzzle(
    name: str, results: Results, after: Puzzle | None = None, themes: Sequence[str] = ()
) -> Puzzle:
    """A new one at the player's level, on another theme. When none is new, one that was missed."""
    wanted = level(name, results)
    recent = [puzzle.theme for puzzle in _tried(name, results)[-2:]]

    def unsuitability(puzzle: Puzzle) -> tuple[bool, int, int, bool]:
        result = results.get(puzzle.id)
        staleness = 0 if result is None else 1 + (MISSED, HELPED, CLEAN).index(result.outcome)
        return puzzle is after, staleness, abs(puzzle.difficulty - wanted), puzzle.theme in recent

    chance = Chance("next puzzle", len(results), after.id if after else "")
    on_theme = [puzzle for puzzle in puzzles_of(name) if puzzle.theme in themes]
    return min(chance.shuffled(on_theme or puzzles_of(name)), key=unsuitability)


def daily(name: str, day: date) -> Puzzle:
    """None comes back until all the others have had their day."""
    pool = _daily_pool(name)
    return pool[(day - FIRST_DAY).days % len(pool)]


def note_earlier_days(context: Context, name: str, results: Results) -> None:
    """Days weren't always noted, but a clean first try says when it was made."""
    for puzzle in _tried(name, results):
        if results[puzzle.id].outcome == CLEAN:
            _note_day(context, puzzle, results[puzzle.id].at)


def _note_day(context: Context, puzzle: Puzzle, solved: float) -> None:
    """A day's puzzle is solved on that day, whether or not it was met before."""
    store, profile, name = context.store, context.preferences.profile, puzzle.game
    for day in {date.fromtimestamp(solved - grace) for grace in (0, days.GRACE_SECONDS)}:
        if daily(name, day).id == puzzle.id:
            days.note(store, profile, days.puzzles_of(name), str(day), int(solved))


@cache
def _daily_pool(name: str) -> list[Puzzle]:
    pool = [p for p in puzzles_of(name)[:DAILY_POOL] if p.difficulty in DAILY_DIFFICULTIES]
    return Chance("daily puzzle", name).shuffled(pool)


def _tried(name: str, results: Results) -> list[Puzzle]:
    by_id = {puzzle.id: puzzle for puzzle in puzzles_of(name)}
    return [by_id[tried] for tried in results if tried in by_id]


def _result(document: Document) -> Result:
    outcome, at = field(document, "outcome", str), document.get("at")
    if outcome not in (CLEAN, MISSED, HELPED):
        raise bad_field("outcome", outcome)
    if not isinstance(at, int | float) or not 0 <= at < 1e11:
        raise bad_field("at", at)
    return Result(outcome, at)
