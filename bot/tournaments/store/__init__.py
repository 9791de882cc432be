"""A tournament's SQL."""
