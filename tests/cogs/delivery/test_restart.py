import pytest

from tests.support.club import buttons, pictures, words_of
from tests.support.positions import position


async def test_after_a_restart_in_mid_turn_the_old_buttons_work(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("Draw")
    panel, hands = ann.panel, (ann.hand, bob.hand)

    await club.restart()
    await bob.tap("My hand", club.table)
    assert (ann.hand, bob.hand) == hands
    await ann.tap("R1", panel)
    assert "**Ann** drew and discarded red 1." in words_of(club.table)
    assert bob.dms[-1].content.startswith("Your turn")


async def test_a_restart_repeats_no_message_and_no_sync(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("draw")
    before = len(club.env.http_requests)
    await club.restart()
    assert [r.path for r in club.env.http_requests[before:] if r.method != "GET"] == []


async def test_changed_commands_are_synced(club, ann):
    bot = club.env.bot
    bot.tree.get_command("draw").description = "From an older version"
    await bot.tree.sync()
    await club.restart()
    registered = {each.name: each.description for each in await club.env.bot.tree.fetch_commands()}
    assert registered["draw"] == "Draw a card to start your turn"


async def test_a_lobby_outlives_a_restart(club, ann, bob):
    await club.lobby(ann)
    await club.restart()
    await bob.tap("Join", club.table)
    assert "2. **Bob**" in words_of(club.table)


async def test_what_was_stored_but_not_shown_is_shown_after_a_restart(club, ann, bob):
    await club.deal(position(drawn=True), ann, bob)
    club.env.bot.events.table_changed.listeners.clear()
    await ann.tap("R1")
    assert bob.panel.content.startswith("Waiting")
    await club.restart()
    assert bob.panel.content.startswith("Your turn")
    assert club.table.content == "**Bob**’s turn"


async def test_a_computer_resumes_its_turn(club, ann):
    await club.deal(position(drawn=True), ann)
    club.env.bot.events.table_changed.listeners.clear()
    await ann.tap("R1")
    await club.restart()
    assert "Draw" in buttons(ann.panel)


async def test_an_ending_is_shown_and_counted_once(club, ann, bob):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    club.env.bot.events.table_changed.listeners.clear()
    await ann.tap("Go out")
    for _ in range(2):
        await club.restart()
    assert [pictures(message) for message in club.public()] == [["round"], ["standings"]]
    assert club.query("SELECT won FROM results ORDER BY seat") == [(1,), (0,)]


async def test_an_unreadable_game_does_not_stop_the_others(club, ann, bob, caplog):
    await club.deal(position(), ann, bob, where=club.guild.create_text_channel("broken"))
    await club.deal(position(), ann, bob)
    club.query("UPDATE games SET snapshot = '{}' WHERE id = 1")
    await club.restart()
    assert "Game 1 is unreadable" in caplog.text
    caplog.clear()
    await ann.run("draw")
    assert len(ann.hand) == 11


@pytest.mark.parametrize(
    ("command", "older"),
    [
        ("server", {"default_member_permissions": None}),
        ("draw", {"default_member_permissions": "0"}),
        ("draw", {"integration_types": [0, 1]}),
        ("draw", {"contexts": [0]}),
    ],
)
async def test_changed_permissions_and_installs_are_synced(club, command, older):
    club.env.backend.find_command(command, None).update(older)
    await club.restart()
    assert [request.method for request in club.env.http_requests].count("PUT") == 2


@pytest.mark.parametrize("limit", ["min_value", "max_value", "min_length", "max_length"])
async def test_a_changed_limit_is_synced(club, limit):
    club.env.backend.find_command("draw", None)["options"][0][limit] = 0
    await club.restart()
    assert [request.method for request in club.env.http_requests].count("PUT") == 2
