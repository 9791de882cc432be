"""People who tap any button that they can see and type any command, at the bot's real pace."""

from random import Random

import pytest

from bot.engine.editions import EDITIONS
from bot.tables import hosting
from tests.support.club import answer, buttons, menu_choices, words_of

TYPED = [
    "R7",
    "9",
    "wild",
    "skip",
    "",
    "1",
    "set 3 + run 4",
    "5 5 5, 7 7 7",
    "@everyone",
    "9s" * 50,
]
# Left to chance, few games would get past their first turn.
PLAYING = ("Join", "Start", "Draw", "Take", "Lay", "Hit", "Go out", "Roll", "Score", "End turn")


class Monkey:
    def __init__(self, club, seed):
        self.club, self.random = club, Random(seed)
        self.people = [club.person(name) for name in ("Ann", "Bob", "Cat", "Dan")]
        self.role = club.guild.create_role("Players", mentionable=True)
        self.commands = {each.qualified_name: each for each in club.env.bot.tree.walk_commands()}

    async def act(self):
        person = self.random.choice(self.people)
        acts = (self.tap, self.play, self.type, self.wait)
        [act] = self.random.choices(acts, weights=(8, 8, 5, 1))
        if result := await act(person):
            said = words_of(answer(result)) if result.response or result.followups else ""
            assert "Something went wrong" not in said

    def visible(self, person):
        return [*self.club.public()[-3:], *person.dms[-2:], *person.ephemerals[-2:]]

    async def tap(self, person):
        offered = [
            (act, label, message)
            for message in self.visible(person)
            for act, labels in (
                (person.tap, buttons(message)),
                (person.pick, menu_choices(message)),
            )
            for label in labels
        ]
        if not offered:
            return await person.run("game new", edition=self.random.choice(list(EDITIONS)))
        act, label, message = self.random.choice(offered)
        return await act(label, message)

    async def play(self, person):
        offered = [
            (custom_id, message)
            for message in self.visible(person)
            for label, custom_id in buttons(message).items()
            if label.startswith(PLAYING) or custom_id.startswith("move:")
        ]
        if not offered:
            return await person.run("game new", edition=self.random.choice(list(EDITIONS)))
        return await person.press(*self.random.choice(offered))

    async def type(self, person):
        in_dm = self.random.random() < 0.3
        names = person.user.available_commands() if in_dm else self.commands
        name = self.random.choice([n for n in names if hasattr(self.commands[n], "parameters")])
        options = {
            each.display_name: self.value(each, in_dm)
            for each in self.commands[name].parameters
            if each.required or self.random.random() < 0.4
        }
        return await (person.run_in_dm if in_dm else person.run)(name, **options)

    def value(self, parameter, in_dm):
        if parameter.choices:
            return self.random.choice(parameter.choices).value
        person = self.random.choice(self.people)
        return {
            "user": person.user if in_dm else person.member,
            "role": self.club.guild.default_role if self.random.random() < 0.5 else self.role,
            "integer": self.random.randint(parameter.min_value or 0, parameter.max_value or 3),
            "boolean": self.random.random() < 0.5,
            "string": self.random.choice(TYPED) or " ",
        }[parameter.type.name]

    async def wait(self, person):
        await self.club.wait(minutes=self.random.choice([0.1, 0.1, 2, 6]))


@pytest.mark.real_pace
@pytest.mark.real_ids
@pytest.mark.parametrize("seed", range(2))
async def test_nothing_that_a_person_can_do_is_a_fault(club, monkeypatch, seed):
    """Every interaction is answered, and the `club` fixture fails on any fault that is logged."""
    monkeypatch.setattr(hosting, "new_seed", lambda: f"monkey {seed}")
    monkey = Monkey(club, seed)
    for _ in range(200):
        await monkey.act()
        await club.env.advance_time(1.5)
    assert club.query("SELECT count(*) FROM games WHERE status = 'unreadable'") == [(0,)]
    assert club.query("SELECT count(*) > 5 FROM moves") == [(1,)]
