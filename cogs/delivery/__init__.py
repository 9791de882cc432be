"""Keeping messages up to date. Each has one writer, which draws the latest state."""
