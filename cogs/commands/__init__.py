"""The slash commands. Each finds its game, and then does what its button does."""
