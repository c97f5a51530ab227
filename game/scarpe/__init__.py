"""Dalle scarpe al cappello. The rules in words are in seeds/scarpe.en.md."""

from game.scarpe.cards import COLOURS, GARMENTS, deck
from game.scarpe.rules import Scarpe

__all__ = ["COLOURS", "GARMENTS", "Scarpe", "deck"]
