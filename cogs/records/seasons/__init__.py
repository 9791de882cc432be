"""Seasons in Discord. `bot.records.seasons` says how they work."""
