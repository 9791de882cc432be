"""In every language, all lettering stays inside its picture and clear of other lettering."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from bot.engine.cards import WILD
from bot.engine.editions import EDITIONS, PHASE_LISTS
from bot.engine.groups import Want
from bot.engine.phases import Kind
from bot.engine.play import new_game, seat_view
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import CLASSIC
from bot.engine.tally import Tally
from bot.highlights.awards import Award, Feat
from bot.model.people import Name
from bot.records.views import Leaderboard, LeaderboardRow, Measure, Query
from bot.text.language import languages, speaking
from bot.views.table import RoundView, ScoreSheet, TableView
from render import banners, cards, dice, lettering, theme
from render.canvas import Canvas
from render.phases import phases_picture
from render.records import leaderboard_picture
from render.scores import awards_picture, final_picture, round_picture, sheet_picture
from render.table import brief_table_picture, table_picture
from tests.support.histories import seen
from tests.support.positions import after, greedy_move, group, position

NAMES = tuple(Name(f"Maximiliane {seat}") for seat in range(3))


@pytest.fixture(scope="module")
def games():
    """Each a few rounds in, at a small, a middling and a full table."""
    played = []
    for edition, seats in (
        ("disco-fever", 2),
        ("masters", 5),
        ("twist", 4),
        ("quick", 10),
        ("dice", 3),
    ):
        game = new_game(EDITIONS[edition], seats, "fit")
        while len(game.results) < 2 or game.turn % 5:
            game = after(game, greedy_move(game))
        played.append((edition, after(game, greedy_move(game))))
    return played


@pytest.fixture
def lettered(monkeypatch):
    """By canvas, the text, left, right and middle of each piece of lettering on it."""
    canvases, write = {}, Canvas.text

    def recorded(self, text, x, y, size, color="white", align="left", room=800):
        width = write(self, text, x, y, size, color, align, room)
        left = x - {"left": 0, "center": width // 2, "right": width}[align]
        if text:
            canvases.setdefault(self, []).append(
                (lettering.fitted(text, size, room)[0], left, left + width, y)
            )
        return width

    monkeypatch.setattr(Canvas, "text", recorded)
    return canvases


@pytest.mark.parametrize("language", languages())
def test_lettering_fits(language, games, lettered):
    with speaking(language):
        for edition, game in games:
            names = tuple(Name(f"Maximiliane {seat}") for seat in range(len(game.seats)))
            view = TableView(-1, 1, 1, edition, names, seat_view(game, 0).board)
            sheet_picture(ScoreSheet(view))
            final_picture(view)
            if game.rules.dice:
                dice.table_picture(view, True)
                dice.brief_table_picture(view)
            else:
                table_picture(view)
                last_round = replace(view, board=replace(view.board, last_round=True))
                for viewer in (0, 1):
                    brief_table_picture(last_round, viewer)
                round_picture(RoundView(names, game.results[1], game.rules, game.results[0]))
        for phases in PHASE_LISTS.values():
            phases_picture(phases, ("0",) * len(phases), 20)
        row = LeaderboardRow(1, Name("Maximiliane"), 100, 200, 12.5, 1234, False)
        for measure in Measure:
            leaderboard_picture(Leaderboard(replace(Query(1), by=measure), 1, (row,)))

    assert_it_fits(lettered, at_least=500)


@pytest.mark.parametrize("language", languages())
def test_every_award_fits(language, lettered, monkeypatch):
    given = tuple(Award(feat, 0, 9 if feat is Feat.CLIMBED else 12) for feat in Feat)
    table = replace(seen(position()), game_id=-1, names=NAMES[:2])
    with speaking(language):
        for first in range(0, len(given), 3):
            monkeypatch.setattr("render.scores.awards", lambda _, at=first: given[at : at + 3])
            awards_picture(replace(table, channel_id=first))
    assert_it_fits(lettered, at_least=3 * len(Feat))


@pytest.mark.parametrize("language", languages())
def test_every_way_of_going_out_fits_its_banner(language, lettered):
    odd = (group("R1 W B3 G5 W Y7 R9 B11", Kind.PARITY),)
    ways = [(1, 1, True), (5, 5, True), (5, 2, False), (15, 2, True)]
    with speaking(language):
        for (turns, laid_on, others_laid), tall in product(ways, (True, False)):
            out = SeatResult(0, 10, True, (), 0, 1235, 10, Tally(turns, laid_on, 0, 0))
            others = (SeatResult(seat, 1, others_laid, (), 5, 5) for seat in (1, 2))
            view = RoundView(NAMES, RoundResult(1, 0, False, (out, *others), odd), CLASSIC, None)
            banners.draw_going_out(Canvas(theme.WIDTH, 300), view, out, tall)
    assert_it_fits(lettered, at_least=24)


@pytest.mark.parametrize("language", languages())
def test_a_laid_wild_never_shows_half_a_word(language, lettered):
    with speaking(language):
        for width, odd in product((40, 44, 54, 64), (True, False)):
            cards.face.__wrapped__(WILD, width, Want(odd=odd))
    assert_it_fits(lettered, at_least=8)


def assert_it_fits(lettered, at_least):
    pieces = [piece for each in lettered.values() for piece in each]
    assert len(pieces) >= at_least
    assert {text for text, *_ in pieces if text.endswith("…") and "Max" not in text} == set()
    for canvas, written in lettered.items():
        assert [
            text for text, left, right, _ in written if left < 0 or right > canvas.image.width
        ] == []
        overlapping = [
            (one[0], other[0])
            for one, other in combinations(written, 2)
            if abs(one[3] - other[3]) < 16 and one[1] < other[2] and other[1] < one[2]
        ]
        assert overlapping == []
