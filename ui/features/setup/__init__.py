"""Choosing what to play, and with whom."""
