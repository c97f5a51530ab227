"""From Shoes to Hat for a child who can't read."""
