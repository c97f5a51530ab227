"""The deck workshop: drawing a deck of Dalle scarpe al cappello."""
