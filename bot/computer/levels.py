"""The player for each level."""

from collections.abc import Callable

from bot.computer import easy, greedy, hard
from bot.engine.moves import Move
from bot.engine.sight import SeatView
from bot.views.people import Level

PLAYERS: dict[Level, Callable[[SeatView], Move]] = {
    Level.EASY: easy.choose,
    Level.NORMAL: greedy.choose,
    Level.HARD: hard.choose,
}
