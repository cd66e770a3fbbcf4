"""The Rebel Girls teammate."""
