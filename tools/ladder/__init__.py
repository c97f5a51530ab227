"""Measuring the ladder of rivals. See docs/rivals.md."""
