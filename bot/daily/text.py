"""The daily deal: its panel, its ending, the line that is shared, and its boards."""

from datetime import date
from enum import Enum, auto

from babel.dates import format_skeleton

from bot.daily.model import Score
from bot.daily.views import (
    BoardRow,
    DailyBoard,
    DailyEnding,
    DailyPanel,
    DailyRecord,
    DailyView,
    PlayedTurn,
    Ranking,
    Today,
)
from bot.engine.cards import Cards
from bot.model.people import Name
from bot.text import formats, house, names, words
from bot.text.formats import zone_name
from bot.text.groups import laid_groups, you_need
from bot.text.language import Message, _, description, locale, ngettext
from bot.text.panel import READY, just_drawn, your_cards
from bot.text.refusals import give_sentences
from bot.text.words import MEDALS, CardInSentence

COMMAND = description("Play today’s deal: a three-minute puzzle, the same for everyone")

# Translators: the name of a daily puzzle, as a heading.
TITLE = Message("Daily deal")
# Translators: a button.
PLAY_TODAY = Message("Play today’s deal")

TODAYS_DEAL = Message("Today’s deal", "button")
SHARE = Message("Share", "button; posts a result in the channel")
FACE_UP = Message("Face up", "under the card that can be seen")
HIDDEN = Message("Hidden", "under the card that is face down")
PAR = Message("Target", "the number of turns to match; at most 7 letters")
OR = Message("or", "between two cards")
LEFT = Message("Left in hand", "beside some cards")
# Translators: a heading over the computer's turns in the same deal.
HOW_HARD_PLAYED = Message("How the hard computer played it")

REALLY_DISCARD = Message(
    "**Really discard it?** A Wild stands in for any card, and there is no undo."
)
ALREADY_PLAYED = Message("You’ve already had your one try at today’s deal.")
SHARE_FROM_A_DM = Message(
    "Copy or forward that line anywhere. To post it in a server and get on its boards, "
    "run `/daily` there and tap **Share**."
)
BOARDS = {
    # Translators: buttons that choose a ranking of the server's players.
    Ranking.TODAY: Message("Today’s board"),
    Ranking.YESTERDAY: Message("Yesterday", "button; yesterday’s board"),
    Ranking.STREAKS: Message("Streaks", "days played in a row"),
}

# Translators: one turn of the computer's, in a numbered list. The computer is the subject.
_TOOK, _DREW = Message("took {card}"), Message("drew {card}")
_TOOK_AND_DISCARDED = Message("took {card}, discarded {discard}")
_DREW_AND_DISCARDED = Message("drew {card}, discarded {discard}")


class DailyReason(Enum):
    """Why something was not done in the daily deal."""

    NO_TRY = auto()
    CLOSED = auto()
    NOT_A_MOVE = auto()
    NOT_FINISHED = auto()
    SPENT = auto()
    ALREADY_SHARED = auto()
    SHARED_A_LATER = auto()
    TOO_OLD_TO_SHARE = auto()
    NO_SERVER = auto()


give_sentences(
    {
        DailyReason.NO_TRY: Message("That try is no longer kept. `/daily` shows today’s deal."),
        DailyReason.CLOSED: Message(
            "That try closed an hour after its day ended, and can’t be finished now. "
            "`/daily` shows today’s deal."
        ),
        DailyReason.NOT_A_MOVE: Message(
            "You can’t make that move now. `/daily` shows where you stand."
        ),
        DailyReason.NOT_FINISHED: Message("Finish your try first. `/daily` shows where you stand."),
        DailyReason.SPENT: Message(
            "You had today’s try before you deleted your data. The next deal comes <t:{moment}:R>."
        ),
        DailyReason.ALREADY_SHARED: Message("You’ve already shared this result in this server."),
        DailyReason.SHARED_A_LATER: Message("You’ve already shared a newer result in this server."),
        DailyReason.TOO_OLD_TO_SHARE: Message(
            "Only today’s or yesterday’s result can be shared in a server."
        ),
        DailyReason.NO_SERVER: Message(
            "Each server has its own boards. To get on them, run `/daily` there and play or share."
        ),
    }
)


def title(day: date) -> str:
    return f"{TITLE()} · {format_skeleton('MMMd', day, locale=locale())}"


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
    return f"{how}\n- {days} {_next_deal(today)}"


def still_open(view: DailyPanel) -> str:
    return _(
        "The day has turned, but you can still finish this try. It closes {moment}.",
        moment=formats.relative(view.closes_at),
    )


def turn(view: DailyPanel) -> str:
    # Translators: side by side, while the daily deal is being played.
    turn = _("Turn {number} of {turns}", number=view.turn, turns=view.most_turns)
    return f"{turn} · {ngettext('target: {count} turn', 'target: {count} turns', view.par)}"


def news(view: DailyPanel) -> str:
    """Return what stands above the two cards: the aim at first, and later the last discard."""
    if not view.played:
        aim = _(
            "Lay the phase in as few turns as you can. Everyone gets the same cards, and one try."
        )
        return f"{aim} {_next_deal(view.today)}" if view.is_todays else aim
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


def heading(view: DailyView) -> str:
    """Return the title, with the name of the list that the phase comes from."""
    return f"{title(view.day)} · {house.VALUES['phases'][view.phase_list].name()}"


def offer_alt(view: DailyPanel) -> list[str]:
    assert view.face_up
    return [_("Face up: {card}. The other card is hidden.", card=words.card(view.face_up))]


def hand_alt(view: DailyView, shown: Cards) -> list[str]:
    lines = [f"{words.goal(view.goal)}.", your_cards(shown)]
    if isinstance(view, DailyPanel) and view.drawn:
        lines.append(just_drawn(view.drawn))
    return lines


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
    facts = [_points_left(view.score.points)] if view.score.turns else []
    lines = [" · ".join([*facts, _streak(view.streak)])]
    if view.is_todays:
        lines.append(_next_deal(view.today))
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
        line = f"`{number}.` {_played_turn(each)}"
        lines.append(f"{line} ◀" if number == first_different else line)
    lines[-1] += f" · {_points_left(view.hard_points)}"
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
        lines.append(_streak(view.streak))
    return "\n".join(lines)


def board_title(board: DailyBoard) -> str:
    if board.ranking is not Ranking.STREAKS:
        return title(board.day)
    return f"{TITLE()} · {BOARDS[Ranking.STREAKS]()}"


def board_body(board: DailyBoard, server_name: str | None) -> str:
    notes = [names.escape(server_name)] if server_name else []
    # Translators: under a board's title: how many are on it.
    notes.append(ngettext("{count} player", "{count} players", board.players))

    rows = [_row(row, board.ranking) for row in board.standings]
    lines = [f"*{' · '.join(notes)}*", "", *rows]
    if board.ranking is Ranking.YESTERDAY:
        if not rows:
            lines.append(_("Nobody here finished yesterday’s deal."))
    elif not rows:
        lines.append(_("Nobody is on this board yet. Play or share `/daily` here to be the first."))
    elif not any(row.own for row in board.standings):
        lines += ["", _("Play or share `/daily` here to get on this board.")]
    return "\n".join(lines)


def record_body(record: DailyRecord) -> str:
    """Return the daily deal's part of `/stats`."""
    lines = [
        _("**Days played:** {count}", count=record.days),
        _("**Streak:** {now} (best {best})", now=record.streak, best=record.best_streak),
        _(
            "**Beat the target:** {under} · **met it:** {on} · **missed it:** {over}",
            under=record.under_par,
            on=record.on_par,
            over=record.over_par,
        ),
    ]
    if record.average is not None:
        lines.append(_average(round(record.average, 1)))
    if record.out_of_turns:
        lines.append(
            ngettext(
                "**Out of turns:** {count} day",
                "**Out of turns:** {count} days",
                record.out_of_turns,
            )
        )
    return "\n".join(lines)


def _average(over_par: float) -> str:
    turns = formats.tenths(abs(over_par))
    if over_par < 0:
        return _("**Average:** {turns} turns fewer than the target", turns=turns)
    if over_par > 0:
        return _("**Average:** {turns} turns more than the target", turns=turns)
    return _("**Average:** right on target")


def _row(row: BoardRow, ranking: Ranking) -> str:
    place = MEDALS.get(row.place, f"`{row.place}.`")
    if ranking is Ranking.STREAKS:
        figure = _streak(row.streak)
    elif row.score.turns is None:
        # Translators: after a name on a board: they did not lay the phase in time.
        place, figure = "❌", _("out of turns")
    else:
        figure = _turns_and_points(row.score)
    line = f"{place} {names.bold(row.name)} · {figure}"
    # Translators: marks the reader's own line on a board. {row} is a place, a name and figures.
    return _("{row} ◀ **you**", row=line) if row.own else line


def _turns_and_points(score: Score) -> str:
    assert score.turns
    # Translators: after a name on a board: how long they took to lay the phase.
    turns = ngettext("{count} turn", "{count} turns", score.turns)
    return f"{turns} · {_points_left(score.points)}"


def _played_turn(played: PlayedTurn) -> str:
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


def _points_left(points: int) -> str:
    # Translators: what the cards left in a hand are worth.
    return ngettext("{count} point left", "{count} points left", points)


def _streak(days: int) -> str:
    # Translators: how long a player has kept playing the daily deal.
    return f"🔥 {ngettext('{count} day in a row', '{count} days in a row', days)}"


def _next_deal(today: Today) -> str:
    return _("The next deal comes {moment}.", moment=formats.relative(today.ends_at))
