"""Asking which of a player's games is meant."""

from bot.text import venues
from bot.text.language import Message, _

BACK_TO_WHICH = Message("Which game do you want to go back to?")
START_A_GAME = Message("`/game new` starts a game.")


def game_choice(number: int, channel_name: str, solo: bool) -> str:
    # Translators: a button that chooses one of the player's games.
    if solo:
        return _("{number}. Solo game", number=number)
    return f"{number}. #{channel_name}" if channel_name else _("Game {number}", number=number)


def which_game(games: list[tuple[int, int]], heading: str) -> str:
    """Ask which of these games is meant, each given as its server's id and its channel's."""
    # Translators: in a list of the player's games, in place of a channel.
    links = (venues.link(channel) if guild else _("Your solo game") for guild, channel in games)
    lines = (f"{number}. {link}" for number, link in enumerate(links, 1))
    return "\n".join([heading or _("You’re in several games. Which one is this for?"), *lines])
