"""The page, in Python."""
