"""Many games between named players on the pure rules, to learn who wins how often."""
