"""A tournament's sentences."""
