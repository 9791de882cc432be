"""Games in which everyone asks for a hint at each step, and taps the button that it points to."""

import pytest
from discord import ButtonStyle
from msgspec.structs import replace

from bot.engine import planning
from bot.engine.amendments import SetLastRound
from bot.engine.editions import EDITIONS
from bot.engine.log import SeatMove
from bot.engine.moves import Discard, Hit, Lay
from bot.engine.play import amend, new_game
from bot.engine.rules import CLASSIC
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.review.critique import critique
from bot.review.turns import rounds_of
from bot.tables.build_views import panel_view
from bot.tables.requests import interpret
from bot.text import hints
from bot.views.panel import Ask, DicePanel, Request, Step, Verb
from cogs.screens import dice
from cogs.screens.variants import VariantButtons
from cogs.taps.panel import MakeMove
from tests.support.positions import after, house
from tests.support.tables import ANN, BOB, CAT, table_of

HINT = Step(Ask.HINT)
RUNS = replace(CLASSIC, phases=CLASSIC.phases[1:4])
RULES = {
    **EDITIONS,
    "runs": RUNS,
    "swap, discard to go out": house(RUNS, wild_swap="on", going_out="discard"),
    "no hitting, draw two": house(hitting="off", draw_two="on"),
    "teams, skip the next": house(teams="on", skips="next"),
    "two pages to declare": house(replace(CLASSIC, phases=CLASSIC.phases * 2), order="declared"),
}


def pointed_to(view):
    """The tap of the green button or, in Dice, where green means kept, of the one that goes on."""
    if isinstance(view, DicePanel):
        first_row = dice.panel(view, HINT).rows[0]
        return next(button.tap for button in first_row if button.tap)
    rows = VariantButtons(view, HINT).rows()
    ids = [button.tap.custom_id for row in rows for button in row if button.tap]
    assert len(ids) == len(set(ids))
    assert max(len(rows), *map(len, rows)) <= 5
    [tap] = [button.tap for row in rows for button in row if button.style is ButtonStyle.success]
    return tap


def check_the_ordinary_buttons(view):
    """Whoever reads the hint and then uses the usual button gets the same move, or its choice."""
    move, own = view.advice.move, view.own
    if view.advice.then:
        return
    if isinstance(move, Lay):
        assert move == planning.lays(own)[0].move
        assert interpret(view, Request(Verb.LAY)) in ((move,), Step(Ask.WHICH_LAY))
    elif isinstance(move, Hit) and len(own.hand) > 1:
        assert move in planning.distinct(own, planning.hits_with(own, move.card))
    elif isinstance(move, Discard):
        meaning = interpret(view, Request(Verb.PICK, move.card))
        assert meaning == (move,) or meaning.ask is Ask.WHOM


def play_as_hinted(rules, seed, rounds):
    game, log = new_game(rules, 3, seed), []
    setup = replace(Setup.of("classic"), rules=rules)
    while not game.places:
        if game.round == rounds and not game.last_round:
            log.append(SetLastRound())
            game = amend(game, log[-1])
        table = table_of(ANN, BOB, CAT, game=SealedGame(game), setup=setup)
        view = panel_view(table, table.occupants[game.to_play], hint=True)
        moves = interpret(view, MakeMove.read(pointed_to(view).custom_id).request)
        assert moves == view.advice.moves
        if not rules.dice:
            assert hints.sentence(view, view.advice)
            check_the_ordinary_buttons(view)
        log += [SeatMove(game.to_play, move) for move in moves]
        game = after(game, *moves)
    return game, log


@pytest.mark.parametrize("name", RULES)
def test_one_tap_does_as_a_hint_advises_and_no_review_blames_it(name):
    rules = RULES[name]
    game, log = play_as_hinted(rules, name, rounds=4 if rules.dice else 1)
    if not rules.dice:
        assert critique(rounds_of(game, log), own=range(len(log) + 1)).findings == ()
