import re

import pytest

from bot.text.names import escape
from tests.support.positions import position

ALIVE = re.compile(
    r"@everyone|@here|<[@#:at]|https?://|\w\.\w|:\w+:|(?<!\\)[*_~|`\[]|^[#>-]|^\d\. "
)


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@123>",
        "<t:0:R>",
        "**b** ||s||",
        "[a](https://x.io)[b](https://y.io)",
        "discord.gg/x",
        ":smile:",
        "# big",
        "1. a",
        "> q",
    ],
)
def test_nothing_in_a_name_comes_alive_and_it_still_reads_the_same(name):
    assert ALIVE.search(name)
    assert not ALIVE.search(escape(name))
    assert re.sub(r"\\(.)|\u200b", r"\1", escape(name)) == name


def test_a_name_cannot_reorder_or_break_the_line():
    assert escape("a\u202eb\nc") == "ab c"


async def test_a_nickname_stays_text_in_messages_and_in_sql(club, bob):
    nick = "@everyone *'); DROP TABLE games"
    rogue = club.person("Rogue", nick=nick)
    await club.deal(position(), rogue, bob)
    assert club.table.content == f"**{escape(nick)}**’s turn"
    assert not club.table.mention_everyone
    assert (nick,) in club.query("SELECT name FROM nicknames")
