"""Fits the shipped models to the model-labelled data. The players never import this package."""
