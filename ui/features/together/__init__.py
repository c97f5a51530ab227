"""Play between devices. docs/together.md describes it."""
