"""A walk past nearly every screen that the bot has, for tests that must hold on all of them."""

from importlib import import_module
from pathlib import Path

import discord

from bot.tables import hosting
from tests.support.club import answer, tapping
from tests.support.tournament import Evening

_COMMANDS = ("help", "settings", "leaderboard", "history", "review", "privacy delete", "draw")
_NEVER_TAPPED = (
    "new:",
    "leave",
    "end",
    "close",
    "delete",
    "kick:",
    "finish",
    "rematch",
    "start",
    "pause",
)


class Tour:
    """It taps by id and types codes, so it goes the same way in every language."""

    def __init__(self, club, monkeypatch):
        self.club, self.messages = club, {}
        self.people = [club.person(name) for name in ("Ann", "Bob")]
        self._tapped = set()
        monkeypatch.setattr(hosting, "new_seed", lambda: "tour")
        self.monkeypatch = monkeypatch

    async def everywhere(self, editions):
        """Return every message that was seen, in each form that it took."""
        for edition in editions:
            await self._game(edition)
        ann, bob = self.people
        for command in _COMMANDS:
            await self._explore(ann, await ann.run(command))
        await self._explore(ann, await ann.run("stats", versus=bob.member))
        self.keep(answer(await ann.run("check", phase="8", cards="R1 R2 B3")).message)
        # A feature whose screens take more than tapping everything has a tour of its own.
        for path in sorted(Path(__file__).parents[1].glob("*/own_tour.py")):
            await import_module(f"tests.{path.parent.name}.own_tour").visit(self, ann)
        await self._game_night()
        return list(self.messages.values())

    async def _game_night(self):
        evening = Evening(self.club)
        await self._explore(evening.moderator, await evening.moderator.run("server season"))
        await evening.moderator.run("tournament new", games=1, starts="<t:1767300000>")
        evening.people = [*self.people, *map(self.club.person, ("Cat", "Dan"))]
        for person in evening.people:
            self.keep(answer(await person.run("tournament join")).message)
        self._look_around()
        await evening.moderator.run("tournament start")
        self._look_around()
        await self._explore(self.people[0], await self.people[0].run("games"))
        await evening.finish_in_order()
        self._look_around()

    async def _game(self, edition):
        club, (ann, bob) = self.club, self.people
        await club.lobby(ann, bob, computers=1, edition=edition)
        await self.tap_all(ann, club.public()[-1], depth=1)
        await ann.run("game start")
        [(game_id,)] = club.query("SELECT max(id) FROM games")
        for _ in range(4):
            table = await club.env.bot.services.store.games.load(game_id)
            person = next(each for each in self.people if table.waits_on(each.id))
            self.keep(answer(await person.run("hint")).message)
            panel = answer(await person.run("hand")).message
            moves = tapping(panel, "move:")
            await self.tap_all(person, panel, depth=2)
            await person.press(moves[0], panel)
            self._look_around()
        await ann.press(f"finish-round:{game_id}::0", club.public()[-1])
        await club.play_out(game_id)
        self.keep(answer(await ann.run("scores")).message)
        self._look_around()

    async def _explore(self, person, result):
        await self.tap_all(person, answer(result).message, depth=1)

    async def tap_all(self, person, message, depth):
        """Tap, once in the tour, each kind of button that changes no game."""
        self.keep(message)
        for custom_id in _buttons(message) if depth else ():
            action, _, _, _, *details = custom_id.split(":")
            kind = (action, *details[:1]) if action == "step" else action
            changes = action in ("move", "setting", "reach", "pace") or "computer" in action
            if kind in self._tapped or changes or custom_id.startswith(_NEVER_TAPPED):
                continue
            self._tapped.add(kind)
            result = await person.press(custom_id, message)
            if result.response or result.followups:
                await self.tap_all(person, answer(result).message, depth - 1)

    def _look_around(self):
        for message in (*self.club.public(), *(dm for each in self.people for dm in each.dms)):
            self.keep(message)

    def keep(self, message):
        self.messages[message.id, tuple(texts(message))] = message


def _buttons(message):
    parts = (each for row in message.components for each in row.children)
    return [
        each.custom_id for each in parts if isinstance(each, discord.Button) and not each.disabled
    ]


def texts(message):
    """Every piece of text in a message, with the most characters that Discord allows it."""
    yield message.content, 2000
    for embed in message.embeds:
        yield from ((embed.title or "", 256), (embed.description or "", 4096))
    yield from ((each.description or "", 1024) for each in message.attachments)
    for part in (each for row in message.components for each in row.children):
        if isinstance(part, discord.Button):
            yield part.label or "", 80
        else:
            yield part.placeholder or "", 150
            yield from (
                (text or "", 100) for o in part.options for text in (o.label, o.description)
            )
