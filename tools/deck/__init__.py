"""The search for a Scarpe deck, and the figures that judge one. See docs/deck.md."""
