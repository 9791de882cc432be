"""An announcement is posted once, when it is due, whatever happens in between."""

import pytest
from discord import Interaction, app_commands

from bot.app import Phase10Bot
from bot.model.people import Name
from bot.model.timing import HOUR
from bot.text.words import BACK
from cogs.delivery.announcer import Announcement
from cogs.message import Screen
from cogs.services import BaseCog
from tests.support.outages import OUTAGES, forgive_503s, killed, name_of

pytestmark = pytest.mark.real_pace(pause=1)
TOPIC = "trial"


class Trial(BaseCog):
    """A feature that announces one word, wherever and to whomever a test says."""

    facts = None

    def __init__(self, services):
        super().__init__(services)
        self.announcer.compose_with(TOPIC, self._compose)

    @app_commands.command()
    async def trial(self, interaction: Interaction, subject: int, wait: int):
        async with self.answering(interaction) as reply:
            due_at = reply.caller.at + wait
            await self.announcer.schedule(interaction.guild_id, TOPIC, subject, due_at)
            await reply.show(Screen("Entered."))

    async def _compose(self, entry):
        return Announcement(Screen(f"{BACK()} {entry.subject}"), **self.facts)


@pytest.fixture
async def announce(club, ann, monkeypatch):
    monkeypatch.setattr(Phase10Bot, "cog_types", (*Phase10Bot.cog_types, Trial))
    await club.restart()

    async def announce(subject=1, wait=0, **facts):
        monkeypatch.setattr(Trial, "facts", {"channels": [club.channel.id]} | facts)
        await ann.run("trial", subject=subject, wait=wait)

    return announce


def posted(club, where=None):
    return [message.content for message in club.public(where)]


def owed(club):
    return club.query("SELECT subject FROM announcements")


@pytest.mark.parametrize("outage", OUTAGES, ids=name_of)
async def test_one_that_is_due_in_an_outage_is_posted_once_after_it(club, announce, outage, caplog):
    await announce(wait=HOUR)
    await club.wait(minutes=50)
    assert posted(club) == []
    await outage(club, 20)
    await club.wait(minutes=40)
    await club.restart()
    assert (posted(club), owed(club)) == (["Back 1"], [])
    forgive_503s(caplog)


async def test_it_is_in_the_language_that_the_server_has_when_it_falls_due(club, announce):
    await announce(wait=HOUR)
    await club.env.bot.services.store.servers.set_language(club.guild.id, "de")
    await club.wait(minutes=61)
    assert posted(club) == ["Zurück 1"]


async def test_entering_its_key_again_moves_it(club, announce):
    await announce(wait=HOUR)
    await announce(wait=2 * HOUR)
    await club.wait(minutes=61)
    assert posted(club) == []
    await club.wait(minutes=60)
    assert posted(club) == ["Back 1"]


async def test_settling_an_entry_leaves_the_one_that_has_replaced_it(club, announce):
    ledger = club.env.bot.services.store.ledger
    await announce(wait=HOUR)
    [replaced] = await ledger.entries()
    await announce(wait=HOUR)
    [replacement] = await ledger.entries()
    await ledger.settle(replaced, again_at=1)
    assert await ledger.entries() == [replacement]


async def test_it_goes_to_the_first_channel_that_takes_it(club, announce):
    second, third = (club.guild.create_text_channel(name) for name in ("second", "third"))
    club.fail("POST", f"/channels/{club.channel.id}/messages", 50013)
    await announce(channels=[club.channel.id, second.id, third.id])
    assert (posted(club, second), posted(club, third)) == (["Back 1"], [])


@pytest.mark.parametrize("outlasts_refusal", [False, True])
async def test_one_that_no_channel_takes_is_dropped_or_tried_daily(
    club, announce, outlasts_refusal
):
    club.fail("POST", f"/channels/{club.channel.id}/messages", 50013)
    await announce(outlasts_refusal=outlasts_refusal)
    club.recover()
    await announce(subject=2, outlasts_refusal=outlasts_refusal)
    await club.wait(days=1)
    assert (posted(club), owed(club)) == ([*["Back 1"] * outlasts_refusal, "Back 2"], [])


async def test_however_many_wait_for_a_channel_it_is_tried_once_a_day(club, announce):
    club.fail("POST", f"/channels/{club.channel.id}/messages", 50013)
    for subject in range(3):
        await announce(subject, outlasts_refusal=True)
    await club.wait(days=2)
    assert sum(each.path.endswith("/messages") for each in club.env.http_requests) == 3


@pytest.mark.parametrize("outlasts_refusal", [False, True])
async def test_what_fell_due_while_the_bot_was_out_of_the_server_is_old_news(
    club, announce, monkeypatch, outlasts_refusal
):
    await announce(wait=HOUR, outlasts_refusal=outlasts_refusal)
    with monkeypatch.context() as patch:
        patch.setattr(club.env.bot, "get_guild", lambda _: None)
        await club.wait(minutes=61)
    assert posted(club) == []
    await club.restart()
    await club.wait(minutes=1)
    assert posted(club) == ["Back 1"] * outlasts_refusal


async def test_a_retry_has_the_same_nonce_and_a_new_entry_another(club, announce, caplog):
    club.fail("POST", f"/channels/{club.channel.id}/messages", 0, status=503, times=1)
    await announce()
    await club.wait(minutes=1)
    await announce()
    sends = (each for each in club.env.http_requests if each.path.endswith("/messages"))
    failed, retried, another = (each.json["nonce"] for each in sends)
    assert failed == retried != another
    forgive_503s(caplog)


async def test_a_crash_between_two_of_its_messages_mentions_nobody_twice(
    club, announce, monkeypatch, caplog
):
    services, users = club.env.bot.services, [club.env.create_user(f"p{n}") for n in range(60)]
    players = [await services.store.players.remember(u.id, 0, Name("P", u.name)) for u in users]
    send, sent = services.courier.send, []

    async def send_only_one(*arguments, **named):
        if sent:
            raise ConnectionError("503")
        sent.append(await send(*arguments, **named))

    monkeypatch.setattr(services.courier, "send", send_only_one)
    await announce(addressees=players)
    await club.wait(minutes=0.5)
    assert len(posted(club)) == 1
    kept = await services.store.privacy.export(users[-1].id)
    assert [each["topic"] for each in kept["yet_to_be_told"]] == [TOPIC]
    del players[0]  # who leaves meanwhile
    await killed(club, 60)
    await club.wait(minutes=1)
    mentioned = [user.id for message in club.public() for user in message.mentions]
    assert sorted(mentioned) == [user.id for user in users]
    forgive_503s(caplog)


async def test_one_that_recurs_outlasts_a_failure_and_stops_when_withdrawn(club, announce, caplog):
    club.fail("POST", f"/channels/{club.channel.id}/messages", 0, status=503, times=1)
    await announce(again_at=club.now + HOUR)
    await club.wait(minutes=30)
    assert posted(club) == ["Back 1"]
    Trial.facts["again_at"] += HOUR
    await club.wait(minutes=31)
    ledger = club.env.bot.services.store.ledger
    assert [await ledger.withdraw(club.guild.id, TOPIC, 1) for _ in range(2)] == [True, False]
    await club.wait(minutes=120)
    assert posted(club) == ["Back 1"] * 2
    forgive_503s(caplog)


async def test_one_with_nobody_left_to_address_is_not_posted(club, announce):
    await announce(addressees=[])
    assert (posted(club), owed(club)) == ([], [])


async def test_the_entry_of_a_feature_that_has_been_taken_out_does_no_harm(club):
    await club.env.bot.services.store.ledger.owe(club.guild.id, TOPIC, 1)
    await club.restart()
    await club.wait(minutes=1)
    assert (posted(club), owed(club)) == ([], [(1,)])
