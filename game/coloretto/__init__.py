"""Coloretto, by Michael Schacht. The rules in words are in seeds/coloretto.en.md."""

from game.coloretto.rules import Coloretto
from game.coloretto.scoring import COLOURS, TABLES, breakdown, score

__all__ = ["COLOURS", "TABLES", "Coloretto", "breakdown", "score"]
