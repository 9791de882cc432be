"""Handing a seat to a computer for a while, and catching up afterwards."""

from bot.engine import course
from bot.model.table import Handover
from bot.text import formats, venues, words
from bot.text.language import Message, _, ngettext
from bot.views.menus import HandoverView
from bot.views.panel import AnyPanel

# Translators: buttons that hand the player's turns to a computer, say for how long, or cancel.
PLAY_FOR_ME = Message("Play for me")
FOR_HOW_LONG = {
    Handover.ROUND: Message("For the rest of this round"),
    Handover.UNTIL_BACK: Message("Until I’m back"),
}
NEVER_MIND = Message("Never mind")
# Translators: a button that takes the player's turns back from the computer.
TAKE_IT_BACK = Message("I’ll play")

HANDED_OVER = Message("Your turns are played for you. Any tap takes your seat back.")
NONE_TO_SPARE = Message(
    "⚠️ The computer has now played as many turns for you as you have. From its next on you would "
    "place last, unless you come back and make them up."
)
NOT_HANDED_OVER = Message("You go on playing your own turns.")


def question(view: HandoverView) -> str:
    """Ask for how long, and say what that could cost the player."""
    if not view.choices:
        return _("Nobody else is playing, so there is no need. **Pause** keeps the game for you.")
    if view.has_partner:
        return _("**Play for me:** your partner takes the turns, or a computer if you both go.")
    lines = [_("**Play for me:** a computer takes your turns, until you tap anything.")]
    if view.turns_to_spare:
        lines.append(
            ngettext(
                "You must play half of your turns yourself, or you place last. So far, you have "
                "{count} to spare.",
                "You must play half of your turns yourself, or you place last. So far, you have "
                "{count} to spare.",
                view.turns_to_spare,
            )
        )
    else:
        lines.append(
            _(
                "⚠️ You must play half of your turns yourself, or you place last. **You have none "
                "to spare**, so come back in time to make them up."
            )
        )
    if view.has_a_next_game:
        lines.append(
            _("If you’re not back when this game ends, you sit out the tournament’s next.")
        )
    elif view.is_host and Handover.UNTIL_BACK in view.choices:
        lines.append(_("With **Until I’m back**, another player becomes the host."))
    return "\n".join(lines)


def headline(view: AnyPanel) -> str:
    """Return the first line on the panel of someone who is not playing their own turns."""
    table = view.table
    facts = {"game": venues.the_game(table), "channel": venues.channel(table)}
    # Translators: {game} is "The game in #cards" or "Your solo game".
    if view.handover is Handover.ROUND:
        return _("🤖 {game} is played for you until this round ends.", **facts)
    if view.handover is Handover.UNTIL_BACK:
        return _("🤖 {game} is played for you until you’re back.", **facts)

    if not table.guild_id:
        return _("💤 Your time ran out, so a computer is holding your seat in your solo game.")
    return _("💤 Your time ran out, so a computer is holding your seat in {channel}.", **facts)


def catch_up(view: AnyPanel) -> list[str]:
    """Tell someone who has come back what they missed and where they stand, until they move."""
    if view.away or not view.missed_from:
        return []
    board, seat = view.table.board, view.own.seat
    missed = [each for each in board.results if each.number >= view.missed_from]
    sentences = [_("👋 **Welcome back.**")]
    if len(missed) == 1:
        sentences.append(_("You missed the end of round {number}.", number=missed[0].number))
    elif missed:
        first, last = missed[0].number, missed[-1].number
        sentences.append(_("You missed rounds {first} to {last}.", first=first, last=last))
    if own := course.rounds_of(missed, seat):
        points, made = words.points(sum(each.points for each in own)), sum(o.laid for o in own)
        # Translators: what happened while the player was away. {points} is "15 points".
        sentences.append(
            ngettext(
                "Your seat made {count} phase and took {points}.",
                "Your seat made {count} phases and took {points}.",
                made,
                points=points,
            )
            if made
            else _("Your seat made no phase and took {points}.", points=points)
        )
    if board.results and not view.table.solitaire:
        place = formats.ordinal(view.table.place_of(seat))
        # Translators: {place} is "2nd", and {seats} the number of players.
        sentences.append(_("You’re {place} of {seats}.", place=place, seats=len(board.seats)))
    return [" ".join(sentences)]
