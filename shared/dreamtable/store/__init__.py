"""Redis: the only code that knows a key name or a stored format."""
