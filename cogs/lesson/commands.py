"""Learn to play, which is offered wherever the bot welcomes someone."""

from bot.lesson import text
from bot.lesson.script import view_at
from bot.lesson.views import Stage
from bot.views.table import RoundView
from cogs.buttons import Button
from cogs.lesson import screens
from cogs.lesson.taps import BeginLesson, ShowStage
from cogs.reply import Reply
from cogs.screens.guide import ways_in
from cogs.services import BaseCog, Services, handles


class LessonCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.additions.ways_in.append(lambda: Button(text.LEARN(), BeginLesson()))

    @handles
    async def _begin(self, reply: Reply, tap: BeginLesson) -> None:
        await reply.privately()
        await self._show(reply, ShowStage(Stage.DRAW))

    @handles
    async def _show(self, reply: Reply, tap: ShowStage) -> None:
        await reply.in_place()
        view = view_at(tap.stage, reply.name, reply.preferences)
        if isinstance(view, RoundView):
            ways_on = [each for each in ways_in(self.additions) if each.tap != BeginLesson()]
            await reply.show(screens.ending(view, ways_on))
        else:
            await reply.show(screens.panel(view, tap.stage, tap.detour))
