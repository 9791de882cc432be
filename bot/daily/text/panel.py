"""A try that is being played, and the rules."""

from bot.daily.text import next_deal
from bot.daily.views import DailyPanel, Today
from bot.text import formats, words
from bot.text.formats import zone_name
from bot.text.groups import laid_groups, you_need
from bot.text.language import Message, _, ngettext
from bot.text.panel import READY
from bot.text.words import CardInSentence

REALLY_DISCARD = Message(
    "**Really discard it?** A Wild stands in for any card, and there is no undo."
)


def rules(most_turns: int, today: Today) -> str:
    how = _(
        "**Lay the phase in as few turns as you can**, {most} at most.\n"
        "- Each turn, take the face-up card or draw the hidden one, and then discard. The other "
        "card and your discard are gone for good.\n"
        "- Everyone gets the same hand, and the same two cards on each turn.\n"
        "- The **target** is the number of turns that the hard computer took.\n"
        "- Fewer points left in hand breaks a tie. Cards that fit your groups are laid with them.\n"
        "- You get one try, with no hints or undo. Finish one every day to build a streak.\n"
        "- Deals get harder from Monday to Sunday.",
        most=most_turns,
    )
    days = _(
        "Your day turns at midnight, {zone} time. `/settings time-zone:` changes the zone.",
        zone=zone_name(today.zone),
    )
    return f"{how}\n- {days} {next_deal(today)}"


def still_open(view: DailyPanel) -> str:
    return _(
        "The day has turned, but you can still finish this try. It closes {moment}.",
        moment=formats.relative(view.closes_at),
    )


def turn(view: DailyPanel) -> str:
    # Translators: side by side, while the daily deal is being played.
    progress = _("Turn {number} of {turns}", number=view.turn, turns=view.most_turns)
    return f"{progress} · {ngettext('target: {count} turn', 'target: {count} turns', view.par)}"


def news(view: DailyPanel) -> str:
    """Return what stands above the two cards: the aim at first, and later the last discard."""
    if not view.played:
        aim = _(
            "Lay the phase in as few turns as you can. Everyone gets the same cards, and one try."
        )
        return f"{aim} {next_deal(view.today)}" if view.is_todays else aim
    discard = view.played[-1].discard
    assert discard
    lines = [_("You discarded {card}.", card=CardInSentence(discard))]
    if view.turn == view.most_turns:
        lines.append(_("**This is your last turn.**"))
    return " ".join(lines)


def guidance(view: DailyPanel) -> list[str]:
    if view.lay:
        return [READY(groups=laid_groups(view.lay.groups))]
    lines = [you_need(view.attempt)]
    if view.turn == 1 and view.drawn:
        lines.append(f"💡 {_('Tap a card’s button below to discard it.')}")
    elif view.turn == 1:
        lines.append(f"💡 {_('Take the face-up card, or draw the hidden one.')}")
    return lines


def offer_alt(view: DailyPanel) -> list[str]:
    assert view.face_up
    return [_("Face up: {card}. The other card is hidden.", card=words.card(view.face_up))]
