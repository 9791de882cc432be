"""What every test on SimCord would pay for, done once in each process or done more cheaply."""

import asyncio
import copy
import marshal
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

import simcord.backend.serializers
import simcord.components
import simcord.gateway
import simcord.http.router
import simcord.results

from bot.store.database import Database
from bot.text.language import catalog, languages

_translated_commands = []


def create_empty_database(path):
    """Run the migrations, so that each test's bot can start on a copy of what they make."""

    async def create():
        await (database := Database(path)).open()
        await database.close()

    with ThreadPoolExecutor() as thread:  # this one's event loop is pytest-asyncio's
        thread.submit(asyncio.run, create()).result()


def register_translated_commands(bot):
    """Have a bot's first sync send the commands as an earlier test's bot translated them.

    A restarted bot translates them itself, and syncs again if they differ from these.
    """
    tree = bot.tree
    for language in languages():
        catalog(language)  # here, since it is slow and SimCord limits how long a start may take

    async def sync():
        del tree.sync
        if not _translated_commands:
            _translated_commands.extend(
                [
                    await each.get_translated_payload(tree, tree.translator)
                    for each in tree.get_commands()
                ]
            )
        commands = _copy(_translated_commands)
        await bot.http.bulk_upsert_global_commands(bot.application_id, commands)

    tree.sync = sync


def copy_payloads_quickly():
    """Spare SimCord `deepcopy`, which it calls several times for each message."""
    for module in (simcord.backend.serializers, simcord.components, simcord.results):
        module.deepcopy = _copy
    for module in (simcord.gateway, simcord.http.router):
        module.copy = SimpleNamespace(deepcopy=_copy)


def _copy(payload):
    try:
        return marshal.loads(marshal.dumps(payload))
    except ValueError:  # it holds more than built-in types
        return copy.deepcopy(payload)


def import_filelock_without_its_hook():
    """That audit hook only watches for forks, and would run for each frame that SimCord reads."""
    with patch("sys.addaudithook"):
        import_module("filelock")
