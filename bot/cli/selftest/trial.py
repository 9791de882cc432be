"""What every probe has to work with: the real bot, a channel, and the person who taps."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from secrets import token_hex
from typing import Self

import discord
from msgspec.structs import replace

from bot.app import Phase10Bot
from bot.cli.selftest.recorder import Recorder
from bot.cli.selftest.samples import SamplePanels
from bot.settings import Misconfigured, Settings
from cogs.buttons import Button
from cogs.delivery.courier import Barred, Gone
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS, Reply
from cogs.router import Router
from cogs.signpost import Signpost
from cogs.taps.base import Tap, action_of
from cogs.welcome import Welcome


class Broken(Exception):
    """An assumption is wrong. The message says what happened, with no id or name."""


class Skipped(Exception):
    """The check cannot be made. The message says why."""


class NoAnswer(Skipped):
    """The person did not tap in time."""


class Answer(Tap, frozen=True):
    action = "selftest"
    prompt: str  # a random key, so that no button answers a later prompt
    choice: int = 0


@asynccontextmanager
async def connected(bot: Phase10Bot, token: str) -> AsyncIterator[None]:
    """Connect a bot that has all of its commands, and tells whoever uses one to come back soon."""
    bot.cog_types = [each for each in bot.cog_types if each not in (Router, Signpost, Welcome)]
    await bot.services.admission.close()
    try:
        await bot.login(token)
        connection = asyncio.create_task(bot.connect())
        ready = asyncio.create_task(bot.wait_until_ready())
        await asyncio.wait((connection, ready), return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            ready.cancel()
            connection.result()
        yield
    finally:
        await bot.close_promptly()


class Trial:
    def __init__(
        self,
        bot: Phase10Bot,
        recorder: Recorder,
        channel: discord.TextChannel,
        pace: float,
        patience: float,
    ) -> None:
        self.bot, self.courier, self.requests = bot, bot.services.courier, recorder
        self.channel, self.pace = channel, pace
        self.samples = SamplePanels()
        self.dm_id = 0
        self.answer_repeated_tap: Callable[[Reply], Awaitable[None]] = Reply.quietly
        self._patience = patience
        self._first_tap: Reply | None = None
        self._has_walked_off = False
        self._awaited: dict[str, asyncio.Future[discord.Interaction]] = {}  # by prompt
        self._deleted: set[int] = set()
        self._clean_up = AsyncExitStack()
        bot.add_listener(self._on_interaction, "on_interaction")
        bot.add_listener(self._on_message, "on_message")

    @classmethod
    async def begin(
        cls,
        bot: Phase10Bot,
        recorder: Recorder,
        settings: Settings,
        channel_id: int,
        patience: float,
    ) -> Self:
        """Return a trial that has announced itself in the channel, or raise Misconfigured."""
        try:
            channel = await bot.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            raise Misconfigured(
                "The bot sees no channel with that id. Check the id, and that the bot may view the "
                f"channel. To add it to the server, open {bot.invite_link}"
            ) from None
        if not isinstance(channel, discord.TextChannel):
            raise Misconfigured("That is not a server's text channel. Choose one that is.")
        trial = cls(bot, recorder, channel, settings.pace_seconds, patience)
        try:
            await trial.post(channel_id, Screen("A selftest is running. It removes its messages."))
        except Barred:
            raise Misconfigured("The bot needs Send Messages in that channel.") from None
        return trial

    async def aclose(self) -> None:
        await self._clean_up.aclose()

    @property
    def first_tap(self) -> Reply:
        if self._first_tap is None:
            raise Skipped("nobody tapped Begin")
        return self._first_tap

    @property
    def person(self) -> int:
        return self.first_tap.caller.discord_id

    def afterwards(self, undo: Callable[[], Awaitable[object]]) -> None:
        """Have something undone when the selftest ends, latest first."""

        async def attempt() -> None:
            with suppress(Barred, Gone, *NETWORK_ERRORS):
                await undo()

        self._clean_up.push_async_callback(attempt)

    async def post(self, place: int, screen: Screen, silent: bool = True, once: str = "") -> int:
        """Send a message that is deleted afterwards, and return its id."""
        message_id = await self.courier.send(place, screen, silent=silent, once=once or token_hex())
        self.afterwards(partial(self.delete, place, message_id))
        return message_id

    async def delete(self, place: int, message_id: int) -> None:
        if message_id not in self._deleted:
            self._deleted.add(message_id)
            message = self.bot.get_partial_messageable(place).get_partial_message(message_id)
            await self.courier.request(message.delete)

    async def ask(
        self, screen: Screen, labels: Sequence[str], show: Callable[[Screen], Awaitable[object]]
    ) -> tuple[Reply, str]:
        """Show the screen with these buttons, and return the reply to a tap with its label."""

        async def offer(prompt: str) -> None:
            blue = discord.ButtonStyle.primary
            row = [Button(label, Answer(prompt, n), blue) for n, label in enumerate(labels)]
            await show(replace(screen, rows=[*screen.rows, row]))

        reply = await self.wait_for(offer)
        return reply, labels[Answer.read(_custom_id(reply.interaction)).choice]

    async def wait_for(self, offer: Callable[[str], Awaitable[object]]) -> Reply:
        """Offer buttons or a form with a new prompt, and return the reply to whoever uses it."""
        if self._has_walked_off:
            raise NoAnswer("an earlier tap never came")
        prompt = token_hex(4)
        answer = self._awaited[prompt] = asyncio.get_running_loop().create_future()
        try:
            await offer(prompt)
            await asyncio.wait([answer], timeout=self._patience)
        finally:
            del self._awaited[prompt]
        if not answer.done():
            self._has_walked_off = True
            raise NoAnswer(f"no tap came within {self._patience:g} seconds")
        reply = Reply(answer.result())
        self._first_tap = self._first_tap or reply
        return reply

    async def _on_interaction(self, interaction: discord.Interaction) -> None:
        if not (custom_id := _custom_id(interaction)):
            return  # a command, which the tree answers
        if action_of(custom_id) != Answer.action:
            await self.bot.services.admission.admits(interaction)  # which turns it away
        elif (answer := self._awaited.get(Answer.read(custom_id).prompt)) and not answer.done():
            answer.set_result(interaction)
        else:
            await self.answer_repeated_tap(Reply(interaction))

    async def _on_message(self, message: discord.Message) -> None:
        if message.type is discord.MessageType.thread_created and message.author == self.bot.user:
            self.afterwards(partial(self.delete, message.channel.id, message.id))


def _custom_id(interaction: discord.Interaction) -> str:
    return str(interaction.data.get("custom_id", "")) if interaction.data else ""
