"""The words for where a game is played: a channel, a thread or a DM."""

from bot.text import names
from bot.text.language import _, pgettext
from bot.views.table import AnyTable


def link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def links(table: AnyTable) -> list[str]:
    """Return a link to the game's channel, which a panel's headline names. Solo games have none."""
    address = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    label = pgettext("a link to the game’s channel", "To the table")
    return [f"[{label}](<{address}>)"] if table.guild_id else []


def channel(table: AnyTable) -> str:
    """Return the channel's plain name, since a notification may show a link as raw markup."""
    return f"#{names.escape(table.channel_name)}" if table.channel_name else link(table.channel_id)


def the_game(table: AnyTable) -> str:
    """Return `The game in #cards` or `Your solo game`, to begin a sentence with."""
    if table.guild_id:
        return pgettext(
            "the subject of a sentence", "The game in {channel}", channel=channel(table)
        )
    return pgettext("the subject of a sentence", "Your solo game")


def thread_name(number: int) -> str:
    # Translators: the name of a thread.
    return _("Phase 10 · Table {number}", number=number)


def lobby_in_thread(thread_id: int) -> str:
    return _(
        "There is a game here already, so your lobby is in {thread}. Friends can find it with "
        "`/games`.",
        thread=link(thread_id),
    )
