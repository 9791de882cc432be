"""The bot at the pace that it ships: a computer's pause, and edits that merge."""

import pytest

from cogs.delivery.pacer import Pacer
from tests.support.club import buttons, words_of
from tests.support.positions import position

pytestmark = pytest.mark.real_pace


def table_edits(club):
    path = f"/channels/{club.channel.id}/messages/"
    return sum(r.method == "PATCH" and r.path.startswith(path) for r in club.env.http_requests)


async def test_a_computer_pauses_for_two_seconds(club, ann):
    await club.deal(position(drawn=True), ann)
    await club.env.advance_time(5)
    await ann.tap("R1")
    await club.env.advance_time(1.9)
    assert club.table.content.startswith("**🤖 Bolt**’s turn")
    await club.env.advance_time(0.2)
    assert club.table.content.startswith("**Ann**’s turn")


async def test_a_turn_costs_the_table_one_edit(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(5)
    before = table_edits(club)
    await ann.tap("Draw")
    await club.env.advance_time(10)
    await ann.tap("R1")
    await club.env.advance_time(5)
    assert table_edits(club) == before + 1
    assert "**Ann** drew and discarded red 1." in words_of(club.table)


async def test_a_draw_alone_is_shown_within_a_minute(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(5)
    await ann.tap("Draw")
    await club.env.advance_time(60)
    assert "**Ann** drew." in words_of(club.table)


async def test_an_edit_that_finds_no_room_is_made_later(club, ann, bob, monkeypatch):
    await club.deal(position(drawn=True), ann, bob)
    await club.env.advance_time(5)
    with monkeypatch.context() as patch:
        patch.setattr(Pacer, "has_room", False)
        await ann.tap("R1")
        await club.env.advance_time(5)
        assert club.table.content == "**Ann**’s turn"
    await club.env.advance_time(15)
    assert club.table.content == "**Bob**’s turn"


async def test_an_alert_is_corrected_only_once_there_is_room(club, ann, bob, monkeypatch):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(5)
    with monkeypatch.context() as patch:
        patch.setattr(Pacer, "has_room", False)
        asked = (await ann.run("game end")).response.message
        await ann.tap(next(label for label in buttons(asked) if "round" in label), asked)
        await club.env.advance_time(6)
        assert "Last round" not in words_of(ann.panel)
    await club.env.advance_time(6)
    assert "Last round" in words_of(ann.panel)


@pytest.mark.parametrize(("busy", "edits"), [(False, 2), (True, 1)])
async def test_a_busy_bot_shows_a_take_with_its_discard(club, ann, bob, monkeypatch, busy, edits):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(5)
    monkeypatch.setattr(Pacer, "is_busy", busy)
    before = table_edits(club)
    await ann.run("draw", source="discard")
    await club.env.advance_time(2)
    assert table_edits(club) == before + edits - 1
    await ann.tap("R1")
    await club.env.advance_time(15)
    assert table_edits(club) == before + edits
    assert club.table.content == "**Bob**’s turn"


async def test_a_busy_bot_finds_a_leaver_out_after_their_tap(club, ann, bob, monkeypatch):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(5)
    monkeypatch.setattr(Pacer, "is_busy", True)
    panel = ann.panel
    club.guild.remove_member(ann.member)
    await ann.tap("Draw", panel)
    await club.env.advance_time(15)
    assert "**Ann** left" in words_of(club.table)
    assert bob.panel.content.startswith("Your turn")
