"""What people ask of a tournament: to open and edit it, and to join, leave, start and end it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.defaults import Defaults
from bot.model.people import Player
from bot.model.table import TIMEOUTS_TO_BE_AWAY, Table
from bot.model.timing import TIMERS
from bot.tables import seating
from bot.tables.service import Tables, ignoring_stale
from bot.tournaments import agenda
from bot.tournaments.director import Director
from bot.tournaments.editing import Edit, edited
from bot.tournaments.model import MOST_ENTRANTS, Entrant, Tournament, TournamentTable
from bot.tournaments.store.tournaments import Tournaments
from bot.tournaments.text.refusals import TournamentReason

_TURN_TIMER = TIMERS["2m"]


class Desk:
    """Each method does what is asked, or refuses."""

    def __init__(self, tournaments: Tournaments, tables: Tables, director: Director) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._director = director

    async def open(
        self,
        organizer: Player,
        guild_id: int,
        channel_id: int,
        defaults: Defaults,
        stages: int,
        starts_at: int | None,
    ) -> None:
        """Open the sign-up. Whatever the defaults say, all play for themselves, and on a timer."""
        setup = defaults.setup.with_rules(replace(defaults.setup.rules, per_seat=1))
        defaults = replace(defaults, setup=setup).with_options(length=None, timer=_TURN_TIMER)
        now = self._tables.now()
        unstored = Tournament(
            id=0,
            guild_id=guild_id,
            number=0,
            channel_id=channel_id,
            defaults=defaults,
            stages=stages,
            opened_at=now,
            organizer=organizer.discord_id,
            language=organizer.preferences.private_language,
            starts_at=starts_at,
        )
        tournament_id = await self._tournaments.create(unstored)
        if tournament_id is None:
            raise Refusal(TournamentReason.CHANNEL_TAKEN)
        self._director.attend_to(tournament_id)

    async def edit(self, tournament_id: int, edit: Edit, moderator: int) -> Tournament:
        """Change the start or the options, and return the result. A new start is announced."""
        async with self._changing(tournament_id) as tournament:
            changed = edited(tournament, edit, self._tables.now())
            is_moved = changed.starts_at != tournament.starts_at
            to_tell = tournament.everyone_but(moderator) if is_moved else None
            await self._tournaments.edit(changed, to_tell)
            return changed

    async def join(self, tournament_id: int, player: Player) -> TournamentTable | int:
        """Enter someone. Return the table at which a seat waits for them, or else their stage."""
        async with self._changing(tournament_id) as tournament:
            entrant = tournament.entrant(player.discord_id)
            table = await self._return_to_table(tournament, entrant) if entrant else None
            if table is None and tournament.stage == tournament.stages:
                raise Refusal(TournamentReason.LAST_GAME)
            if entrant is None and len(tournament.contenders) >= MOST_ENTRANTS:
                raise Refusal(TournamentReason.FULL, limit=MOST_ENTRANTS)
            await self._tournaments.enter(tournament, player)
            return table or tournament.stage + 1

    async def leave(self, tournament_id: int, discord_id: int) -> None:
        """Withdraw an entrant at their own wish."""
        if not await self._withdraw(tournament_id, discord_id):
            raise Refusal(TournamentReason.NOT_ENTERED)

    async def remove(self, tournament_id: int, discord_id: int) -> None:
        """Withdraw an entrant at a moderator's wish."""
        if not await self._withdraw(tournament_id, discord_id):
            raise Refusal(TournamentReason.NO_SUCH_ENTRANT, player=discord_id)

    async def start(self, tournament_id: int) -> None:
        """Seat the next stage now, or let one that is on hold go on."""
        async with self._changing(tournament_id) as tournament:
            _require_ready(tournament)
            if tournament.is_mid_stage:
                await self._director.end_hold(tournament)
                return
        await self._director.withdraw_departed(tournament)
        async with self._changing(tournament_id) as tournament:
            _require_ready(tournament)
            if not tournament.is_mid_stage:
                await self._director.seat_next_stage(tournament)

    async def vote_to_start(self, tournament_id: int, discord_id: int) -> None:
        async with self._changing(tournament_id) as tournament:
            _require_ready(tournament)
            if not tournament.is_started_by_hand:
                raise Refusal(TournamentReason.STARTS_BY_ITSELF)
            if (entrant := tournament.entrant(discord_id)) is None:
                raise Refusal(TournamentReason.NOT_ENTERED)
            await self._tournaments.vote_to_start(tournament, entrant)

    async def end(self, tournament_id: int, moderator: int) -> None:
        """End it on the stages that are complete. Games in play go on as ordinary games."""
        async with self._changing(tournament_id) as tournament:
            to_tell = tournament.everyone_but(moderator)
            await self._tournaments.close(tournament, self._tables.now(), to_tell)

    async def _return_to_table(
        self, tournament: Tournament, entrant: Entrant
    ) -> TournamentTable | None:
        """Put an entrant back in their seat of this stage, if one waits, and return its table."""
        table = tournament.table_of(entrant)
        if table is None or table.closed_at is not None:
            return None
        if table.game_id is None:
            return table
        with ignoring_stale():
            game = await self._tables.change(table.game_id, partial(_take_seat, entrant.player))
            if game.occupant(entrant.player.discord_id):
                return table
        return None

    async def _withdraw(self, tournament_id: int, discord_id: int) -> bool:
        """Take someone out, and from any table at which they are playing. Say if they were in."""
        async with self._changing(tournament_id) as tournament:
            entrant = tournament.entrant(discord_id)
            if entrant is None or entrant.withdrawn:
                return False
            if (table := tournament.table_of(entrant)) and table.game_id:
                with ignoring_stale():
                    await self._tables.change(table.game_id, partial(_give_up_seat, discord_id))
            await self._tournaments.withdraw(tournament, entrant)
            return True

    @asynccontextmanager
    async def _changing(self, tournament_id: int) -> AsyncIterator[Tournament]:
        """Yield an open tournament under its lock, and then have the director look at it."""
        async with self._director.locks[tournament_id]:
            tournament = await self._tournaments.load(tournament_id)
            if tournament is None or tournament.closed_at is not None:
                raise Refusal(TournamentReason.OVER)
            yield tournament
        self._director.attend_to(tournament_id)


def _require_ready(tournament: Tournament) -> None:
    """Refuse unless the next stage could be seated now, or this one is on hold."""
    if tournament.is_mid_stage and tournament.held_at is not None:
        return
    if tournament.stage and not tournament.in_a_break:
        raise Refusal(TournamentReason.UNDER_WAY)
    if not agenda.can_go_on(tournament):
        raise Refusal(TournamentReason.TOO_FEW, fewest=agenda.fewest_to_go_on(tournament))


def _take_seat(player: Player, table: Table) -> Table:
    """Return the table with this person back in their seat, if they are away or may rejoin."""
    if occupant := table.occupant(player.discord_id):
        return seating.come_back(table, player.discord_id) if occupant.away else table
    old = seating.own_old_seat(table, player.discord_id)
    return seating.join(table, player, old.reach) if old else table


def _give_up_seat(discord_id: int, table: Table) -> Table:
    if (occupant := table.occupant(discord_id)) is None:
        return table
    if seating.is_last_person(table, occupant):
        # The game ends with them still seated. Marked away, they get no points for staying.
        table = table.changing(occupant, timeouts=TIMEOUTS_TO_BE_AWAY)
    return seating.leave(table, seating.seated(table, discord_id))
