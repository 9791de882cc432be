"""Changing a setup: a lobby's, a server's default, or a person's for solo games."""

from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.setup import Setup
from bot.parsing.phase_lists import MAX_LIST_CHARACTERS, read_phase_list
from bot.tables import hosting
from bot.text import setup as text
from bot.text.language import spoken
from bot.text.refusals import explain
from bot.text.words import CONTINUED
from bot.views.menus import Scope, SetupView
from cogs.reply import Reply
from cogs.screens import guide
from cogs.screens import setup as screens
from cogs.services import BaseCog, handles
from cogs.taps import setup as taps


class SetupCommands(BaseCog):
    @handles
    async def _menus(self, reply: Reply, tap: taps.ShowSetup) -> None:
        await reply.privately()
        await reply.show(screens.menus(await self._load(reply, tap), reply.caller.at))

    @handles
    async def _rules(self, reply: Reply, tap: taps.ShowSetupRules) -> None:
        await reply.privately()
        await reply.show(guide.rules((await self._load(reply, tap)).setup))

    @handles
    async def _set_edition(self, reply: Reply, tap: taps.SetEdition) -> None:
        """Switch edition. The menu keeps the house rules, and the Plain button drops them."""
        if "values" in (reply.interaction.data or {}):
            await self._change(reply, tap, lambda setup: setup.switched_to(tap.edition))
        else:
            await self._change(reply, tap, lambda setup: setup.plain(tap.edition))

    @handles
    async def _set_rule(self, reply: Reply, tap: taps.SetRule) -> None:
        await self._change(reply, tap, lambda old: old.with_rule(tap.rule, tap.value))

    @handles
    async def _type_phases(self, reply: Reply, tap: taps.TypePhases) -> None:
        draft = _refused_list(reply.interaction.message)
        await reply.open_form(screens.phases_form(await self._load(reply, tap), draft))

    @handles
    async def _set_phases(self, reply: Reply, tap: taps.SetPhases) -> None:
        def change(old: Setup) -> Setup:
            phases = read_phase_list(tap.typed, old.rules.highest, language=spoken())
            return old.with_rules(replace(old.rules, phases=phases))

        await self._change(reply, tap, change, tap.typed[:MAX_LIST_CHARACTERS])

    async def _change(
        self, reply: Reply, tap: taps.SetupTap, change: Callable[[Setup], Setup], draft: str = ""
    ) -> None:
        """Save a change and show the menus. A refusal is shown with them, and the draft kept."""
        await reply.in_place()
        view = await self._load(reply, tap)
        try:
            view = replace(view, setup=await self._save(reply, view, change))
            screen = screens.menus(view, reply.caller.at)
        except Refusal as refusal:
            screen = screens.menus(view, reply.caller.at, explain(refusal), draft)
        await reply.show(screen)

    async def _load(self, reply: Reply, tap: taps.SetupTap) -> SetupView:
        match tap.scope:
            case Scope.LOBBY:
                setup = (await self.games.load(tap.game_id)).setup
            case Scope.SERVER:
                setup = (await self.store.servers.defaults(reply.managed_server)).setup
            case Scope.SOLO:
                setup = reply.preferences.solo
        return SetupView(tap.scope, tap.game_id, setup)

    async def _save(self, reply: Reply, view: SetupView, change: Callable[[Setup], Setup]) -> Setup:
        if view.scope is Scope.LOBBY:
            table = await self.tables.change(
                view.game_id, lambda table: hosting.change_setup(table, reply.caller, change)
            )
            return table.setup
        setup = change(view.setup)
        if view.scope is Scope.SERVER:
            defaults = await self.store.servers.defaults(reply.managed_server)
            await self.store.servers.set_defaults(
                reply.managed_server, replace(defaults, setup=setup)
            )
        else:
            preferences = replace(reply.preferences, solo=setup)
            await self.store.players.set_preferences(reply.caller.discord_id, preferences)
        return setup


def _refused_list(menus: discord.Message | None) -> str:
    """Return the refused list of phases that the menus' message shows, if it shows one.

    It is the last embed. In Text only it is in the content, and any overflow is that embed.
    """
    if menus is None:
        return ""
    content = menus.content.removesuffix(f"\n{CONTINUED()}")
    last_embed = [embed.description or "" for embed in menus.embeds[-1:]]
    return text.unquoted("\n".join([content, *last_embed]))
