import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest

from bot.engine.refusal import Refusal
from bot.parsing.times.reader import means_now
from bot.parsing.times.reasons import TimeReason
from bot.parsing.word_files import word_files
from bot.text.language import languages, speaking
from bot.text.refusals import SENTENCES, explain
from bot.tournaments.editing import read_start
from tests.support.club import refusal
from tests.support.tournament import Evening

NEW_YORK = ZoneInfo("America/New_York")
FRIDAY_AFTERNOON = datetime(2027, 3, 12, 15, 7, tzinfo=NEW_YORK)  # clocks go forward on Sunday


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "in 2 hours", "03-12 17:07"),
        ("en", "friday 8pm", "03-12 20:00"),
        ("en", "Friday 2pm", "03-19 14:00"),
        ("en", "next friday 8pm", "03-19 20:00"),
        ("en", "sunday 8:30 PM", "03-14 20:30"),
        ("en", "20:00", "03-12 20:00"),
        ("en", "09:00", "03-13 09:00"),
        ("en", "9pm UTC", "03-12 16:00"),
        ("en", "3/20 8pm", "03-20 20:00"),
        ("en", "20/3 8pm", "03-20 20:00"),
        ("en", "april 3 8pm", "04-03 20:00"),
        ("en", " <t:1805068800:R> ", "03-14 20:00"),
        ("en", "in 1h30", "03-12 16:37"),
        ("en", "in half an hour", "03-12 15:37"),
        ("en", "2h", "03-12 17:07"),
        ("en", "in 20h", "03-13 11:07"),
        ("en", "tonight at 8", "03-12 20:00"),
        ("en", "saturday night 8:30", "03-13 20:30"),
        ("en", "april 3 8pm EST", "04-03 20:00"),
        ("en", "april 3 8pm PT", "04-03 23:00"),
        ("de", "20h", "03-12 20:00"),
        ("de", "am Samstag um 20 Uhr", "03-13 20:00"),
        ("de", "heute Abend um 8", "03-12 20:00"),
        ("de", "Samstagabend 20 Uhr", "03-13 20:00"),
        ("es", "el sábado a las 8 de la noche", "03-13 20:00"),
        ("es", "mañana a las 9 de la mañana", "03-13 09:00"),
        ("fr", "ce soir 20h", "03-12 20:00"),
        ("fr", "samedi prochain 20h", "03-13 20:00"),
        ("fr", "samedi 20 h 30", "03-13 20:30"),
        ("fr", "dans 2h 30 min", "03-12 17:37"),
        ("es", "sábado 20:30h", "03-13 20:30"),
        ("es", "mañana a las 8 pm", "03-13 20:00"),
        ("fr", "dans 1h30", "03-12 16:37"),
        ("pt_BR", "amanhã 20h30", "03-13 20:30"),
        ("pt_BR", "no sábado às 8 da noite", "03-13 20:00"),
        ("de", "in 2 Stunden", "03-12 17:07"),
        ("de", "Samstag 20 Uhr", "03-13 20:00"),
        ("de", "morgen um 20.30 Uhr", "03-13 20:30"),
        ("de", "3.4. 9:30", "04-03 09:30"),
        ("de", "2027-04-03 20:00", "04-03 20:00"),
        ("de", "saturday 8pm", "03-13 20:00"),
        ("es", "sábado a las 20", "03-13 20:00"),
        ("fr", "samedi 20h", "03-13 20:00"),
        ("fr", "demain à 20h30", "03-13 20:30"),
        ("fr", "dans 2h", "03-12 17:07"),
        ("pt_BR", "sábado às 20h", "03-13 20:00"),
        ("pt_BR", "daqui a 2 horas", "03-12 17:07"),
    ],
)
def test_what_people_type_is_read_in_the_servers_zone(language, typed, meant):
    moment = datetime.fromtimestamp(read_start(typed, FRIDAY_AFTERNOON, language), NEW_YORK)
    assert f"{moment:%Y-%m-%d %H:%M}" == f"2027-{meant}"


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Auckland"])
@pytest.mark.parametrize("hour", [0, 6, 19, 21])
@pytest.mark.parametrize("day", [15, 31])
def test_a_time_of_day_is_its_next_coming_in_any_zone(zone, day, hour):
    now = datetime(2027, 1, day, hour, tzinfo=ZoneInfo(zone))
    assert read_start("20:00", now, "en") - now.timestamp() == (20 - hour) % 24 * 3600
    monday = datetime.fromtimestamp(read_start("monday 8pm", now, "en"), now.tzinfo)
    assert f"{monday:%A %H:%M}" == "Monday 20:00"
    assert (monday - now).days < 7


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("whenever", "can’t read"),
        ("in 99999999999 hours", "can’t read"),
        ("friday 8pm probably", "can’t read “probably”"),
        ("friday 8pm 4", "what “4” means"),
        ("friday at 7", "morning or the evening"),
        ("friday 8pm " + "!" * 100, "too long"),
        ("at " * 30 + "8pm", "too long"),
        ("sunday 2:30am", "clocks go forward"),
        ("friday", "time of day"),
        ("tomorrow at 8", "time of day"),
        ("8:30", "morning or the evening"),
        ("4/5 8pm", "Write the month"),
        ("today 2pm", "has passed"),
        ("<t:1000:F>", "has passed"),
        ("2028-01-01 20:00", "more than 90 days"),
    ],
)
def test_a_time_that_will_not_do_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refusal) as refused:
        read_start(typed, FRIDAY_AFTERNOON, "en")
    assert why in explain(refused.value)


def test_now_is_understood_in_every_language_but_not_inside_a_later_time():
    assert all(map(means_now, [" Right  now!", "jetzt", "ahora mismo", "maintenant", "agora"]))
    assert not any(map(means_now, ["2 hours from now", "now + 1h"]))


def test_spanish_too_is_asked_whether_it_means_the_morning():
    with pytest.raises(Refusal) as refused:
        read_start("mañana a las 8", FRIDAY_AFTERNOON, "es")
    assert "morning or the evening" in explain(refused.value)


class Example(NamedTuple):
    """A line's `typed | typed = meant`, under a heading of `[language zone date time weekday]`."""

    typed: str
    now: datetime
    language: str
    meant: str  # `07-17 20:00`, a TimeReason, or `refused` for any reason

    @property
    def is_clear(self):
        return self.meant[0].isdigit()

    def read(self):
        try:
            moment = read_start(self.typed, self.now, self.language)
        except Refusal as refused:
            explain(refused)  # fails if its sentence lacks a fact
            return refused.reason.name if self.meant.isupper() else "refused"
        return f"{datetime.fromtimestamp(moment, self.now.tzinfo):%m-%d %H:%M}"


def examples(name):
    text = (Path(__file__).parent / "start_times" / f"{name}.txt").read_text("utf-8")
    for heading, lines in re.findall(r"^\[(.+)\]\n((?:.+\n)+)", text, re.MULTILINE):
        language, zone, day, time, _ = heading.split()
        now = datetime.fromisoformat(f"{day} {time}").replace(tzinfo=ZoneInfo(zone))
        for wordings, meant in (line.split(" = ") for line in lines.splitlines()):
            yield from (Example(typed, now, language, meant) for typed in wordings.split(" | "))


def test_each_hard_case_is_read_or_refused_as_labelled():
    read = [(each, each.read()) for each in examples("hard_cases")]
    assert len(read) > 250
    assert [(each.typed, each.meant, got) for each, got in read if got != each.meant] == []


def test_no_announcement_is_misread_and_nearly_all_the_clear_ones_are_read():
    read = [(each, each.read()) for each in examples("announcements")]
    assert [(each.typed, got) for each, got in read if got not in (each.meant, "refused")] == []
    assert sum(got != "refused" for _, got in read) >= 187


def with_extra(example, extra, chance):
    words = example.typed.split()
    words.insert(chance.randint(0, len(words)), extra)
    return example._replace(typed=" ".join(words), meant="refused")


def test_an_unknown_word_or_a_number_that_fits_nowhere_is_never_passed_over():
    chance = Random(1)
    for example in (each for each in examples("hard_cases") if each.is_clear):
        word = "".join(chance.choices("bcdfgqxzéж", k=chance.randint(4, 7)))
        for extra in (word, str(chance.randint(61, 99))):
            spoiled = with_extra(example, extra, chance)
            assert spoiled.read() == "refused", spoiled.typed


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "tomorrow at 8:30pm EST"),
        ("en", "saturday 3/20 18:00-20:00"),
        ("en", "in 2h 30min"),
        ("de", "morgen Abend um 19.45 Uhr"),
        ("es", "hoy a las 9:30 de la noche"),
        ("fr", "demain vers 20h30"),
        ("pt_BR", "amanhã 20h30 horário de Brasília"),
    ],
)
def test_a_time_that_is_whole_has_no_room_for_any_other_number(language, typed):
    chance, whole = Random(2), Example(typed, FRIDAY_AFTERNOON, language, "refused")
    assert whole.read() != "refused"
    for number in range(1, 32):
        spoiled = with_extra(whole, str(number), chance)
        assert spoiled.read() == "refused", spoiled.typed


@pytest.mark.parametrize("language", sorted(word_files()))
def test_any_jumble_of_known_words_is_read_or_refused_without_a_fault(language):
    chance = Random(3)
    figures = "0 1 8 08 12 24 30 830 2027 9999 8:30 20.10 31.2. 7/17 0/0 1.5 - . + EST UTC+2"
    kinds = [*word_files()[language].times.values(), *[figures.split()] * 40]
    for _ in range(300):
        words = (chance.choice(kind) for kind in chance.choices(kinds, k=chance.randint(0, 5)))
        with suppress(Refusal):
            moment = read_start(" ".join(words), FRIDAY_AFTERNOON, language)
            assert 0 < moment - FRIDAY_AFTERNOON.timestamp() <= 90 * 86400


def test_a_phones_spaces_and_signs_make_no_difference():
    typed = "Sat\N{NO-BREAK SPACE}8:00\N{NARROW NO-BREAK SPACE}PM\N{NON-BREAKING HYPHEN}10\u200e PM"
    assert read_start(typed, FRIDAY_AFTERNOON, "en") == read_start(
        "sat 20:00", FRIDAY_AFTERNOON, "en"
    )


@pytest.mark.parametrize("language", languages())
def test_every_time_that_a_refusal_suggests_is_read(language):
    sentences = [SENTENCES[reason] for reason in TimeReason]
    with speaking(language):
        facts = dict.fromkeys(("typed", "word", "one", "other", "moment", "days"), "")
        quoted = {each for said in sentences for each in re.findall("`(.+?)`", said(**facts))}
    times = [each for each in quoted if re.search(r"\d", each) and not each.startswith("UTC")]
    assert len(times) >= 5
    assert all(read_start(each, FRIDAY_AFTERNOON, language) for each in times)


async def test_a_server_set_to_mumbai_starts_at_nine_in_india(club):
    evening = Evening(club)
    for zone in ("UTC+5:30", "Delhi", "Mumbai"):
        answer = await evening.moderator.run("server time-zone", zone=zone)
        assert "05:30" in answer.response.content
    unclear = await evening.moderator.run("tournament new", starts="9pm IST **maybe**")
    assert "“maybe”" in refusal(unclear)
    await evening.open(0, starts="9pm IST")
    assert f"<t:{club.now + 15 * 3600 + 1800}:F>" in evening.text
