import doctest
import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import game
from game.coloretto.scoring import CARDS, gain
from settecolori import rl

ROOT = Path(__file__).parents[2]
TABLES = [
    (name, players, dict(zip(rules.choices, values, strict=True)))
    for name, rules in game.GAMES.items()
    for players in rules.player_counts
    for values in product(*rules.choices.values())
]


def played(env, seed):
    """Yields before each random move."""
    env.reset(seed=seed)
    choose = random.Random(int(seed)).choice
    while not env.match.is_over:
        seen = env.last()[0]
        yield seen
        env.step(choose(seen["action_mask"].nonzero()[0]))


# It advises against observations that are dicts, though its own card games have them.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_pettingzoo_accepts_every_table(name, players, options):
    api_test(rl.env(name, players, **options), num_cycles=20)
    seed_test(lambda: rl.env(name, players, **options), num_cycles=5)
    env = rl.env(name, players, **options)
    for seen in played(env, players):
        assert env.observation_space("player_0").contains(seen)
        offered = {env.moves[action] for action in seen["action_mask"].nonzero()[0]}
        assert offered == set(env.unwrapped.match.legal_moves())


@pytest.mark.parametrize("name", game.GAMES)
def test_gymnasium_accepts_one_seat(name):
    check_env(rl.solo(name, 3), skip_render_check=True)


def test_actions_keep_their_numbers():
    coloretto, scarpe = rl.moves("coloretto"), rl.moves("scarpe", capture="one")
    assert [coloretto[n] for n in (0, 1, 6, 11, 17)] == [
        *("draw", "place 1", "take 1", "start lightblue", "start red")
    ]
    assert (scarpe[17], scarpe[52 + 52 * 17 + 3]) == ("play 17", "play 17 take 3")
    assert rl.moves("scarpe") == scarpe[:52]


@pytest.mark.parametrize("name", game.GAMES)
def test_an_observation_is_the_same_whatever_is_hidden(name):
    env = rl.env(name, 3)
    for turn, seen in enumerate(played(env, 1)):
        if turn % 9 == 0:
            seat = env.match.to_move
            other = game.imagine(env.match.view(seat), turn)
            assert other.deal != env.match.deal
            assert (rl.observe(other.view(seat))["observation"] == seen["observation"]).all()


def test_a_coloretto_observation_is_as_documented():
    env = rl.env("coloretto", 2, table="hard")
    for seen in played(env, 2):
        view, figures = env.match.view(env.match.to_move), seen["observation"]
        mine, row = view["collections"][view["seat"]], view["rows"][0]["cards"]
        assert figures[4:14] * 10 == pytest.approx([view["pile"].get(c, 0) for c in CARDS])
        assert figures[24:34] * 10 == pytest.approx([mine.get(c, 0) for c in CARDS])
        assert figures[50:60] * 3 == pytest.approx([row.count(c) for c in CARDS])
        assert figures[62] * 20 == pytest.approx(gain(mine, row, "hard", view["colours"]))


def test_a_scarpe_observation_is_as_documented():
    env = rl.env("scarpe", 2, deck="conta")
    for seen in played(env, 2):
        view, deck = env.match.view(env.match.to_move), env.match.deck
        hand, table, pile, _theirs, matches = seen["observation"][:260].reshape(5, 52)
        assert [*hand.nonzero()[0]] == view["hand"]
        assert {*table.nonzero()[0]} == {*view["table"]}
        assert {*pile.nonzero()[0]} == {*view["piles"][view["seat"]]}
        assert matches * 28 == pytest.approx([len(m & {*view["table"]}) for m in deck.matches])


def test_a_seed_deals_as_everywhere_and_the_winner_is_rewarded():
    env = rl.env("coloretto", 4)
    list(played(env, np.int64(7)))
    assert env.match.deal == game.new("coloretto", 4, 7).deal
    (winner,) = env.match.winners()
    assert [*env.rewards.values()] == [1 if seat == winner else -1 / 3 for seat in range(4)]


@pytest.mark.parametrize("action", [0, -1, 18, 1.0, "draw", None])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = rl.env("coloretto")
    env.reset(seed=1)
    with pytest.raises(game.IllegalMove):
        env.step(action)
    assert env.match.moves == []


def test_a_masked_action_forfeits_a_solo_match():
    env = rl.solo("coloretto", seat=0)
    env.reset(seed=1)
    assert env.step(0)[1:] == (-1, True, False, {"illegal": "draw"})


@pytest.mark.parametrize("name", game.GAMES)
def test_a_policy_plays_as_a_bot_as_it_did_in_training(name):
    def policy(observation, mask):
        legal = mask.nonzero()[0]
        return legal[int(observation.sum() * 100) % len(legal)]

    env, bot, ended = rl.solo(name, 3, "frog", seat=1), rl.PolicyBot(policy), False
    seen, _ = env.reset(seed=np.int64(3))
    while not ended:
        action = policy(seen["observation"], env.action_masks())
        assert bot.choose(env.match.view(1)) == rl.moves(name)[action]
        seen, reward, ended, _, info = env.step(action)
    assert info["scores"] == env.match.scores()
    assert (reward > 0) == (1 in env.match.winners())


def test_it_renders_the_table_as_text(capsys):
    env = rl.env("scarpe", render_mode="human")
    env.reset(seed=1)
    assert capsys.readouterr().out.strip() == str(env.match) != repr(env.match)


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import settecolori.rl"
    failed = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "needs the extra `rl`" in failed.stderr


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs/learning.md"), False, encoding="utf-8")
    assert failed == 0 < tried
