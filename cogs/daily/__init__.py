"""The daily deal in Discord. `bot.daily` says how it works."""
