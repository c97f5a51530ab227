"""Making a deck: drafts, how fairly a deck plays, and drawing the cards that a player has not.

The page needs only `drafts`, `outfits`, `labels` and `verdict`. The rest is behind `jobs`.
"""
