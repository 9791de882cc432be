"""A move typed in a DM while several games wait: its button must mean all that was typed."""

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game, seat_view
from bot.engine.rules import CLASSIC
from tests.support.club import answer, buttons, refusal
from tests.support.positions import position, rolled
from tests.support.tournament import Evening

FACES = "R1 B2 Y1 G1 R5 G5 Y5 B8 R9 G9"


async def two_games(club, host, guest, first, second):
    await club.deal(first, host, guest)
    await club.deal(second, host, guest, where=club.guild.create_text_channel("more"))


async def choose_first(person, command, **options):
    question = answer(await person.run_in_dm(command, **options)).message
    await person.tap(next(iter(buttons(question))), question)


async def test_a_long_list_of_dice_is_kept_whole(club, ann, bob):
    await two_games(club, ann, bob, rolled(FACES), rolled(FACES))
    keep = "keep the red five and the green five and the yellow five and the blue eight and "
    await choose_first(ann, "roll", keep=f"{keep}the red nine and the green nine")
    assert (await club.game()).kept == (4, 5, 6, 7, 8, 9)


async def test_only_games_in_which_it_can_be_read_are_offered(club, ann, bob):
    await two_games(club, ann, bob, position(rules=CLASSIC), rolled(FACES))
    await choose_first(ann, "roll", keep="9s")
    assert (await club.game(2)).kept == (8, 9)
    assert refusal(await ann.run_in_dm("roll", keep="the pretty ones")).startswith("I can’t read")


async def test_a_phase_declared_at_length_is_not_cut_into_another(club, ann, bob):
    for where in (club.channel, club.guild.create_text_channel("more")):
        await club.lobby(ann, bob, where=where, edition="masters")
        await club.start(new_masters_game(), ann, where)
    await choose_first(ann, "declare", phase="set of 5" + " " * 90 + "+ set of 3")
    assert seat_view(await club.game(), 0).me.goal.number == 10


def new_masters_game():
    games = (new_game(EDITIONS["masters"], 2, str(seed)) for seed in range(20))
    return next(game for game in games if game.to_play == 0)


async def test_words_that_fit_no_button_are_refused_rather_than_cut(club, ann, bob):
    game = position("R1 S", drawn=True)
    await two_games(club, ann, bob, game, game)
    result = await ann.run_in_dm("discard", card="skip", target="Bob" + " " * 90 + "by")
    assert refusal(result).startswith("That is more than")


async def test_a_move_in_the_wrong_channel_points_to_the_callers_game(club, ann, bob, cat):
    await club.deal(position(), ann, bob)
    other = club.guild.create_text_channel("other")
    assert f"Yours is in <#{club.channel.id}>" in refusal(await ann.run("draw", where=other))
    assert "/game new" in refusal(await cat.run("draw", where=other))


async def test_a_button_acts_only_in_the_server_of_its_game_or_tournament(club, ann, bob):
    """Up to 0.2, a restore could leave a button with the id of another server's."""
    await Evening(club).open(0)
    await club.lobby(ann)
    lobby = club.table
    club.query("INSERT INTO servers (guild_id) VALUES (5)")
    for table in ("games", "tournaments"):
        club.query(f"UPDATE {table} SET guild_id = 5")
    for custom_id in ("join:1::0", "scores:1::0", "end:1::0"):
        assert "no longer works" in refusal(await ann.press(custom_id, lobby))
    assert "is over" in refusal(await bob.press("tournament-join:0::0:1", lobby))
