"""Discord's limits that no simulation here enforces by itself."""

from tests.support.club import buttons
from tests.support.positions import position


def texts(entry):
    """Everything that counts toward a command's 8,000 characters, checking the smaller limits."""
    children = entry.get("options") or entry.get("choices") or []
    own = [str(entry.get(field, "")) for field in ("name", "description", "value")]
    assert len(children) <= 25
    assert max(map(len, own)) <= 100
    return own + [text for child in children for text in texts(child)]


async def test_the_commands_are_within_their_limits_and_are_registered_once(club):
    await club.restart()
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    assert len(sync.json) <= 100
    assert all(len("".join(texts(command))) <= 8000 for command in sync.json)


async def test_a_refused_emoji_does_not_cost_the_panel(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, message="Invalid emoji")
    await ann.tap("Draw")
    assert "R1" in buttons(ann.panel)
    assert not any(each.emoji for row in ann.panel.components for each in row.children)


async def test_no_view_or_form_stays_in_discord_py_s_memory(club, ann):
    await club.lobby(ann)
    await ann.tap("Type my own phases", (await ann.run("game rules")).response.message)
    views = club.env.bot._connection._view_store
    assert (views._views, views._modals) == ({}, {})


async def test_a_long_pause_costs_nothing_at_a_start_and_is_still_closed(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("game pause")
    await club.restart()
    assert await club.env.bot.services.store.games.ids_to_resume(club.now) == []
    for _ in range(27):
        await club.wait(days=1)
    await club.wait(minutes=1)
    assert "will be closed" in bob.dms[-1].content
    await club.wait(days=3)
    assert club.query("SELECT status FROM games") == [("abandoned",)]
