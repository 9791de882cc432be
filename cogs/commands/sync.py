"""Registering the commands with Discord, which rations how often that may be done."""

import logging
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from discord import HTTPException
from discord.app_commands import Command, CommandTree, Group

from cogs.library_insides import registered_commands

log = logging.getLogger(__name__)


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


async def sync_if_changed(tree: CommandTree[Any]) -> dict[str, int]:
    """Register the slash commands, unless Discord has the same ones. Return their ids by name."""
    try:
        registered = await registered_commands(tree.client)
        if registered and await _are_the_same(tree, registered):
            return {each["name"]: int(each["id"]) for each in registered}
        synced = await tree.sync()
    except HTTPException as error:
        # Any other status is about the token, a rate limit or an outage.
        if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
            raise CommandsRefused(str(error)) from error
        raise
    log.info("Registered the slash commands")
    return {each.name: each.id for each in synced}


async def _are_the_same(tree: CommandTree[Any], registered: Iterable[Mapping[str, Any]]) -> bool:
    assert tree.translator
    wanted = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    return sorted(_fingerprints(registered)) == sorted(_fingerprints(wanted))


def _fingerprints(entries: Iterable[Mapping[str, Any]]) -> list[str]:
    """Describe each command or option without the ids and defaults that Discord adds."""
    plain = ("name", "description", "value", "required", "autocomplete", "contexts", "max_value")
    translated = ("name_localizations", "description_localizations")
    return [
        repr(
            [entry.get(field) or None for field in plain]
            + [sorted((entry.get(field) or {}).items()) for field in translated]
            + [str(entry.get("default_member_permissions"))]
            + [entry.get("type"), _fingerprints(entry.get("options") or entry.get("choices") or [])]
        )
        for entry in entries
    ]
