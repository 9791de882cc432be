from msgspec.structs import replace

from bot.engine.results import RoundResult, SeatResult
from tests.support.club import buttons, pictures, refusal, words_of
from tests.support.positions import last_card, position, win


async def board(person, **options):
    return (await person.run("leaderboard", **options)).response.embeds[0].description


async def test_the_leaderboard_is_by_wins(club, ann, bob):
    assert "No game between people has finished yet" in await board(ann)
    await win(club, ann, bob)
    await win(club, bob, ann)
    await win(club, bob, ann)
    assert (await board(ann)).endswith(
        "🥇 **Bob** · 2 wins · 3 games · 21.7 points per round\n"
        "🥈 **Ann** · 1 win · 3 games · 43.3 points per round"
    )


async def test_games_against_computers_alone_are_kept_apart(club, ann):
    await win(club, ann)
    assert "Ann" not in await board(ann)
    assert "**Ann** · 1 win" in await board(ann, against="computers")
    from_the_ending = await ann.tap("Leaderboard", club.public()[1])
    assert "**Ann** · 1 win" in words_of(from_the_ending.response)


async def test_a_leaver_gets_no_win_from_their_old_seat(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    await ann.run("game leave")
    assert "**🤖 Abacus** wins" in club.public()[-1].content
    assert "**Ann** left, and places last." in words_of(club.public()[-1])
    assert "**Ann** · 0 wins · 1 game" in await board(bob)


async def test_a_leaderboard_belongs_to_its_server(club, ann, bob, cat):
    await win(club, ann, bob)
    elsewhere = club.env.create_guild("Elsewhere")
    result = await elsewhere.add_member(ann.user).slash(
        elsewhere.create_text_channel("c"), "leaderboard"
    )
    assert "Ann" not in words_of(result.response)

    in_dm = words_of((await ann.run_in_dm("leaderboard")).response)
    assert "**Game night**" in in_dm
    assert "**Ann** · 1 win" in in_dm
    assert "belong to a server" in refusal(await cat.run_in_dm("leaderboard"))


async def test_a_long_leaderboard_is_paged_for_whoever_asks(club, ann):
    for half in range(2):
        await win(club, ann, *(club.person(f"Guest{half}{n}") for n in range(6)))
    first = (await ann.run("leaderboard")).response
    second = (await ann.tap("Next", first.message)).response
    assert second.ephemeral
    assert [words_of(page).count(" game") for page in (first, second)] == [10, 3 + 1]  # and Ann


async def test_the_score_sheet_pages_through_the_rounds(club, ann, bob):
    rounds = tuple(
        RoundResult(
            n, 0, False, (SeatResult(0, 1, True, (), 0, 0), SeatResult(1, 1, False, (), n, n))
        )
        for n in range(1, 9)
    )
    await club.deal(replace(position(), results=rounds), ann, bob)
    latest = (await bob.tap("Scores", club.table)).response
    assert "Bob: P1 3, P1 4, P1 5, P1 6, P1 7, P1 8;" in words_of(latest)
    await bob.tap("Earlier rounds", latest.message)
    assert "Bob: P1 1, P1 2;" in words_of(latest)
    assert list(buttons(latest.message)) == ["Later rounds"]


async def test_a_finished_game_can_still_be_looked_at(club, ann, bob):
    await win(club, ann, bob)
    assert pictures((await bob.run("scores")).response) == ["scores"]
    assert pictures((await bob.run_in_dm("table")).response) == ["standings"]
    assert "game is over" in refusal(await bob.run("hand"))
