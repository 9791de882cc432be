"""The role that is mentioned when a lobby opens."""

from bot.model.defaults import MENTION_INTERVALS, LobbyRole
from bot.model.people import Name
from bot.text import formats, names
from bot.text.language import Message, _, description
from bot.text.venues import link

LOBBY_ROLE = description("See or choose the role that is mentioned when a lobby opens")
ROLE = description("A role that people take if they want to hear of games")
EVERY = description("The least time between two mentions (an hour unless you choose)")

# Translators: a button. "It" is a Discord role.
STOP = Message("Stop mentioning it")

NO_ROLE = Message(
    "No role is mentioned when a lobby opens. To have one, run `/server lobby-role` with a `role`."
)
DELETED = Message("The role that I mentioned has been deleted. Name another as `role`.")
UNMENTIONABLE = Message(
    "⚠️ Discord doesn’t let me mention that role here, so nobody will be notified. In the role’s "
    "settings, turn on **Allow anyone to @mention this role**."
)


def interval(key: str) -> str:
    return formats.duration(MENTION_INTERVALS[key])


def setting(chosen: LobbyRole) -> str:
    return _(
        "I mention {role} when a lobby opens, at most once in {time}. Rematches, tournaments, "
        "invite-only tables and private threads are left out.",
        role=f"<@&{chosen.role_id}>",
        time=formats.duration(chosen.every),
    )


def lobby_opened(role_id: int, host: Name, channel_id: int) -> str:
    return _(
        "{role} {host} has opened a Phase 10 lobby in {channel}.",
        role=f"<@&{role_id}>",
        host=names.bold(host),
        channel=link(channel_id),
    )
