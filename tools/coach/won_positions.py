"""Two-player positions of Scarpe that are won, but where at least half of the moves lose."""

from typing import TypedDict, cast

import game
from game.chance import Chance
from game.scarpe.bots.search import line_chances
from game.scarpe.coach import stand_ins
from game.scarpe.view import ScarpeView
from tools.coach.solver import Solver

BANDS = (range(16, 26), range(26, 35))
"""How many cards are still to be played."""
LOPSIDED = 0.05
"""Where playouts give either player less than this, solving is slow and finds next to nothing."""


class Won(TypedDict):
    cards: int
    view: ScarpeView
    winning: list[str]


def won_positions(seed: int, band: range, deck: str) -> list[Won]:
    """Those of one match between random play and `casual`."""
    match, chance, views = game.new("scarpe", 2, seed, deck=deck), Chance("won", seed), {}
    while (seat := match.to_move) is not None:
        view = cast(ScarpeView, match.view(seat))
        views[sum(view["cards_left"])] = view
        is_random = seat == seed % 2
        match.play(chance.choice(view["legal"]) if is_random else game.bot("casual").choose(view))
    return [
        {"cards": cards, "view": views[cards], "winning": winning}
        for cards in band
        if (winning := _few_winning(views[cards], chance))
    ]


def _few_winning(view: ScarpeView, chance: Chance) -> list[str]:
    same = stand_ins(view)
    moves = list(dict.fromkeys(same.values()))
    if len(moves) == 1:
        return []
    lines = line_chances(view, chance, [[move] for move in moves], 64 * len(moves))
    chances = [line[view["seat"]].chance for line in lines]
    if max(chances) < LOPSIDED or sorted(chances)[len(moves) // 2 - 1] > 1 - LOPSIDED:
        return []
    solver, winning = Solver(view), []
    for move in moves:
        if solver.secures(move, 1):
            winning += [twin for twin in same if same[twin] == move]
        if 2 * len(winning) > len(same):
            return []
    return winning
