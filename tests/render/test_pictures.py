from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

import render.table
from bot.engine.cards import WILD, Card
from bot.engine.editions import EDITIONS
from bot.engine.groups import Want
from bot.engine.play import new_game, seat_view
from bot.model.people import Name, together
from bot.text import ending, score_sheet, scores, table
from bot.text.language import speaking
from bot.views.table import CardTable, RoundView, ScoreSheet
from render import cards, lettering
from render.charts import Line, overlap_offsets
from render.hand import hand_picture
from render.scores import final_picture, round_picture, sheet_picture
from render.table import table_picture
from tests.support.positions import JUNK, after, greedy_move
from tests.support.positions import cards as hand


def size(drawing):
    return Image.open(BytesIO(drawing.png())).size


@pytest.mark.parametrize("seats", range(2, 11))
def test_every_table_size_fits_an_embed_at_half_scale_with_every_seat_in_the_alt_text(seats):
    game = new_game(EDITIONS["quick"], seats, "pictures")
    while not game.places:
        game = after(game, greedy_move(game))
    names = tuple(Name(f"Seat{seat}{'W' * 27}", "long") for seat in range(seats))
    view = CardTable(1, 1, 1, "quick", names, seat_view(game, 0).board)
    summary = RoundView(names, game.results[0], game.rules)
    for drawing, alt in (
        (table_picture(view), table.alt(view)),
        (round_picture(summary), scores.round_alt(summary)),
        (sheet_picture(ScoreSheet(view)), score_sheet.alt(ScoreSheet(view))),
        (final_picture(view), ending.alt(view)),
    ):
        width, height = size(drawing)
        assert width == 800
        assert height <= 600
        assert len(" ".join(alt)) <= 1024
        assert all(f"Seat{seat}" in " ".join(alt) for seat in range(seats))


@pytest.mark.parametrize("held", [1, 11, 13, 24])
def test_any_hand_fits(held):
    assert size(hand_picture((WILD,) * held, None))[1] <= 600


def test_each_card_is_drawn_as_itself_in_its_place():
    def cell(held, place):
        picture = Image.open(BytesIO(hand_picture(hand(held), None).png()))
        return picture.crop((134 * place + 16, 40, 134 * place + 110, 180)).tobytes()

    held = "R1 B2 G4 Y6 W S"
    for place, card in enumerate(held.split()):
        assert cell(held, place) == cell(f"{card} " * 6, place)
        assert cell(held, place) != cell("R12 " * 6, place)


def test_a_picture_is_drawn_again_for_each_language():
    def drawn(language):
        with speaking(language):
            return hand_picture(hand("R1 S"), Card("R1")).png()

    assert drawn("en") != drawn("de")
    assert drawn("en") == drawn("en-GB")


def test_the_new_card_is_marked():
    assert hand_picture(hand(JUNK), Card("R8")).png() != hand_picture(hand(JUNK), None).png()


def test_the_colors_differ_by_symbol_and_not_only_by_shade():
    def symbol(card):
        gray = cards.face(Card(card), 116).convert("L").crop((30, 110, 86, 152))
        ground = gray.getpixel((0, 41))
        return gray.point(lambda shade: 255 * (abs(shade - ground) > 60))

    for one, other in combinations(["R7", "B7", "G7", "Y7"], 2):
        assert ImageStat.Stat(ImageChops.difference(symbol(one), symbol(other))).sum[0] > 255 * 100


def test_a_laid_wild_shows_what_it_stands_for():
    faces = {cards.face(WILD, 44, want).tobytes() for want in (None, Want(3), Want(4))}
    assert len(faces) == 3


@pytest.mark.parametrize(
    ("display", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дарья", "Дарья"),
        ("\U0001d4d0nn", "Ann"),
        ("さくら", "user"),
        ("🎉", "user"),
        ("Ann 🎉", "Ann"),
        ("❤️Ann👩‍👩‍👧 Lee", "Ann Lee"),
        ("さくら2", "user"),
        ("~🎉~", "user"),
        (":)", ":)"),
    ],
)
def test_a_name_keeps_what_the_font_can_draw_or_else_falls_back_to_the_username(display, drawn):
    assert lettering.drawable(Name(display, "user")) == drawn


def test_each_partner_s_name_is_drawn_by_itself():
    team = together([Name("さくら", "sakura"), Name("Robert🎉", "bob")])
    assert lettering.drawable(team) == "sakura & Robert"


def test_names_that_differ_only_by_an_emoji_are_told_apart():
    names = (Name("Sam🔥", "one"), Name("Sam🌙", "two"), Name("Ann🌙", "ann"))
    assert [name.display for name in lettering.distinct(names)] == ["one", "two", "Ann"]


def test_a_chart_moves_only_points_that_coincide_and_only_a_little():
    lines = [Line(Name("n"), "red", [(0, 0), (1, seat)]) for seat in range(10)]
    together, alone = zip(*overlap_offsets(lines), strict=True)
    assert set(alone) == {0}
    assert len(set(together)) == 10
    assert max(map(abs, together)) < 7


def test_a_remembered_row_is_never_shown_for_another():
    game, seen = new_game(EDITIONS["twist"], 3, "rows"), []
    for _ in range(40):
        game = after(game, greedy_move(game))
        names = tuple(map(Name, ("Ann", "Bob", "Cat")))
        seen.append(CardTable(1, 1, 1, "twist", names, seat_view(game, 0).board))
    remembered = [table_picture(view) for view in seen]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(render.table, "_row", render.table._row.__wrapped__)
        patch.setattr(render.table, "_whole_table", render.table._whole_table.__wrapped__)
        assert [table_picture(view) for view in seen] == remembered
