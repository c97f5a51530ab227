"""Timing the learning environments, and training on them. See docs/learning.md."""
