"""A player's titles, as `/stats` lists them."""

from collections.abc import Sequence

from bot.records.model import Contest, Title
from bot.text.language import Message, _, ngettext

_LISTED = 6
_WORDING = {
    (Contest.SEASON, 1): Message("🏆 Champion of season {number}"),
    (Contest.SEASON, 2): Message("🥈 Second in season {number}"),
    (Contest.SEASON, 3): Message("🥉 Third in season {number}"),
    (Contest.TOURNAMENT, 1): Message("🏆 Champion of tournament {number}"),
    (Contest.TOURNAMENT, 2): Message("🥈 Second in tournament {number}"),
    (Contest.TOURNAMENT, 3): Message("🥉 Third in tournament {number}"),
}


def lines(titles: Sequence[Title]) -> list[str]:
    listed = [_WORDING[each.contest, each.place](number=each.number) for each in titles[:_LISTED]]
    if more := len(titles) - len(listed):
        listed.append(ngettext("and {count} more title", "and {count} more titles", more))
    return [_("**Titles**"), *listed]
