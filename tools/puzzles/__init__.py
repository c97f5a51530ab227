"""Mining puzzles from play. See docs/puzzles.md."""
