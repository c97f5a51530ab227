"""The instinct: a net that learns Scarpe by self-play, and teaches `master` its maxims."""
