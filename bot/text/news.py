"""Comings and goings, and whatever else a table is told apart from the moves."""

from bot.model.people import Name
from bot.model.recent import Happening, Reaction
from bot.model.timing import MORE_TIME
from bot.text import names
from bot.text.formats import duration, listed
from bot.text.language import Message, _, ngettext
from bot.views.table import Announcement, AnyTable, TableNews

EMOJI = {
    Reaction.APPLAUSE: "👏",
    Reaction.LAUGHTER: "😂",
    Reaction.SHOCK: "😱",
    Reaction.HOPE: "🤞",
}
_MOST_REACTIONS = 3  # the latest, which is about a line on a phone

_ANNOUNCEMENTS = {
    Happening.JOINED: Message("{name} took over a computer’s seat."),
    Happening.RETURNED: Message("{name} is back."),
    Happening.NEW_HOST: Message("{name} is now the host."),
    Happening.LEFT: Message("{name} left, and {heir} has the seat."),
}


def lines(table: AnyTable) -> list[str]:
    """Return a line for each notice, and one for all the reactions and hints."""
    told = [_announce(table, each) for each in table.news.announcements]
    if asides := _asides(table.news):
        told.append(" · ".join(asides))
    return told


def more_time() -> str:
    return _("⏱️ The game is now {length} longer.", length=duration(MORE_TIME))


def _asides(news: TableNews) -> list[str]:
    latest = news.reactions[-_MOST_REACTIONS:]
    asides = [f"{EMOJI[reaction]} {_briefly(name)}" for name, reaction in latest]
    if news.hinted:
        asides.append(_hints_taken(news.hinted))
    return asides


def _hints_taken(hinted: tuple[Name, ...]) -> str:
    return ngettext(
        "💡 {names} took a hint",
        "💡 {names} took hints",
        len(hinted),
        names=listed(map(_briefly, hinted)),
    )


def _briefly(name: Name) -> str:
    return f"**{names.escape(names.brief(name))}**"


def _announce(table: AnyTable, news: Announcement) -> str:
    if news.kind is Happening.MORE_TIME:
        return more_time()
    name, heir = names.bold(news.name) if news.name else _("A player"), table.names[news.seat]
    if news.kind is Happening.LEFT and heir.computer:
        return _("{name} left, and {heir} took the seat.", name=name, heir=names.bold(heir))
    return _ANNOUNCEMENTS[news.kind](name=name, heir=names.bold(heir))
