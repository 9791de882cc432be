"""A tournament's screens. Its one message is its sign-up, then its standings and its podium."""

from functools import partial

from discord import ButtonStyle

from bot.text.table import MY_DICE, MY_HAND
from bot.tournaments import agenda, scoring
from bot.tournaments.model import Tournament, TournamentTable
from bot.tournaments.text import commands as answers
from bot.tournaments.text import standings as text
from bot.tournaments.views import State, TournamentView
from cogs.buttons import Button
from cogs.message import GOLD, INDIGO, Picture, Screen, Section
from cogs.taps.panel import ShowHand
from cogs.tournaments import taps
from render.tournaments import pictured_standings, tournament_picture

_ROOM_FOR_PLAYERS = 4600  # of the 6,000 characters that a message's embeds may have
_TABLE_SIZES = range(3, 7)


def tournament_screen(view: TournamentView) -> Screen:
    """Return the message, which names every player in its text."""
    color = GOLD if view.state is State.FINISHED else INDIGO
    picture = None
    if view.has_points and view.state is not State.CALLED_OFF:
        draw, alt = partial(tournament_picture, view), text.alt(view, pictured_standings(view))
        picture = Picture("tournament", draw, alt, repeats_text=True)
    sections = [Section(text.title(view), text.introduction(view), picture, color)]
    lines = text.player_lines(view, _ROOM_FOR_PLAYERS)
    if footnote := text.footnote(view):
        lines += ["", footnote]
    # Two sections, if need be, since one holds only 4,096 characters.
    cut = len(lines) if len("\n".join(lines)) <= _ROOM_FOR_PLAYERS // 2 else len(lines) // 2
    for part in filter(None, (lines[:cut], lines[cut:])):
        sections.append(Section(text="\n".join(part), color=color))
    return Screen(text.headline(view), sections, [_buttons(view)])


def how_it_works() -> Screen:
    scale = {
        seats: [scoring.points_for(place, seats) for place in range(1, seats + 1)]
        for seats in _TABLE_SIZES
    }
    return Screen(answers.how_it_works(scale, scoring.AVERAGE_POINTS, agenda.LONGEST_STANDSTILL))


def joined(tournament: Tournament, place: TournamentTable | int) -> Screen:
    """Return the answer to Join, given the table at which a seat waits, or else the stage."""
    if isinstance(place, int):
        return Screen(answers.joined(place))
    if not (place.thread_id and place.game_id):
        return Screen(answers.in_for(place.stage))
    label = MY_DICE() if tournament.defaults.setup.rules.dice else MY_HAND()
    hand = Button(label, ShowHand(place.game_id), ButtonStyle.primary)
    return Screen(answers.seat_waits(place.stage, place.thread_id), rows=[[hand]])


def _buttons(view: TournamentView) -> list[Button]:
    explain = Button(text.HOW_IT_WORKS(), taps.ExplainTournaments())
    start = Button(text.START(), taps.StartTournament(view.id))
    match view.state:
        case State.SIGN_UP:
            row = [
                Button(text.JOIN(), taps.JoinTournament(view.id), ButtonStyle.success),
                Button(text.LEAVE(), taps.LeaveTournament(view.id)),
            ]
            if view.starts_at is None:
                row.append(start)
            return [*row, explain]
        case State.PLAYING | State.BREAK:
            row = [
                Button(text.MY_TABLE(), taps.FindMyTable(view.id), ButtonStyle.primary),
                Button(text.JOIN(), taps.JoinTournament(view.id)),
            ]
            if view.on_hold:
                row.append(start)
            return [*row, explain]
        case State.FINISHED:
            return [explain]
        case State.CALLED_OFF:
            return []
