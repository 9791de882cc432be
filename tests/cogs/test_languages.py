"""Each person reads their own language, and the channel reads the server's."""

import re
from gettext import NullTranslations

import discord
import pytest

from bot.text import language, panel
from bot.text.language import _, languages, speaking
from bot.text.names import COMPUTERS
from render.canvas import Canvas
from scripts import catalogs
from tests.support.club import answer, buttons, refusal, tapping, words_of
from tests.support.old_formats import moved_in
from tests.support.positions import JUNK, position
from tests.support.tour import Tour, texts
from tests.support.tournament import Evening


def said(code, message, **facts):
    with speaking(code):
        translated = _(message, **facts)
    assert translated != message.format(**facts)
    return translated


@pytest.fixture
def manager(club):
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    return club.person("Max", roles=[role])


async def test_three_languages_at_a_table_in_a_server_with_a_fourth(club):
    club.guild_locale = "pt-BR"
    readers = {"de": "de", "es": "es-419", "fr": "fr"}
    ann, bob, cat = (club.person(n, at) for n, at in zip("ABC", readers.values(), strict=True))
    await club.deal(position(others=(JUNK, JUNK), phase=10), ann, bob, cat)

    for code, person, typed in zip(
        readers, (ann, bob, cat), ("rot 1", "2 azul", "vert 4"), strict=True
    ):
        assert person.panel.content == said(code, "Your turn in {channel}", channel="#cards")
        assert said(code, "Your cards: {cards}.", cards="|").split("|")[0] in words_of(person.panel)
        assert said("pt_BR", "My hand") in buttons(club.table)
        draw_first = "Draw a card first, with the button or `/draw`."
        told = refusal(await person.run("discard", card="R1"))
        assert re.sub(r"</draw:\d+>", "`/draw`", told) == said(code, draw_first)
        await person.press(tapping(person.panel, "move:")[0], person.panel)
        await club.restart()
        await person.run_in_dm("discard", card=typed)
    assert (await club.game()).piles[0][-3:] == ("R1", "B2", "G4")

    await ann.press("finish-round:1::0", club.table)
    await club.play_out()
    assert said("pt_BR", "Score sheet") in buttons(club.public()[-1])
    for code, person in zip(readers, (ann, bob, cat), strict=True):
        assert said(code, "Score sheet") in buttons(person.dms[-1])


async def test_a_game_from_format_2_carries_on_in_german(club, ann, bob, cat):
    channels = await moved_in(club, 2, [ann, bob, cat])
    club.locale = club.guild_locale = "de"
    hand = answer(await ann.run("hand", where=channels[2]))
    assert said("de", "More") in buttons(hand.message)
    await club.play_out(2)
    assert said("de", "Score sheet") in buttons(channels[2].history()[-1])


async def test_settings_override_discords_language(club, ann, bob):
    await club.deal(position(), bob, ann)
    shown = (await ann.run("settings")).response
    await ann.pick("Language: Deutsch", shown.message)
    assert shown.message.embeds[0].title == said("de", "Your settings")
    await bob.take_a_turn()
    assert ann.panel.content == said("de", "Your turn in {channel}", channel="#cards")
    assert "My hand" in buttons(club.table)
    unknown = "That button no longer works."
    assert refusal(await ann.press("nothing:1::0", club.table)) == said("de", unknown)
    export = await (await ann.run("privacy export")).response.attachments[0].read()
    assert b'"language": "de"' in export


async def test_a_server_chooses_the_language_of_its_public_messages(club, ann, bob, manager):
    await club.deal(position(), ann, bob)
    assert "Manage Server" in refusal(await ann.run("server language", language="fr"))
    await manager.run("server language", language="fr")
    assert said("fr", "My hand") in buttons(club.table)
    assert said("fr", "Leaderboard") in words_of((await ann.run("leaderboard")).response)
    assert "Draw" in buttons((await ann.run("hand")).response.message)
    await manager.run("server language", language="auto")
    assert "My hand" in buttons(club.table)


async def test_an_unknown_language_falls_back_to_english(club):
    assert "no game" in refusal(await club.person("Min", "ko").run("draw"))


async def test_a_translated_label_that_comes_back_is_read_by_its_code(club, bob, cat):
    ann = club.person("Ann", "de")
    await club.deal(position("R1 S", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    card = (await ann.suggestions("discard", "card"))["S"]
    target = (await ann.suggestions("discard", "target"))["#3"]
    await ann.run("discard", card=card, target=f"veraltet {target}")
    assert (await club.game()).seats[2].skipped


async def test_commands_are_described_in_each_language_and_keep_their_names(club):
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    for command in sync.json:
        assert {"de", "es-ES", "es-419", "fr", "pt-BR"} <= set(command["description_localizations"])
        assert not command.get("name_localizations")
    [source, _card] = next(each for each in sync.json if each["name"] == "draw")["options"]
    assert all("de" in each["name_localizations"] for each in source["choices"])


async def test_a_changed_translation_is_synced(club, monkeypatch):
    await club.restart()
    key = f"{language.PICKER}\x04Lay your phase"
    monkeypatch.setitem(language.catalog("de")._catalog, key, "Leg sie hin")
    await club.restart()
    assert [request.method for request in club.env.http_requests].count("PUT") == 2


@pytest.mark.parametrize("code", languages()[1:])
async def test_every_screen_is_within_discords_limits_and_no_label_is_cut(club, monkeypatch, code):
    club.locale = club.guild_locale = code.replace("_", "-").replace("es", "es-ES")
    for message in await Tour(club, monkeypatch).everywhere(["twist"]):
        assert all(len(text) < limit for text, limit in texts(message))
        assert sum(map(len, message.embeds)) <= 6000


class Pseudo(NullTranslations):
    """Blots out the letters of each message that the catalogs know, and keeps its placeholders."""

    known = frozenset(
        (each.context, each.id[0] if each.pluralizable else each.id) for each in catalogs.template()
    )

    def pgettext(self, context, message):
        assert (context, message) in self.known
        return re.sub(r"(\{.*?\})|[^\W\d]", lambda found: found[1] or "ж", message)

    def gettext(self, message):
        return self.pgettext(None, message)

    def npgettext(self, context, singular, plural, count):
        return self.pgettext(context, singular)

    def ngettext(self, singular, plural, count):
        return self.pgettext(None, singular)


async def test_no_text_bypasses_the_catalogs(club, monkeypatch):
    """Russian has no catalog, and lends its alphabet to the lists and units that Babel writes."""
    monkeypatch.setattr(language, "nearest", lambda wanted: "ru" if wanted == "ru" else "en")
    monkeypatch.setattr(
        language, "catalog", lambda code: Pseudo() if code == "ru" else NullTranslations()
    )
    club.locale = club.guild_locale = "ru"
    drawn, write = set(), Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *a, **k: drawn.add(text) or write(self, text, *a, **k)
    )

    messages = await Tour(club, monkeypatch).everywhere(["classic", "masters", "dice"])
    with speaking("ru"):
        assert panel.MORE() == "жжжж"
    shown = " ".join([*drawn, *(text for each in messages for text, _limit in texts(each))])
    without_codes = re.sub(
        r"<t:\d+:\w>|<https:\S+>|</[a-z -]+:\d+>|\b[RBGY]?\d+[mh]?\b|\bT\b", "", shown
    )
    people = {"Ann", "Bob", "Cat", "Dan", "ann", "bob", *COMPUTERS}
    names = people | {"cards", "Game", "night", "Phase", "UTC"}
    own_names = {
        word
        for code in languages()
        for word in re.findall(r"[A-Za-z]+", language.native_name(code))
    }
    assert set(re.findall(r"[A-Za-z]+", without_codes)) - names - own_names == set()


async def test_unless_the_server_has_a_language_the_channel_reads_the_opener_s(club, bob):
    anke = club.person("Anke", "de")
    await club.lobby(anke, bob)
    assert "Mitspielen" in buttons(club.table)
    await club.restart()
    await club.start(position(), anke)
    assert said("de", "My hand") in buttons(club.table)
    assert bob.panel.content.startswith("Waiting")

    elsewhere = club.guild.create_text_channel("more")
    await club.lobby(bob, anke, where=elsewhere)
    assert "Join" in buttons(club.public(elsewhere)[-1])


async def test_a_server_that_has_chosen_english_keeps_it_whoever_opens(club, manager):
    await manager.run("server language", language="en")
    await club.lobby(club.person("Anke", "de"))
    assert "Join" in buttons(club.table)


async def test_a_tournament_and_its_tables_read_the_organizer_s_language(club):
    evening = Evening(club)
    club.locales[evening.moderator.id] = "de"
    await evening.moderator.run("tournament new")
    for name in "ABCD":
        await club.person(name).run("tournament join")
    await evening.moderator.run("tournament start")
    [thread] = club.channel.threads
    assert thread.name == "Tisch 1 · Turnier 1"
    assert "Turnier" in words_of(club.public()[-1])
    assert any(said("de", "My hand") in buttons(each) for each in club.public(thread))


async def test_no_translation_that_equals_its_default_is_registered(club):
    def entries(parts):
        for part in parts:
            yield part
            yield from entries(part.get("options") or part.get("choices") or [])

    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    pairs = [
        (entry[field], translated)
        for entry in entries(sync.json)
        for field in ("name", "description")
        for translated in (entry.get(f"{field}_localizations") or {}).values()
    ]
    assert len(pairs) > 500
    assert [default for default, translated in pairs if default == translated] == []


async def test_a_rematch_is_in_the_language_of_whoever_opens_it(club, bob):
    anke = club.person("Anke", "de")
    laid = "R5 B5 G5 Y5 W", "R7 B7 G7"
    await club.deal(position("R1", phase=10, laid=laid, drawn=True), anke, bob)
    await anke.run("discard", card="R1")
    await bob.tap(said("de", "Rematch"), club.public()[-1])
    assert "Join" in buttons(club.table)
