"""When a tournament may start, what a moderator may change about it, and until when."""

from datetime import datetime

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.timing import MINUTE
from bot.parsing.times.reader import read_moment
from bot.tournaments.model import Tournament
from bot.tournaments.text.refusals import TournamentReason

MOST_DAYS_AHEAD = 90
# What "now" is taken to mean. With no wait, the first four to sign up would start without the rest.
SHORTEST_SIGN_UP = 5 * MINUTE


class Edit(Struct, frozen=True):
    """The changes that are asked for. Whatever is left out stays as it is."""

    starts_at: int | UnsetType | None = UNSET  # None has it started by hand
    stages: int | None = None
    edition: str | None = None
    turns: str | None = None
    length: int | None = None


def read_start(typed: str, now: datetime, language: str) -> int:
    """Return the moment that was typed, in `now`'s time zone and this language or English.

    Refuses what is unreadable, could mean two moments, is past, or is too far ahead. The first
    call for a language loads its words and places, so call it off the event loop.
    """
    return read_moment(typed, now, language, MOST_DAYS_AHEAD)


def edited(tournament: Tournament, edit: Edit, now: int) -> Tournament:
    """Return the tournament with all of the changes, or refuse them all."""
    defaults = tournament.defaults
    length = defaults.length if edit.length is None else edit.length
    setup = defaults.setup.with_options(edit.edition, edit.turns)
    changed = replace(
        tournament,
        defaults=replace(defaults, setup=setup, length=length),
        stages=edit.stages or tournament.stages,
    )
    if tournament.stage:
        # Tie-breaks compare scores across its games, so those all have to be played alike.
        if edit.starts_at is not UNSET or setup != defaults.setup:
            raise Refusal(TournamentReason.BEGUN)
        _require_only_games_to_come(tournament, changed)
    elif edit.starts_at is not UNSET and edit.starts_at != tournament.starts_at:
        changed = replace(changed, starts_at=edit.starts_at, moved_at=now, held_at=None)
    if changed == tournament:
        raise Refusal(TournamentReason.NO_CHANGE)
    return changed


def _require_only_games_to_come(tournament: Tournament, changed: Tournament) -> None:
    """Refuse to change a game that is dealt, or what a finished table was told would follow it."""
    stage = tournament.stage
    some_have_finished = any(table.closed_at for table in tournament.current_tables)
    another_is_promised = some_have_finished and stage < tournament.stages
    if changed.stages < (fewest := stage + another_is_promised):
        raise Refusal(TournamentReason.TOO_FEW_GAMES, fewest=fewest)
    if some_have_finished and stage == tournament.stages < changed.stages:
        raise Refusal(TournamentReason.TOO_LATE_TO_ADD)
    if stage == changed.stages and changed.defaults.length != tournament.defaults.length:
        raise Refusal(TournamentReason.NO_GAME_TO_COME)
