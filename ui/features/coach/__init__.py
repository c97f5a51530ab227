"""Hints and the review of a match. The thinking is done by `game.coach`, in the worker."""
