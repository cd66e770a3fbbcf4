"""A solo game in the terminal, through the public API alone."""
