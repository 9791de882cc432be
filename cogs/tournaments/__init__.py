"""Tournaments in Discord. `bot.tournaments` says how they work."""
