"""Dalle scarpe al cappello on the page. This package is a `ui.views.games.GameViews`."""

from ui.views.scarpe import hand
from ui.views.scarpe.about import OPTIONS, TAGLINE, cover, series_length
from ui.views.scarpe.layout import board
from ui.views.scarpe.progress import breakdown, detail
from ui.views.scarpe.story import flights, formality, log_length, moment, prompt, sentence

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
