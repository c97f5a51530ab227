"""Measuring the ladder of rivals. See docs/computer.md."""
