"""Continuing a game, head starts, and the same choices as last time."""

import re

import pytest
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.log import SeatMove
from bot.engine.opening import continued, with_head_starts
from bot.engine.play import as_it_ended, new_game, own_copy, play, seat_view
from bot.engine.replay import replay
from bot.engine.rules import CLASSIC
from bot.tables.build_views import table_view
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.positions import JUNK, greedy_move, house, position

ABOUT_TO_GO_OUT = position("Y5", others=[JUNK, "W R1"], laid=["R5 B5 W"])


def played(game, rounds):
    """The game after so many more rounds, and their log."""
    log, last = [], game.round + rounds
    while game.round < last and not game.places:
        log.append(SeatMove(game.to_play, greedy_move(own_copy(game, game.to_play))))
        game = play(game, *log[-1])
    return game, log


@pytest.mark.parametrize("edition", ["classic", "masters", "twist", "anti-phase", "dice"])
def test_a_continued_game_keeps_each_seats_phase_and_score_and_replays(edition):
    first, _ = played(new_game(EDITIONS[edition], 3, "first"), 2)
    second = new_game(
        first.rules, 3, "second", continued(first.rules, as_it_ended(first), [2, None, 0])
    )
    were, are = ([(s.completed, s.score) for s in game.seats] for game in (first, second))
    worst = (min if edition == "dice" else max)(were[0][1], were[2][1])
    assert are == [were[2], (min(were[0][0], were[2][0]), worst), were[0]]
    assert (second.round, [own.seat for own in second.results[0].seats]) == (3, [0, 2])
    later, log = played(second, 1)
    assert replay(later, log)[-1] == later


def test_a_head_start_crosses_off_the_first_phases_but_never_the_last():
    rules = house(order="free")
    game = new_game(rules, 2, "ahead", with_head_starts(rules, [3, 99]))
    goals = [[goal.number for goal in seat_view(game, seat).me.goals] for seat in (0, 1)]
    assert goals == [[4, 5, 6, 7, 8, 9, 10], [10]]


def ending(club):
    return next(each for each in reversed(club.public()) if "Rematch" in buttons(each))


async def call_the_last_round(host):
    await host.tap("Finish after this round", answer(await host.run("game end")).message)


async def cut_short(club, ann, *others, game=ABOUT_TO_GO_OUT, **options):
    await club.deal(game, ann, *others, **options)
    await call_the_last_round(ann)
    await ann.tap("Draw")
    await ann.tap("Go out")


def standings(game):
    return [(seat.completed, seat.score) for seat in game.seats]


async def test_a_game_that_was_played_out_cannot_be_continued(club, ann, bob, cat):
    game = replace(ABOUT_TO_GO_OUT, rules=replace(CLASSIC, phases=CLASSIC.phases[:1]))
    await cut_short(club, ann, bob, cat, game=game)
    assert "Continue" not in buttons(ending(club))
    assert "played out" in refusal(await ann.press("continue:1::0", ending(club)))


async def test_the_same_people_go_on_and_no_round_counts_twice(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat, length="30m")
    before = standings(await club.game())
    await bob.tap("Continue", ending(club))
    assert "**Ann** · on phase 2" in words_of(club.table)
    assert "so this game is unrated" in words_of(club.table)
    await bob.run("game start")
    assert standings(await club.game(2)) == before
    assert "**The game goes on** after round 1." in words_of(ann.panel)
    assert sum("Round 1" in (m.embeds[0].title or "") for m in club.public() if m.embeds) == 1

    await call_the_last_round(bob)
    await club.play_out(2)
    assert "in rounds 1, 2" in words_of(answer(await cat.run("scores")).message)
    assert "so this game is unrated" in words_of(ending(club))
    assert club.query("SELECT DISTINCT game_id, round FROM rounds") == [(1, 1), (2, 2)]
    assert club.query("SELECT DISTINCT game_id, rounds, mu IS NULL FROM results") == [
        (1, 1, False),
        (2, 1, True),
    ]
    tried = "SELECT first_round FROM results WHERE game_id = 2"  # from which tries are counted
    assert club.query(tried) == [(2,)] * 3
    assert "unequal starts" in words_of(answer(await cat.run("history")).message)
    assert "Continue" in buttons(ending(club))
    assert "continued that game already" in refusal(await cat.press("continue:1::0", ending(club)))
    assert "Round 2" in words_of(
        answer(await ann.press("replay-round:2::0:2", ending(club))).message
    )


async def test_weeks_later_the_missing_are_left_out_and_a_newcomer_starts_level(
    club, ann, bob, cat
):
    await cut_short(club, ann, bob, cat)
    first, under_the_ending = standings(await club.game()), ending(club)
    await club.wait(days=20)
    await club.restart()
    await cat.tap("Continue", under_the_ending)
    await club.person("Dan").run("game join")
    await ann.tap("Continue", under_the_ending)
    assert "Not back yet: **Bob**." in words_of(club.table)
    assert "keeps its rules" in refusal(await cat.press("edition:2::0:quick", club.table))
    await cat.tap("All at once", club.table)
    await cat.run("game start")
    assert standings(await club.game(2)) == [first[0], first[2], first[2]]


async def test_twist_goes_on_with_nobody_from_its_last_round(club, ann, bob, cat):
    game = position("Y5", laid=["R5 B5 W"], discards="G12|G11|G10", rules=EDITIONS["twist"])
    await club.deal(game, ann, bob)
    await cat.run("game join")
    await call_the_last_round(ann)
    await ann.tap("Draw")
    await ann.tap("Go out")
    under_the_ending = ending(club)
    await club.wait(days=20)
    await cat.tap("Continue", under_the_ending)
    await club.person("Dan").run("game join")
    await cat.run("game start")
    await call_the_last_round(cat)
    await club.play_out(2)
    assert any("moved forward 3, to space 5" in words_of(each) for each in club.public())


async def test_a_new_lobby_offers_its_hosts_unfinished_game_with_its_computers(club, ann, bob):
    await cut_short(club, ann, bob)
    before = standings(await club.game())
    await club.lobby(bob, ann, edition="quick")
    await bob.tap("Continue last game", club.table)
    await bob.run("game start")
    game = await club.game(2)
    assert (game.rules, standings(game)) == (CLASSIC, before)


async def test_a_sitting_with_no_result_can_be_played_again(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    under_the_ending = ending(club)
    await ann.tap("Continue", under_the_ending)
    await ann.run("game end")
    await ann.tap("Continue", under_the_ending)
    assert "**Your game goes on**" in words_of(club.table)


async def test_continue_does_not_seat_anyone_in_an_unrelated_game(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    under_the_ending = ending(club)
    await bob.run("game new")
    assert "Another game is open" in refusal(await ann.tap("Continue", under_the_ending))


async def test_someone_deleted_is_left_out_and_unnamed(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    await club.wait(days=1)
    await ann.tap("Continue", ending(club))
    await cat.run("game join")
    assert "Bob" in words_of(club.table)
    await bob.tap("Delete my data", (await bob.run("privacy delete")).response.message)
    assert "Bob" not in words_of(club.table)
    await ann.run("game start")
    assert len((await club.game(2)).seats) == 2


async def test_someone_who_was_left_out_can_still_continue_the_game(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    under_the_ending = ending(club)
    await bob.tap("Continue", under_the_ending)
    await bob.run("game kick", player=ann.member)
    await bob.run("game start")
    await call_the_last_round(bob)
    await club.play_out(2)
    await ann.tap("Continue", under_the_ending)
    assert "**Ann** · host · on phase 2" in words_of(club.table)


async def test_someone_who_left_gets_their_place_back_from_the_computer(club, ann, bob, cat):
    await club.deal(ABOUT_TO_GO_OUT.with_seat(1, completed=5), ann, bob, cat)
    await bob.run("game leave")
    await call_the_last_round(ann)
    await club.play_out()
    await ann.tap("Continue", ending(club))
    await bob.run("game join")
    assert "**Bob** · on phase 6" in words_of(club.table)
    assert words_of(club.table).count("on phase 6") == 1


async def test_a_lobby_that_continues_keeps_its_own_length_and_the_old_invitations(
    club, ann, bob, cat
):
    await cut_short(club, ann, bob, cat)
    club.query("UPDATE games SET invite_only = 1")
    await ann.run("game new", length="1w")
    await ann.tap("Continue last game", club.table)
    await bob.run("game join")
    assert "invit" in refusal(await club.person("Dan").run("game join"))
    assert all(each in words_of(club.table) for each in ("**Bob** · on phase 1", "about 1 week"))


async def test_a_newcomer_to_a_continued_game_is_told_that_all_play_at_once(club, ann, bob, cat):
    await cut_short(club, ann, bob, game=position("Y5", others=[JUNK], laid=["R5 B5 W"]))
    await ann.tap("Continue", ending(club))
    await ann.press("turns:2::0:at-once", club.table)
    await cat.run("game join")
    await ann.run("game start")
    assert "Everyone plays at the same time" in words_of(cat.panel)


def seats_in(lobby):
    return re.findall(r"^\d+\. (.*)", words_of(lobby).replace("**", ""), re.M)


async def test_a_leaver_who_returns_replaces_their_computer_and_moves_no_other(club, ann, bob):
    await club.deal(ABOUT_TO_GO_OUT, ann, bob)
    await bob.run("game leave")
    await call_the_last_round(ann)
    await ann.tap("Draw")
    await ann.tap("Go out")
    assert "in that game at its end" in refusal(await bob.tap("Continue", ending(club)))
    await ann.tap("Continue", ending(club))
    _, cog, bolt = seats_in(club.table)
    assert ("Cog" in cog, "Bolt" in bolt) == (True, True)

    await bob.run("game join")
    assert seats_in(club.table)[1:-1] == [cog]
    await bob.run("game leave")
    assert seats_in(club.table)[1:] == [cog]
    await bob.run("game join")
    await ann.run("game start")
    assert standings(await club.game(2)) == standings(await club.game(1))


async def test_a_computer_keeps_its_name_when_the_seats_close_up(club, ann, bob):
    await cut_short(club, ann, bob)
    await club.wait(days=1)
    await ann.tap("Continue", ending(club))
    assert "Cog" in seats_in(club.table)[1]
    await ann.run("game add-computer")
    assert "Bolt" in seats_in(club.table)[2]
    await ann.run("game start")
    await club.restart()
    await call_the_last_round(ann)
    await club.play_out(2)
    table = await club.env.bot.services.store.games.load(2)
    assert [name.display for name in table_view(table).names] == ["Ann", "Cog", "Bolt"]
    assert table.outcome.computer_numbers == (0, 2, 1)


async def test_dice_between_two_does_not_go_on_as_solitaire(club, ann, bob):
    await club.lobby(ann, bob, edition="dice")
    await ann.run("game start")
    await call_the_last_round(ann)
    await club.play_out(1)
    await club.wait(days=1)
    await ann.tap("Continue", ending(club))
    assert "needs two seats" in refusal(await ann.run("game start"))


async def test_a_lobby_that_continues_keeps_its_own_timer_and_way_of_taking_turns(club, ann, bob):
    await cut_short(club, ann, bob)
    await ann.run("game new", turns="at-once", timer="1m")
    await ann.tap("Continue last game", club.table)
    assert "✓ All at once" in buttons(club.table)
    assert "1 minute a turn" in words_of(club.table)


async def test_a_head_start_waits_in_a_late_rematch_and_stays_on_a_continued_chart(club, ann, bob):
    await club.lobby(ann, bob)
    tables = club.env.bot.services.tables
    await tables.change(1, lambda table: table.changing(table.occupant(bob.id), head_start=3))
    await ann.run("game start")
    await call_the_last_round(ann)
    await club.play_out(1)
    under_the_ending = ending(club)
    await club.wait(minutes=16)
    await ann.tap("Rematch", under_the_ending)
    await bob.run("game join")
    assert seats_in(club.table)[1] == "Bob · on phase 4"
    await ann.press("end:2::0", club.table)

    await ann.tap("Continue", under_the_ending)
    await bob.run("game join")
    await club.person("Dan").run("game join")
    await ann.run("game start")
    await call_the_last_round(ann)
    await club.play_out(3)
    view = table_view(await club.env.bot.services.store.games.load(3))
    assert [view.race(seat)[0] for seat in (0, 1)] == [(0, 0), (0, 3)]
    assert [view.joined_in(seat) for seat in range(3)] == [None, None, 2]


async def test_german_places_do_not_become_a_list_that_discord_would_renumber(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    club.locale = "de"
    sheet = words_of(answer(await ann.tap("Score sheet", ending(club))))
    assert re.findall(r"^(\d)\u200b\. \*\*", sheet, re.M) == ["1", "2", "3"]


async def test_a_voided_game_is_not_continued(club, ann, bob, cat):
    await cut_short(club, ann, bob, cat)
    club.query("UPDATE results SET void = 1")
    await ann.run("game new")
    assert "Continue last game" not in buttons(club.table)


async def test_partners_come_back_to_each_other(club, ann, bob, cat):
    dan = club.person("Dan")
    await club.lobby(ann, bob, cat, dan)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await club.start(position("Y5", others=[JUNK], laid=["R5 B5 W"], rules=house(teams="on")), ann)
    await call_the_last_round(ann)
    await club.play_out()
    await club.wait(days=1)
    await cat.tap("Continue", ending(club))
    for person in (ann, dan, bob):
        await person.run("game join")
    assert "**Ann** & **Bob** · on phase 2" in words_of(club.table)


async def test_a_head_start_is_shown_unrated_exported_and_kept_for_the_rematch(club, ann, bob):
    await club.lobby(ann, bob)
    menu = answer(await ann.tap("More…", club.table)).message
    who = answer(await ann.tap("Head start", menu)).message
    await ann.pick("3 phases ahead", answer(await ann.tap("Bob", who)).message)
    assert "**Bob** · on phase 4" in words_of(club.table)
    await ann.run("game start")
    assert standings(await club.game()) == [(0, 0), (3, 0)]
    assert "so this game is unrated" in words_of(club.table)
    await call_the_last_round(ann)
    await club.play_out()
    assert club.query("SELECT mu FROM results") == [(None,), (None,)]
    exported = await club.env.bot.services.store.privacy.export(bob.id)
    assert exported["seats"][0]["head_start"] == 3
    await ann.tap("Rematch", ending(club))
    assert standings(await club.game(2)) == [(0, 0), (3, 0)]


async def test_same_as_last_time_is_offered_only_after_an_unusual_game(club, ann, bob):
    async def play_and_open_another(**options):
        await club.lobby(ann, bob, **options)
        await ann.run("game start")
        await ann.tap("End now, no result", answer(await ann.run("game end")).message)
        await ann.run("game new")

    await play_and_open_another()
    assert "Same as last time" not in buttons(club.table)
    await ann.run("game end")
    await play_and_open_another(edition="quick", turns="at-once", length="1w", timer="24h")
    await ann.tap("Same as last time", club.table)
    assert "Same as last time" not in buttons(club.table)
    last, lobby = [await club.env.bot.services.store.games.load(game) for game in (3, 4)]
    assert lobby.choices == last.choices
