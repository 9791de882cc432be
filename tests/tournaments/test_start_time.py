from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.refusal import Refusal
from bot.text.refusals import explain
from bot.tournaments.start_time import means_now, read_start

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
