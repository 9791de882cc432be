"""How to play, and the full rules."""

from functools import partial

from discord import ButtonStyle

from bot.engine.phases import Phase
from bot.engine.rules import Rules
from bot.model.setup import Setup
from bot.text import guide as text
from bot.text import rulebook
from bot.text.variants import TWIST_MARK
from cogs.additions import Additions
from cogs.buttons import Button
from cogs.message import Picture, Screen, Section
from cogs.taps.onlooker import ShowRules, StartGame
from render.phases import PER_PICTURE, phases_picture


def ways_in(additions: Additions) -> list[Button]:
    """Return the buttons with which anyone can begin."""
    start = Button(text.START_A_GAME(), StartGame(), ButtonStyle.primary)
    return [start, *(button() for button in additions.ways_in)]


def how_to_play(
    played: Rules, game_id: int, additions: Additions, privacy_url: str | None
) -> Screen:
    summary = text.summary(played, additions.commands_in_help)
    section = Section(text.HELP_TITLE(), f"{summary}\n{text.your_data(privacy_url)}")
    full_rules = Button(text.FULL_RULES(), ShowRules(game_id=game_id))
    return Screen(text.NO_EMBEDS(), [section], [ways_in(additions), [full_rules]])


def rules(setup: Setup) -> Screen:
    played = setup.rules
    twist_cards = _phase_pictures(
        rulebook.TWIST_CARDS(), "twist", played.twist_cards, played.highest, TWIST_MARK
    )
    book = Section(rulebook.title(setup.edition, played), rulebook.body(played))
    counting = Section(rulebook.COUNTING_TITLE(), rulebook.COUNTING())
    return Screen(sections=[*phases(played), *twist_cards, book, counting])


def phases(played: Rules) -> list[Section]:
    return _phase_pictures(text.PHASES_TITLE(), "phases", played.phases, played.highest)


def _phase_pictures(
    title: str, name: str, listed: tuple[Phase, ...], highest: int, mark: str = ""
) -> list[Section]:
    """Return pictures of the phases, each with its number or else with the one mark given."""
    sections = []
    for start in range(0, len(listed), PER_PICTURE):
        part = listed[start : start + PER_PICTURE]
        marks = tuple(mark or str(number) for number, _ in enumerate(part, start + 1))
        draw = partial(phases_picture, part, marks, highest)
        picture = Picture(f"{name}{start or ''}", draw, text.phases_alt(part, marks))
        sections.append(Section("" if start else title, picture=picture))
    return sections
