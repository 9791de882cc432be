"""The lesson in Discord. `bot.lesson` says how it works."""
