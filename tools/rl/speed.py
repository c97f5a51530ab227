"""Steps a second of our environments beside two of PettingZoo's own, with random legal actions."""

import random
import time
from importlib import import_module
from typing import Any

import game
from settecolori import rl

ROUNDS, SECONDS = 7, 0.5
THEIRS = ("texas_holdem_v4", "gin_rummy_v4")


def steps_a_second(env: Any, seed: int) -> float:
    choose, steps, start = random.Random(seed).choice, 0, time.process_time()
    env.reset(seed=seed)
    while (spent := time.process_time() - start) < SECONDS:
        for _agent in env.agent_iter():
            seen, _reward, ended, cut_short, _info = env.last()
            env.step(None if ended or cut_short else choose(seen["action_mask"].nonzero()[0]))
            steps += 1
        env.reset()
    return steps / spent


def main() -> None:
    envs: dict[str, Any] = {}
    for name in THEIRS:
        module = import_module(f"pettingzoo.classic.{name}")
        envs |= {f"{name}.env": module.env(), f"{name}.raw_env": module.raw_env()}
    for name, rules in game.GAMES.items():
        for players in (rules.player_counts[0], rules.player_counts[-1]):
            envs[f"{name}, {players} players"] = rl.env(name, players)
    rounds = [{n: steps_a_second(env, seed) for n, env in envs.items()} for seed in range(ROUNDS)]
    speeds = {name: sorted(each[name] for each in rounds)[ROUNDS // 2] for name in envs}
    usual = speeds[f"{THEIRS[0]}.env"]
    for name, speed in speeds.items():
        print(f"| {name} | {speed:,.0f} | {speed / usual:.2f} |")


if __name__ == "__main__":
    main()
