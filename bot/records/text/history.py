"""`/history`, and voiding a game."""

import re
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from bot.model.results import Participation, PastGame, PlayedBy
from bot.records.views import History
from bot.text import house, names, server
from bot.text.formats import ordinal
from bot.text.language import Message, _, description, ngettext, pgettext
from bot.text.suggestions import value_in

ABOUT_VOID = description("Strike one game from the leaderboard and the ratings (moderator)")
ABOUT_RERATE = description("Work the ratings out afresh from the results (moderator)")
ABOUT = description("See recent games and their score sheets, or download them all")
ABOUT_RESTORE = description("Make a voided game count again (moderator)")
WHICH_GAME = description("Its number in /history; or type a player or an edition, and pick it")
# Translators: buttons that confirm that a game is to stop counting, or to count again.
REALLY_VOID = Message("Void the game")
REALLY_RESTORE = Message("Restore the game")
# Translators: a heading.
TITLE = Message("Recent games")
# Translators: the prompt in a menu of past games.
OPEN = Message("Open a score sheet")
# Translators: buttons under the list of past games.
PAGING = (Message("Newer"), Message("Older"))
SPREADSHEET = Message("Download CSV")
# Translators: a button, and the heading of the list that it opens.
SOLO = Message("Your solo games")
# Translators: a button that takes back the voiding of a game.
UNDO = Message("Undo")

RERATED = Message("This server’s ratings have been worked out afresh from its results.")

_NAMES_LISTED = 4
# Translators: one player in a past game's result. {place} is "2nd" or a trophy.
_PLACINGS = {
    Participation.PLAYED: Message("{place} {name}"),
    Participation.ABSENT: Message("{place} {name} (away)"),
    Participation.GUEST: Message("{place} {name} (came late)"),
    Participation.LEFT: Message("{name} left"),
}


def body(history: History, server_name: str | None) -> str:
    if not history.guild_id:
        heading = SOLO()
    elif server_name:
        # Translators: a heading over a list of games.
        heading = _("Played in **{server}**", server=names.escape(server_name))
    else:
        heading = TITLE()

    entries = list(map(_entry, history.games))
    if not entries:
        entries.append(_("No game has finished yet. Start one with `/game new`."))
    return "\n\n".join([heading, *entries])


def label(game: PastGame) -> str:
    parts = [
        # Translators: parts of the line that names a finished game.
        _("Game {number}", number=game.number),
        house.title(game.setup.edition, game.setup.rules),
    ]
    if game.unequal_starts:
        parts.append(pgettext("a game with a head start, or a continued one", "unequal starts"))
    if game.void:
        parts.append(pgettext("a game that counts for nothing", "void"))
    return " · ".join(parts)


def number_in(sent: str) -> int | None:
    """Return the number in `3`, `#3`, `Game 3` or a suggestion's label, or else None.

    The word for a game may be English, or the one that the caller's history shows.
    """
    # Translators: a finished game's name. Players may type it.
    word = re.escape(_("Game {number}", number="").strip())
    pattern = rf"\s*(?:game|{word})?[\s#]*([0-9]{{1,9}})\s*(?:·.*)?"
    found = re.fullmatch(pattern, value_in(sent), re.IGNORECASE)
    return int(found[1]) if found else None


def players(game: PastGame) -> str:
    return ", ".join(names.brief(result.name) for result in game.results)


def suggestion(game: PastGame, zone: ZoneInfo) -> str:
    return f"{label(game)} · {server.day(game.finished_at, zone)} · {players(game)}"


def edition_names() -> dict[str, str]:
    """Return each edition's key and name, either of which may be typed to find its games."""
    return {key: f"{key} {wording.name()}" for key, wording in house.EDITIONS.items()}


def corrected(game: PastGame) -> str:
    """Return the game's entry, and that it has just been voided or restored."""
    if game.void:
        effect = [
            _("This result no longer counts, and the ratings since it are worked out afresh."),
            _("`/server restore` brings it back at any time."),
        ]
    else:
        effect = [_("This game counts again, and the ratings since it are worked out afresh.")]
    return "\n".join([_entry(game), "", *effect])


def _entry(game: PastGame) -> str:
    return f"**{label(game)}** · <t:{game.finished_at}:d>\n{_outcome(game)}"


def _outcome(game: PastGame) -> str:
    if game.solitaire:
        result = game.results[0]
        # Translators: the result of a solitaire game of Dice. {points} is a bare number.
        return _("{name} scored {points} alone", name=names.bold(result.name), points=result.points)
    placings = [
        _PLACINGS[result.part](
            place=_place(game, result.seat, result.place, result.part is Participation.PLAYED),
            name=names.bold(result.name),
        )
        for result in game.results[:_NAMES_LISTED]
    ]
    if more := len(game.results) - len(placings):
        # Translators: ends a list of players: how many are not named.
        placings.append(ngettext("{count} more", "{count} more", more))
    return names.unnumbered(" · ".join([*_computers_in_first(game), *placings]))


def _computers_in_first(game: PastGame) -> Iterator[str]:
    """Yield each first place that a computer took, since only people have results."""
    for first in (each for each in game.placings if each.place == 1):
        if first.played_by is PlayedBy.COMPUTER:
            place = _place(game, first.seat, 1)
            name = names.bold(names.computer_in(first.seat, game.computer_numbers))
            yield _PLACINGS[Participation.PLAYED](place=place, name=name)
        elif first.played_by is PlayedBy.DESERTED:
            # Translators: the winner in a past game's result. {place} is "1st".
            yield _("{place} a computer", place=ordinal(1))


def _place(game: PastGame, seat: int, place: int, played_it: bool = True) -> str:
    return "🏆" if played_it and seat in game.winners else ordinal(place)
