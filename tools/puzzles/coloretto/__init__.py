"""Coloretto for the miner. This package is a `MinedGame`."""

from game.coloretto.bots.master import MASTER
from game.coloretto.bots.search import closer_look, glances, move_lines
from game.coloretto.bots.search.judge import CERTAIN
from game.coloretto.view import ColorettoView
from game.match import Options
from tools.puzzles.coloretto.playouts import wins
from tools.puzzles.coloretto.themes import SUBTLE, reasons
from tools.puzzles.mined_game import Estimate

__all__ = [
    "LEVELS",
    "MATCHES_PER_PLACE",
    "SET_UPS",
    "SUBTLE",
    "choices",
    "glance",
    "is_ending",
    "is_open",
    "masters_look",
    "reasons",
    "search",
    "wins",
]

SET_UPS: list[tuple[int, Options]] = [
    *((players, {}) for players in (2, 3, 2, 3, 4, 2, 3, 4, 5)),
    (3, {"table": "hard"}),
]
LEVELS = ["casual", "casual", "casual", "strong"]
MATCHES_PER_PLACE = 90
MOST_ROOM = 4
"""An ending has at most so many cards to come, which a person can think through."""
ROUGH, FINE = 150, 600
LEAST_NOISE = 0.02


def choices(view: ColorettoView) -> list[list[str]]:
    alike: dict[object, list[str]] = {}
    for move in view["legal"]:
        number = move.partition(" ")[2]
        cards = tuple(sorted(view["rows"][int(number) - 1]["cards"])) if number else None
        alike.setdefault(cards, []).append(move)
    return list(alike.values())


def is_ending(view: ColorettoView) -> bool:
    rooms = [r["capacity"] - len(r["cards"]) for r in view["rows"] if r["taken_by"] is None]
    return view["last_round"] and sum(rooms) - bool(view["drawn"]) <= MOST_ROOM


def is_open(view: ColorettoView) -> bool:
    return not view["starting"] and not view["last_round"]


def glance(view: ColorettoView, moves: list[str]) -> list[float]:
    chances = glances(view)
    return [chances[move][view["seat"]] for move in moves]


def search(view: ColorettoView, moves: list[str]) -> list[Estimate]:
    """Nothing is sampled, so the noise is how far a search and a deeper one disagree."""
    rough, fine = closer_look(view, moves, ROUGH), closer_look(view, moves, FINE)
    return [Estimate(fine[move], max(LEAST_NOISE, abs(fine[move] - rough[move]))) for move in moves]


def masters_look(view: ColorettoView, moves: list[str]) -> list[float]:
    lines = move_lines(view, (), MASTER)
    return [lines[move](FINE)[view["players"] + view["seat"]] / CERTAIN for move in moves]
