"""Training for the evaluator of Coloretto's `strong` and `expert`. See docs/computer.md."""
