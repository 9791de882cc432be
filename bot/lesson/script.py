"""The lesson's round, which is played by the real engine at a table that is never stored."""

from msgspec.structs import replace

from bot.engine.cards import SKIP, Card, Cards, without
from bot.engine.game import Game, Seat
from bot.engine.moves import Source
from bot.engine.rules import CLASSIC
from bot.lesson.views import Stage
from bot.model.defaults import Defaults
from bot.model.log import Mover
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame, unseal
from bot.model.table import Occupant, Status, Table
from bot.tables import hosting
from bot.tables.autoplay import rest_of_turn
from bot.tables.build_views import panel_view, round_view
from bot.tables.requests import interpret
from bot.tables.service import rehearse
from bot.views.panel import CardPanel, Request, Step, Verb
from bot.views.table import RoundView

_OWN_HAND = "R5 B5 G5 R2 W S B3 G11 Y9 Y12"
# With its draw, the computer lays 3s and 11s. The 2 is the card that it is set to discard.
_COMPUTERS_HAND = "R3 G3 Y3 R11 B11 Y11 B2 R7 G10 B6"
_TURNED_UP, _FIRST_DRAWS, _COMPUTERS_DISCARD = "G7", "Y5 Y8 G2", Card("B2")

REQUESTS = {
    Stage.DRAW: Request(Verb.DRAW, choice=Source.DECK),
    Stage.DISCARD: Request(Verb.PICK, "Y12"),
    Stage.TAKE: Request(Verb.DRAW, choice=Source.DISCARD, number=1),
    Stage.LAY: Request(Verb.LAY),
    Stage.HIT: Request(Verb.HIT),
    Stage.SKIP: Request(Verb.PICK, SKIP),
    Stage.DRAW_AGAIN: Request(Verb.DRAW, choice=Source.DECK),
    Stage.GO_OUT: Request(Verb.GO_OUT),
}


def view_at(stage: Stage, name: Name, preferences: Preferences) -> CardPanel | RoundView:
    """Return the learner's panel as this stage begins or, at the last, the round's summary."""
    table = _dealt_table(Player(1, 1, name, preferences))
    for request in list(REQUESTS.values())[:stage]:
        moves = interpret(_panel(table), request)
        assert not isinstance(moves, Step)
        table, _ = rehearse(table, table.occupants[0], moves)
        if table.seats_to_play == (1,) and table.round == 1:
            table = _after_the_computers_turn(table)
    return round_view(table) if stage is Stage.SCORE else _panel(table)


def _panel(table: Table) -> CardPanel:
    view = panel_view(table, table.occupants[0])
    assert isinstance(view, CardPanel)
    return view


def _after_the_computers_turn(table: Table) -> Table:
    """Play the computer's turn, but have it discard the card that the learner is to take."""
    assert table.game
    *moves, discard = rest_of_turn(unseal(table.game), 1, Level.NORMAL)
    moves.append(replace(discard, card=_COMPUTERS_DISCARD))
    return rehearse(table, table.occupants[1], moves, Mover.COMPUTER)[0]


def _dealt_table(learner: Player) -> Table:
    own, computers, pile, draws = map(
        _cards, (_OWN_HAND, _COMPUTERS_HAND, _TURNED_UP, _FIRST_DRAWS)
    )
    rest = without(CLASSIC.deck(seats=2), own + computers + pile + draws)
    game = Game(
        rules=CLASSIC,
        seed="lesson",
        seats=(Seat(hand=own), Seat(hand=computers)),
        dealer=1,
        round=1,
        turn=1,
        deck=rest + draws[::-1],
        piles=(pile,),
    )
    lobby = hosting.new_table(0, 0, Defaults(timer=0), learner)
    occupants = (*lobby.occupants, Occupant(1))
    return replace(lobby, occupants=occupants, status=Status.PLAYING, game=SealedGame(game))


def _cards(codes: str) -> Cards:
    return tuple(map(Card, codes.split()))
