"""A tournament on SimCord, with endings prepared so that a game takes one move."""

import discord
from msgspec.structs import replace

from bot.store import snapshots
from tests.support.club import answer, words_of
from tests.support.positions import position


class Evening:
    """A moderator opens a tournament, and so many people sign up."""

    def __init__(self, club):
        self.club = club
        role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
        self.moderator = club.person("Mod", roles=[role])
        self.people = []

    async def open(self, people, **options):
        await self.moderator.run("tournament new", **options)
        for number in range(people):
            self.people.append(person := self.club.person(f"P{number:02}"))
            person.name = f"P{number:02}"
            await person.tap("Join", self.message)

    async def start(self, people, **options):
        await self.open(people, **options)
        await self.moderator.run("tournament start")

    async def end(self):
        """End the tournament early, and return the question that the moderator was asked."""
        asked = answer(await self.moderator.run("tournament end")).message
        question = asked.content
        await self.moderator.tap("End the tournament", asked)
        return question

    @property
    def message(self):
        [message] = [m for m in self.club.public() if "Tournament" in words_of(m)]
        return message

    @property
    def text(self):
        return words_of(self.message)

    def thread(self, table):
        [thread] = [each for each in self.club.channel.threads if each.id == table.channel_id]
        return thread

    def lose_the_threads(self):
        """Have the tables' threads be locked, and any new one refused."""
        for thread in self.club.channel.threads:
            self.club.fail("POST", f"/channels/{thread.id}/messages", 160005)
        self.club.fail("POST", f"/channels/{self.club.channel.id}/threads", 50013)

    async def tables(self):
        """The games in play, from table 1 on."""
        games = self.club.env.bot.services.store.games
        playing = self.club.query("SELECT id FROM games WHERE closed_at IS NULL ORDER BY id")
        return [await games.load(game_id) for (game_id,) in playing]

    def at(self, table):
        """The people who are seated at a table, in order of seat."""
        by_id = {person.id: person for person in self.people}
        return [by_id[each.player.discord_id] for each in table.occupants if each.player]

    def host_of(self, table):
        return next(p for p in self.at(table) if table.occupant(p.id).player.key == table.host)

    async def finish(self, table, scores, missing=()):
        """End a game on these scores, by person. A seat with no score, or a computer's, wins."""
        by_id = {person.id: score for person, score in scores.items()}
        people = [each.player.discord_id if each.player else None for each in table.occupants]
        mover = next(person for person in self.at(table) if person not in missing)
        seat = people.index(mover.id)
        totals = [by_id.get(each, 0) for each in people]
        # Everyone but the one who goes out is left holding five points.
        before = [total if each == seat else total - 5 for each, total in enumerate(totals)]
        game = position("R1", others=["R1"] * (len(people) - 1), scores=before, drawn=True)
        game = replace(game, to_play=seat, last_round=True)
        query = self.club.query
        query("DELETE FROM moves WHERE game_id = ?", table.id)  # a stand-in may have made some
        query("UPDATE games SET snapshot = ? WHERE id = ?", snapshots.encode(game), table.id)
        for occupant in table.occupants:
            if occupant.player and occupant.player.discord_id not in [p.id for p in missing]:
                sql = "UPDATE occupants SET has_moved = 1 WHERE game_id = ? AND seat = ?"
                query(sql, table.id, occupant.seat)
        await mover.run("discard", where=self.thread(table), card="R1")

    async def finish_in_order(self):
        """End every game in play, with people placed in the order in which they signed up."""
        scores = {person: 10 * number for number, person in enumerate(self.people, 1)}
        for table in await self.tables():
            await self.finish(table, scores)
