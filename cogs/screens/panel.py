"""A player's panel: the table, their hand, and the buttons for one step of a turn."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from bot.engine import notation, options
from bot.engine.cards import Card
from bot.engine.moves import Hit, Source
from bot.text import choices, guide, hints, lobby, timing, words
from bot.text import panel as text
from bot.text import table as table_text
from bot.text.options import GAME_OPTIONS, MY_SETTINGS
from bot.views.panel import Ask, PanelView, Request, Step, Verb
from bot.views.people import Reach
from cogs.buttons import Action, Button, Rows, Tap, in_rows
from cogs.screen import GOLD, INDIGO, Picture, Screen, Section
from cogs.screens import table
from render.hand import hand_picture

_CARDS_PER_ROW = 4  # a fifth wraps on a phone


def panel(view: PanelView, step: Step) -> Screen:
    own = view.own
    draw_hand = partial(hand_picture, view.sorted_hand, own.drawn)
    hand = Picture("hand", draw_hand, text.hand_alt(view)) if own.hand else None
    sections = [
        Section(text=text.news(view), picture=table.picture(view.table)),
        Section(
            text.phase_title(own), text.guidance(view, step), hand, GOLD if view.to_move else INDIGO
        ),
    ]
    return Screen(text.headline(view), sections, _Buttons(view, step).rows())


def move_tap(view: PanelView, request: Request) -> Tap:
    details = (request.verb, request.cards, request.choice)
    return Tap(Action.MOVE, view.table.game_id, details, view.own.seat, view.own.moves)


def read_request(tap: Tap) -> Request:
    verb, cards, choice = tap.details
    return Request(Verb(verb), cards, choice)


def read_step(tap: Tap) -> Step:
    ask, card, numbers = tap.details
    page, *among = map(int, numbers.split())
    return Step(Ask(ask), Card(card) if card else None, page, tuple(among))


class _Buttons:
    """After the draw, neither end row holds a card, so a double tap on Draw discards nothing.

    It has to be both, because a client may hold a growing message's top or its bottom still.
    """

    def __init__(self, view: PanelView, step: Step) -> None:
        self.view, self.own, self.step = view, view.own, step

    def rows(self) -> Rows:
        asking = self.view.to_move or self.step.ask in (Ask.MORE, Ask.REALLY_LEAVE)
        match self.step.ask if asking else Ask.TURN, self.step.card:
            case Ask.MORE, _:
                return self._more()
            case Ask.WHICH_LAY, _:
                return self._choice(self._lays(), per_row=1)
            case Ask.WHICH_HIT, _:
                fitting = [c for c in self.view.distinct_cards if options.hits_with(self.own, c)]
                return self._choice([self._card(Verb.HIT, c) for c in fitting], _CARDS_PER_ROW)
            case Ask.WHERE, Card() as card:
                among = self.step.among or range(len(self.own.table.groups))
                hits = [hit for hit in options.hits_with(self.own, card) if hit.onto in among]
                hits = options.distinct(self.own, hits)
                return self._choice([self._place(hit) for hit in hits], per_row=1)
            case Ask.WHOM, Card() as card:
                seats = [*options.skip_targets(self.own), None]
                return self._choice([self._target(card, seat) for seat in seats], per_row=3)
            case Ask.REALLY_DISCARD, Card() as card:
                return self._really(
                    text.discard_anyway(card), self._move(Verb.DISCARD, card), text.KEEP
                )
            case Ask.REALLY_LEAVE, _:
                return self._really(text.LEAVE, self._tap(Action.LEAVE), words.BACK)
        more = Button(text.MORE, self._ask(Ask.MORE))
        if self.view.away:
            return [[Button(timing.IM_BACK, self._ask(Ask.TURN), ButtonStyle.success)]]
        if self.view.table.timing.pause:
            return [[Button(timing.RESUME, self._tap(Action.RESUME), ButtonStyle.success), more]]
        if not self.own.my_turn:
            return [[Button(text.WAITING), Button(text.REFRESH, self._ask(Ask.TURN)), more]]
        if self.own.drawn is None:
            return [[*self._draws(), more]]
        cards, paging = self._page(
            [self._card(Verb.PICK, c) for c in self.view.distinct_cards], _CARDS_PER_ROW
        )
        return [self._plays(self.own.drawn), *cards, [more, *self._hint(), *self._undo(), *paging]]

    def _draws(self) -> list[Button]:
        top = self.own.table.discard
        take = self._move(Verb.DRAW, choice=Source.DISCARD)
        return [
            Button(text.DRAW, self._move(Verb.DRAW, choice=Source.DECK), ButtonStyle.primary),
            Button(
                text.take(top),
                take if options.can_take_discard(self.own) else None,
                ButtonStyle.primary,
            ),
        ]

    def _plays(self, drawn: Card) -> list[Button]:
        row = [Button(text.drew(drawn))]
        if options.going_out(self.own):
            row.append(Button(text.GO_OUT, self._move(Verb.GO_OUT), ButtonStyle.success))
        elif hits := options.all_hits(self.own):
            label = text.hit_all([hit.card for hit in hits])
            # A lone card is named, so that a Wild is asked where it goes.
            tap = self._move(Verb.HIT, hits[0].card if len(hits) == 1 else "")
            row.append(Button(label, tap, ButtonStyle.success))
        if options.lays(self.own):
            row.append(Button(text.LAY, self._move(Verb.LAY), ButtonStyle.success))
        return row

    def _hint(self) -> list[Button]:
        offered = self.view.table.hints and self.view.to_move
        return [Button(hints.HINT, self._move(Verb.HINT))] if offered else []

    def _undo(self) -> list[Button]:
        latest = options.undoable(self.own)
        return [Button(text.undo(latest), self._move(Verb.UNDO))] if latest else []

    def _more(self) -> Rows:
        moves = self._hint()
        if self.view.to_move and self.own.drawn:
            if len(options.lays(self.own)) > 1:
                moves.append(Button(text.OTHER_LAYS, self._ask(Ask.WHICH_LAY), ButtonStyle.primary))
            if options.all_hits(self.own):
                moves.append(Button(text.ONE_BY_ONE, self._ask(Ask.WHICH_HIT), ButtonStyle.primary))
        other = Reach.CHANNEL if self.view.reach is Reach.DM else Reach.DM
        switch = Button(lobby.PLAY_BY[other], self._tap(Action.REACH, other))
        return [
            moves,
            [
                Button(table_text.SCORES, self._tap(Action.SCORES)),
                Button(table_text.RULES, self._tap(Action.RULES)),
                Button(guide.HOW_TO_PLAY, self._tap(Action.HELP)),
            ],
            [
                Button(MY_SETTINGS, self._tap(Action.SETTINGS)),
                *[switch] * bool(self.view.table.guild_id),
            ],
            [
                Button(GAME_OPTIONS, self._tap(Action.OPTIONS)),
                Button(text.LEAVE, self._ask(Ask.REALLY_LEAVE)),
            ],
            [Button(words.BACK, self._ask(Ask.TURN))],
        ]

    def _lays(self) -> list[Button]:
        return [
            Button(
                text.lay_choice(way),
                self._move(Verb.LAY, notation.write_parts((g.cards for g in way.groups), gap="")),
                ButtonStyle.success,
            )
            for way in options.lays(self.own)
        ]

    def _card(self, verb: Verb, card: Card) -> Button:
        return Button(words.short(card), self._move(verb, card), emoji=words.symbol(card))

    def _place(self, hit: Hit) -> Button:
        place = (hit.onto, hit.end)
        label = choices.place_label(self.view.table, self.own.seat, place)
        return Button(
            label, self._move(Verb.HIT, hit.card, choices.place_code(place)), ButtonStyle.primary
        )

    def _target(self, card: Card, seat: int | None) -> Button:
        tap = self._move(Verb.DISCARD, card, choices.target_code(seat))
        style = ButtonStyle.secondary if seat is None else ButtonStyle.primary
        return Button(choices.target_name(self.view.table, seat), tap, style)

    def _really(self, label: str, tap: Tap, otherwise: str) -> Rows:
        return [[Button(otherwise, self._ask(Ask.TURN)), Button(label, tap, ButtonStyle.danger)]]

    def _choice(self, buttons: Sequence[Button], per_row: int) -> Rows:
        rows, paging = self._page(buttons, per_row, rows=4)
        return [*rows, [Button(words.BACK, self._ask(Ask.TURN)), *paging]]

    def _page(
        self, buttons: Sequence[Button], per_row: int, rows: int = 3
    ) -> tuple[Rows, list[Button]]:
        """This page's rows, and the buttons that turn it."""
        size, page = per_row * rows, self.step.page
        paging = [
            Button(label, self._go_to(replace(self.step, page=to)))
            for label, to in ((words.PREVIOUS, page - 1), (words.NEXT, page + 1))
            if 0 <= to * size < len(buttons)
        ]
        return in_rows(buttons[page * size : (page + 1) * size], per_row), paging

    def _move(self, verb: Verb, cards: str = "", choice: str = "") -> Tap:
        return move_tap(self.view, Request(verb, cards, choice))

    def _ask(self, ask: Ask) -> Tap:
        return self._go_to(Step(ask))

    def _go_to(self, step: Step) -> Tap:
        numbers = " ".join(map(str, (step.page, *step.among)))
        return self._tap(Action.STEP, step.ask, step.card or "", numbers)

    def _tap(self, action: Action, *details: str) -> Tap:
        return Tap(action, self.view.table.game_id, details, self.own.seat, self.own.moves)
