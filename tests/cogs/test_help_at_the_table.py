from tests.support.club import buttons, pictures, refusal, words_of
from tests.support.positions import cards, position


async def change_settings(person, *labels):
    menu = (await person.run("settings")).response
    for label in labels:
        await person.tap(label, menu.message)


async def test_a_hint_says_what_and_why_and_moves_nothing(club, ann, bob):
    await club.deal(position("R5 B5 G5 R7 B7 Y1", discards="G7"), ann, bob)
    hinted = (await ann.run("hint")).response
    assert hinted.ephemeral
    assert "**Take green 7**, because it does more for your phase" in words_of(hinted)
    assert club.movers() == []
    assert "isn’t your turn" in refusal(await bob.run("hint"))

    await ann.tap("Take green 7")
    await ann.tap("Hint")
    assert "**Go out**, because" in words_of(ann.panel)


async def test_the_host_can_switch_hints_off(club, ann, bob):
    await club.deal(position(drawn=True), ann, bob)
    old = buttons(ann.panel)["Hint"]
    await ann.tap("Turn hints off", (await ann.run("game options")).response.message)
    assert "turned hints off" in refusal(await ann.run("hint"))
    assert "turned hints off" in refusal(await ann.press(old, ann.panel))
    await ann.run("hand")
    assert "Hint" not in buttons(ann.panel)


async def test_a_lay_and_a_hit_are_undone_but_not_the_draw(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 G9 Y2 Y3", theirs=["R2 B2 W"]), ann, bob)
    await ann.tap("Draw")
    hand = ann.hand
    for label in ("Lay phase", "Hit yellow 2", "Undo hit"):
        await ann.tap(label)
    await ann.run("undo")
    assert ann.hand == hand
    assert "**Ann** drew." in words_of(club.table)
    assert "not draws or discards" in refusal(await ann.run("undo"))


async def test_channel_only_applies_to_new_games_and_to_those_under_way(club, ann, bob):
    await change_settings(bob, "Channel only")
    await club.deal(position(), ann, bob)
    assert bob.dms == []
    await change_settings(ann, "Channel only")
    assert club.public()[-1].content == f"Your turn, <@{ann.id}>."


async def test_reminders_can_be_turned_off(club, ann, bob):
    await change_settings(ann, "No reminders")
    await club.deal(position(), ann, bob)
    alert = ann.panel
    await club.wait(4.5)
    assert ann.panel.id == alert.id


async def test_the_sort_order_is_a_setting(club, ann, bob):
    await club.deal(position("B1 R9 B5 R2"), ann, bob)
    await ann.run("hand")
    await change_settings(ann, "By color")
    assert ann.hand == cards("R2 R9 B1 B5")


async def test_text_instead_of_pictures(club, ann, bob):
    await change_settings(ann, "Text only")
    await club.deal(position(), ann, bob)
    await ann.tap("Draw")
    await ann.run("table")
    assert not any(pictures(message) for message in ann.dms + ann.ephemerals)
    assert len(ann.hand) == 11
    assert pictures(bob.panel) == ["table", "hand"]


async def test_the_rules_say_that_computers_do_not_cheat(ann):
    assert "**Computers** don’t cheat" in words_of((await ann.run("rules")).response)
