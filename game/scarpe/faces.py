"""What a deck is drawn from."""

from typing import Any

GARMENTS = ("shoes", "socks", "trousers", "shirt", "tie", "jacket", "hat")
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")
COUNTS = range(1, 8)
DECK_SIZE = 52
QUARTERS = 4
CHARACTERS = 4

DeckData = dict[str, Any]
"""`cards` and `characters`, and the characters' `names` if they have been given any."""
