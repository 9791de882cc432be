"""Reading a tournament. How each table ended comes from its game, and is not stored twice."""

from itertools import groupby
from sqlite3 import Row

from bot.model.people import Player
from bot.model.results import Participation
from bot.model.table import TIMEOUTS_TO_BE_AWAY, Status
from bot.records.model import Contest
from bot.store import snapshots
from bot.store.database import Database
from bot.store.players import name_in
from bot.tournaments.model import Entrant, Progress, Seat, Tournament, TournamentTable

_TOURNAMENT = """
    SELECT t.*, p.discord_id AS organizer
    FROM tournaments t LEFT JOIN players p ON p.id = t.organizer_id WHERE t.id = ?"""
_ENTRANTS = """
    SELECT e.*, p.discord_id, p.username, p.preferences, n.name
    FROM entrants e
    JOIN players p ON p.id = e.player_id
    LEFT JOIN nicknames n ON n.player_id = p.id AND n.guild_id = ?2
    WHERE e.tournament_id = ?1 ORDER BY e.id"""
_SEATS = """
    SELECT t.*, s.player_id, s.withdrawn, s.keeps_draw,
           g.status, coalesce(g.closed_at, t.called_off_at) AS closed_at,
           o.left_round, o.timeouts, o.has_moved, r.place, r.part, r.void, r.rounds, r.points
    FROM tournament_tables t
    JOIN tournament_seats s ON s.table_id = t.id
    LEFT JOIN games g ON g.id = t.game_id
    LEFT JOIN occupants o ON o.game_id = t.game_id AND o.player_id = s.player_id
    LEFT JOIN results r ON r.game_id = t.game_id AND r.player_id = s.player_id
    WHERE t.tournament_id = ? ORDER BY t.stage, t.number, s.player_id"""


async def load_tournament(database: Database, tournament_id: int) -> Tournament | None:
    """Return a tournament with its entrants, tables and titles, or None if there is none."""
    rows = await database.read(_TOURNAMENT, tournament_id)
    if not rows:
        return None
    [row] = rows
    seats = await database.read(_SEATS, tournament_id)
    entrants = await database.read(_ENTRANTS, tournament_id, row["guild_id"])
    titles = await database.read(
        "SELECT player_id, place FROM titles WHERE (guild_id, contest, number) = (?, ?, ?)",
        row["guild_id"],
        Contest.TOURNAMENT,
        row["number"],
    )
    return Tournament(
        id=row["id"],
        guild_id=row["guild_id"],
        number=row["number"],
        channel_id=row["channel_id"],
        defaults=snapshots.decode_defaults(row["defaults"]),
        stages=row["stages"],
        opened_at=row["opened_at"],
        organizer=row["organizer"] or 0,
        starts_at=row["starts_at"],
        moved_at=row["moved_at"],
        held_at=row["held_at"],
        running_since=row["running_since"],
        blocked_since=row["blocked_since"],
        threads_at=row["threads_at"],
        language=row["language"],
        closed_at=row["closed_at"],
        corrections=row["corrections"],
        entrants=tuple(map(_entrant, entrants)),
        tables=tuple(_table([*own]) for _, own in groupby(seats, lambda seat: seat["id"])),
        titles={title["player_id"]: title["place"] for title in titles},
    )


def _entrant(row: Row) -> Entrant:
    preferences = snapshots.decode_preferences(row["preferences"])
    return Entrant(
        Player(row["player_id"], row["discord_id"] or 0, name_in(row), preferences),
        row["joined_in"],
        bool(row["withdrawn"]),
        bool(row["wants_start"]),
        bool(row["expects_a_dm"]),
    )


def _table(rows: list[Row]) -> TournamentTable:
    row = rows[0]
    return TournamentTable(
        id=row["id"],
        stage=row["stage"],
        number=row["number"],
        seats=tuple(map(_seat, rows)),
        progress=_progress(rows),
        thread_id=row["thread_id"],
        game_id=row["game_id"],
        closed_at=row["closed_at"],
    )


def _progress(rows: list[Row]) -> Progress:
    row = rows[0]
    if row["closed_at"] is None:
        return Progress.PLAYING if row["game_id"] else Progress.UNOPENED
    if row["status"] != Status.FINISHED:
        return Progress.CALLED_OFF
    return Progress.VOID if any(each["void"] for each in rows) else Progress.FINISHED


def _seat(row: Row) -> Seat:
    if row["game_id"] is None:
        return Seat(row["player_id"], present=not row["withdrawn"])
    was_dealt_in = row["timeouts"] is not None
    is_there = was_dealt_in and row["left_round"] is None and row["timeouts"] < TIMEOUTS_TO_BE_AWAY
    had_their_chance = row["status"] == Status.FINISHED or row["timeouts"]
    never_came = had_their_chance and not row["has_moved"]
    return Seat(
        row["player_id"],
        present=is_there and not never_came,
        place=row["place"] if row["part"] == Participation.PLAYED else None,
        rounds=row["rounds"] or 0,
        score=row["points"] or 0,
        keeps_draw=bool(row["keeps_draw"]),
    )
