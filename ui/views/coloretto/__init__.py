"""Coloretto on the page. This package is a `ui.views.games.GameViews`."""

from ui.views.coloretto.about import OPTIONS, TAGLINE, cover, series_length
from ui.views.coloretto.collection import breakdown
from ui.views.coloretto.layout import board, detail
from ui.views.coloretto.story import flights, formality, log_length, moment, prompt, sentence

hand = None  # every card is in plain sight

__all__ = [
    "OPTIONS",
    "TAGLINE",
    "board",
    "breakdown",
    "cover",
    "detail",
    "flights",
    "formality",
    "hand",
    "log_length",
    "moment",
    "prompt",
    "sentence",
    "series_length",
]
