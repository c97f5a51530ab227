"""A net, the teacher, learns Scarpe by self-play, and is boiled down to `master`'s maxims."""
