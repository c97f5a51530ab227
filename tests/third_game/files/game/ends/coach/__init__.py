"""A coach that looks one move ahead."""

from types import SimpleNamespace

from game.ends.entry import gain

from game.coaching import Estimate, Judgement


def judge(view, chance):
    moves = sorted(view["legal"], key=lambda move: -gain(view, move))
    return Judgement({m: Estimate([0.5, 0.5], gain(view, m)) for m in moves}, 0, 1, public=True)


COACH = SimpleNamespace(
    SHARPNESS=1,
    HALVING_LOSS=3,
    judge=judge,
    favourite=lambda view, moves: moves[0],
    glance=lambda view, move: ([0.5, 0.5], [0.5, 0.5]),
    stand_ins=lambda view: {move: move for move in view["legal"]},
    depends_on_luck=lambda view, move: False,
    arguments=lambda view, move, others: [],
    needs_memory=lambda reason: False,
    habit=lambda view, played, better, reason: "low",
)
