"""Ends: two players take turns to take a card from either end of a row."""
