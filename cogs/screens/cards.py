"""A card game's table and panel, with the buttons for a Classic turn."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from bot.engine import planning
from bot.engine.cards import Card
from bot.engine.moves import Discard, Draw, Hit, Source, Stage, Undo
from bot.parsing.cards import write_parts
from bot.tables.requests.hinted import request_for
from bot.text import choices, hints, panel_news, words
from bot.text import panel as text
from bot.text import table as table_text
from bot.views.panel import Ask, CardPanel, Step, Verb
from bot.views.table import CardTable
from cogs.buttons import Button, Menu, Rows, in_rows
from cogs.message import Picture, Screen
from cogs.screens import table as table_screens
from cogs.screens.layout import Panel
from cogs.screens.panel import PER_ROW, PanelButtons, move_tap
from cogs.taps.base import Tap
from render.hand import hand_height, hand_picture
from render.table import brief_table_height, brief_table_picture, table_heights, table_picture

_LETTERS_IN_A_ROW = 9  # that four card buttons with symbols can hold, on a phone of 390 pixels


def table(view: CardTable) -> Screen:
    picture = Picture("table", partial(table_picture, view), table_text.alt(view, None))
    return table_screens.table(view, table_text.body(view), picture)


def panel(view: CardPanel, step: Step, rows: Rows) -> Panel:
    own = view.own
    # A saved card cannot be taken after the draw, so its shelf makes room for the cards' buttons.
    saved = () if view.has_drawn and step.ask is not Ask.WHICH_SAVE else own.saved
    shown = view.sorted_hand, own.drawn, saved, view.uses
    draw, height = partial(hand_picture, *shown), hand_height(own.hand, saved)
    hand = Picture("hand", draw, text.hand_alt(view), shows=repr(shown), height=height)
    table_alt = table_text.alt(view.table, view.lap_viewer)
    return Panel(
        headline=text.headline(view),
        # The picture names the round too. The title is there to push Draw down, if it fits.
        table_title="" if view.has_drawn else table_text.round_name(view.table),
        news=panel_news.news(view),
        tables=[] if view.has_drawn else _whole_tables(view, table_alt),
        brief_table=_brief_table(view, table_alt),
        title=text.phase_title(view),
        guidance=text.guidance(view, step),
        hand=hand if own.hand else None,
        rows=rows,
        seats=len(view.table.names),
        to_move=view.to_move,
        key_facts=text.key_facts(view),
    )


def _whole_tables(view: CardPanel, alt: Sequence[str]) -> list[Picture]:
    table, viewer = view.table, view.lap_viewer
    return [
        Picture("table", partial(table_picture, table, viewer, pitch), alt, height=height)
        for pitch, height in table_heights(table).items()
    ]


def _brief_table(view: CardPanel, alt: Sequence[str]) -> Picture:
    table, viewer = view.table, view.own.seat
    draw = partial(brief_table_picture, table, viewer)
    return Picture("table", draw, alt, height=brief_table_height(table, viewer))


def card_button(card: Card, tap: Tap) -> Button:
    in_words = words.card(card) if card.color else words.on_button(card)
    return Button(words.on_button(card), tap, emoji=words.symbol(card), in_words=in_words)


def fitted_to_phone(cards: Sequence[Button]) -> Sequence[Button]:
    """Return a row of cards that fits a phone. In a full one, `R10` goes without its symbol."""
    if len(cards) < PER_ROW or sum(len(card.label) for card in cards) <= _LETTERS_IN_A_ROW:
        return cards
    return [replace(card, emoji=None) if len(card.label) > 2 else card for card in cards]


def highlighting(tap: Tap, rows: Rows) -> Rows:
    """Return the rows with this tap's button as the only green one. If none has it, add one."""
    first, *others = buttons = [list(row) for row in rows if not isinstance(row, Menu)]
    if not any(button.tap == tap for row in buttons for button in row):
        first.append(Button(hints.FOLLOW(), tap, emoji=hints.MARK))

    def styled(button: Button) -> Button:
        if button.tap == tap:
            return replace(button, style=ButtonStyle.success)
        is_green = button.style is ButtonStyle.success
        return replace(button, style=ButtonStyle.secondary) if is_green else button

    return [list(map(styled, row)) for row in (first, *others)]


class CardButtons(PanelButtons):
    """A card panel's buttons, laid out so that a double tap on Draw discards nothing.

    A client may hold either end of the message still. After the draw neither end row has a card,
    and the table shrinks to make room, so the second tap lands on the last row or below it.
    """

    def __init__(self, view: CardPanel, step: Step) -> None:
        super().__init__(view, step)
        self.view, self.own = view, view.own

    def rows(self) -> Rows:
        rows, advice = super().rows(), self.view.advice
        if advice is None or not self.view.to_move:
            return rows
        return highlighting(move_tap(self.view, request_for(self.view, advice)), rows)

    def shortcuts(self) -> list[Button]:
        """Offer to play out the round, since little is left to decide once the phase is down."""
        return [self.play_for_me] if self.own.me.groups and self.own.hand else []

    def turn_rows(self) -> Rows:
        if self.own.stage is Stage.DRAW:
            return [self.shortcuts(), [*self.draws(), self.more]]
        match self.step.ask, self.step.card:
            case Ask.WHICH_LAY, _:
                return self.choice_rows(self._lays(), per_row=1)
            case Ask.WHICH_HIT, _:
                return self.which_card(Verb.HIT, {hit.card for hit in self.own.offered(Hit)})
            case Ask.WHERE, Card() as card:
                among = self.step.among or range(len(self.own.board.groups))
                hits = [hit for hit in planning.hits_with(self.own, card) if hit.onto in among]
                places = [self._hit_button(hit) for hit in planning.distinct(self.own, hits)]
                return self.choice_rows(places, per_row=1)
            case Ask.WHOM, Card() as card:
                offered = enumerate(planning.discards(self.own, card))
                moves = [move for n, move in offered if n in self.step.among]
                return self.choice_rows([self._discard_button(m, moves) for m in moves], per_row=3)
            case Ask.REALLY_DISCARD, Card() as card:
                discard = self.move(Verb.DISCARD, card)
                return self.confirmation(text.discard_anyway(card), discard, text.KEEP())
        cards = [self._card_button(Verb.PICK, card) for card in self.view.distinct_cards]
        shown, paging = self.page(cards, size=3 * PER_ROW)
        plays = self.plays()
        drew = text.drew_briefly(self.own.drawn) if plays else text.drew(self.own.drawn)
        return [
            [Button(drew, in_words=text.drew(self.own.drawn)), *plays],
            *map(fitted_to_phone, in_rows(shown, PER_ROW)),
            [self.more, *self._undo(), *paging],
        ]

    def draws(self) -> list[Button]:
        """Return Draw, and a button for each pile, greyed out if its card cannot be taken."""
        row = [Button(text.DRAW(), self.move(Verb.DRAW, choice=Source.DECK), ButtonStyle.primary)]
        tops = self.own.board.tops
        for pile, top in enumerate(tops):
            if top and Draw(Source.DISCARD, pile) in self.own.offers:
                tap = self.move(Verb.DRAW, choice=Source.DISCARD, number=pile + 1)
                label, in_words = text.take(tops, pile), text.take(tops, pile, in_words=True)
                row.append(Button(label, tap, ButtonStyle.primary, in_words=in_words))
            else:
                row.append(Button(text.cannot_take(top), style=ButtonStyle.primary))
        return row

    def plays(self) -> list[Button]:
        """Return the buttons above the cards after the draw: Go out or Hit, and Lay."""
        row = []
        if planning.going_out(self.own):
            row.append(Button(text.GO_OUT(), self.move(Verb.GO_OUT), ButtonStyle.success))
        elif hits := planning.all_hits(self.own):
            label = text.hit_all([hit.card for hit in hits])
            # A lone card is named, so that a Wild is asked where it goes.
            tap = self.move(Verb.HIT, hits[0].card if len(hits) == 1 else "")
            row.append(Button(label, tap, ButtonStyle.success))
        if planning.lays(self.own):
            row.append(Button(text.LAY(), self.move(Verb.LAY), ButtonStyle.success))
        return row

    def rarer_moves(self) -> list[Button]:
        moves = super().rarer_moves()
        if self.own.stage is Stage.PLAY and len(planning.lays(self.own)) > 1:
            moves.append(Button(text.OTHER_LAYS(), self.ask(Ask.WHICH_LAY), ButtonStyle.primary))
        if self.own.offered(Hit):
            moves.append(Button(text.ONE_BY_ONE(), self.ask(Ask.WHICH_HIT), ButtonStyle.primary))
        return moves

    def which_card(self, verb: Verb, cards: set[Card]) -> Rows:
        """Return a button for each of these cards, in the hand's order, that does this with it."""
        fitting = (card for card in self.view.distinct_cards if card in cards)
        return self.choice_rows([self._card_button(verb, card) for card in fitting], PER_ROW)

    def _undo(self) -> list[Button]:
        latest = self.own.board.events[-1:] if self.own.offered(Undo) else ()
        return [
            Button(text.undo(event, self.view.undo_size), self.move(Verb.UNDO)) for event in latest
        ]

    def _lays(self) -> list[Button]:
        """Return a button for the best way to lay each phase, and then for the other ways."""
        ways = planning.lays(self.own)
        best = {way.goal: way for way in reversed(ways)}
        return [
            Button(
                text.lay_choice(way, numbered=self.own.me.goal is None),
                self.move(Verb.LAY, cards, number=way.goal.number),
                ButtonStyle.success,
            )
            for way in sorted(ways, key=lambda way: way is not best[way.goal])
            for cards in [write_parts((group.cards for group in way.groups), gap="")]
        ]

    def _card_button(self, verb: Verb, card: Card) -> Button:
        return card_button(card, self.move(verb, card))

    def _hit_button(self, hit: Hit) -> Button:
        place = (hit.onto, hit.end)
        label = choices.place_label(self.view.table, self.own.seat, place)
        tap = self.move(Verb.HIT, hit.card, choices.place_code(place))
        return Button(label, tap, ButtonStyle.primary)

    def _discard_button(self, move: Discard, among: list[Discard]) -> Button:
        tap = self.move(Verb.DISCARD, move.card, choices.target_code(move.target), move.pile + 1)
        names_nobody = move.card.is_action and move.target is None
        label = choices.discard_label(self.view.table, move, among)
        return Button(label, tap, ButtonStyle.secondary if names_nobody else ButtonStyle.primary)
