"""Reviews in Discord. `bot.review` says how they work."""
