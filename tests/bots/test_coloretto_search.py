"""The search's copy of the rules against the engine, its arithmetic, and the chances it gives."""

from operator import mul
from pkgutil import get_data

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import game
from game.chance import Chance
from game.coloretto.bots import search
from game.coloretto.bots.search import layout, network
from game.coloretto.bots.search.hasty import hasty_rivals
from game.coloretto.bots.search.position import ROOM, counts, kind_of, read, read_row
from game.coloretto.bots.search.prospects import score

# Shrinking a seed finds no simpler match, and would take minutes.
QUICK = settings(derandomize=True, deadline=None, phases=[Phase.generate])
matches = st.builds(
    game.new,
    st.just("coloretto"),
    players=st.integers(2, 5),
    seed=st.integers(0, 10**6),
    table=st.sampled_from(["easy", "hard"]),
    golden=st.booleans(),
    setup=st.sampled_from(["open", "rulebook"]),
)


def views_of(match, levels=None):
    """Play the match out, at random unless each seat is given a level."""
    chance, views = Chance("play", match.seed), []
    while not match.is_over:
        view = match.view(match.to_move)
        views.append(view)
        bot = levels and game.bot(levels[match.to_move])
        match.play(bot.choose(view) if bot else chance.choice(view["legal"]))
    return [*views, match.view(0)]


@settings(max_examples=30, parent=QUICK)
@given(matches)
def test_positions_follow_the_engine(match):
    views = views_of(match)
    for before, event, after in zip(views, match.history, views[1:], strict=False):
        verb, _, target = event["move"].partition(" ")
        if verb == "start":
            continue
        position = read(before)
        if verb == "place":
            kind = kind_of(before, event["card"])
            position = position.place(kind, read_row(before, int(target) - 1))
        elif verb == "take":
            extra = kind_of(before, event["extra"]) if "extra" in event else None
            position = position.take(read_row(before, int(target) - 1), extra)
        assert position == read(after)
        table, colours = position.setup[:2]
        assert [score(held, table, colours) for held in position.held] == after["scores"]


@settings(max_examples=4, parent=QUICK)
@given(matches)
def test_chances_add_up_in_every_position_from_any_seat(match):
    for view in views_of(match):
        chances = search.win_chances(view | {"seat": 1, "legal": []})
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1, abs=1e-4)
        assert list(search.glances(view)) == view["legal"]
    winners = match.winners()
    assert chances == pytest.approx([(s in winners) / len(winners) for s in range(match.players)])


def test_a_draw_is_worth_the_average_of_its_cards():
    match = game.new("coloretto", players=3, seed=2)
    views = views_of(match, ["casual"] * 3)
    draws = [n for n, move in enumerate(match.moves) if move == "draw"]
    turns_up_last_round = next(n for n in draws if "last_round" in match.history[n])
    for number in [draws[0], draws[20], turns_up_last_round, draws[-1]]:
        pile, drawn = views[number]["pile"], views[number + 1]
        outcomes = [
            search.win_chances(drawn | {"drawn": card, "pile": pile | {card: copies - 1}})
            for card, copies in pile.items()
        ]
        average = np.average(outcomes, axis=0, weights=list(pile.values()))
        assert search.glances(views[number])["draw"] == pytest.approx(average, abs=1e-5)


def test_a_closer_look_starts_from_the_glance():
    match = game.new("coloretto", players=2, seed=3)
    views = views_of(match, ["casual"] * 2)
    for view in views[::25]:
        glanced = {move: chances[view["seat"]] for move, chances in search.glances(view).items()}
        assert search.closer_look(view, view["legal"], effort=0) == glanced


def test_chances_are_better_against_a_rival_known_to_be_hasty():
    view = views_of(game.new("coloretto", players=2, seed=3), ["casual"] * 2)[2]
    hopeful = search.closer_look(view, ["draw"], 50, habits=True)
    assert hopeful["draw"] > search.closer_look(view, ["draw"], 50)["draw"] + 0.2


def test_enough_effort_finds_the_exact_odds_of_the_last_player_in_the_last_round():
    def exact(position):
        if not position.waiting:
            mine, theirs = (score(position.held[s], "easy", 7) for s in (0, 1))
            return (mine > theirs) + (mine == theirs) / 2
        (row,), pile = position.rows, counts(position.pile)
        if row < ROOM:
            return exact(position.take(row))
        drawing = sum(n * exact(position.place(kind, row)) for kind, n in enumerate(pile) if n)
        return max(drawing / sum(pile), exact(position.take(row)) if row % ROOM else 0)

    view = views_of(game.new("coloretto", 2, seed=1, golden=False))[2] | {"last_round": True}
    view["collections"][1]["plus2"], view["pile"]["plus2"] = 2, 8
    view["rows"][1]["taken_by"] = 1
    odds = exact(read(view))
    assert 0.1 < odds < 0.9
    assert search.closer_look(view, ["draw"], 10**5)["draw"] == pytest.approx(odds, abs=1e-3)


@settings(max_examples=8, parent=QUICK)
@given(matches)
def test_casual_rivals_are_always_seen_as_hasty(match):
    for view in views_of(match, ["casual"] * match.players)[-2::-20]:
        assert hasty_rivals(view) == tuple(s for s in range(match.players) if s != view["seat"])


def test_a_rival_who_looks_further_is_not():
    levels = ["casual", "strong", "casual"]
    views = views_of(game.new("coloretto", players=3, seed=4), levels)
    assert hasty_rivals([view for view in views if view["to_move"] == 0][-1]) == (2,)


def test_packed_integers_multiply_like_matrices():
    weights = np.frombuffer(get_data(search.__name__, "weights.bin"), "<i2").astype(np.int64)
    rng, shape = np.random.default_rng(1), (layout.PROSPECT_INPUTS, layout.PROSPECT_UNITS)

    def next_layer(inputs, units):
        nonlocal weights
        layer, weights = np.split(weights, [inputs * units])
        return layer.reshape(inputs, units)

    for number in range(layout.PROSPECT_NETS):
        net, picks = network.EXPERT.prospect(number), rng.integers(layout.PROSPECT_INPUTS, size=9)
        adding, subtracting = np.split(next_layer(*shape)[picks].sum(axis=0).clip(0), 2)
        growth = (adding.sum() - subtracting.sum()) * network.POINT // layout.PROSPECT_SCALE
        assert net.growth(sum(net.weights[pick] for pick in picks)) == growth

    for number in range(layout.ROUND_NETS):
        net, inputs = network.EXPERT.round(number), rng.integers(-900, 900, layout.INPUTS)
        sums = inputs @ next_layer(layout.INPUTS, layout.FIRST_UNITS)
        for units in (layout.SECOND_UNITS, layout.OUTPUTS):
            active = (sums + layout.ROUND_SCALE // 2).clip(0) // layout.ROUND_SCALE
            sums = np.append(active, network.ONE) @ next_layer(len(sums) + 1, units)
        assert net.outputs(sum(map(mul, inputs.tolist(), net.weights))) == tuple(sums)
    assert not len(weights)
