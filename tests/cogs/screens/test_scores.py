import re

import pytest
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.results import RoundResult, SeatResult
from tests.support.club import buttons, pictures, refusal, words_of
from tests.support.histories import history
from tests.support.lobby import tap_under_more
from tests.support.positions import JUNK, last_card, position, win


async def board(person, **options):
    return (await person.run("leaderboard", **options)).response.embeds[0].description


async def test_the_leaderboard_is_by_wins(club, ann, bob):
    assert "No game between people has finished yet" in await board(ann)
    await win(club, ann, bob)
    await win(club, bob, ann)
    await win(club, bob, ann)
    assert (await board(ann)).endswith(
        "🥇 **Bob** · 2 wins · 3 games · average place 1.33\n"
        "🥈 **Ann** · 1 win · 3 games · average place 1.67 ◀ **you**"
    )
    assert (await board(ann, by="points")).endswith(
        "🥇 **Bob** · 2 wins · 3 games · 21.7 points per round\n"
        "🥈 **Ann** · 1 win · 3 games · 43.3 points per round ◀ **you**"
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
    assert "**Bob** wins" in club.public()[-1].content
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


async def sheet(person):
    return (await person.run("scores")).response.embeds[0].description.splitlines()


def about_to_go_out(**state):
    return position("R1", laid=["R5 B5 W"], drawn=True, **state)


async def test_a_finished_game_s_sheet_has_its_number_date_winner_places_and_leavers(
    club, ann, bob, cat
):
    ready = {"phase": (10, 10, 2), "scores": (300, 0, 0), "laid": ["R5 B5 W"]}
    await club.deal(position("R1", others=(JUNK, JUNK), deck="Y1 Y2 Y3 Y5", **ready), ann, bob, cat)
    for person in (ann, bob, cat):
        await person.take_a_turn()
    await cat.run("game leave")
    await ann.run("draw")
    await ann.run("hit", card="Y5")
    await ann.run("discard", card="R1")
    [(finished_at,)] = club.query("SELECT DISTINCT finished_at FROM results")
    assert await sheet(bob) == [
        f"**Game 1** · <t:{finished_at}:D>",
        "🏆 **Ann** wins in #cards!",
        "",
        "1st **Ann** · 10 phases done · 300 points",
        "2nd **Bob** · 9 phases done · 65 points",
        "3rd **🤖 Cog** · 1 phase done · 65 points",
        "**Cat** left, and places last.",
        "*Places go by phases done, then fewest points.*",
    ]


async def test_a_late_joiner_has_the_phases_that_they_were_given(club, ann, bob, cat):
    await club.deal(about_to_go_out(phase=8), ann, bob)
    await cat.run("game join")
    await ann.run("discard", card="R1")
    assert "2nd **Cat** · 7 phases done · 65 points" in await sheet(ann)
    await ann.tap("Finish after this round", (await ann.run("game end")).response.message)
    await club.play_out()
    game, ending, lines = await club.game(), words_of(club.public()[-1]), await sheet(ann)
    for name, seat in zip(("Ann", "Bob", "Cat"), game.seats, strict=True):
        assert seat.completed >= 7
        assert f"{name}, {seat.completed} phases done, {seat.score} points" in ending
        assert f"**{name}** · {seat.completed} phases done" in "".join(lines)
    assert ["Cat" in line for line in lines if line.endswith("joined in round 2")] == [True]


@pytest.mark.parametrize(
    ("edition", "progress", "charted"),
    [
        ("classic", "3 phases done, ", "Phases done, by round."),
        ("quick", "", "Points by round (low is good)."),
        ("anti-phase", "on phase 4, ", "Phase after each round."),
        ("twist", "space 6, ", "Space after each round."),
    ],
)
async def test_the_sheet_and_the_standings_have_one_measure(
    club, ann, bob, edition, progress, charted
):
    earlier = RoundResult(1, None, False, (SeatResult(0, 2, True, (), 0, 0, 2),))
    game = about_to_go_out(phase=3, rules=EDITIONS[edition], last_round=True, results=(earlier,))
    await club.deal(replace(game, round=2), ann, bob)
    await ann.run("discard", card="R1")
    ending = words_of(club.public()[-1])
    assert f"1st Ann, {progress}0 points." in ending
    assert f"1st **Ann** · {progress.replace(',', ' ·')}0 points" in await sheet(bob)
    last_mark = re.search(rf"{re.escape(charted)} Ann: \d+ (\d+)\.", ending)[1]
    assert last_mark == re.search(r"\d+", f"{progress}0")[0]


async def test_in_free_order_the_sheet_gives_no_phase_to_someone_who_laid_none(club, ann, bob):
    await club.deal(about_to_go_out(rules=EDITIONS["ultimate"]), ann, bob)
    await ann.run("discard", card="R1")
    assert "Ann: P1✓ 0; total 0. Bob: – 65;" in words_of((await bob.run("scores")).response)


@pytest.mark.parametrize(
    ("edition", "lesson", "book"),
    [
        ("classic", "Be first through 10 phases", "Miss yours, and you try it again."),
        ("quick", "fewest points after 5 rounds", "A missed phase is crossed off."),
        ("ultimate", "**Lay** any unfinished phase", "the same choice is open next round"),
        ("masters", "the phase that you named", "you may name it or another"),
        ("anti-phase", "highest phase after 10 rounds", "failing drops you one"),
        ("twist", "Be first along the track", "Your pawn"),
    ],
)
async def test_how_to_play_and_the_rules_say_what_a_miss_leads_to(club, ann, edition, lesson, book):
    await club.lobby(ann, edition=edition)
    help_, rules = [(await ann.run(command)).response for command in ("help", "rules")]
    assert "**Text only** in </settings:" in help_.content
    assert lesson in words_of(help_)
    for said in map(words_of, (help_, rules)):
        assert book in said
        assert bool(re.search("it again|repeat", said)) == (edition == "classic")


async def test_in_free_order_someone_who_laid_nothing_missed_no_phase(club, ann, bob):
    await club.deal(about_to_go_out(rules=EDITIONS["ultimate"]), ann, bob)
    await ann.run("discard", card="R1")
    public = "".join(map(words_of, club.public()))
    assert "Bob: laid no phase, 65 points" in public
    assert "missed" not in (public + "".join(map(words_of, bob.dms))).lower()


async def test_a_round_of_twist_says_how_far_the_pawns_moved(club, ann, bob):
    await club.deal(about_to_go_out(rules=EDITIONS["twist"]), ann, bob)
    await ann.run("discard", card="R1")
    moves = "**Ann** moved forward 3, to space 4.\n**Bob** moved forward 1, to space 2."
    assert moves in "".join(map(words_of, club.public()))


async def test_a_lobby_that_never_dealt_does_not_hide_the_last_game(club, ann, bob):
    await win(club, ann, bob)
    await club.lobby(ann)
    await tap_under_more(ann, "Close lobby")
    for run in (ann.run, ann.run_in_dm):
        assert "**Game 1**" in words_of((await run("scores")).response)
        assert pictures((await run("table")).response) == ["standings"]


async def test_the_ending_shows_the_awards_that_the_rounds_bear_out(club, ann, bob):
    rounds = history("9+ 9-", "10- 9-", "10- 9+", "10- 10-")
    await club.deal(replace(last_card(), results=rounds, round=5), ann, bob)
    await ann.run("discard", card="R1")
    for ending in (club.public()[-1], bob.dms[-1]):
        assert pictures(ending) == ["standings", "awards", "race"]
        assert "Never gave up: Ann. Took 4 tries" in words_of(ending)
