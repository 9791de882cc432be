"""A prepared daily deal, so that tests know the cards and need not wait for one to be chosen."""

from msgspec.structs import replace

from bot.daily import choosing, rules
from bot.daily.model import Deal, Offer, Puzzle, Try
from bot.engine.cards import Card
from bot.engine.phases import CLASSIC_PHASES, Goal
from tests.support.club import answer, buttons, tapping, words_of


def cards(text):
    return tuple(map(Card, text.split()))


# Two sets of three, which lack a 5 and an 8. Those are face up on turns 2 and 4 and hidden on 5
# and 6, and no other card helps.
DEAL = Deal(
    "classic",
    Goal(1, CLASSIC_PHASES[0]),
    cards("R5 B5 R8 B8 R1 B2 G3 Y4 R11 B12"),
    tuple(
        map(
            Offer,
            cards("G6 G5 Y7 G8 R9 B9 R6 B6 R7 B7 R10 B10 G9 Y9 G7"),
            cards("Y10 Y6 G10 Y12 Y5 Y8 G1 G2 R3 R4 G11 R12 Y1 Y2 B3"),
        )
    ),
)


def played(*turns, deal=DEAL):
    """Play turns such as `take R1` or `draw B2`, which name the discard, and lay if possible."""
    tried = Try()
    for turn in turns:
        source, *discards = turn.split()
        tried = rules.draw(deal, tried, face_up=source == "take")
        for card in discards:
            tried = rules.discard(deal, tried, Card(card))
    return rules.lay(deal, tried) if rules.can_lay(deal, tried) else tried


PAR = ("draw Y10", "take B12", "draw G10", "take")
SLOW = ("draw Y10", "draw Y6", "draw G10", "draw Y12", "draw B12", "draw")
NEVER = (*(f"take {offer.face_up}" for offer in DEAL.offers[:-1]), "take")
PUZZLE = Puzzle(DEAL, played(*PAR))
# The first face-up card completes this one, for tests that are about days and not about cards.
_ONE_SHORT = replace(DEAL, hand=cards("R5 B5 G5 R6 B6 R1 B2 G3 R11 B12"))
QUICK = Puzzle(_ONE_SHORT, played("take", deal=_ONE_SHORT))


def deal_every_day(monkeypatch, puzzle=PUZZLE):
    monkeypatch.setattr(choosing, "as_puzzle", lambda deal, day: puzzle)


async def daily(person, **where):
    return answer(await person.run("daily", **where))


async def play(person, shown, *turns):
    """Tap through turns written as for `played`, and lay if the panel offers it."""
    for turn in turns:
        source, *discards = turn.split()
        draw, take = tapping(shown.message, "daily-draw:")
        await person.press(take if source == "take" else draw, shown.message)
        for card in discards:
            discarding = tapping(shown.message, "daily-discard:")
            await person.press(next(t for t in discarding if f":{card}:" in t), shown.message)
    if "Lay phase" in buttons(shown.message):
        await person.tap("Lay phase", shown.message)
    return shown


async def finish(person, turns=PAR, **where):
    return await play(person, await daily(person, **where), *turns)


async def board(person, shown, label="Today’s board"):
    return words_of(answer(await person.tap(label, shown.message)))
