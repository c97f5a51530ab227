"""A whole table as a PettingZoo environment, in which agents take turns."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import game
from game.chance import Chance, fresh_seed
from game.match import not_one_of
from settecolori.rl.encoding import Observation, move_of, moves, observe

RENDER_MODES = ["ansi", "human"]
SEEDS = 10**15


class TableEnv(AECEnv[str, Observation, Any]):
    def __init__(
        self, name: str, players: int, render_mode: str | None, options: Mapping[str, object]
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise not_one_of("render_mode", render_mode, tuple(RENDER_MODES))
        self.match = game.new(name, players, None, **options)
        self.moves = moves(name, **self.match.options)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{name}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.players)]
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self._deals = Chance("environment", fresh_seed())

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `game.new` deals with it, and decides the deals that follow."""
        last, deal = self.match, self._deals.below(SEEDS) if seed is None else seed
        self.match = game.new(last.name, last.players, deal, **last.options, **last.made_of)
        if seed is not None:
            self._deals = Chance("environment", int(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def observe(self, agent: str) -> Observation:
        return observe(self.match.view(self.possible_agents.index(agent), history=False))

    def step(self, action: Any) -> None:
        if self.match.is_over:
            self._was_dead_step(action)
        else:
            self.play(move_of(action, self.moves))

    def play(self, move: str) -> None:
        """`step`, with the move in words."""
        self.match.play(move)
        self._pass_the_turn()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.match, end="\n\n")
            return None
        return str(self.match)

    def close(self) -> None:
        """It holds nothing open, but PettingZoo asks for this of whatever renders."""

    def _pass_the_turn(self) -> None:
        if self.render_mode == "human":
            self.render()
        if self.match.to_move is not None:
            self.agent_selection = self.possible_agents[self.match.to_move]
            return
        winners, scores, players = self.match.winners(), self.match.scores(), self.match.players
        for seat, agent in enumerate(self.agents):
            share = (seat in winners) / len(winners)
            self.rewards[agent] = (share * players - 1) / (players - 1)
            self.terminations[agent] = True
            self.infos[agent] = {"scores": scores[:]}
        self._accumulate_rewards()

    def _new_space(self) -> spaces.Space[Any]:
        shape = self.observe(self.possible_agents[0])["observation"].shape
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict(observation=spaces.Box(-1, 1, shape, np.float32), action_mask=mask)
