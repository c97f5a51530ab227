"""What `master` thinks with. See docs/computer.md."""
