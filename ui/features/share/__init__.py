"""Passing a match on: as links, as a file, or as a frame in a blog."""
