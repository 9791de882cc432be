"""The buttons that variants add to a panel. Each appears only when the referee offers its move."""

from discord import ButtonStyle

from bot.engine.moves import Choose, Save, Swap, TakeSaved
from bot.text import variants as text
from bot.text import words
from bot.text.panel import KEEP, save_anyway
from bot.views.panel import PHASES_ON_A_PAGE, SAVED, Ask, Verb
from cogs.buttons import Button, Rows, in_rows
from cogs.screens.cards import CardButtons


class VariantButtons(CardButtons):
    def turn_rows(self) -> Rows:
        if choices := self.own.offered(Choose):
            phases = list(map(self._phase_button, choices))
            shown, paging = self.page(phases, PHASES_ON_A_PAGE)
            return [*in_rows([*shown, self.more], most=3), paging]
        if self.step.ask is Ask.WHICH_SAVE:
            savable = {move.card for move in self.own.offered(Save)}
            return self.which_card(Verb.PICK_TO_SAVE, savable)
        if self.step.ask is Ask.REALLY_SAVE and (card := self.step.card):
            return self.confirmation(save_anyway(card), self.move(Verb.SAVE, card), KEEP())
        if self.step.ask is Ask.WHICH_SWAP:
            return self.which_card(Verb.SWAP, {move.card for move in self.own.offered(Swap)})
        return super().turn_rows()

    def draws(self) -> list[Button]:
        """Return the draws. Several saved cards get a step of their own, to keep to one row."""
        saved = [
            Button(text.take_saved(move.card), self.move(Verb.DRAW, move.card, SAVED))
            for move in self.own.offered(TakeSaved)
        ]
        if len(saved) < 2:
            return super().draws() + saved
        if self.step.ask is Ask.WHICH_TAKE:
            return [*saved, Button(words.BACK(), self.ask(Ask.TURN))]
        return [*super().draws(), Button(text.SAVED(), self.ask(Ask.WHICH_TAKE))]

    def plays(self) -> list[Button]:
        row = super().plays()
        if self.own.offered(Swap):
            row.append(Button(text.SWAP(), self.ask(Ask.WHICH_SWAP), ButtonStyle.primary))
        if self.own.offered(Save):
            row.append(Button(text.SAVE(), self.ask(Ask.WHICH_SAVE)))
        return row

    def _phase_button(self, move: Choose) -> Button:
        tap = self.move(Verb.CHOOSE, choice=str(move.number))
        return Button(text.phase_label(move.number), tap, ButtonStyle.primary)
