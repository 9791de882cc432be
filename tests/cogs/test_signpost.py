"""What happens when someone writes to the bot."""

import pytest

from bot.text.guide import SIGNPOST
from bot.text.language import speaking

pytestmark = pytest.mark.real_pace


def answers(person):
    return [message.content for message in person.dms if message.author.bot]


async def test_a_stranger_is_answered_once_and_nothing_is_stored(club, ann):
    await ann.member.send(club.channel, "hello")
    assert club.public() == []
    for words in ("hello", "play"):
        await ann.user.send_dm(words)
    [pointer] = answers(ann)
    assert "`/game new`" in pointer
    assert "`/help`" in pointer
    assert club.query("SELECT * FROM players") == []


async def test_a_player_is_answered_in_their_language_and_not_again_after_a_restart(club, ann):
    await ann.pick("Language: Deutsch", (await ann.run("settings")).response.message)
    await ann.user.send_dm("hallo")
    await club.restart()
    await club.wait(10)  # by when Discord would no longer drop a repeat
    await ann.user.send_dm("hallo")
    with speaking("de"):
        assert answers(ann) == [SIGNPOST()]


async def test_an_answer_that_fails_is_given_to_the_next_message(club, ann):
    club.fail("POST", f"/channels/{ann.user.dm_channel.id}/messages", 0, status=503)
    await ann.user.send_dm("hello")
    club.recover()
    await ann.user.send_dm("hello?")
    assert len(answers(ann)) == 1
