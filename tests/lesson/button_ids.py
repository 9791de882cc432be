"""Samples for `tests/cogs/test_button_ids.py`."""

from bot.lesson.views import Stage
from cogs.lesson import taps

BUTTONS = {
    "lesson:0::0": taps.BeginLesson(),
    "lesson-stage:0::0:3:": taps.ShowStage(Stage.LAY),
    "lesson-stage:0::0:0:more": taps.ShowStage(Stage.DRAW, taps.MORE),
}
