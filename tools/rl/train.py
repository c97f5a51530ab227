"""Train a player of two-player Coloretto against `casual`, with sb3-contrib's MaskablePPO."""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from settecolori import cli, rl

POLICY = Path("policy.zip")
POINTS_PER_REWARD = 20
UNSEEN_SEED = 9_000_000


class RewardingTheLead(gymnasium.Wrapper[Any, Any, Any, Any]):
    """A win comes a hundred moves late, so each change in the lead is rewarded at once too."""

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        before = self._lead()
        seen, reward, ended, cut_short, info = self.env.step(action)
        gained = (self._lead() - before) / POINTS_PER_REWARD
        return seen, float(reward) + gained, ended, cut_short, info

    def _lead(self) -> int:
        scores: list[int] = self.get_wrapper_attr("match").scores()
        mine = scores.pop(self.get_wrapper_attr("seat"))
        return mine - max(scores)


def practice() -> gymnasium.Env[Any, Any]:
    env = rl.solo("coloretto", players=2, rival="casual")
    space = env.observation_space["observation"]  # type: ignore[index]
    return RewardingTheLead(TransformObservation(env, lambda seen: seen["observation"], space))


def trained() -> rl.PolicyBot:
    """For the arena, as `tools.rl.train:trained`."""
    predict = _saved().predict
    return rl.PolicyBot(lambda seen, mask: predict(seen, action_masks=mask, deterministic=True)[0])


@cache
def _saved() -> Any:
    return MaskablePPO.load(POLICY)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.rl.train", description=__doc__)
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the net is too small to gain from more
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(practice, n_envs=32, seed=arguments.seed),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gae_lambda=0.8,
        ent_coef=0.005,
        seed=arguments.seed,
        verbose=1,
    )
    model.learn(arguments.steps, log_interval=10).save(POLICY)
    match = f"coloretto tools.rl.train:trained casual --games 1000 --seed {UNSEEN_SEED} --jobs 1"
    raise SystemExit(cli.main(["arena", *match.split()]))


if __name__ == "__main__":
    main()
