"""Training the instinct of Scarpe's `master` by self-play."""
