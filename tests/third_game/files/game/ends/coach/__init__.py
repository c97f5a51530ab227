"""A coach that looks one move ahead."""

from types import SimpleNamespace

from game.ends.entry import gain

from game.coaching import Comparison, Forecast, Value


def forecast(view):
    leads = {move: gain(view, move) for move in view["legal"]}
    return Forecast([0.5, 0.5], {move: [0.5, 0.5] for move in leads}, leads, public=True)


def compare(view, played, better):
    return Comparison(Value(0.5, gain(view, played)), Value(0.5, gain(view, better)), noise=0)


COACH = SimpleNamespace(
    SHARPNESS=1,
    HALVING_LOSS=3,
    forecast=forecast,
    compare=compare,
    stand_ins=lambda view: {move: move for move in view["legal"]},
    depends_on_luck=lambda view, move: False,
    arguments=lambda view, move, others: [],
    needs_memory=lambda reason: False,
    habit=lambda view, played, better, reason: "low",
)
