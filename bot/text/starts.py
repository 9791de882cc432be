"""Games that do not begin level: head starts, and a game that is continued another time."""

from bot.engine.opening import Start
from bot.engine.rules import PhaseOrder, Rules
from bot.model.defaults import LastTime
from bot.model.people import Name
from bot.text import formats, house, names, variants, words
from bot.text.language import Message, _, ngettext, pgettext
from bot.views.lobby import LobbyView

CONTINUE = Message("Continue", "button: go on with a game that was cut short")
# Translators: buttons in the lobby. The second takes over the last game's settings.
CONTINUE_LAST_GAME = Message("Continue last game")
SAME_AS_LAST_TIME = Message("Same as last time")
# Translators: a button and a menu that let a player begin some phases ahead, and its first choice.
HEAD_START = Message("Head start")
NO_HEAD_START = Message("No head start")

WHO_GETS_A_HEAD_START = Message(
    "**Who gets a head start?** They begin some phases ahead, and the game is unrated."
)
UNEQUAL = Message("⚖️ The starts are unequal, so this game is unrated.")


def how_far_ahead(name: Name) -> str:
    return _("How far ahead does {name} start?", name=names.bold(name))


def phases_ahead(count: int) -> str:
    if not count:
        return NO_HEAD_START()
    # Translators: a choice in the menu "Head start".
    return ngettext("{count} phase ahead", "{count} phases ahead", count)


def standing(rules: Rules, start: Start) -> str:
    """Return where a seat begins, such as `on phase 4 · 85 points`, to stand after its name."""
    if rules.track:
        place = variants.space(rules, start.completed)
    elif rules.order is PhaseOrder.FIXED:
        place = pgettext("where a seat starts", "on phase {number}", number=start.completed + 1)
    else:
        # Translators: where a player starts, after their name in the lobby.
        place = ngettext("{count} phase done", "{count} phases done", start.completed)
    return f"{place} · {words.points(start.score)}" if start.score else place


def in_the_lobby(view: LobbyView) -> list[str]:
    """Return what a lobby says of the game that it continues or could, and of unequal starts."""
    lines = _last_game_lines(view.last_time)
    if view.continues_after:
        lines.append(
            _(
                "▶️ **Your game goes on** where it stopped, after round {number}. A newcomer starts "
                "level with the last.",
                number=view.continues_after,
            )
        )
    if view.missing:
        who = formats.listed(map(names.bold, view.missing))
        lines.append(_("Not back yet: {names}. You can start without them.", names=who))
    if view.is_unequal:
        lines.append(UNEQUAL())
    return [*lines, ""] if lines else []


def lobby_is_open(channel: str) -> str:
    return _(
        "A lobby to continue the game is open in {channel}. Start it when ready.", channel=channel
    )


def carrying_on(round_number: int) -> str:
    return _("▶️ **The game goes on** after round {number}.", number=round_number)


def _last_game_lines(last: LastTime) -> list[str]:
    """Say which game could be continued, and what **Same as last time** would choose."""
    lines = []
    if last.unfinished:
        day = f"<t:{last.unfinished_at}:D>"
        lines.append(_("▶️ The game of {day} can be continued.", day=day))
    if choices := last.choices:
        facts = [house.title(choices.setup.edition, choices.setup.rules)]
        if choices.length:
            facts.append(formats.duration(choices.length))
        timer = formats.duration(choices.timer)
        # Translators: the last game's settings, which fill {choices}. {timer} is "5 minutes".
        facts.append(_("{timer} a turn", timer=timer) if choices.timer else _("No timer"))
        lines.append(_("**Last time:** {choices}", choices=" · ".join(facts)))
    return lines
