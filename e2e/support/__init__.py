"""What the browser tests share. Their fixtures are in conftest.py."""

from e2e.support.host import Host
from e2e.support.play import download_record, phase, play_move, play_to_end, scores, wait_for
from e2e.support.python import run_python

__all__ = [
    "Host",
    "download_record",
    "phase",
    "play_move",
    "play_to_end",
    "run_python",
    "scores",
    "wait_for",
]
