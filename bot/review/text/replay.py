"""The replay of a finished game, a turn at a time with every hand face up."""

from bot.review.views import Replay
from bot.text import names, story, words
from bot.text import table as table_text
from bot.text.groups import laid_groups
from bot.text.language import Agreeing, Message, _
from bot.text.words import CardInSentence

REPLAY = Message("Replay", "a button that shows a finished game again, a turn at a time")
DEAL = Message("Deal", "a button that goes to the start of a replayed round")
END = Message("End", "a button that goes to the end of a replayed round")
ON_OFFER = Message("On offer", "above the face-up card that each player alone may take")

_DEALT_AT_ONCE = Agreeing(
    "{name} dealt and turned up a card for each player. Everyone played at once; here the turns "
    "come one by one."
)


def round_option(number: int) -> str:
    # Translators: a choice in the menu of a replay's rounds.
    return _("Round {number}", number=number)


def progress(replay: Replay) -> str:
    # Translators: where a replay stands, in its title. "The deal" is the dealing of the cards.
    if not replay.number:
        return _("The deal")
    return _("Turn {number} of {turns}", number=replay.number, turns=replay.turns)


def replay_title(replay: Replay) -> str:
    return f"{table_text.round_name(replay.table)} · {progress(replay)}"


def replay_body(replay: Replay) -> str:
    turn = replay.turn
    if turn.board.rules.at_once and not replay.number:
        dealer = replay.table.names[turn.board.events[0].seat]
        return _DEALT_AT_ONCE(names.people(dealer), name=names.bold(dealer))
    lines = story.latest(replay.table, len(turn.board.events))
    if turn.drawn:
        lines.insert(1, _("The deck gave {card}.", card=CardInSentence(turn.drawn)))
    if replay.number == replay.turns:
        lines.append(_("**Round {number} is over.**", number=turn.board.round))
    return "\n".join(lines)


def replay_alt(replay: Replay) -> list[str]:
    """Return every hand first, since a large table's alt text is cut short."""
    turn, lines = replay.turn, []
    for name, hand, saved in zip(replay.table.names, turn.hands, turn.saved, strict=True):
        if hand:
            lines.append(f"{words.labeled(names.brief(name), words.cards(hand))}.")
        if saved:
            facts = {"name": names.brief(name), "cards": words.cards(saved)}
            lines.append(_("Saved by {name}: {cards}.", **facts))
    for name, seat in zip(replay.table.names, turn.board.seats, strict=True):
        if seat.groups:
            # Translators: alt text. {groups} is "four 6s and a run from 9 to 12".
            facts = {"name": names.brief(name), "groups": laid_groups(seat.groups)}
            lines.append(_("Laid by {name}: {groups}.", **facts))

    for name, offer in zip(replay.table.names, turn.offers, strict=True):
        if offer:
            lines.append(
                _("On offer to {name}: {card}.", name=names.brief(name), card=words.card(offer))
            )
    if tops := [top for top in turn.board.tops if top]:
        lines.append(_("Face up: {cards}.", cards=words.cards(tops)))
    return lines
