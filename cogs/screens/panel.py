"""The buttons that card and dice panels share: waiting, paging, confirming and the More menu."""

from collections.abc import Sequence
from math import ceil

from discord import ButtonStyle
from msgspec.structs import replace

from bot.model.people import HandDelivery
from bot.model.table import Table
from bot.text import guide, hints, lobby, timing, words
from bot.text import panel as text
from bot.text import table as table_text
from bot.text.absences import PLAY_FOR_ME
from bot.text.news import EMOJI
from bot.text.options import GAME_OPTIONS
from bot.text.settings import MY_SETTINGS
from bot.views.panel import AnyPanel, Ask, Request, Step, Verb
from cogs.buttons import Button, Rows, in_rows, pager
from cogs.taps.base import Tap
from cogs.taps.host import Pause, Resume, ShowOptions
from cogs.taps.onlooker import ShowHelp, ShowRules, ShowScores
from cogs.taps.panel import GoToStep, MakeMove, React, ShowHand
from cogs.taps.personal import ShowSettings
from cogs.taps.seats import AskPlayForMe, ChooseDelivery, Leave, LeaveAndEnd

PER_ROW = 4  # of cards or dice; a fifth wraps on a phone


def move_tap(view: AnyPanel, request: Request) -> MakeMove:
    return MakeMove(view.table.game_id, request, seat=view.own.seat, moves=view.own.moves)


class PanelButtons:
    """Builds a panel's rows for one step. A subclass supplies those of its game's turn."""

    def __init__(self, view: AnyPanel, step: Step) -> None:
        self._view, self.step = view, step
        self._game_id = view.table.game_id

    def rows(self) -> Rows:
        if self._view.away:
            return [[Button(timing.IM_BACK(), self.ask(Ask.TURN), ButtonStyle.success)]]
        if self.step.ask is Ask.MORE:
            return self._more_menu()
        if self.step.ask is Ask.REALLY_LEAVE:
            last = self._view.last_person
            label, leave = (text.END_GAME, LeaveAndEnd) if last else (text.LEAVE, Leave)
            return self.confirmation(label(), self._for_seat(leave(self._game_id)), words.BACK())
        if self._view.table.timing.pause:
            resume = self._for_seat(Resume(self._game_id))
            return [[Button(timing.RESUME(), resume, ButtonStyle.success), self.more]]
        if not self._view.own.my_turn:
            refresh = Button(text.REFRESH(), self.ask(Ask.TURN))
            waiting = [Button(text.WAITING()), refresh, self.more]
            return [reaction_row(self._view), self.shortcuts(), waiting]
        return self.turn_rows()

    def turn_rows(self) -> Rows:
        """Return the rows for the player who is to move."""
        raise NotImplementedError

    def shortcuts(self) -> list[Button]:
        """Return what the More menu has that is worth a row of its own between turns."""
        return []

    @property
    def play_for_me(self) -> Button:
        return Button(PLAY_FOR_ME(), self._for_seat(AskPlayForMe(self._game_id)))

    def rarer_moves(self) -> list[Button]:
        """Return the moves that are kept in the More menu.

        Hint is here at every step, since Draw's row is full and must be the last.
        """
        return [Button(hints.HINT(), self.move(Verb.HINT))] if self._view.table.hints else []

    @property
    def more(self) -> Button:
        return Button(text.MORE(), self.ask(Ask.MORE))

    def confirmation(self, label: str, tap: Tap, cancel_label: str) -> Rows:
        """Return a row that either goes back to the turn, or goes ahead with this tap."""
        return [[Button(cancel_label, self.ask(Ask.TURN)), Button(label, tap, ButtonStyle.danger)]]

    def choice_rows(self, buttons: Sequence[Button], per_row: int) -> Rows:
        """Return one page of the answers to a question, above a row with Back."""
        shown, paging = self.page(buttons, size=4 * per_row)
        return [*in_rows(shown, per_row), [Button(words.BACK(), self.ask(Ask.TURN)), *paging]]

    def page(self, buttons: Sequence[Button], size: int) -> tuple[Sequence[Button], list[Button]]:
        """Return this page's buttons, and those that turn it."""
        page = self.step.page
        pages = ceil(len(buttons) / size)
        both = pager(page, pages, lambda to: self.go_to(replace(self.step, page=to)))
        paging = [button for button in both if button.tap]  # a greyed-out one would wrap the row
        return buttons[page * size : (page + 1) * size], paging

    def move(self, verb: Verb, cards: str = "", choice: str = "", number: int = 0) -> Tap:
        return move_tap(self._view, Request(verb, cards, choice, number))

    def ask(self, ask: Ask) -> Tap:
        return self.go_to(Step(ask))

    def go_to(self, step: Step) -> Tap:
        return self._for_seat(GoToStep(self._game_id, step))

    def _more_menu(self) -> Rows:
        other = HandDelivery.CHANNEL if self._view.reach is HandDelivery.DM else HandDelivery.DM
        switch = self._for_seat(ChooseDelivery(self._game_id, other))
        personal = [Button(MY_SETTINGS(), self._for_seat(ShowSettings(game_id=self._game_id)))]
        if self._view.table.guild_id:
            personal.append(Button(lobby.PLAY_BY[other](), switch))
        pause = Button(timing.PAUSE(), self._for_seat(Pause(self._game_id)))
        back = Button(words.BACK(), self.ask(Ask.TURN))
        return [
            self.rarer_moves() if self._view.to_move else [],
            [
                Button(table_text.SCORES(), self._for_seat(ShowScores(self._game_id))),
                Button(table_text.RULES(), self._for_seat(ShowRules(game_id=self._game_id))),
                Button(guide.HOW_TO_PLAY(), self._for_seat(ShowHelp(game_id=self._game_id))),
            ],
            personal,
            [
                Button(GAME_OPTIONS(), self._for_seat(ShowOptions(self._game_id))),
                Button(text.LEAVE(), self.ask(Ask.REALLY_LEAVE)),
            ],
            [back] if self._view.table.timing.pause else [back, pause, self.play_for_me],
        ]

    def _for_seat(self, tap: Tap) -> Tap:
        """Return the tap marked with this panel's seat and the moves that it has made."""
        return replace(tap, seat=self._view.own.seat, moves=self._view.own.moves)


def reaction_row(view: AnyPanel) -> list[Button]:
    """Return a button for each reaction, or none if there is no other person to see it."""
    table, own = view.table, view.own
    if not table.news.has_company:
        return []
    return [
        Button(emoji, React(table.game_id, reaction, seat=own.seat, moves=own.moves))
        for reaction, emoji in EMOJI.items()
    ]


def next_game_row(waiting: Table) -> list[Button]:
    """Return a button to another game, which waits on the player."""
    label = text.next_game(waiting.channel_name)
    return [Button(label, ShowHand(waiting.id), ButtonStyle.primary)]
