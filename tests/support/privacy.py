"""Deleting a person's data, and looking for what is left of it."""

import discord
import simcord.interactions
from simcord.backend.serializers import message_payload

from tests.support import crowd
from tests.support.club import buttons


def traces(club, *things):
    """Those that are anywhere in the database's files, as text or as an integer."""
    data = b"".join(path.read_bytes() for path in club.database.parent.glob("test.db*"))
    forms = ((thing, str(thing).encode(), isinstance(thing, int)) for thing in things)
    return [t for t, text, number in forms if text in data or (number and t.to_bytes(8) in data)]


async def erase(person):
    asked = (await person.run("privacy delete")).response
    await person.tap("Delete my data", asked.message)
    assert asked.ephemeral
    assert "is deleted" in asked.content


def meanwhile(club, person, *, command=None, where=None, tap=None):
    """Send a command or a tap as Discord does, without waiting for the bot to be done."""
    if tap:
        label, message = tap
        where, kind = message.channel, discord.InteractionType.component
        data = {"custom_id": buttons(message)[label], "component_type": 2}
    else:
        message, kind = None, discord.InteractionType.application_command
        data = crowd.command(*command.split())
    backend = club.env.backend
    record, payload = simcord.interactions.base_payload(
        backend,
        type=kind.value,
        channel_id=where.id,
        guild_id=club.guild.id,
        user_id=person.id,
        data=data,
    )
    if message:
        record.source_message_id = message.id
        payload["message"] = message_payload(backend, backend.get_message(where.id, message.id))
    backend.emit("INTERACTION_CREATE", payload)
