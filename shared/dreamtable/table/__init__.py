"""Seats, tokens, turns, chat and timers around any ruleset. Pure: the caller tells the time."""
