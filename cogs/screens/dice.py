"""The table and the panel in Dice."""

from functools import partial

from discord import ButtonStyle

from bot.engine.dice.faces import DICE
from bot.engine.moves import Roll
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.text import absences, words
from bot.text import dice as text
from bot.text.choices import dice_code
from bot.text.lines import Worth, joined, rated
from bot.text.panel import headline, really_leave
from bot.text.panel_news import status_line
from bot.views.panel import Ask, DicePanel, Step, Verb
from bot.views.table import DiceTable
from cogs.buttons import Button, Rows, in_rows
from cogs.message import Picture, Screen
from cogs.screens import table as table_screens
from cogs.screens.layout import Panel
from cogs.screens.panel import PER_ROW, PanelButtons
from render.dice import (
    brief_table_height,
    brief_table_picture,
    dice_height,
    dice_picture,
    table_height,
    table_picture,
)


def table(view: DiceTable) -> Screen:
    return table_screens.table(view, joined(text.news(view)), _picture(view, with_dice=True))


def panel(view: DicePanel, step: Step) -> Panel:
    """Return the panel. Its news and its table shrink to make room once the player has rolled."""
    table, board, seat, dice = view.table, view.own.board, view.own.seat, None
    if view.own.my_turn and board.rolls:
        keeping = view.keeping(step) if board.rolls_left or not board.plan.missing else ()
        draw = partial(dice_picture, board.faces, view.arrangement, keeping)
        alt = text.roll_alt(board, keeping)
        dice = Picture("dice", draw, alt, height=dice_height(view.arrangement))
    guidance = text.guidance(view)
    if step.ask is Ask.REALLY_LEAVE:
        guidance = rated(Worth.PERSONAL, [really_leave(view.last_person)])
    draw = partial(brief_table_picture, table, view.lap_viewer)
    alt = text.alt(table, with_dice=False)
    brief_table = Picture("table", draw, alt, height=brief_table_height(table))
    if view.to_move and board.rolls:
        news, tables = status_line(table, seat), []
    else:
        news = rated(Worth.PERSONAL, absences.catch_up(view)) + text.news(table, seat, view.player)
        tables = [_picture(table, not view.own.my_turn, view.lap_viewer)]
    return Panel(
        headline=headline(view),
        news=news,
        tables=tables,
        brief_table=brief_table,
        title=words.goal(view.own.goal),
        guidance=guidance,
        hand=dice,
        rows=_DiceButtons(view, step).rows(),
        seats=len(table.names),
        to_move=view.to_move,
        key_facts=dice.alt[:1] if dice else (),
    )


def _picture(view: DiceTable, with_dice: bool, viewer: int | None = None) -> Picture:
    draw = partial(table_picture, view, with_dice, viewer)
    return Picture("table", draw, text.alt(view, with_dice), height=table_height(view, with_dice))


class _DiceButtons(PanelButtons):
    """A dice panel's buttons. Roll's place is greyed out next, so a double tap wastes no roll."""

    def __init__(self, view: DicePanel, step: Step) -> None:
        super().__init__(view, step)
        self.view, self.board, self.keeping = view, view.own.board, view.keeping(step)

    def turn_rows(self) -> Rows:
        board = self.board
        if not board.rolls:
            return [[Button(text.ROLL(), self.move(Verb.ROLL), ButtonStyle.primary), self.more]]
        top, advice = [Button(text.which_roll(board))], self.view.advice
        hints_a_roll = advice is not None and isinstance(advice.move, Roll)
        if board.rolls_left:
            tap = self.move(Verb.ROLL, choice=dice_code(self.keeping))
            leaves_a_die = len(self.keeping) < len(DICE)
            label = text.roll_again(len(self.keeping))
            style = ButtonStyle.success if hints_a_roll else ButtonStyle.primary
            top.append(Button(label, tap if leaves_a_die else None, style))
        if not board.rolls_left or not board.plan.missing:
            style = (
                ButtonStyle.secondary if board.plan.missing or hints_a_roll else ButtonStyle.success
            )
            top.append(Button(text.stop_label(board), self.move(Verb.STOP), style))
        if not board.rolls_left:
            return [top, [self.more]]
        dice = [self._die_button(die) for die in self.view.arrangement.dice]
        return [top, *in_rows(dice, PER_ROW), [self.more]]

    def _die_button(self, die: int) -> Button:
        face, toggled = self.board.faces[die], tuple(sorted(set(self.keeping) ^ {die}))
        style = ButtonStyle.success if die in self.keeping else ButtonStyle.secondary
        tap = self.go_to(Step(Ask.KEEP, among=toggled))
        in_words = text.on_button_in_words(face, kept=die in self.keeping)
        return Button(text.on_button(face), tap, style, COLOR_SYMBOLS[face.color], in_words)
