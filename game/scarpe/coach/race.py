"""Judging moves among hidden cards. Each round plays out those whose verdict is still in doubt."""

from math import sqrt

from game.coaching import Estimate, Judgement, worth_of
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import LineTester, lanes_per_line
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome

PLAYOUTS = 10240
"""In a round."""
MOST_ROUNDS, TURNS = 6, 160
"""Long playouts are slow, so there are no more rounds than fit in so many turns."""
SPREAD = 70
"""A gap in worth is in doubt within this much over the root of the playouts."""
NOISE, MISTAKE = 1.0, 3.5
MODESTY = 0.66
"""What is left of the mover's odds. Only in playouts are they always the most skilled."""


def judge(tester: LineTester, moves: list[str], playouts: int) -> Judgement:
    view = tester.knowledge.view
    me, seats, skilled = view["seat"], range(view["players"]), habit_weights(view)
    styles = [[skilled] if seat == me else [PLAIN, skilled] for seat in seats]
    totals = {move: [0.0] * (len(seats) + 1) for move in moves}
    """Each seat's wins, and then the mover's margins."""
    played = dict.fromkeys(moves, 0)

    def mean(move: str) -> list[float]:
        return [total / played[move] for total in totals[move]]

    def worth(move: str) -> float:
        return worth_of(mean(move)[me], mean(move)[-1])

    def is_in_doubt(move: str, best: str) -> bool:
        loss, error = worth(best) - worth(move), SPREAD / sqrt(played[move])
        return loss < error or abs(loss - MISTAKE) < error

    racing = moves
    for _ in range(max(3, min(MOST_ROUNDS, TURNS // sum(view["cards_left"])))):
        width = lanes_per_line(playouts, len(racing))
        batch, blocks = tester.run([[move] for move in racing], width, styles)
        outcomes = [Outcome(batch, seat) for seat in seats]
        sums = {
            move: [*(o.wins(block) / WHOLE_WIN for o in outcomes), outcomes[me].margin(block)]
            for move, block in zip(racing, blocks, strict=True)
        }
        # A move that sits a round out keeps its distance from the leader, whose luck it shared.
        leader, before = racing[0], mean(racing[0]) if played[racing[0]] else None
        for move in racing:
            totals[move] = [old + new for old, new in zip(totals[move], sums[move], strict=True)]
            played[move] += width
        for move in (move for move in moves if move not in racing) if before else ():
            shifts = zip(totals[move], mean(leader), before or (), strict=True)
            totals[move] = [total + played[move] * (now - then) for total, now, then in shifts]
        moves = sorted(moves, key=worth, reverse=True)
        racing = [move for move in moves if is_in_doubt(move, moves[0])]
        if len(racing) == 1:
            break
    estimates = {move: Estimate(_modest(mean(move)[:-1], me), mean(move)[-1]) for move in moves}
    return Judgement(estimates, NOISE, MISTAKE, public=False)


def _modest(wins: list[float], me: int) -> list[float]:
    shares = [max(won, 0) * (MODESTY if seat == me else 1) for seat, won in enumerate(wins)]
    return [share / sum(shares) for share in shares]
