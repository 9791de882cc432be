"""What a table is told apart from the moves: who came or went, reactions, and hints taken."""

from bot.model.people import Name
from bot.model.recent import NoticeKind, Reaction
from bot.model.timing import Timing
from bot.text import names
from bot.text.formats import duration, listed
from bot.text.language import Message, _, ngettext
from bot.views.table import AnyTable, NamedNotice, TableNews

EMOJI = {
    Reaction.APPLAUSE: "👏",
    Reaction.LAUGHTER: "😂",
    Reaction.SHOCK: "😱",
    Reaction.HOPE: "🤞",
}
_MOST_REACTIONS = 3  # the latest, which is about a line on a phone

_ANNOUNCEMENTS = {
    NoticeKind.JOINED: Message("{name} took over a computer’s seat."),
    NoticeKind.RETURNED: Message("{name} is back."),
    NoticeKind.NEW_HOST: Message("{name} is now the host."),
    NoticeKind.LEFT: Message("{name} left, and {heir} has the seat."),
}


def lines(table: AnyTable, viewer: int | None) -> list[str]:
    """Return a line for each announcement, and one for all the reactions and hints."""
    told = [
        _announcement(table, each)
        for each in table.news.notices
        if (each.kind, each.seat) != (NoticeKind.RETURNED, viewer) or table.names[each.seat].team
    ]
    if asides := _reactions_and_hints(table.news):
        told.append(" · ".join(asides))
    return told


def more_time(timing: Timing) -> str:
    return _("⏱️ The game is now {length} longer.", length=duration(timing.more_time))


def _reactions_and_hints(news: TableNews) -> list[str]:
    latest = news.reactions[-_MOST_REACTIONS:]
    asides = [f"{EMOJI[reaction]} {_brief_and_bold(name)}" for name, reaction in latest]
    if count := len(news.hinted):
        who = listed(map(_brief_and_bold, news.hinted))
        asides.append(ngettext("💡 {names} took a hint", "💡 {names} took hints", count, names=who))
    return asides


def _brief_and_bold(name: Name) -> str:
    return f"**{names.escape(names.brief(name))}**"


def _announcement(table: AnyTable, event: NamedNotice) -> str:
    if event.kind is NoticeKind.MORE_TIME:
        return more_time(table.timing)
    # Translators: in place of {name} in "{name} left" and the like, where the name is unknown.
    name, heir = names.bold(event.name) if event.name else _("A player"), table.names[event.seat]

    if event.kind is NoticeKind.LEFT and heir.computer:
        return _("{name} left, and {heir} took the seat.", name=name, heir=names.bold(heir))
    return _ANNOUNCEMENTS[event.kind](name=name, heir=names.bold(heir))
