"""The options screen, where a host changes the timer, removes a player or ends the game."""

from bot.model.timing import TIMERS
from bot.text import formats, invitations, names, timing
from bot.text.language import Message, _
from bot.views.menus import OptionsView

# Translators: buttons that open a game's options. "Game options" is also their heading.
OPTIONS = Message("Options")
GAME_OPTIONS = Message("Game options")
# Translators: the host's buttons.
KICK = Message("Remove a player")
END = Message("End game")
FINISH_ROUND = Message("Finish after this round")
PLAY_ON = Message("One more round")
END_NOW = Message("End now, no result")

WHOM_TO_KICK = Message(
    "**Who should leave?** They can’t return, and in play a computer takes their seat. Removing "
    "someone who began the game leaves it unrated, unless they are away."
)
HOW_TO_END = Message(
    "**How should the game end?** If you finish this round, everyone is ranked as they then stand "
    "and it counts on the leaderboard."
)
KICKED = Message("They have been removed from the game.")
LAST_ROUND = Message("This is now the last round.")
PLAYING_ON = Message("This is no longer the last round.")


def summary(view: OptionsView) -> str:
    lines = [_("**Host:** {name}", name=names.bold(view.host)), *_settings(view)]
    if view.invite_only:
        lines.append(invitations.INVITE_ONLY())
    lines += _ending(view)
    if view.is_ordinary_player:
        lines.append(_("*You can pause or resume. The rest is for the host or a moderator.*"))
    return "\n".join(lines)


def read_only_summary(view: OptionsView) -> str:
    who_may = _("*This is a tournament table, so only a moderator can pause or change it.*")
    return "\n".join([*_settings(view), *_ending(view), who_may])


def hints_setting(on: bool) -> str:
    return _("**Hints:** on") if on else _("**Hints:** off")


def timer_label(key: str) -> str:
    # Translators: a button among the lengths of a turn.
    return formats.brief_duration(TIMERS[key]) if TIMERS[key] else _("No timer")


def hints_label(turns_on: bool) -> str:
    # Translators: the host's button.
    return _("Turn hints on") if turns_on else _("Turn hints off")


def add_time_label(view: OptionsView) -> str:
    # Translators: a button that makes the game longer. {length} is "15 minutes".
    return _("Add {length}", length=formats.duration(view.timing.more_time))


def _settings(view: OptionsView) -> list[str]:
    return [timing.timer_setting(view.timing.timer), hints_setting(view.hints)]


def _ending(view: OptionsView) -> list[str]:
    if view.last_round:
        return [_("🏁 **Last round.** The game ends with it.")]
    return timing.planned_end(view.timing)
