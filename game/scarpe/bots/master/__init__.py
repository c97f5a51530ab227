"""What `master` thinks with. See docs/bots-scarpe.md."""
