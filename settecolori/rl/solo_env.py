"""One seat of a table as a Gymnasium environment. Computers play the others."""

from operator import index
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import game
from game.match import not_one_of
from settecolori.rl.encoding import Observation, move_of
from settecolori.rl.table_env import RENDER_MODES, SEEDS, TableEnv

FORFEIT = -1.0


class SoloEnv(gymnasium.Env[Observation, Any]):
    def __init__(self, table: TableEnv, rival: str, seat: int | None) -> None:
        game.bot(rival)  # refuses an unknown name now, instead of at the first reset
        if seat is not None and seat not in range(table.match.players):
            raise not_one_of("seat", seat, tuple(range(table.match.players)))
        self._table, self._rival, self._fixed_seat = table, rival, seat
        self.seat = index(seat or 0)
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = table.render_mode
        self.observation_space = table.observation_space(self._agent)
        self.action_space = table.action_space(self._agent)

    @property
    def match(self) -> game.Match:
        return self._table.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else index(seed))
        self._table.reset(seed)
        draw, seats = self.np_random.integers, self.match.players
        if self._fixed_seat is None:
            self.seat = int(draw(seats))
        self._rivals = [game.bot(self._rival, int(draw(SEEDS))) for _ in range(seats)]
        return self._after_the_rivals(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked action forfeits the match, since many of Gymnasium's tools know no masks."""
        move = move_of(action, self._table.moves)
        if move not in self.match.legal_moves():
            return self._table.observe(self._agent), FORFEIT, True, False, {"illegal": move}
        self._table.play(move)
        seen, table, agent = self._after_the_rivals(), self._table, self._agent
        return seen, table.rewards[agent], self.match.is_over, False, dict(table.infos[agent])

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask

    def render(self) -> Any:
        return self._table.render()

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self.seat]

    def _after_the_rivals(self) -> Observation:
        while (mover := self.match.to_move) is not None and mover != self.seat:
            self._table.play(self._rivals[mover].choose(self.match.view(mover)))
        seen = self._table.observe(self._agent)
        self._mask = seen["action_mask"].astype(bool)
        return seen
