"""Slash commands and tap handlers. A command finds its game, then does what its button does."""
