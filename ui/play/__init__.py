"""Matches being played and replayed."""
