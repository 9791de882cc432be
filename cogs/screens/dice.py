"""The table and the panel in Dice."""

from functools import partial

from discord import ButtonStyle

from bot.engine.dice.faces import DICE
from bot.engine.moves import Roll
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.text import absences, words
from bot.text import dice as text
from bot.text.choices import dice_code
from bot.text.panel import headline, really_leave, status_line
from bot.views.panel import Ask, DicePanel, Step, Verb
from bot.views.table import DiceTable
from cogs.buttons import Button, Rows, in_rows
from cogs.message import GOLD, INDIGO, Picture, Screen, Section
from cogs.screens import table as table_screens
from cogs.screens.panel import PER_ROW, PanelButtons
from render.dice import brief_table_picture, dice_picture, table_picture


def table(view: DiceTable) -> Screen:
    return table_screens.table(view, text.news(view), _picture(view, with_dice=True))


def panel(view: DicePanel, step: Step) -> Screen:
    board, dice = view.own.board, None
    if view.own.my_turn and board.rolls:
        keeping = view.keeping(step) if board.rolls_left or not board.plan.missing else ()
        draw = partial(dice_picture, board.faces, view.arrangement, keeping)
        dice = Picture("dice", draw, text.roll_alt(board, keeping))
    leaving = step.ask is Ask.REALLY_LEAVE
    guidance = really_leave(view.last_person) if leaving else text.guidance(view)
    sections = [
        _above_the_dice(view),
        Section(words.goal(view.own.goal), guidance, dice, GOLD if view.to_move else INDIGO),
    ]
    return Screen(headline(view), sections, _DiceButtons(view, step).rows())


def _above_the_dice(view: DicePanel) -> Section:
    """Return the news and the table, which shrink to make room once the player has rolled."""
    table, seat = view.table, view.own.seat
    if view.to_move and table.board.rolls:
        picture = Picture(
            "table", partial(brief_table_picture, table, view.lap_viewer), text.alt(table)
        )
        return Section(text=status_line(table, seat), picture=picture)
    picture = _picture(table, not view.own.my_turn, view.lap_viewer)
    news = [*absences.catch_up(view), text.news(table, seat, view.player)]
    return Section(text="\n".join(news), picture=picture)


def _picture(view: DiceTable, with_dice: bool, viewer: int | None = None) -> Picture:
    return Picture("table", partial(table_picture, view, with_dice, viewer), text.alt(view))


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
            some = len(self.keeping) < len(DICE)
            label = text.roll_again(len(self.keeping))
            style = ButtonStyle.success if hints_a_roll else ButtonStyle.primary
            top.append(Button(label, tap if some else None, style))
        if not board.rolls_left or not board.plan.missing:
            style = (
                ButtonStyle.secondary if board.plan.missing or hints_a_roll else ButtonStyle.success
            )
            top.append(Button(text.stop_label(board), self.move(Verb.STOP), style))
        if not board.rolls_left:
            return [top, [self.more]]
        dice = [self._die_button(die) for die in self.view.arrangement.dice]
        return [top, *in_rows(dice, PER_ROW), [self.more, *self.hint]]

    def _die_button(self, die: int) -> Button:
        face, toggled = self.board.faces[die], tuple(sorted(set(self.keeping) ^ {die}))
        style = ButtonStyle.success if die in self.keeping else ButtonStyle.secondary
        tap = self.go_to(Step(Ask.KEEP, among=toggled))
        return Button(text.on_button(face), tap, style, COLOR_SYMBOLS[face.color])
