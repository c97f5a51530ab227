"""Learning a game: its rules, and a guided first match."""
