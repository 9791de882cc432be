import pytest

from cogs.delivery.courier import Barred
from cogs.delivery.threads import add_members, open_thread, own_threads


async def test_a_thread_is_opened_joined_and_found_again(club, ann):
    courier = club.env.bot.services.courier
    elsewhere = club.guild.create_text_channel("chat")
    thread_id = await open_thread(courier, club.channel.id, "Table 1")
    await open_thread(courier, elsewhere.id, "Table 2")
    await add_members(courier, thread_id, [ann.id])

    assert await own_threads(courier, club.channel.id) == {"Table 1": thread_id}
    assert ann.id in club.env.backend.get_thread(thread_id).thread_members


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006), (404, 10003)])
async def test_a_thread_that_discord_refuses_is_barred(club, status, code):
    club.fail("POST", f"/channels/{club.channel.id}/threads", code, status)
    with pytest.raises(Barred):
        await open_thread(club.env.bot.services.courier, club.channel.id, "Table 1")
