"""Check that the coach is honest: `python -m tools.coach GAME`. See docs/coach.md."""
