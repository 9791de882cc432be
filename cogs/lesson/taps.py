"""These taps begin the lesson, and move through it."""

from bot.lesson.views import Stage
from cogs.taps.base import Tap

MORE = "more"


class BeginLesson(Tap, frozen=True):
    """Show the lesson's first stage in a new message."""

    action = "lesson"


class ShowStage(Tap, frozen=True):
    """Show a stage. A button that is off the script has a `detour`, and shows the same again."""

    action = "lesson-stage"
    stage: Stage
    detour: str = ""  # MORE, or the button's number, since no two ids in a message may be the same
