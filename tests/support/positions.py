"""Games written the way a player would describe them."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine.cards import Card
from bot.engine.dice.faces import face
from bot.engine.dice.game import DiceGame, DiceSeat
from bot.engine.dice.referee import DiceAtOnce
from bot.engine.editions import EDITIONS
from bot.engine.extras import Offer
from bot.engine.game import Game, Seat
from bot.engine.groups import End, form
from bot.engine.house import HOUSE_RULES
from bot.engine.match import LapTurn
from bot.engine.moves import Discard, Draw, Hit, Lay, Stop
from bot.engine.phases import Kind, Shape
from bot.engine.play import own_copy, play, seat_view
from bot.engine.refusal import Refusal
from bot.engine.rules import CLASSIC
from bot.model.people import Level

JUNK = "R1 B2 G4 Y6 R8 B9 G11 Y12 R3 B10"


def cards(text):
    return tuple(map(Card, text.split()))


def group(text, kind=None):
    """The first kind of group that the cards make, unless one is named."""
    held = cards(text)
    readings = (form(Shape(each, len(held)), held, 12) for each in ([kind] if kind else Kind))
    return next(filter(None, readings))


def position(
    hand=JUNK,
    *,
    others=(JUNK,),
    phase=1,
    scores=(),
    laid=(),
    theirs=(),
    drawn=False,
    deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9",
    discards="G12",
    rules=CLASSIC,
    **state,
):
    """Seat 0 to play. `laid` are its groups and `theirs` seat 1's. Piles are listed top first."""
    hands = [cards(each) for each in (hand, *others)]
    phases = phase if isinstance(phase, tuple) else (phase,) * len(hands)
    seats = tuple(
        Seat(held, completed=number - 1, score=score)
        for held, number, score in zip(hands, phases, scores or [0] * len(hands), strict=True)
    )
    return Game(
        rules=rules,
        seed="seed",
        seats=seats,
        dealer=len(seats) - 1,
        round=1,
        turn=1,
        deck=cards(deck)[::-1],
        piles=tuple(cards(pile)[::-1] for pile in discards.split("|")),
        groups=tuple(map(group, (*laid, *theirs))),
        owners=(0,) * len(laid) + (1,) * len(theirs),
        drawn=hands[0][-1] if drawn else None,
        **state,
    )


def lap(
    *hands,
    offers="",
    laid=None,
    sitting_out=(),
    deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9 B1 B3 B4 B5 B7 B8 G1 G2 G3 G5 G7 G8",
    rules=CLASSIC,
    **state,
):
    """A lap that has just opened, with a hand for each seat. The last seat dealt.

    `offers` are by seat, with `-` for none, and G12 unless given. `laid` is like
    `{1: ["R5 B5 W"]}`. The seats in the lap would draw the deck's cards in the order written.
    """
    game = position(hands[0], others=hands[1:], deck=deck, **state)
    owned = [(seat, group(each)) for seat, groups in (laid or {}).items() for each in groups]
    for seat, offer in zip(game.playing, offers.split() or ["G12"] * len(hands), strict=True):
        game = game.with_extra(seat, Offer(None if offer == "-" else Card(offer)))
    turns = tuple(LapTurn(seat) for seat in game.playing if seat not in sitting_out)
    return replace(
        game,
        rules=replace(rules, at_once=True),
        piles=((),),
        groups=tuple(each for _, each in owned),
        owners=tuple(seat for seat, _ in owned),
        lap=turns,
        to_play=turns[0].seat,
        lap_starts=(len(game.events),),
    )


def turn(game, seat, *moves):
    """The game after these moves of one seat's."""
    for move in moves:
        game = play(game, seat, move)
    return game


def idle(game, *seats):
    """These seats, or else all that are to play, each draw a card and discard it."""
    for seat in seats or game.seats_to_play:
        game = play(game, seat, Draw())
        game = play(game, seat, Discard(own_copy(game, seat).drawn))
    return game


def phase_of(game, seat):
    return seat_view(game, seat).me.goal.number


def house(base=CLASSIC, **chosen):
    """`house(wild_swap="on")`, by the keys that the menus use."""
    for key, value in chosen.items():
        base = HOUSE_RULES[key.replace("_", "-")].choose(base, value)
    return base


def rolled(faces, *, phase=1, seats=2, rolls=1, scores=(), **state):
    """A game of Dice with seat 0 to play."""
    phases = phase if isinstance(phase, tuple) else (phase,) * seats
    players = zip(phases, scores or [0] * len(phases), strict=True)
    return DiceGame(
        rules=EDITIONS["dice"],
        seed="seed",
        seats=tuple(DiceSeat(completed=number - 1, score=score) for number, score in players),
        round=1,
        turn=1,
        faces=tuple(map(face, faces.split())),
        rolls=rolls,
        **state,
    )


def dice_lap(*phases, **state):
    """A lap of Dice that has just opened, with a seat on each of these phases."""
    game = rolled("", phase=phases, rolls=0, lap=tuple(map(LapTurn, range(len(phases)))), **state)
    return replace(game, rules=replace(game.rules, at_once=True))


def stopped_on(game, *rolls):
    """The lap of Dice closed, after each seat in it has stopped on these faces."""
    referee, copies = DiceAtOnce(), []
    for seat, faces in zip(game.seats_to_play, rolls, strict=True):
        copy = replace(own_copy(game, seat), faces=rolled(faces).faces, rolls=1)
        copies.append(referee.play(copy, Stop()))
    return referee.close_lap(replace(game, lap=()), copies)


def lay(*groups, phase=None):
    return Lay(tuple(map(group, groups)), phase)


def hit(card, onto, end=End.HIGH):
    return Hit(Card(card), onto, end)


def discard(card, target=None, pile=0):
    return Discard(Card(card), target, pile)


def after(game, *moves):
    """Each move is made by whoever's turn it is."""
    for move in moves:
        game = play(game, game.to_play, move)
    return game


def greedy_move(game):
    return advise(seat_view(game, game.to_play), Level.NORMAL).move


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason


def last_card(*others):
    return position("R1", others=others or (JUNK,), phase=10, laid=["R5 B5 W"], drawn=True)


async def win(club, winner, *losers):
    await club.deal(last_card(*[JUNK] * len(losers)), winner, *losers)
    await winner.run("discard", card="R1")


def label_for(move, offered):
    """The button that a player would tap for it."""
    match move:
        case Draw(source):
            wanted = ["Draw" if source == "deck" else "Take"]
        case Discard(card):
            wanted = ["Go out", "Discard", {"W": "Wild", "S": "Skip"}.get(card, card)]
        case _:
            wanted = ["Go out", "Lay", "Hit"]
    labels = (
        label for w in wanted for label in offered if label.split()[: len(w.split())] == w.split()
    )
    # Anything else is a question, such as whom to skip. Its first answer will do.
    return next(labels, next(label for label in offered if label != "Play for me"))
