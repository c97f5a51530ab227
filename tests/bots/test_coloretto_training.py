"""The trainer's rules against the engine, and its evaluator against the one that ships.

Compiling would take half a minute, so the same functions run here as plain Python.
"""

from pkgutil import get_data

import numpy as np
import pytest

import game
from game.chance import Chance
from game.coloretto.bots import search
from game.coloretto.bots.master import MASTER
from game.coloretto.bots.search.hasty import hasty_places, hasty_takes
from game.coloretto.bots.search.judge import CERTAIN, Judge
from game.coloretto.bots.search.network import EXPERT
from game.coloretto.bots.search.position import kind_of, read, read_row
from tools.coloretto import evaluator, files, learning, selfplay, simulator

SETUPS = [
    (2, {}),
    (2, {"setup": "rulebook", "table": "hard"}),
    (3, {"setup": "rulebook"}),
    (4, {}),
    (5, {"golden": False, "table": "hard"}),
]


@pytest.fixture(autouse=True)
def uncompiled(monkeypatch):
    def add(sums, layer, factors, count):
        sums += factors[:count] @ np.atleast_2d(layer)[:count]

    for module in (simulator, evaluator, selfplay, learning):
        for name, value in list(vars(module).items()):
            if name.startswith("add_"):
                monkeypatch.setattr(module, name, add)
            elif hasattr(value, "py_func"):
                monkeypatch.setattr(module, name, value.py_func)


@pytest.fixture(scope="module")
def scratch():
    return evaluator.new_scratch(simulator.score_table())


def turns(players, options, seed):
    """The view before each placing or taking of a random match, its event, and the view after."""
    match, chance = game.new("coloretto", players, seed, **options), Chance("turns", seed)
    while not match.is_over:
        before = match.view(match.to_move)
        match.play(chance.choice(before["legal"] + ["draw"] * 3 * ("draw" in before["legal"])))
        if match.moves[-1].startswith(("place", "take")):
            yield before, match.history[-1], match.view(0)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_the_simulator_follows_the_engine(scratch, players, options, seed):
    for before, event, after in turns(players, options, seed):
        position, number = read(before), int(event["move"][-1])
        state = simulator.from_position(position)
        row = position.rows.index(read_row(before, number - 1))
        if "card" in event:
            simulator.place(state, kind_of(before, event["card"]), row)
        else:
            simulator.take(state, row, kind_of(before, event.get("extra", "plus2")))
        if after["to_move"] is None:
            assert state[simulator.MOVER] == simulator.OVER
        else:
            rows = state[simulator.ROWS : simulator.PILE]
            rows[state[simulator.OPEN_ROWS] :] = 0
            rows[: state[simulator.OPEN_ROWS]].sort()
            assert state.tolist() == simulator.from_position(read(after)).tolist()
        scores = [simulator.score(scratch.scores, state, held) for held in state[:players]]
        assert scores == after["scores"]


@pytest.mark.parametrize(("nets", "hasty"), [(EXPERT, ()), (EXPERT, (1,)), (MASTER, ())])
@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_both_evaluators_agree(scratch, players, options, nets, hasty):
    shipped = files.shipped(as_master=nets is MASTER)
    outlook, gaps = np.zeros(evaluator.OUTLOOK_SIZE, np.float32), []
    for _, _, view in turns(players, options, seed=7):
        position = read(view, hasty)
        evaluator.evaluate(shipped, scratch, simulator.from_position(position), outlook)
        chances = np.array(Judge(nets).outlook(position)[players:]) / CERTAIN
        gaps.append(abs(chances - outlook[:players]).max())
    # Rounding can swap two rows that are worth almost the same, which shows in a few positions.
    assert np.quantile(gaps, 0.9) < 0.005


def test_both_expect_the_same_of_a_hasty_player(scratch):
    weights = files.shipped()
    notes = selfplay.new_notes()
    for view, _, _ in list(turns(4, {}, seed=8))[::3]:
        position = read(view, hasty=(0, 1, 2, 3))
        move = selfplay.hasty_move(weights, scratch, notes, simulator.from_position(position))
        if move != selfplay.DRAW:
            assert position.rows[move] in hasty_takes(position)
            continue
        assert not hasty_takes(position)
        for kind in (kind_of(view, card) for card in view["pile"]):
            assert position.rows[notes.best_rows[kind]] in hasty_places(position, kind)


def test_studying_brings_the_chances_nearer_their_targets(scratch):
    views = [view for _, _, view in turns(3, {}, seed=9)][5:50:9]
    states = np.array([simulator.from_position(read(view)) for view in views])
    targets = np.zeros((len(states), evaluator.OUTLOOK_SIZE), np.float32)
    targets[:, evaluator.WINS + 1], targets[:, evaluator.POINTS + 1] = 1, 8
    learner = learning.Learner(np.random.default_rng(1))

    def chance_of_seat_1():
        outlooks = np.zeros_like(targets)
        for state, outlook in zip(states, outlooks, strict=True):
            evaluator.evaluate(learner.playing, scratch, state, outlook)
        return outlooks[:, evaluator.WINS + 1].mean()

    before = chance_of_seat_1()
    for _ in range(25):
        learner.study(scratch, states, targets, rate=0.005)
    assert chance_of_seat_1() > before + 0.1
    assert len(files.expert_file(learner.learned())) == len(
        get_data(search.__name__, "weights.bin")
    )


def test_training_can_go_on_from_the_files_that_ship():
    assert files.expert_file(files.shipped()) == files.EXPERT.read_bytes()
    learned = [layer + 1e-6 for layer in files.shipped(as_master=True)]  # zero means unlearned
    assert files.master_file(evaluator.Weights(*learned)) == files.MASTER.read_bytes()
    learner = learning.Learner(np.random.default_rng(1), files.shipped())
    for started, shipped in zip(learner.playing, files.shipped(), strict=True):
        assert abs(started - shipped).max() < 1e-3
