"""The AI players, and the worker that lets them move."""
