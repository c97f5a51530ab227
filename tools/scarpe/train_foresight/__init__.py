"""Train the nets by which the coach judges a duel of Scarpe. See docs/coach.md."""
