"""The question that a moderator is asked before a tournament's game is voided or restored."""

from collections.abc import Sequence

from bot.model.people import Name
from bot.text import formats, names
from bot.text.language import _, ngettext
from bot.text.words import MEDALS
from bot.tournaments.views import Correction, PointsChange

_MOST_NAMED = 5  # in one list, so that the question fits a message


def question(correction: Correction, game: int, average: int) -> str:
    """Return what would become of the points and the title. `game` is its number in `/history`."""
    if correction.void:
        opening = _(
            "**Void game {game}?** It would leave the leaderboard and the ratings. In tournament "
            "{number} it would count as a draw, with {average} points for everyone who played it "
            "to the end:",
            game=game,
            number=correction.number,
            average=average,
        )
    else:
        opening = _(
            "**Restore game {game}?** It would count again, and in tournament {number} its places "
            "would earn their points:",
            game=game,
            number=correction.number,
        )
    lines = [opening, *map(_change, correction.changes), "", _who_is_first(correction)]
    if podium := correction.podium[:_MOST_NAMED]:
        lines.append(" · ".join(f"{MEDALS[place]} {_short(name)}" for place, name in podium))
    return "\n".join(lines)


def _change(change: PointsChange) -> str:
    # Translators: how a player's points for one game would change.
    return _(
        "{name} · {before} → {after} (total {total})",
        name=names.bold(change.name),
        before=change.before,
        after=change.after,
        total=change.total,
    )


def _who_is_first(correction: Correction) -> str:
    now, then = correction.leaders_now, correction.leaders
    if not then:
        return _("No game would be left to count, so the tournament would have no champion.")
    count, named = len(then), _listed(then)
    if not correction.is_over:
        return ngettext("{names} would lead.", "{names} would share the lead.", count, names=named)
    if now == then:
        return ngettext(
            "{names} would still be champion.",
            "{names} would still share the title.",
            count,
            names=named,
        )
    if now and set(now).isdisjoint(then):
        return ngettext(
            "{names} would be champion instead of {others}.",
            "{names} would share the title instead of {others}.",
            count,
            names=named,
            others=_listed(now),
        )
    return ngettext(
        "{names} would be champion.", "{names} would share the title.", count, names=named
    )


def _listed(people: Sequence[Name]) -> str:
    named = [f"**{_short(name)}**" for name in people[:_MOST_NAMED]]
    if more := len(people) - len(named):
        # Translators: ends a list of names: "Ann, Bob and 3 more".
        named.append(ngettext("{count} more", "{count} more", more))
    return formats.listed(named)


def _short(name: Name) -> str:
    return names.escape(names.brief(name))
