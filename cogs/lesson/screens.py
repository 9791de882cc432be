"""The lesson's screens: the real panel with one button to tap, and the real summary of a round."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from bot.lesson import text
from bot.lesson.script import REQUESTS
from bot.lesson.views import Stage
from bot.text.lines import Worth, rated
from bot.views.panel import Ask, CardPanel, Step, Verb
from bot.views.table import RoundView
from cogs.buttons import Button, Menu
from cogs.lesson.taps import MORE, ShowStage
from cogs.message import GOLD, Screen, Section
from cogs.screens import cards, scores
from cogs.screens.layout import laid_out
from cogs.screens.panel import move_tap


def panel(view: CardPanel, stage: Stage, detour: str) -> Screen:
    """Return the panel, with the lesson's words in place of its own and its buttons redirected."""
    buttons, wanted = cards.CardButtons(view, Step()), move_tap(view, REQUESTS[stage])
    rows = [row for row in cards.highlighting(wanted, buttons.rows()) if not isinstance(row, Menu)]
    rows = [[each for each in row if each != buttons.play_for_me] for row in rows]
    [to_tap] = (each for row in rows for each in row if each.tap == wanted)
    leads_to = {
        wanted: ShowStage(Stage(stage + 1)),
        buttons.move(Verb.UNDO): ShowStage(Stage(max(0, stage - 1))),
        buttons.ask(Ask.MORE): ShowStage(stage, MORE),
    }
    detours = (ShowStage(stage, str(number)) for number in count())

    def redirected(button: Button) -> Button:
        return replace(button, tap=button.tap and (leads_to.get(button.tap) or next(detours)))

    pictures = view.preferences.pictures
    as_it_reads = to_tap.label_without_emoji if pictures else to_tap.in_words or to_tap.label
    instruction = text.instruction(stage, as_it_reads)
    real = cards.panel(view, Step(), [list(map(redirected, row)) for row in rows])
    parts = replace(
        real,
        is_ephemeral=True,
        headline=text.headline(stage),
        news=[line for line in real.news if line.worth >= Worth.LATEST and not view.has_drawn],
        guidance=[
            *rated(Worth.PERSONAL, [_remark_on(detour)]),
            *rated(Worth.ESSENTIAL, [instruction]),
        ],
    )
    return laid_out(parts, pictures)


def ending(view: RoundView, ways_on: Sequence[Button]) -> Screen:
    sections = [*scores.round_summary(view).sections, Section(text=text.WHAT_NEXT(), color=GOLD)]
    return Screen(text.WELL_DONE(), sections, [ways_on])


def _remark_on(detour: str) -> str:
    """Return what is said of a tap that was off the script, or nothing if there was none."""
    if not detour:
        return ""
    return text.ABOUT_MORE() if detour == MORE else text.NOT_THIS_TIME()
