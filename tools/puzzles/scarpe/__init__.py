"""Scarpe for the miner. This package is a `MinedGame`."""

from game.chance import Chance
from game.match import Options
from game.scarpe.bots.master.tester import MaximTester
from game.scarpe.bots.search import line_chances
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.cards import deck_named
from game.scarpe.puzzles import needs, unseen
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView
from tools.puzzles.mined_game import Estimate
from tools.puzzles.scarpe.playouts import wins
from tools.puzzles.scarpe.themes import SUBTLE, reasons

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

SET_UPS: list[tuple[int, Options]] = [(players, {}) for players in (2, 3, 2, 2, 4, 2, 3, 2, 2, 2)]
LEVELS = ["casual"]
MATCHES_PER_PLACE = 350
MOST_IN_HAND = 6
MOST_UNSEEN = 14
"""The page shows the cards that are still out, and a person has to look through them."""
QUICK_PLAYOUTS = 200
PLAYOUTS_PER_MOVE = 2048
LEAST_NOISE = 0.02


def choices(view: ScarpeView) -> list[list[str]]:
    """Cards are alike if they match the same cards in play, and bring the same missing items."""
    deck = deck_named(view["deck"])
    in_play = unseen(view).union(view["hand"], view["table"])
    missing = {item for s in range(view["players"]) for items in needs(view, s) for item in items}
    alike: dict[object, list[str]] = {}
    for move in view["legal"]:
        card = cards_in(move)[0]
        matched = deck.matches[card] & in_play
        kind = (matched | {card}, deck.items[card] & missing) if matched else None
        alike.setdefault(kind, []).append(move)
    return list(alike.values())


def is_ending(view: ScarpeView) -> bool:
    if view["players"] > 2 or len(view["hand"]) > MOST_IN_HAND:
        return False
    characters = sum(map(any, zip(needs(view, 0), needs(view, 1), strict=True)))
    in_doubt = 2 * len(view["hand"]) + CHARACTER_POINTS * characters
    return abs(view["scores"][0] - view["scores"][1]) <= in_doubt


def is_open(view: ScarpeView) -> bool:
    return view["players"] > 2 and sum(view["cards_left"]) - len(view["hand"]) <= MOST_UNSEEN


def glance(view: ScarpeView, moves: list[str]) -> list[float]:
    return [float(wins(view, move, QUICK_PLAYOUTS, seed=0).mean()) for move in moves]


def search(view: ScarpeView, moves: list[str]) -> list[Estimate]:
    chance = Chance("puzzle", *view["hand"], *view["table"])
    lines = line_chances(view, chance, [[move] for move in moves], PLAYOUTS_PER_MOVE * len(moves))
    mine = [seats[view["seat"]] for seats in lines]
    return [Estimate(estimate.chance, max(LEAST_NOISE, estimate.error)) for estimate in mine]


def masters_look(view: ScarpeView, moves: list[str]) -> list[float]:
    chance, width = Chance("master", *view["hand"], *view["table"]), PLAYOUTS_PER_MOVE
    tester = MaximTester(Knowledge(view), chance, width, read_tells=False)
    batch, blocks = tester.run([[move] for move in moves], width, [[]] * view["players"])
    outcome = Outcome(batch, view["seat"])
    return [outcome.wins(block) / (WHOLE_WIN * width) for block in blocks]
