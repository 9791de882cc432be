"""Registering the commands with Discord, which rations how often that may be done."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from http import HTTPStatus
from typing import Any

from discord import HTTPException
from discord.app_commands import Command, CommandTree, Group

from cogs.library_insides import registered_commands
from cogs.surprises import Surprises

log = logging.getLogger(__name__)

Entry = Mapping[str, Any]

_PERMISSIONS = "default_member_permissions"  # sent as a number, and given back as text
_COMPARED = (
    *("type", "name", "description", "value", "name_localizations", "description_localizations"),
    *("required", "autocomplete", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
    *("contexts", "integration_types", "nsfw", _PERMISSIONS),
)


class CommandsRefused(Exception):
    """Discord will not take the slash commands as they are. The message is its reason."""


def nest_in_groups(tree: CommandTree[Any]) -> None:
    """Move each command into the group that its `extras` name, which another cog declares."""
    for command in tree.get_commands():
        if isinstance(command, Command) and (name := command.extras.get("group")):
            group = tree.get_command(name)
            assert isinstance(group, Group)
            tree.remove_command(command.name)
            group.add_command(command)


async def sync_if_changed(tree: CommandTree[Any], surprises: Surprises) -> dict[str, int]:
    """Register the slash commands, unless Discord has the same ones. Return their ids by name."""
    try:
        registered = await registered_commands(tree.client)
        if not registered or await differences(tree, registered):
            await tree.sync()
            log.info("Registered the slash commands")
            registered = await registered_commands(tree.client)
            if unlike := await differences(tree, registered):
                surprises.note(
                    "Discord gives the commands back changed, so each start registers them again.",
                    f"They differ in: {', '.join(unlike)}.",
                )
    except HTTPException as error:
        # Any other status is about the token, a rate limit or an outage.
        if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
            raise CommandsRefused(str(error)) from error
        raise
    return {each["name"]: int(each["id"]) for each in registered}


async def differences(tree: CommandTree[Any], registered: Iterable[Entry]) -> list[str]:
    """Return the names of the fields in which Discord's commands are unlike the tree's."""
    assert tree.translator
    wanted = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    theirs, ours = (
        {fact for command in commands for fact in _facts(command, command["name"])}
        for commands in (registered, wanted)
    )
    return sorted({field for _, field, _ in theirs ^ ours})


def _facts(entry: Entry, place: str) -> Iterator[tuple[str, str, object]]:
    """Yield the place, field and value of all that is set in a command, an option or a choice."""
    for field in _COMPARED:
        match entry.get(field):
            case None | False:  # Discord leaves a default out, or fills it in
                pass
            case dict(translations):
                yield from ((place, field, pair) for pair in translations.items())
            case list(values):
                yield from ((place, field, value) for value in values)
            case value:
                yield place, field, str(value) if field == _PERMISSIONS else value
    for number, part in enumerate(entry.get("options") or entry.get("choices") or []):
        yield from _facts(part, f"{place} {number}")
