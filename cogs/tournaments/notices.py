"""What a tournament announces, to reach the people whom it mentions."""

from bot.model.table import Table
from bot.store.ledger import Entry
from bot.text.language import switch_to
from bot.tournaments.build_view import table_result, tournament_view
from bot.tournaments.model import Tournament
from bot.tournaments.store.tournaments import Notice, Tournaments
from bot.tournaments.text import notices as text
from cogs.delivery.announcer import Announcement
from cogs.message import Screen
from cogs.services import Services


class Notices:
    """Composes each notice when it falls due, or drops it if it is no longer true."""

    def __init__(self, services: Services) -> None:
        self._tournaments = Tournaments(services.store.database)
        self._servers = services.store.servers
        self._announcer = services.announcer
        self._uptime = services.tables.uptime
        self._announcer.compose_with(Notice.REMINDER, self._reminder)
        self._announcer.compose_with(Notice.CHANGE, self._change)
        self._announcer.compose_with(Notice.HOLD, self._hold)
        self._announcer.compose_with(Notice.SEND_OFF, self._send_off)
        services.additions.below_endings.append(self._schedule_send_off)

    async def _load(self, entry: Entry) -> Tournament | None:
        """Return the tournament that an entry is about, and switch to its language."""
        if tournament := await self._tournaments.load(entry.subject):
            switch_to(await self._servers.language_at(tournament))
        return tournament

    async def _reminder(self, entry: Entry) -> Announcement | None:
        tournament = await self._load(entry)
        if tournament and tournament.starts_at and self._is_yet_to_start(tournament):
            return _to_entrants(tournament, text.reminder(tournament.starts_at))
        return None

    async def _change(self, entry: Entry) -> Announcement | None:
        """Return the news of a move or an early end. Nobody is told of a move to a past time."""
        tournament = await self._load(entry)
        if tournament and (tournament.closed_at is not None or self._is_yet_to_start(tournament)):
            view = tournament_view(tournament, self._uptime())
            news = text.changed(view, had_begun=tournament.running_since is not None)
            return _to_entrants(tournament, news)
        return None

    async def _hold(self, entry: Entry) -> Announcement | None:
        """Return the news of a hold. It mentions only the organizer, as players may be asleep."""
        tournament = await self._load(entry)
        if tournament is None or tournament.held_at is None or tournament.closed_at is not None:
            return None
        organizer = tournament.organizer
        news = text.put_on_hold(organizer, None if tournament.stage else tournament.starts_at)
        screen = Screen(news, alerts=[organizer] if organizer else [])
        return Announcement(screen, [tournament.channel_id])

    async def _schedule_send_off(self, game: Table) -> None:
        if await self._tournaments.id_for_game(game.id):
            await self._announcer.schedule(game.guild_id, Notice.SEND_OFF, game.id)

    async def _send_off(self, entry: Entry) -> Announcement | None:
        """Return what goes under a game's ending: the points that it earned, and what is next."""
        if (tournament := await self._tournaments.of_game(entry.subject)) is None:
            return None
        table = tournament.table_with(entry.subject)
        if table.stage < tournament.stage or table.thread_id is None:
            return None
        switch_to(await self._servers.language_at(tournament))
        result = table_result(tournament, entry.subject)
        # A silent mention marks the thread for those who played by DM, and rings no phone.
        screen = Screen(text.send_off(result), alerts=list(result.points))
        return Announcement(screen, [table.thread_id], silent=True)

    def _is_yet_to_start(self, tournament: Tournament) -> bool:
        starts_at = tournament.starts_at
        return not tournament.stage and (starts_at is None or self._uptime().now < starts_at)


def _to_entrants(tournament: Tournament, news: str) -> Announcement:
    players = [entrant.player for entrant in tournament.remaining]
    return Announcement(Screen(news), [tournament.channel_id], addressees=players)
