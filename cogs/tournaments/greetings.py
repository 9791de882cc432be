"""Opening each entrant's DM when they join, so that none has to be opened at the start."""

from functools import partial

from bot.model.people import HandDelivery, Player
from bot.text.language import speaking
from bot.tournaments.model import Tournament
from bot.tournaments.store.tournaments import Tournaments
from bot.tournaments.text import notices
from cogs.delivery.dm_opener import DmRequest
from cogs.message import Screen
from cogs.services import Services


class Greetings:
    def __init__(self, services: Services) -> None:
        self._dms, self._players = services.dms, services.store.players
        self._tournaments = Tournaments(services.store.database)
        workers = services.runtime.workers("Greeting")
        workers.schedule_on(services.runtime.events.play_resumed, "entrants", self._greet_the_rest)

    def greet(self, tournament: Tournament, player: Player) -> bool:
        """Have the player's DM opened in its turn, and say whether it needed that."""
        if player.preferences.reach is not HandDelivery.DM or self._players.dm_channel(player):
            return False
        with speaking(player.preferences.private_language):
            greeting = Screen(notices.first_dm(tournament.channel_id))
        is_wanted = partial(self._still_expects_it, tournament.id, player.discord_id)
        self._dms.open_later(DmRequest(player, ("tournament", tournament.id), is_wanted, greeting))
        return True

    async def _still_expects_it(self, tournament_id: int, discord_id: int) -> bool:
        tournament = await self._tournaments.load(tournament_id)
        if tournament is None or tournament.closed_at is not None:
            return False
        entrant = tournament.entrant(discord_id)
        if entrant is None or entrant.withdrawn:
            return False
        return entrant.player.preferences.reach is HandDelivery.DM

    async def _greet_the_rest(self) -> None:
        """Greet those whose turn had not come when the bot stopped."""
        for tournament_id in await self._tournaments.open_or_unshown():
            if tournament := await self._tournaments.load(tournament_id):
                for entrant in tournament.entrants:
                    if entrant.expects_a_dm and entrant.player.discord_id:
                        self.greet(tournament, entrant.player)
