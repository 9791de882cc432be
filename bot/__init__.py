"""The game and everything under it. `bot.app.create_bot` is the one public name."""
