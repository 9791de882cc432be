"""A finished try: its result, the computer's turns, and the line that is shared."""

from bot.daily.text import LEFT, days_in_a_row, next_deal, points_left, title
from bot.daily.views import DailyEnding, PlayedTurn
from bot.model.people import Name
from bot.text import names, words
from bot.text.language import Message, _, ngettext
from bot.text.words import CardInSentence

SHARE = Message("Share", "button; posts a result in the channel")
# Translators: a heading over the computer's turns in the same deal.
HOW_HARD_PLAYED = Message("How the hard computer played it")

ALREADY_PLAYED = Message("You’ve already had your one try at today’s deal.")
SHARE_FROM_A_DM = Message(
    "Copy or forward that line anywhere. To post it in a server and get on its boards, "
    "run `/daily` there and tap **Share**."
)

# Translators: one turn of the computer's, in a numbered list. The computer is the subject.
_TOOK, _DREW = Message("took {card}"), Message("drew {card}")
_TOOK_AND_DISCARDED = Message("took {card}, discarded {discard}")
_DREW_AND_DISCARDED = Message("drew {card}, discarded {discard}")


def score_against_par(view: DailyEnding) -> str:
    """Return a line such as `Laid in 5 turns · 1 fewer than the target`."""
    turns = view.score.turns
    if turns is None:
        # Translators: the player's result. It is also shared under their name.
        return _("Out of turns · the target was {target}", target=view.par)
    # Translators: the player's result, then how it compares, in turns, with the target.
    laid = ngettext("Laid in {count} turn", "Laid in {count} turns", turns)
    if turns < view.par:
        return f"{laid} · {_('{count} fewer than the target', count=view.par - turns)}"
    if turns > view.par:
        return f"{laid} · {_('{count} more than the target', count=turns - view.par)}"
    return f"{laid} · {_('right on target')}"


def summary(view: DailyEnding) -> str:
    facts = [points_left(view.score.points)] if view.score.turns else []
    lines = [" · ".join([*facts, days_in_a_row(view.streak)])]
    if view.is_todays:
        lines.append(next_deal(view.today))
    return "\n".join(lines)


def laid_alt(view: DailyEnding) -> list[str]:
    assert view.lay
    groups = "; ".join(words.cards(group.cards) for group in view.lay.groups)
    # Translators: alt text. {groups} lists cards.
    lines = [f"{words.goal(view.goal)}.", _("You laid: {groups}.", groups=groups)]
    if view.lay.left:
        lines.append(f"{words.labeled(LEFT(), words.cards(view.lay.left))}.")
    return lines


def how_hard_played(view: DailyEnding) -> str:
    """Return the computer's turns, with a mark on the first that the player played otherwise."""
    pairs = enumerate(zip(view.played, view.hard_played, strict=False), 1)
    first_different = next((number for number, (own, hard) in pairs if own != hard), None)
    lines = []
    for number, each in enumerate(view.hard_played, 1):
        line = f"`{number}.` {_computers_turn(each)}"
        lines.append(f"{line} ◀" if number == first_different else line)
    lines[-1] += f" · {points_left(view.hard_points)}"
    if first_different:
        own = _own_turn(view.played[first_different - 1])
        lines.append(f"◀ {_('This is where you first played differently.')} {own}")
    else:
        lines.append(_("You made the very same moves."))
    return "\n".join(lines)


def shared(view: DailyEnding, name: Name) -> str:
    """Return the line for others to see. It gives away no card and no choice."""
    turns = view.score.turns or view.most_turns
    squares = "".join("🟩" if turn <= view.par else "🟨" for turn in range(1, turns + 1))
    ending = "✅" if view.score.turns else "❌"
    lines = [f"{names.bold(name)} · {title(view.day)}", squares + ending, score_against_par(view)]
    if view.streak > 1:
        lines.append(days_in_a_row(view.streak))
    return "\n".join(lines)


def _computers_turn(played: PlayedTurn) -> str:
    card = CardInSentence(played.drawn)
    if played.discard is None:
        return (_TOOK if played.took_face_up else _DREW)(card=card)
    both = _TOOK_AND_DISCARDED if played.took_face_up else _DREW_AND_DISCARDED
    return both(card=card, discard=CardInSentence(played.discard))


def _own_turn(played: PlayedTurn) -> str:
    card = CardInSentence(played.drawn)
    drew = (
        _("You took {card}.", card=card)
        if played.took_face_up
        else _("You drew {card}.", card=card)
    )
    if played.discard is None:
        return drew
    return f"{drew} {_('You discarded {card}.', card=CardInSentence(played.discard))}"
