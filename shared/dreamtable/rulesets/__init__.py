"""The games' rules: pure functions on frozen values, with no clock and no global randomness."""
