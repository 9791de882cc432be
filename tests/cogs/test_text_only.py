"""Text only, for people who may see no embeds at all; and alt text, for those who do."""

import pytest

from bot.model.people import Preferences
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.text.language import languages, speaking
from cogs.buttons import Button
from cogs.message import Picture, Screen, Section
from cogs.taps.onlooker import ShowHelp
from cogs.text_only import CONTENT_LENGTH, as_text, in_messages
from tests.support.club import answer, buttons, pictures
from tests.support.positions import position
from tests.support.steps import every_step, five_people, words_before_the_hand


async def choose_text_only(person):
    await person.tap("Text only", (await person.run("settings")).response.message)


async def test_the_panel_and_the_summary_are_all_content(club, ann, bob):
    await choose_text_only(ann)
    await club.deal(position("R1", laid=["R5 B5 W"], drawn=True), ann, bob)
    assert ann.panel.content.splitlines()[0] == "Your turn in #cards"
    assert "Your cards" in ann.panel.content
    await ann.tap("Go out")
    assert not any(message.embeds for message in ann.dms)
    assert "Round 1" in ann.dms[1].content


@pytest.mark.parametrize("good_lines", [1, 16, 19])  # from a short list to one that overflows
async def test_a_refused_list_is_kept_to_be_fixed(club, ann, good_lines):
    await choose_text_only(ann)
    await club.lobby(ann, computers=1)
    form = await ann.tap("Type my own phases", answer(await ann.run("game rules")).message)
    long_phase = " + ".join(["2 cards of one color"] * 4 + ["run of 2"])
    typed = "\n".join([*[long_phase] * good_lines, "nonsense"])
    message = answer(await ann.member.submit_modal(form, {"typed": typed})).message

    form = await ann.tap("Fix my list", message)
    assert form.modal["components"][0]["component"]["value"] == typed


async def test_the_channel_s_summary_has_text_for_someone_who_reads_it_there(club, ann, bob):
    await choose_text_only(bob)
    bob.close_dms()
    await club.deal(position("R1", laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.tap("Go out")
    summary = club.public()[0]
    assert "Round 1" in summary.content
    assert pictures(summary) == ["round"]


async def test_the_rules_take_as_many_messages_as_they_need(ann):
    await choose_text_only(ann)
    result = await ann.run("rules")
    messages = [result.response, *result.followups]
    assert all(message.ephemeral and not message.embeds for message in messages)
    assert "don’t cheat" in "".join(message.content for message in messages)


def test_a_screen_that_is_too_long_keeps_what_its_buttons_are_about_and_loses_nothing():
    seats = [f"Seat {number} {'🃏' * 100}" for number in range(10)]
    table = Section(text="The story", picture=Picture("table", None, seats))
    hand = Section("Phase 1", "Draw", Picture("hand", None, ["Your cards are red 1"]))
    screen = as_text(Screen("Your turn", [table, hand], [[Button("Help", ShowHelp())]]))
    assert len(screen.content.encode("utf-16-le")) <= 2 * CONTENT_LENGTH
    assert screen.content.startswith("Your turn\n")
    assert "Your cards are red 1" in screen.content
    everything = screen.content + "".join(section.text for section in screen.sections)
    assert all(everything.count(line) == 1 for line in [*seats, "The story"])


def test_a_line_longer_than_a_message_goes_in_an_embed():
    first, second = in_messages(Screen(sections=[Section(text=f"short\n{'x' * 3000}")]))
    assert (first.content, second.sections[0].text) == ("short", "x" * 3000)


async def test_an_embed_s_image_has_the_attachment_s_alt_text(club, ann, bob):
    await club.deal(position(), ann, bob)
    path = f"/channels/{ann.user.dm_channel.id}/messages"
    sent = [r.json for r in club.env.http_requests if (r.method, r.path) == ("POST", path)][-1]
    described = [embed["image"]["description"] for embed in sent["embeds"]]
    assert described == [each["description"] for each in sent["attachments"]]
    assert len(described) == 2


@pytest.mark.parametrize("language", languages())
async def test_the_hand_comes_within_thirty_words_and_no_symbol_gives_a_color(language):
    ways = [("masters", "at-once"), ("twist", "in-turn"), ("dice", "in-turn")]
    with_a_hand = 0
    with speaking(language):
        for edition, turns in ways:
            table = five_people(edition, turns, "listening", Preferences(pictures=False))
            async for shown in every_step(table, rounds=1):
                heard, words = as_text(shown.screen), words_before_the_hand(shown.screen)
                labels = [f"{each.emoji} {each.label}" for row in heard.rows for each in row]
                assert not any(
                    s in t for s in COLOR_SYMBOLS.values() for t in [heard.content, *labels]
                )
                assert words <= 28
                assert words or shown.stage in ("waiting", "roll", "choose")
                with_a_hand += bool(words)
    assert with_a_hand > 50


async def test_it_leads_with_what_changed_the_discard_and_the_hand(club, ann, bob):
    await choose_text_only(bob)
    await club.deal(position(others=["R5 Y12"], deck="G7 Y4"), ann, bob)
    await ann.take_a_turn()
    lines = bob.panel.content.splitlines()
    assert lines[:4] == [
        "Your turn in #cards",
        "**Ann** drew and discarded green 7.",
        "Discard pile: green 7.",
        "Your cards: red 5, yellow 12.",
    ]
    assert lines[-1] == "Bob: phase 1, 0 points, 2 cards."
    assert len(set(filter(None, lines))) == len(list(filter(None, lines)))
    await bob.tap("Draw")
    assert list(buttons(bob.panel)) == ["yellow 4", "red 5", "yellow 12", "More"]
