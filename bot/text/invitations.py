"""Invite-only tables, and invitations."""

from bot.model.people import Name
from bot.text import names
from bot.text.language import Message, _, description
from bot.text.venues import link

INVITE = description("Invite someone to this table, even if it is invite-only (host)")
INVITE_PLAYER = description("Whom to invite")
NEW_INVITE_ONLY = description("Let only the people you invite join")

# Translators: a button.
ACCEPT = Message("Accept invitation")

INVITE_ONLY = Message("🔒 **Invite-only.** The host invites people with `/game invite`.")
MARK = Message("🔒 invite-only", "a fact about a table")
HOST_STARTS = Message("The host taps **Start**.")


def switch_label(invite_only: bool) -> str:
    """Return the label of the button that changes whether the table is invite-only."""
    # Translators: the host's button in a lobby.
    return _("Let anyone join") if invite_only else _("Make invite-only")


def invitation(host: Name, discord_id: int) -> str:
    return _(
        "{who}, {host} invites you to play Phase 10.", who=f"<@{discord_id}>", host=names.bold(host)
    )


def invited(guest: Name) -> str:
    return _("{name} is invited. `/game kick` takes that back.", name=names.bold(guest))


def invited_but_not_told(guest: Name, channel_id: int) -> str:
    return _(
        "{name} is invited, but I couldn’t post that. Ask them to use `/game join` in {channel}.",
        name=names.bold(guest),
        channel=link(channel_id),
    )
