"""Change only the hidden cards, and nothing that anyone else receives may change."""

import re

from tests.support.club import buttons, words_of
from tests.support.positions import position


async def seen(messages):
    """Text, alt text, button ids and picture bytes, less what tells two games apart."""
    described = []
    for message in messages:
        ids = [re.sub(r":\d+", "", each, count=1) for each in buttons(message).values()]
        pictures = [(each.filename, await each.read()) for each in message.attachments]
        described.append(
            (
                re.sub(r"<#\d+>|/channels/\d+/\d+|#table-\d", "", words_of(message)),
                list(buttons(message)),
                ids,
                pictures,
            )
        )
    return described


async def test_no_hidden_card_reaches_the_channel_or_another_player(club, ann, bob):
    films = []
    for secrets, deck in (("R1 B2 G3", "Y4 Y6"), ("W S Y12", "W B11")):
        channel = club.guild.create_text_channel(f"table-{len(films)}")
        game = position(f"R5 B5 G5 R9 B9 G9 Y9 R7 {secrets}", deck=deck)
        await club.lobby(ann, bob, where=channel)
        menu = (await ann.tap("More…", club.public(channel)[0])).response.message
        await ann.tap("Play in channel", menu)
        await club.start(game, ann, channel)

        film = []
        for command, options in (
            ("hand", {}),
            ("draw", {}),
            ("lay", {"cards": "R5 B5 G5, R9 B9 G9"}),
            ("hit", {"card": "Y9"}),
            ("discard", {"card": "R7"}),
        ):
            await ann.run(command, where=channel, **options)
            asked = [
                (await bob.run(each, where=channel)).response.message
                for each in ("table", "scores", "hand")
            ]
            film.append(await seen([*club.public(channel), *asked, bob.dms[-1]]))
        films.append(film)
        # A game's number picks among a remark's wordings, and game 61 picks as game 1 does.
        club.query("UPDATE sqlite_sequence SET seq = 60 WHERE name = 'games'")

    assert films[0] == films[1]
    assert films[0][0] != films[0][-1]
