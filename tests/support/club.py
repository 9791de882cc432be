"""A server on SimCord with the real bot in it, and people who use it as players do."""

import asyncio
import re
import sqlite3
from contextlib import closing

import discord
import simcord.interactions
from simcord.actors import _component_interaction

from bot.app import create_bot
from bot.engine.editions import EDITIONS
from bot.model.experience import Experience, Skill
from bot.model.people import Level
from bot.model.sealed import unseal
from bot.parsing.cards import read_cards
from bot.store import snapshots
from bot.tables import hosting
from bot.tables.autoplay import rest_of_turn


def buttons(message):
    """The labels that can be tapped, and their ids."""
    rows = message.components
    return {
        each.label: each.custom_id
        for row in rows
        for each in row.children
        if isinstance(each, discord.Button) and not each.disabled
    }


def tapping(message, beginning):
    """The ids that begin so, of the buttons that can be tapped, whatever their labels are."""
    rows = (each for row in message.components for each in row.children if not each.disabled)
    return [each.custom_id for each in rows if (each.custom_id or "").startswith(beginning)]


def menu_choices(message):
    """The labels that can be picked from menus, each with its menu's id and its value."""
    menus = (m for row in message.components for m in row.children if hasattr(m, "options"))
    return {each.label: (menu.custom_id, each.value) for menu in menus for each in menu.options}


def words_of(message):
    """All the text in a message, alt text included."""
    parts = [message.content]
    parts += [part for embed in message.embeds for part in (embed.title, embed.description)]
    parts += [attachment.description for attachment in message.attachments]
    return "\n".join(filter(None, parts))


def pictures(message):
    """What each picture is of. Its name goes on with a checksum."""
    return [attachment.filename.partition("-")[0] for attachment in message.attachments]


def hand_in(message):
    return read_cards(re.search(r"Your cards: ([^.]*)\.", words_of(message))[1], 20)


def answer(result):
    return (result.followups or [result.response])[-1]


def refusal(result):
    assert answer(result).ephemeral
    return answer(result).content


class Club:
    def __init__(self, env, database, monkeypatch):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Game night")
        self.channel = self.guild.create_text_channel("cards")
        self._monkeypatch = monkeypatch
        # SimCord's interactions are all in English. These are by user, and for everyone else.
        self.locales, self.locale, self.guild_locale = {}, "en-US", "en-US"
        payload_of = simcord.interactions.base_payload

        def with_locales(backend, **facts):
            record, payload = payload_of(backend, **facts)
            payload["locale"] = self.locales.get(facts["user_id"], self.locale)
            if facts["guild_id"]:
                payload["guild_locale"] = self.guild_locale
            return record, payload

        monkeypatch.setattr(simcord.interactions, "base_payload", with_locales)
        self.show_server_commands({self.guild.default_role: True})  # so the bot's own checks count

    def show_server_commands(self, to):
        """Set who sees `/server`, as a server's Integrations page does."""
        command = self.env.backend.find_command("server", None)
        self.guild.set_command_permissions(int(command["id"]), to)

    def person(self, name, locale=None, **membership):
        user = self.env.create_user(name.lower(), global_name=name)
        if locale:
            self.locales[user.id] = locale
        return Person(self, user, self.guild.add_member(user, **membership))

    async def lobby(self, host, *guests, computers=0, where=None, **options):
        await host.run("game new", where=where, **options)
        for guest in guests:
            await guest.run("game join", where=where)
        for _ in range(computers):
            await host.run("game add-computer", where=where)

    async def deal(self, game, host, *guests, where=None, first_game=False, **options):
        """Start from a prepared position, with computers in the seats left over."""
        in_turn = game.rules.in_turn
        edition = next((key for key, rules in EDITIONS.items() if rules == in_turn), "classic")
        computers = len(game.seats) - 1 - len(guests)
        options["turns"] = "at-once" if game.rules.at_once else "in-turn"
        await self.lobby(
            host, *guests, computers=computers, where=where, edition=edition, **options
        )
        await self.start(game, host, where, first_game)

    async def start(self, game, host, where=None, first_game=False):
        """Start the lobby from a position in the middle of a game, where everyone has moved.

        Unless this is their `first_game`, they have had an earlier one.
        """
        if not first_game:
            self.query(
                """UPDATE players SET preferences = json_set(preferences, '$.experience', json(?))
                   WHERE discord_id IS NOT NULL AND json_valid(preferences)""",
                snapshots.encode(Experience(frozenset(Skill), first_game=-1)),
            )
        self.query(
            """UPDATE occupants SET has_moved = player_id IS NOT NULL
               WHERE game_id IN (SELECT id FROM games WHERE status = 'lobby' AND channel_id = ?)""",
            (where or self.channel).id,
        )
        with self._monkeypatch.context() as patch:
            patch.setattr(hosting, "new_game", lambda *_: game)
            await host.run("game start", where=where)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot())
        await old.close()

    def public(self, where=None):
        """What the bot has in the channel for all to see, oldest first."""
        history = (where or self.channel).history()
        return [
            each
            for each in history
            if each.author.bot and not each.flags.ephemeral and not each.is_system()
        ]

    @property
    def table(self):
        """The lobby or the table."""
        [message] = [m for m in self.public() if tapping(m, "join:")]
        return message

    async def wait(self, minutes=0, days=0):
        await self.env.advance_time(minutes * 60 + days * 86400)

    async def outage(self, days):
        """The bot dies without a word, and is started again later."""
        old = self.env.bot
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await old.services.store.database.close()
        await self.wait(days=days)
        await self.env.restart_bot(create_bot())

    @property
    def now(self):
        return int(self.env.now().timestamp())

    def movers(self, seat=0):
        """Who made each of a seat's moves."""
        sql = "SELECT made_by FROM moves WHERE seat = ? ORDER BY number"
        return [mover for (mover,) in self.query(sql, seat)]

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            return connection.execute(sql, parameters).fetchall()

    async def game(self, game_id=1):
        return unseal((await self.env.bot.services.store.games.load(game_id)).game)

    async def play_out(self, game_id=1):
        """Make every person's moves for them, through the tables, until the game is over."""
        services = self.env.bot.services
        while not (table := await services.store.games.load(game_id)).closed:
            if people := table.people_to_play:
                moves = rest_of_turn(unseal(table.game), people[0].seat, Level.NORMAL)
                await services.tables.play(table, people[0], moves)
            else:
                await asyncio.sleep(0.01)
        # SimCord does not wait for work that no interaction started.
        async with asyncio.timeout(30):
            while self.query("SELECT 1 FROM posts WHERE game_id = ?", game_id):  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    def fail(self, method, path, code, status=403, times=None):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def recover(self):
        self.env.backend.faults.clear()


class Person:
    def __init__(self, club, user, member):
        self.club = club
        self.user = user
        self.member = member
        self.id = user.id

    async def run(self, command, where=None, **options):
        return _answered(await self.member.slash(where or self.club.channel, command, **options))

    async def run_in_dm(self, command, **options):
        return _answered(await self.user.slash(command, **options))

    async def suggestions(self, command, option, typed="", **filled):
        offered = await self.member.autocomplete(
            self.club.channel, command, option, typed, **filled
        )
        return {choice["value"]: choice["name"] for choice in offered}

    async def tap(self, label, message=None):
        message = message or self.panel
        assert label in buttons(message), list(buttons(message))
        return await self.press(buttons(message)[label], message)

    async def pick(self, label, message):
        assert label in menu_choices(message), list(menu_choices(message))
        custom_id, value = menu_choices(message)[label]
        actor = self.user if message.channel.id == self.user.dm_channel.id else self.member
        return _answered(await actor.select(message, [value], custom_id=custom_id))

    async def press(self, custom_id, message):
        """As a client does, whether or not the message still has that button."""
        in_dm = message.channel.id == self.user.dm_channel.id
        stored = self.club.env.backend.get_message(message.channel.id, message.id)
        data = {"custom_id": custom_id, "component_type": 2}
        actor = self.user if in_dm else self.member
        return _answered(await _component_interaction(actor, stored, data))

    async def ask_for_a_hint(self):
        await self.tap("More")
        return await self.tap("Hint")

    async def take_a_turn(self):
        await self.run("draw")
        await self.run("discard", card=str((await self.club.game()).drawn))

    def close_dms(self):
        self.club.fail("POST", f"/channels/{self.user.dm_channel.id}/messages", 50007)

    @property
    def dms(self):
        return self.user.dm_channel.history()

    @property
    def ephemerals(self):
        return [m for m in self.club.channel.history(viewer=self.member) if m.flags.ephemeral]

    @property
    def panels(self):
        seen = [*self.dms, *self.ephemerals]
        return sorted((m for m in seen if _is_panel(m)), key=lambda m: m.id)

    @property
    def panel(self):
        return self.panels[-1]

    @property
    def hand(self):
        return hand_in(self.panel)


def _answered(result):
    assert result.acknowledged
    return result


def _is_panel(message):
    """A panel has a section for the hand, which in Text only is in the content."""
    has_hand = message.embeds or "\n### " in message.content
    ids = (each.custom_id for row in message.components for each in row.children)
    return has_hand and any(each.startswith(("step:", "move:")) for each in ids)
