"""Puzzles: the page that offers them, and solving one."""
