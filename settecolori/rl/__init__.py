"""The games as environments for reinforcement learning. See docs/learning.md."""

from importlib.util import find_spec

if not all(map(find_spec, ("gymnasium", "pettingzoo"))):
    raise ImportError(
        "settecolori.rl needs the extra `rl`, which brings PettingZoo and Gymnasium. "
        'In a checkout of Sette Colori, run: pip install ".[rl]"'
    )

from settecolori.rl.encoding import PolicyBot, moves, observe
from settecolori.rl.solo_env import SoloEnv
from settecolori.rl.table_env import TableEnv

__all__ = ["PolicyBot", "SoloEnv", "TableEnv", "env", "moves", "observe", "solo"]


def env(name: str, players: int = 2, render_mode: str | None = None, **options: object) -> TableEnv:
    """A PettingZoo AEC environment, with an agent in every seat."""
    return TableEnv(name, players, render_mode, options)


def solo(
    name: str,
    players: int = 2,
    rival: str = "casual",
    seat: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> SoloEnv:
    """A Gymnasium environment: one seat against computers. Without `seat`, each deal picks one."""
    return SoloEnv(TableEnv(name, players, render_mode, options), rival, seat)
