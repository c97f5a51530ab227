"""A plain Monte Carlo player of both games, as a rival to measure the levels against.

It imagines the hidden cards, tries each legal move in turn, and lets the greedy player finish the
match on the real engine. It shares no code with the levels that it measures.
"""

import game
from game import View
from game.chance import Chance
from tools.yardstick import Greedy

WIN_POINTS = 10
"""What a win adds to a playout's margin. Wins alone say too little in so few playouts."""


class MonteCarlo:
    """`tools.monte_carlo:MonteCarlo` in the arena. The playouts are shared between the moves."""

    def __init__(self, seed: int = 0, playouts: int = 100) -> None:
        self.seed = seed
        self.playouts = playouts

    def choose(self, view: View) -> str:
        legal = view["legal"]
        if len(legal) == 1:
            return legal[0]
        player, chance = Greedy(self.seed), Chance("monte carlo", self.seed, len(view["history"]))
        totals = dict.fromkeys(legal, 0)
        for _ in range(max(1, self.playouts // len(legal))):
            guess = game.imagine(view, chance.below(10**9))
            for move in legal:
                match = guess.copy()
                match.play(move)
                while (seat := match.to_move) is not None:
                    match.play(player.choose(match.view(seat)))
                scores = match.scores()
                margin = scores.pop(view["seat"]) - max(scores)
                totals[move] += margin + WIN_POINTS * (margin > 0)
        return max(legal, key=totals.__getitem__)
