"""Print and play: Dalle scarpe al cappello on paper."""
