"""Registering the commands with Discord, which rations how often that may be done."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord.app_commands import CommandTree

log = logging.getLogger(__name__)


async def sync_if_changed(tree: CommandTree[Any]) -> None:
    # Not tree.fetch_commands(), which in discord.py 2.7 reads the contexts [0, 1] as [0].
    registered = await tree.client.http.get_global_commands(tree.client.application_id)
    wanted = (command.to_dict(tree) for command in tree.get_commands())
    if sorted(_outline(registered)) != sorted(_outline(wanted)):
        await tree.sync()
        log.info("Registered the slash commands")


def _outline(entries: Iterable[Mapping[str, Any]]) -> list[str]:
    """What the bot sets, without the ids and defaults that Discord adds."""
    plain = ("name", "description", "value", "required", "autocomplete", "contexts", "max_value")
    return [
        repr(
            [entry.get(field) or None for field in plain]
            + [entry.get("type"), _outline(entry.get("options") or entry.get("choices") or [])]
        )
        for entry in entries
    ]
