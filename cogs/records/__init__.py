"""A server's records in Discord. `bot.records` says how they work."""
