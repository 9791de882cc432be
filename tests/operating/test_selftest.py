"""The selftest passes on a sound Discord, and each check fails when its assumption is broken."""

import asyncio
import re
from copy import deepcopy

import pytest

from tests.support.command import finished, read_until, started
from tests.support.crowd import GUILD, command, running, seat_tables, taps, until
from tests.support.standin import EPHEMERAL, TOKEN, Problem, StandIn

CHANNEL, PERSON = 555_000_111, 777_000_222
DM = PERSON + 1


class Operator:
    """Taps whatever the selftest asks for. `says_no_to` is a word from one of its questions."""

    def __init__(self, discord):
        self.discord, self.says_no_to, self.is_there = discord, None, True
        self.as_submitted = lambda box: {"type": 18, "component": box}
        self.taps_twice, self.submits, self._tasks = False, True, []
        discord.watch = self._watch

    def _watch(self, message, new):
        if self.is_there and taps(message):
            self._tasks.append(asyncio.create_task(self._tap(deepcopy(message))))

    async def _tap(self, message):
        offered, channel = taps(message), int(message["channel_id"])
        says_no = self.says_no_to and self.says_no_to in message["content"]
        label = list(offered)[1 if says_no else 0]
        place = channel, GUILD if channel == CHANNEL else 0
        tap = await self._send({"custom_id": offered[label], "component_type": 2}, *place, message)
        if self.taps_twice:  # and closes the first form unsent
            await until(lambda: tap.acknowledged_after)
            tap = await self._send(
                {"custom_id": offered[label], "component_type": 2}, *place, message
            )
        if label == "Open the form" and self.submits:
            await tap.answered.wait()
            box = self.as_submitted({"type": 4, "custom_id": "typed", "value": "Phase 10"})
            data = {"custom_id": tap.form["custom_id"], "components": [box]}
            await self._send(data, *place, message)

    async def _send(self, data, channel, guild, message):
        return await self.discord.interact(PERSON, channel, data, guild, message)


@pytest.fixture
async def discord(database, monkeypatch):
    async with StandIn([GUILD], bucket_seconds=0.05) as discord:
        for name, value in (
            discord.urls | {"DISCORD_TOKEN": TOKEN, "PACE_SECONDS": "0.01"}
        ).items():
            monkeypatch.setenv(name, value)
        discord.nobodies, discord.operator = {CHANNEL}, Operator(discord)
        yield discord


async def selftest(*options):
    return await finished("selftest", str(CHANNEL), "--patience", "20", *options)


def named(verdict, lines):
    return [re.split(r"[:.]", line[8:])[0] for line in lines if line.startswith(verdict)]


def left_behind(discord):
    return [message for channel in discord.messages.values() for message in channel.values()]


async def test_on_a_sound_discord_it_passes_tidies_up_and_names_nobody(discord, database):
    await seat_tables(database, [])
    before = database.read_bytes()
    status, lines = await selftest()
    assert (status, len(named("passed", lines))) == (0, 16), lines
    assert "16 passed, 0 failed, 0 skipped" in lines
    assert (discord.dms_opened, left_behind(discord), discord.refused) == ([PERSON], [], {})
    assert all(thread["thread_metadata"]["archived"] for thread in discord.threads.values())
    assert all(tap.acknowledged_after is not None for tap in discord.interactions.values())
    assert database.read_bytes() == before

    output = "\n".join(lines)
    assert re.search(r"ms  POST channels/\*/messages: 200 Limit=5 Remaining=\d", output)
    assert not re.search(rf"{TOKEN}|Dealer|Club|(?<![.\d])\d{{7}}", output)


def refusing(status, code, when):
    def break_it(discord):
        def refuse(method, path, body):
            if when(f"{method} {'/'.join(path)}", body if isinstance(body, dict) else {}):
                raise Problem(status, code)

        discord.refuse = refuse

    return break_it


def distorting(route, change):
    def break_it(discord):
        def distort(method, path, answer):
            is_meant = re.match(route, f"{method} {'/'.join(path)}")
            return change(deepcopy(answer)) if is_meant else answer

        discord.distort = distort

    return break_it


def saying_no_to(word):
    return lambda discord: setattr(discord.operator, "says_no_to", word)


def keeps_a_file(body):
    return any("upload_size" not in each for each in body.get("attachments", ()))


def without(field):
    def change(message):
        for embed in message["embeds"]:
            embed.get("image", {}).pop(field, None)
        return message

    return change


def kept_files_fall_out_of_their_embeds(discord):
    def refuse(method, path, body):
        if path[:2] == ["channels", str(DM)] and method == "PATCH" and keeps_a_file(body):
            del body["embeds"][-1]["image"]

    discord.refuse = refuse


def nonces_are_ignored(discord):
    discord.refuse = lambda *_: discord.forget_nonces()


def a_deleted_message_comes_back(discord):
    send, sent = discord._send_once, {}
    discord._send_once = lambda to, body: (
        sent.get(body["nonce"]) or sent.setdefault(body["nonce"], send(to, body))
    )


def the_first_tap_comes_late(discord):
    dispatch = discord._dispatch

    async def late(shard, name, data, after=0):
        await dispatch(shard, name, data, 1.6 * (len(discord.interactions) == 1))

    discord._dispatch = late


def forms_have_another_shape(discord):
    discord.operator.as_submitted = lambda box: {"type": 1, "components": [box]}


def mentions_add_nobody(discord):
    discord.refuse = lambda *_: discord.thread_members.clear()


def archived_threads_stay_so(discord):
    def distort(method, path, answer):
        if isinstance(answer, dict) and answer.get("content") == "This reopens it.":
            discord.threads[answer["channel_id"]]["thread_metadata"]["archived"] = True
        return answer

    discord.distort = distort


PANEL, THREADS = "a panel's pictures and emoji", "threads"
FAULTS = [
    ("commands", distorting("GET applications", lambda all_: [c | {"nsfw": True} for c in all_])),
    (PANEL, distorting("POST channels/.*/messages", without("description"))),
    (PANEL, distorting("POST channels/.*/messages", without("width"))),
    (
        "keeping pictures in a channel",
        refusing(400, 50035, lambda to, body: f"channels/{CHANNEL}" in to and keeps_a_file(body)),
    ),
    ("sending only once", nonces_are_ignored),
    ("sending only once", a_deleted_message_comes_back),
    ("acknowledging a tap", the_first_tap_comes_late),
    (
        "keeping pictures in private",
        refusing(400, 50035, lambda to, body: "webhooks" in to and keeps_a_file(body)),
    ),
    ("reading a form", forms_have_another_shape),
    (
        "a public answer to a private tap",
        distorting("PATCH webhooks", lambda message: message | {"flags": EPHEMERAL}),
    ),
    ("looking up members", refusing(403, 50001, lambda to, _: "/members/" in to)),
    ("looking up members", refusing(404, 0, lambda to, _: f"/members/{CHANNEL}" in to)),
    (THREADS, distorting("GET guilds/.*/active", lambda listed: listed | {"threads": []})),
    (THREADS, mentions_add_nobody),
    (THREADS, refusing(403, 50001, lambda _, body: "is archived" in str(body.get("content")))),
    (THREADS, archived_threads_stay_so),
    ("keeping pictures in a DM", kept_files_fall_out_of_their_embeds),
    (
        "changing a DM's panel",
        refusing(403, 50005, lambda _, b: b.get("content") == "Lock it now."),
    ),
    ("changing a DM's panel", refusing(404, 10008, lambda to, _: to.startswith("DELETE webhooks"))),
    ("notifications", saying_no_to("Which")),
    ("whole pictures", saying_no_to("pictures")),
    ("small print", saying_no_to("smaller")),
    ("tappable commands and links", saying_no_to("colored")),
]


@pytest.mark.parametrize(("check", "break_it"), FAULTS, ids=[check for check, _ in FAULTS])
async def test_a_broken_assumption_fails_its_own_check_alone(discord, check, break_it):
    break_it(discord)
    status, lines = await selftest()
    assert (status, named("FAILED", lines)) == (1, [check]), lines
    assert "15 passed, 1 failed, 0 skipped" in lines
    assert not re.search(rf"{TOKEN}|(?<![.\d])\d{{7}}", "\n".join(lines))


async def test_a_refused_emoji_fails_although_the_bot_gets_around_it(discord):
    def refuse(method, path, body):
        if path[0] == "channels" and "emoji" in str(body):
            raise Problem(400, 50035, message="Invalid emoji")

    discord.refuse = refuse
    _, lines = await selftest()
    [failure] = (line for line in lines if line.startswith(f"FAILED  {PANEL}"))
    assert "400 (50035)" in failure


@pytest.mark.parametrize(
    ("code", "status", "words"), [(50007, 0, "privacy settings"), (20026, 1, "Appeal at")]
)
async def test_without_a_dm_it_says_why_and_asks_in_the_channel(discord, code, status, words):
    refusing(403, code, lambda to, _: to == f"POST channels/{DM}/messages")(discord)
    actual, lines = await selftest()
    assert actual == status
    assert any("keeping pictures in a DM" in line and words in line for line in lines)
    assert named("skipped", lines)[-2:] == ["changing a DM's panel", "notifications"]
    assert "small print" in named("passed", lines)


async def test_if_nobody_taps_it_fails_once_and_skips_the_rest(discord):
    discord.operator.is_there = False
    status, lines = await selftest("--patience", "0.1")
    assert (status, named("FAILED", lines)) == (1, ["acknowledging a tap"])
    assert "4 passed, 1 failed, 11 skipped" in lines
    assert (discord.dms_opened, left_behind(discord)) == ([], [])


async def test_meanwhile_no_game_can_begin_and_stopping_it_tidies_up(discord):
    discord.operator.is_there = False
    async with started("selftest", f"https://discord.com/channels/{GUILD}/{CHANNEL}/5") as process:
        await read_until(process, "Tap Begin")
        asked = await discord.interact(5, CHANNEL, command("game", "new"), GUILD)
        await until(asked.answered.is_set)
        assert "restarting" in asked.replies[0]["content"]
        process.terminate()
        await read_until(process, "Stopped before the last 12 checks")
        assert await process.wait() == 1
    assert left_behind(discord) == asked.replies


async def test_it_does_not_run_beside_the_bot(discord, database):
    async with running(discord, database):
        status, [line] = await selftest()
    assert (status, "Stop it for the selftest" in line) == (2, True)


async def test_it_needs_a_token(discord, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    status, [line] = await selftest()
    assert (status, "DISCORD_TOKEN" in line) == (2, True)


@pytest.mark.parametrize(("method", "words"), [("GET", "sees no channel"), ("POST", "Send Mess")])
async def test_a_channel_that_it_cannot_use_is_one_line(discord, method, words):
    refusing(403, 50001, lambda to, _: to.startswith(f"{method} channels"))(discord)
    status, [line] = await selftest()
    assert (status, words in line) == (2, True)


async def test_a_rate_limit_skips_its_check_and_prints_no_id(discord):
    discord.threads_allowed = 0, 280
    status, lines = await selftest()
    assert (status, named("skipped", lines)) == (0, [THREADS])
    assert str(CHANNEL) not in str(lines)


async def test_a_second_tap_does_nothing_but_open_a_closed_form_again(discord):
    discord.operator.taps_twice = True
    status, lines = await selftest()
    assert (status, len(named("passed", lines)), left_behind(discord)) == (0, 16, [])


async def test_walking_off_halfway_is_no_success(discord):
    discord.operator.submits = False
    status, lines = await selftest("--patience", "3")
    assert (status, named("FAILED", lines), named("skipped", lines)[0]) == (1, [], "reading a form")


@pytest.mark.parametrize("typed", [["#general"], ["5", "--patience", "-5"]])
async def test_a_name_or_no_patience_is_a_usage_error(discord, typed):
    status, lines = await finished("selftest", *typed)
    assert (status, "give " in lines[-1], discord.counted) == (2, True, {})
