"""Under the ending of a tournament's game: the points that it earned, and what comes next."""

from contextlib import suppress
from functools import partial

from bot.model.table import Table
from bot.model.timing import MINUTE
from bot.runtime.alarms import Alarms
from bot.runtime.lookout import Lookout
from bot.store import Store
from bot.text.language import speaking
from bot.tournaments.build_view import table_result
from bot.tournaments.text import notices as text
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.courier import Barred, Courier
from cogs.message import Screen

# A closed game can be announced again, as after a restart. Discord drops a repeat for this long,
# and after that the send-off is old news.
_FRESH_FOR = 2 * MINUTE
_SECONDS_BETWEEN_LOOKS = 1


class SendOffWriter:
    def __init__(
        self, store: Store, courier: Courier, channels: ChannelWriter, lookout: Lookout
    ) -> None:
        self.workers = Alarms("The send-off of game", lookout)
        self._tournaments = store.tournaments
        self._servers = store.servers
        self._courier = courier
        self._endings = channels.workers
        self._uptime = lookout.uptime

    def notice(self, game: Table) -> None:
        if game.closed and not game.solo:
            self.workers.schedule(game.id, partial(self._send, game))

    async def _send(self, game: Table) -> None:
        uptime = self._uptime()
        if uptime.since(game.changed_at) > _FRESH_FOR:
            return
        if (tournament := await self._tournaments.of_game(game.id)) is None:
            return
        if not await self._has_its_ending(game):
            next_look = uptime.now + _SECONDS_BETWEEN_LOOKS
            self.workers.ring_next_at(game.id, partial(self._send, game), next_look)
            return
        result = table_result(tournament, game.id)
        with suppress(Barred), speaking(await self._servers.language(game.guild_id)):
            # A silent mention marks the thread for those who played by DM, and rings no phone.
            screen = Screen(text.send_off(result), alerts=list(result.points))
            await self._courier.send(game.channel_id, screen, silent=True, once="send-off")

    async def _has_its_ending(self, game: Table) -> bool:
        """Wait for any message of the game's that is being sent, and say if that was the last."""
        async with self._endings.locks[game.id]:
            return not self._endings.has_next(game.id)
