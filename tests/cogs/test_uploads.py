"""An edit uploads only the pictures that have changed."""

import pytest

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.club import buttons, pictures, words_of
from tests.support.crowd import GUILD, person_at, running, seat_tables, taps, until
from tests.support.positions import JUNK, position
from tests.support.standin import Problem, StandIn


def file_ids(message):
    return dict(zip(pictures(message), (each.id for each in message.attachments), strict=True))


async def test_a_waiting_panel_keeps_its_hand_and_gets_the_new_table(club, ann, bob, cat):
    await club.deal(position(others=(JUNK, JUNK)), ann, bob, cat)
    await cat.tap("Refresh")
    before = file_ids(cat.panel)
    await ann.take_a_turn()
    assert cat.panel.content.startswith("Waiting for **Bob**")
    assert file_ids(cat.panel)["hand"] == before["hand"]
    assert file_ids(cat.panel)["table"] != before["table"]


async def test_a_hand_that_is_kept_is_not_drawn(club, ann, bob, monkeypatch):
    await club.deal(position(), ann, bob)
    monkeypatch.setattr("render.hand._tile", None)
    await ann.tap("More")
    assert "Back" in buttons(ann.panel)
    assert pictures(ann.panel) == ["table", "hand"]


async def test_a_menu_keeps_both_pictures_and_a_draw_neither(club, ann, bob):
    await club.deal(position(), ann, bob)
    before = file_ids(ann.panel)
    await ann.tap("Draw")
    drawn = file_ids(ann.panel)
    assert not set(drawn.values()) & set(before.values())
    for label in ("More", "Back"):
        await ann.tap(label)
        assert file_ids(ann.panel) == drawn
    shown = [each.filename for each in ann.panel.attachments]
    assert [embed.image.url.rpartition("/")[2] for embed in ann.panel.embeds] == shown


async def test_a_picture_that_discord_refuses_to_keep_is_uploaded(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.env.backend.get_message(ann.panel.channel.id, ann.panel.id).attachments.clear()
    await ann.tap("More")
    assert pictures(ann.panel) == ["table", "hand"]
    assert "Your cards" in words_of(ann.panel)


async def test_a_picture_that_discord_drops_without_a_word_is_uploaded(club, ann, bob, monkeypatch):
    await club.deal(position(), ann, bob)
    await ann.tap("More")
    table_id = file_ids(ann.panel)["table"]
    edit = club.env.backend.edit_message

    def forgetful(channel_id, message_id, fields, **options):
        fields["attachments"] = [a for a in fields["attachments"] if int(a["id"]) != table_id]
        return edit(channel_id, message_id, fields, **options)

    monkeypatch.setattr(club.env.backend, "edit_message", forgetful)
    await ann.tap("Back")
    assert pictures(ann.panel) == ["table", "hand"]


async def test_a_file_that_only_its_embed_lists_is_kept(database):
    game = new_game(CLASSIC, 2, "kept")
    await seat_tables(database, [game])
    who = person_at(1, game.to_play)
    async with StandIn([GUILD]) as discord, running(discord, database):
        await until(lambda: discord.counted.total() == 3)  # two panels and the table
        [panel] = discord.messages[who + 1].values()
        assert not panel["attachments"]

        async def tap(label):
            data = {"custom_id": taps(panel)[label], "component_type": 2}
            sent = await discord.interact(who, who + 1, data, message=panel)
            await until(sent.answered.is_set)

        await tap("Draw")
        await tap("More")
        files, uploaded = dict(panel["files"]), discord.uploaded
        await tap("Back")
        assert "More" in taps(panel)
        assert (panel["files"], discord.uploaded) == (files, uploaded)
        assert len(files) == 2


@pytest.mark.parametrize("fault", ["refused", "out of its embed"])
async def test_after_one_picture_is_not_kept_all_are_uploaded_in_one_request(database, fault):
    game = new_game(CLASSIC, 2, "kept")
    await seat_tables(database, [game])
    who, edits = person_at(1, game.to_play), []

    def fail_to_keep(method, path, body):
        if (method, path[0]) == ("PATCH", "webhooks"):
            edits.append(keeps := any("upload_size" not in each for each in body["attachments"]))
            if keeps and fault == "refused":
                raise Problem(400, 50035)
            if keeps:
                del body["embeds"][-1]["image"]

    async with StandIn([GUILD]) as discord, running(discord, database):
        await until(lambda: discord.counted.total() == 3)
        [panel] = discord.messages[who + 1].values()
        discord.refuse = fail_to_keep
        for label, requests in (("More", 2), ("Back", 3), ("More", 4)):
            data = {"custom_id": taps(panel)[label], "component_type": 2}
            await discord.interact(who, who + 1, data, message=panel)
            await until(lambda requests=requests: len(edits) == requests, 20)
    assert edits == [True, False, False, False]
    assert all("image" in embed for embed in panel["embeds"])
    assert database.with_name("log.txt").read_text().count("did not keep a picture") == 1
