"""What happens when someone writes to the bot."""

import pytest

from tests.support.club import words_of
from tests.support.positions import JUNK, position

pytestmark = pytest.mark.real_pace


def answers(person):
    return [message.content for message in person.dms if message.author.bot]


async def test_a_stranger_is_answered_once_a_day_and_nothing_is_stored(club, ann):
    await ann.member.send(club.channel, "hello")
    assert club.public() == []
    for words in ("hello", "play"):
        await ann.user.send_dm(words)
    [pointer] = answers(ann)
    assert "</game new:" in pointer
    assert "</help:" in pointer
    assert club.query("SELECT * FROM players") == []
    await club.wait(days=1)
    await ann.user.send_dm("hello again")
    assert len(answers(ann)) == 2


async def test_a_player_is_answered_in_their_language_and_not_again_after_a_restart(club, ann):
    await ann.pick("Language: Deutsch", (await ann.run("settings")).response.message)
    await ann.user.send_dm("hallo")
    await club.restart()
    await club.wait(10)  # by when Discord would no longer drop a repeat
    await ann.user.send_dm("hallo")
    [pointer] = answers(ann)
    assert pointer.startswith("Nachrichten lese ich nicht")


async def test_an_answer_that_fails_is_given_to_the_next_message(club, ann):
    club.fail("POST", f"/channels/{ann.user.dm_channel.id}/messages", 0, status=503)
    await ann.user.send_dm("hello")
    club.recover()
    await ann.user.send_dm("hello?")
    assert len(answers(ann)) == 1


async def test_whatever_a_player_writes_brings_their_panel_but_not_each_time(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(1)
    await ann.user.send_dm("what do I do now?")
    [panel] = ann.panels
    assert panel == ann.dms[-1]
    assert panel.content == "Your turn in #cards"
    await ann.user.send_dm("hello??")
    assert ann.panels == [panel]
    await club.wait(1)
    await ann.user.send_dm("🤷")
    assert ann.panels == ann.dms[-1:]
    await ann.tap("Draw")
    assert club.movers() == ["person"]


async def test_of_several_games_it_is_the_one_that_waits_on_them(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.deal(position(), bob, ann, where=club.guild.create_text_channel("other"))
    await club.wait(1)
    await ann.user.send_dm("?")
    assert ann.dms[-1].content == "Your turn in #cards"


async def test_someone_in_a_lobby_is_told_what_they_are_waiting_for(club, ann, bob):
    await club.lobby(ann, bob)
    await bob.user.send_dm("now what?")
    assert "until the host taps **Start**" in bob.dms[-1].content
    await ann.user.send_dm("now what?")
    assert "You’re the host" in ann.dms[-1].content


async def test_someone_who_has_left_the_server_is_shown_nothing_of_its_game(club, ann, bob, cat):
    await club.deal(position(others=[JUNK, JUNK]), ann, bob, cat, timer="off")
    await club.wait(120)
    club.guild.remove_member(cat.member)
    await cat.user.send_dm("?")
    await club.wait(1)
    assert not any("Your cards" in words_of(each) for each in cat.dms)
