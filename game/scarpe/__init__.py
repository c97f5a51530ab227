"""Dalle scarpe al cappello. The rules in words are in seeds/scarpe.en.md."""

from game.scarpe.cards import COLOURS, DECKS, GARMENTS, deck
from game.scarpe.code import deck_code
from game.scarpe.first import first_match
from game.scarpe.rules import Scarpe

__all__ = ["COLOURS", "DECKS", "GARMENTS", "Scarpe", "deck", "deck_code", "first_match"]
