"""Reading decks from JSON, CSV and xlsx files."""
