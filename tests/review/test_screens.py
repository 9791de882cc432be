"""`/review` through Discord. Its games are dealt from a seed, since only those can be replayed."""

import asyncio
import re
import threading

import pytest

from bot.computer.levels import advise
from bot.engine.cards import WILD, by_number
from bot.engine.editions import EDITIONS
from bot.engine.moves import Discard
from bot.engine.play import new_game, seat_view
from bot.model.log import Mover
from bot.model.people import Level
from bot.model.sealed import unseal
from bot.review import service
from bot.tables import thinking
from bot.tables.autoplay import rest_of_turn
from bot.text import words
from tests.support.club import answer, buttons, hand_in, pictures, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import house

SEEDS = (f"review {number}" for number in range(1000))
# Ann is to play, and holds one Wild.
DEAL = next(
    game
    for game in (new_game(EDITIONS["classic"], 2, seed) for seed in SEEDS)
    if game.to_play == 0 and game.hand.count("W") == 1 and game.piles[0][0].is_natural
)


async def finish(club, host, game_id=1):
    """End the game with its first round, which `hard` plays for everyone."""
    await host.press(f"finish-round:{game_id}::0", club.table)
    services = club.env.bot.services
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            club.env.bot.events.table_changed, "listeners", []
        )  # drawing every turn would be slow
        while not (table := await services.store.games.load(game_id)).closed:
            moves = rest_of_turn(unseal(table.game), table.seats_to_play[0], Level.HARD)
            await services.tables.play(table, table.occupants_to_play[0], moves)
    await services.tables.announce(game_id)
    await club.play_out(game_id)


async def throw_a_wild(club, mover):
    """Make Ann's first turn, which ends with her Wild on the pile."""
    services = club.env.bot.services
    table = await services.store.games.load(1)
    moves = [advise(seat_view(DEAL, 0), Level.HARD).move, Discard(WILD)]
    await services.tables.play(table, table.occupants_to_play[0], moves, mover)


async def review(person, **options):
    message = answer(await person.run("review", **options)).message
    assert message.flags.ephemeral
    return message


async def tapped(person, label, message):
    return answer(await person.tap(label, message)).message


@pytest.fixture
async def over(club, ann, bob):
    """A finished game in which Ann threw a Wild away."""
    await club.deal(DEAL, ann, bob)
    await ann.run("draw")
    await ann.run("discard", card="W")
    await finish(club, ann)


async def test_a_planted_blunder_is_found_and_shown_as_the_player_saw_it(club, ann, bob, over):
    summary = await review(ann)
    assert "1. Round 1, turn 1**\nYou discarded a Wild. Better: **" in words_of(summary)
    assert re.search(r"Your move left you \d cards short; this leaves \d\.", words_of(summary))
    assert re.fullmatch(r"You were \D*lucky[^.]*\.", summary.embeds[1].description)
    figures = await tapped(ann, "Luck in figures", summary)
    assert re.search(r"\*\*Bob\*\*\n\d+ Wilds?, where \d\.\d is usual", words_of(figures))
    summary = await tapped(ann, "Summary", figures)

    decision = await tapped(ann, "Move 1", summary)
    assert pictures(decision) == ["table", "hand"]
    assert sorted(hand_in(decision)) == sorted([*DEAL.hand, DEAL.deck[-1]])
    opened = words_of(await tapped(ann, "See every hand", decision))
    assert "Turn 1 of" in opened
    assert "discarded a Wild." in opened
    assert "Well played!" in words_of(await review(bob))


@pytest.mark.parametrize("mover", [Mover.TIMEOUT, Mover.COMPUTER])
async def test_a_move_made_for_someone_is_not_blamed_on_them(club, ann, bob, mover):
    await club.deal(DEAL, ann, bob)
    await throw_a_wild(club, mover)
    await finish(club, ann)
    assert "Well played!" in words_of(await review(ann))


async def test_a_seat_s_next_occupant_is_not_blamed_and_its_last_still_is(club, ann, bob, cat):
    await club.deal(DEAL, ann, bob)
    await throw_a_wild(club, Mover.PERSON)
    await ann.press("leave:1::0", club.table)
    await cat.press("take-seat:1::0:0", club.table)
    await finish(club, bob)
    assert club.query("SELECT count(DISTINCT player_id) FROM moves WHERE seat = 0") == [(2,)]
    assert "Well played!" in words_of(await review(cat))
    assert "You discarded a Wild" in words_of(await review(ann))


async def test_a_replay_names_whoever_played_each_turn_then(club, ann, bob, cat):
    await club.deal(DEAL, ann, bob)
    await throw_a_wild(club, Mover.TIMEOUT)
    await bob.take_a_turn()
    await bob.run("game leave")
    await cat.press("take-seat:1::0:1", club.table)
    await finish(club, ann)
    deal = await tapped(ann, "Replay", await review(ann))
    assert ("Bob: " in words_of(deal), "Cat" in words_of(deal)) == (True, False)
    told = []
    for _ in range(4):
        deal = await tapped(ann, "Next", deal)
        told.append(re.search(r"\*\*(.*?)\*\*", deal.embeds[0].description)[1])
    assert told == ["🤖 Ann", "Bob", "Ann", "Cat"]
    assert ("Bob" in words_of(deal), "Cat: " in words_of(deal)) == (False, True)


async def test_a_round_is_replayed_with_every_hand_face_up(club, ann, bob, over):
    await club.restart()
    deal = await tapped(bob, "Replay", await tapped(bob, "Review my game", club.public()[-1]))
    assert deal.flags.ephemeral
    for name, seat in zip(("Ann", "Bob"), DEAL.seats, strict=True):
        assert f"{name}: {words.cards(sorted(seat.hand, key=by_number))}." in words_of(deal)
    first = await tapped(bob, "Next", deal)
    assert "**Ann** drew and discarded a Wild." in words_of(first)
    assert f"The deck gave {words.CardInSentence(DEAL.deck[-1])}." in words_of(first)
    last = await tapped(bob, "End", first)
    assert "Round 1 is over" in words_of(last)
    assert "Next" not in buttons(last)
    assert "The deal" in words_of(answer(await bob.pick("Round 1", last)).message)
    for custom_id in ("replay:1::0:2:0", "replay:1::0:1:999", "review-decision:1::0:0"):
        assert "no longer works" in refusal(await bob.press(custom_id, club.public()[-1]))


async def test_the_replay_of_a_continued_game_opens_at_its_own_first_round(club, ann, bob, over):
    await ann.tap("Continue", club.public()[-1])
    await ann.run("game start")
    await finish(club, ann, game_id=2)
    summary = await review(ann, game="2")
    assert "Round 2 · The deal" in words_of(await tapped(ann, "Replay", summary))


async def test_someone_who_has_left_their_latest_game_s_server_gets_their_latest_here(
    club, ann, bob, over
):
    await club.deal(DEAL, ann, bob)
    await finish(club, ann, game_id=2)
    club.query("UPDATE results SET finished_at = game_id")
    for table, key in (("games", "id"), ("results", "game_id")):
        club.query(f"UPDATE {table} SET guild_id = 99 WHERE {key} = 2")
    assert "You discarded a Wild" in words_of(await review(ann))
    assert "Only that server’s members" in refusal(await ann.run_in_dm("review"))


async def test_a_review_in_a_dm_asks_discord_about_its_reader_once(club, ann, over):
    before = len(club.env.http_requests)
    await ann.run_in_dm("review")
    assert sum("/members/" in each.path for each in club.env.http_requests[before:]) == 1


WAYS_IN = (
    "review:1::0",
    "review-past:0::0:1",
    "review-summary:1::0",
    "review-decision:1::0:1",
    "replay:1::0:1:0",
    "replay-end:1::0:1:0",
    "replay-round:1::0:1",
)


async def refusals(person, message):
    answers = [await person.press(custom_id, message) for custom_id in WAYS_IN]
    return set(map(refusal, [*answers, await person.run("review", game="id 1")]))


async def test_no_hand_is_reached_in_play_or_by_an_onlooker(club, ann, bob, cat):
    await club.deal(DEAL, ann, bob)
    await ann.take_a_turn()
    [said] = await refusals(bob, club.table)
    assert "still being played" in said
    assert "no finished game" in refusal(await bob.run("review"))
    assert await bob.suggestions("review", "game") == {}

    await finish(club, ann)
    [said] = await refusals(cat, club.public()[-1])
    assert "only for those who played" in said


async def test_a_game_is_named_by_its_number_or_picked_from_a_list(club, ann, over):
    [(value, label)] = (await ann.suggestions("review", "game")).items()
    for typed in ("1", "#1", " game 1 ", value, label):
        assert "Your review · Game 1" in words_of(await review(ann, game=typed))
    for typed in ("2", "yesterday", "9" * 30):
        assert "I can’t find" in refusal(await ann.run("review", game=typed))
    assert "Game 1" in words_of(answer(await ann.run_in_dm("review", game="1")).message)


async def test_the_history_opens_a_review(club, ann, over):
    history = answer(await ann.run("history")).message
    assert "Your review" in words_of(answer(await ann.pick("Review game 1", history)).message)


async def test_a_partner_s_move_is_the_partner_s(club, ann, bob, cat):
    dan = club.person("Dan")
    await club.lobby(ann, bob, cat, dan)
    await tap_under_more(ann, "Play in teams")
    await club.start(new_game(house(teams="on"), 2, DEAL.seed), ann)
    table = await club.env.bot.services.store.games.load(1)
    drawer, thrower = (p for p in (ann, bob, cat, dan) if table.waits_on(p.id))
    await drawer.run("draw")
    await thrower.run("discard", card="W")
    await finish(club, ann)
    assert "discarded a Wild" in words_of(await review(thrower))
    assert "discarded a Wild" not in words_of(await review(drawer))


async def test_a_game_too_old_to_replay_says_so(club, ann, over):
    club.query("DELETE FROM amendments")  # which formats 1 and 2 did not keep
    assert "too old to review" in refusal(await ann.run("review"))


async def test_dice_is_refused_kindly(club, ann, bob):
    await club.deal(new_game(EDITIONS["dice"], 2, "review"), ann, bob)
    await finish(club, ann)
    assert "Review my game" not in buttons(club.public()[-1])
    assert "I can only review card games" in refusal(await ann.run("review"))


async def test_a_later_game_of_dice_does_not_hide_the_latest_card_game(club, ann, bob, over):
    await club.deal(new_game(EDITIONS["dice"], 2, "review"), ann, bob)
    await finish(club, ann, game_id=2)
    assert "Your review · Game 1" in words_of(await review(ann))


async def test_a_review_under_way_holds_up_no_table(club, ann, over, monkeypatch):
    began, release, study = threading.Event(), threading.Event(), service._analyze

    def slowly(*game):
        began.set()
        assert release.wait(20)
        return study(*game)

    monkeypatch.setattr(service, "_analyze", slowly)
    services = club.env.bot.services
    table = await services.store.games.load(1)
    reviewing = asyncio.create_task(service.Reviewer(services.store).review(1, ann.id))
    await asyncio.to_thread(began.wait, 20)
    assert await thinking.for_person(ann.id, int) == await thinking.for_computer(table, int)
    assert not reviewing.done()
    release.set()
    assert (await reviewing).critique.findings


async def test_a_game_played_all_at_once_is_reviewed_and_replayed(club, ann, bob):
    deals = (new_game(house(turns="at-once"), 2, f"at once {number}") for number in range(100))
    await club.deal(next(game for game in deals if game.seats[0].hand.count("W") == 1), ann, bob)
    await ann.run("draw")
    await bob.run("draw")
    assert "💡" in words_of(answer(await bob.run("hint")))
    await ann.run("discard", card="W")
    await finish(club, ann)
    mistake = await tapped(ann, "Move 1", await review(ann))
    assert "Wild" in words_of(mistake)
    turn = await tapped(ann, "See every hand", mistake)
    assert "**Ann** drew and discarded a Wild." in words_of(turn)
    deal = words_of(await tapped(ann, "Deal", turn))
    assert "turned up a card for each player" in deal
    assert deal.count("On offer to") == 2
