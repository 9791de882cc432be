"""`/review`: the costliest decisions, the luck of the deal, and the replay."""

from enum import Enum, auto
from zoneinfo import ZoneInfo

from bot.engine import planning
from bot.engine.moves import Discard, Draw, Hit, Lay, Save
from bot.engine.rules import Advancing
from bot.review.views import (
    Critique,
    Finding,
    Luck,
    Mistake,
    MistakeKind,
    Replay,
    Review,
    ReviewableGame,
    sorted_hand,
)
from bot.text import hints, house, names, server, story, variants, words
from bot.text import table as table_text
from bot.text.formats import listed, tenths
from bot.text.language import Agreeing, Message, _, description, ngettext, pgettext
from bot.text.refusals import give_sentences
from bot.text.words import CardInSentence
from bot.views.advice import Outlook
from bot.views.table import CardTable

COMMAND = description("Look back on a finished game: your costliest moves, your luck, and a replay")
WHICH_GAME = description("Its number in /history (your latest game unless you choose)")

REVIEW_MY_GAME = Message("Review my game")
REVIEW_A_GAME = Message("Review a game that you played in")
SUMMARY = Message("Summary", "of a review")
REPLAY = Message("Replay", "a button that shows a finished game again, a turn at a time")
OPEN_HANDS = Message("See every hand")
LUCK = Message("Luck")
DEAL = Message("Deal", "a button that goes to the start of a replayed round")
END = Message("End", "a button that goes to the end of a replayed round")
ON_OFFER = Message("On offer", "above the face-up card that each player alone may take")

_DEALT_AT_ONCE = Agreeing(
    "{name} dealt and turned up a card for each player. Everyone played at once; here the turns "
    "come one by one."
)


class ReviewReason(Enum):
    """Why a game cannot be reviewed."""

    NO_GAMES = auto()
    NO_SUCH_GAME = auto()
    SEVERAL_GAMES = auto()
    STILL_IN_PLAY = auto()
    NEVER_FINISHED = auto()
    NOT_A_PLAYER = auto()
    DICE = auto()
    TOO_OLD = auto()


give_sentences(
    {
        ReviewReason.NO_GAMES: Message(
            "You have no finished game to review yet. Play one with `/game new`, and then ask "
            "again."
        ),
        ReviewReason.NO_SUCH_GAME: Message(
            "I can’t find “{typed}” among your finished games here. Pick one from the list, or "
            "leave it out for your latest."
        ),
        ReviewReason.SEVERAL_GAMES: Message(
            "Each server numbers its own games, and you played in more than one game {number}. "
            "Pick one from the list."
        ),
        ReviewReason.STILL_IN_PLAY: Message(
            "That game is still being played. You can review it once it is over."
        ),
        ReviewReason.NEVER_FINISHED: Message(
            "That game ended with no result, so it has no review."
        ),
        ReviewReason.NOT_A_PLAYER: Message(
            "A review shows every hand, so it is only for those who played in that game. `/review` "
            "shows your own latest."
        ),
        ReviewReason.DICE: Message(
            "That was a game of Dice, and I can only review card games. To pick one of those, use "
            "the `game` option of `/review`."
        ),
        ReviewReason.TOO_OLD: Message(
            "That game is too old to review: not enough was recorded then to play it again. Its "
            "score sheet is still in `/history`."
        ),
    }
)


def option(number: int) -> str:
    return _("Review game {number}", number=number)


def suggestion(game: ReviewableGame, zone: ZoneInfo) -> str:
    number = _("Game {number}", number=game.number)
    edition = house.title(game.setup.edition, game.setup.rules)
    return f"{number} · {edition} · {server.day(game.finished_at, zone)}"


def title(review: Review) -> str:
    parts = [_("Your review"), house.title(review.table.edition, review.table.board.rules)]
    if (outcome := review.table.outcome) and outcome.number:
        parts.insert(1, _("Game {number}", number=outcome.number))
    return " · ".join(parts)


def summary(review: Review) -> str:
    """Return how the reader played, and then each of their costliest decisions."""
    paragraphs = [" ".join(_overall(review.critique))]
    for rank, finding in enumerate(review.critique.findings, 1):
        paragraphs.append(f"**{decision_title(rank, finding)}**\n{decision(review, finding)}")
    return "\n\n".join(paragraphs)


def _overall(critique: Critique) -> list[str]:
    if not critique.turns:
        return [_("You made no move yourself in this game, so there is nothing to judge.")]
    turns = ngettext("{count} turn", "{count} turns", critique.judged)
    if critique.faulty:
        found = ngettext(
            "In your {turns}, I found {count} with a clearly better move.",
            "In your {turns}, I found {count} with a clearly better move.",
            critique.faulty,
            turns=turns,
        )
    else:
        found = _("**Well played!** In your {turns}, I found no clearly better move.", turns=turns)
    sentences = [found]
    if critique.faulty > len(critique.findings):
        sentences.append(_("Here are {count} of them.", count=len(critique.findings)))
    sentences.append(_("I judge only your own moves, by what you could know then."))
    if critique.judged < critique.turns:
        sentences.append(_("The game was too long for me to judge your later turns."))
    return sentences


def decision_button(rank: int) -> str:
    return pgettext("one of a review’s costliest moves", "Move {number}", number=rank)


def decision_title(rank: int, finding: Finding) -> str:
    return f"{rank}. {_moment(finding.mistake.view.board.round, finding.turn)}"


def decision(review: Review, finding: Finding) -> str:
    """Return what the player did, the better move, and the numbers."""
    mistake = finding.mistake
    table = review.tables_then[finding.last_move]
    better = _("Better: **{advice}**.", advice=_better_move(table, mistake))
    return " ".join([*_lays_and_hits(mistake), _move_made(mistake), better, _why(mistake)])


def _lays_and_hits(mistake: Mistake) -> list[str]:
    """Say what the player put on the table first, since that may be where they went wrong."""
    moves = mistake.made.moves
    lays = (words.groups(move.groups) for move in moves if isinstance(move, Lay))
    said = [_("You laid {groups}.", groups=groups) for groups in lays]
    if hits := [f"{CardInSentence(move.card)}" for move in moves if isinstance(move, Hit)]:
        said.append(_("You hit {cards}.", cards=listed(hits)))
    return said


def _move_made(mistake: Mistake) -> str:
    move = mistake.made.moves[-1]
    if card := planning.takes(mistake.view).get(move):
        return _("You took {card}.", card=CardInSentence(card))
    match move:
        case Discard(card):
            return _("You discarded {card}.", card=CardInSentence(card))
        case Save(card):
            return _("You saved {card}.", card=CardInSentence(card))
    return _("You drew from the deck.")


def _better_move(table: CardTable, mistake: Mistake) -> str:
    view, moves = mistake.view, mistake.better.moves
    if mistake.kind is MistakeKind.MISSED_GOING_OUT:
        steps = [hints.what_to_do(table, view, move) for move in moves if isinstance(move, Lay)]
        if any(isinstance(move, Hit) for move in moves):
            steps.append(hints.hit_all(moves))
        if isinstance(moves[-1], Discard):
            steps.append(hints.what_to_do(table, view, moves[-1]))
        return " → ".join(steps)
    if mistake.kind is MistakeKind.MISSED_HIT and len(moves) > 1:
        return hints.hit_all(moves)
    return hints.what_to_do(table, view, moves[0])


def _why(mistake: Mistake) -> str:
    made, better = mistake.made.outlook, mistake.better.outlook
    rules = mistake.view.board.rules
    match mistake.kind:
        case MistakeKind.MISSED_GOING_OUT:
            return _(
                "Your move left you {cards}, worth {points}; this way you go out.",
                cards=words.card_count(made.held),
                points=words.points(made.points),
            )
        case MistakeKind.MISSED_LAY if rules.advancing is Advancing.ALWAYS or not rules.hitting:
            return _(
                "Your move left {points} in your hand; laying leaves {fewer} before you discard.",
                points=words.points(made.points),
                fewer=better.points,
            )
        case MistakeKind.MISSED_LAY:
            return _(
                "Your move left {points} in your hand; this makes your phase safe, and leaves "
                "{fewer} before you hit or discard.",
                points=words.points(made.points),
                fewer=better.points,
            )
        case MistakeKind.MISSED_HIT:
            return _(
                "Your move left you {cards}; hitting first and then discarding leaves {fewer}.",
                cards=words.card_count(made.held),
                fewer=better.held - 1,
            )
        case MistakeKind.PASSED_A_CARD if mistake.made.moves == (Draw(),):
            return f"{_passed_card(mistake)} {_deck_odds(made)}"
        case MistakeKind.PASSED_A_CARD:
            return _passed_card(mistake)
        case MistakeKind.TOOK_A_USELESS_CARD if made.laid:
            return f"{_('That card fitted nowhere on the table.')} {_deck_odds(better)}"
        case MistakeKind.TOOK_A_USELESS_CARD:
            return f"{_('That card brought you no nearer to your phase.')} {_deck_odds(better)}"
        case MistakeKind.BROKE_THE_HAND:
            return _cards_short(made, better)
        case MistakeKind.NARROWED_THE_HAND:
            return ngettext(
                "Your move left {count} card that helps; this leaves {more}.",
                "Your move left {count} cards that help; this leaves {more}.",
                made.helping,
                more=better.helping,
            )


def _passed_card(mistake: Mistake) -> str:
    """Say what the card would have done. It is not said how a draw turned out: that was luck."""
    made, better = mistake.made.outlook, mistake.better.outlook
    if made.laid:
        card = planning.takes(mistake.view)[mistake.better.moves[0]]
        if planning.could_hit(mistake.view, card):
            return _("You could have hit it at once.")
        return _("You could have put it on the table in that turn.")
    short = words.card_count(made.short)
    if not better.short:
        return _("You were {cards} short, and that card would have made your phase.", cards=short)
    return _(
        "You were {cards} short; with that card, only {fewer}.", cards=short, fewer=better.short
    )


def _cards_short(made: Outlook, better: Outlook) -> str:
    short = words.card_count(made.short)
    if not better.short:
        return _("Your move left you {cards} short; this leaves your phase ready.", cards=short)
    return _(
        "Your move left you {cards} short; this leaves {fewer}.", cards=short, fewer=better.short
    )


def _deck_odds(outlook: Outlook) -> str:
    return ngettext(
        "The deck’s card could be any of {unseen}, and {count} would help.",
        "The deck’s card could be any of {unseen}, and {count} would help.",
        outlook.helping,
        unseen=outlook.unseen,
    )


def hand_title(mistake: Mistake) -> str:
    return words.goal(mistake.goal)


def hand_alt(mistake: Mistake) -> list[str]:
    view = mistake.view
    cards = _("Your cards: {cards}.", cards=words.cards(sorted_hand(view.hand, view.me)))
    return [f"{hand_title(mistake)}.", cards, *variants.saved_alt(view)]


def luck(review: Review) -> str:
    """Return a word on the reader's Wilds, and then every seat's figures."""
    own = next(each for each in review.luck if each.seat == review.seat)
    seats = (
        _(
            "{name}: {wilds}, {expected} expected · deals {short} short, usually {usual}",
            name=names.bold(review.table.names[each.seat]),
            wilds=ngettext("{count} Wild", "{count} Wilds", each.wilds),
            expected=tenths(each.expected_wilds),
            short=tenths(each.short),
            usual=tenths(each.usual_short),
        )
        for each in review.luck
    )
    key = _(
        "Wilds count if dealt or drawn from the deck. “Short” is how many cards a deal lacked for "
        "its phase, on average."
    )
    return "\n".join([_own_luck(own), "", *seats, f"-# {key}"])


def _own_luck(own: Luck) -> str:
    if not own.is_unusual:
        return _("Your share of Wilds was within what chance usually gives.")
    if own.wilds > own.expected_wilds:
        return _("You got unusually many Wilds. A fair deck does that about one game in 40.")
    return _("You got unusually few Wilds. A fair deck does that about one game in 40.")


def round_option(number: int) -> str:
    return _("Round {number}", number=number)


def progress(replay: Replay) -> str:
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
            facts = {"name": names.brief(name), "groups": words.groups(seat.groups)}
            lines.append(_("Laid by {name}: {groups}.", **facts))
    for name, offer in zip(replay.table.names, turn.offers, strict=True):
        if offer:
            lines.append(
                _("On offer to {name}: {card}.", name=names.brief(name), card=words.card(offer))
            )
    if tops := [top for top in turn.board.tops if top]:
        lines.append(_("Face up: {cards}.", cards=words.cards(tops)))
    return lines


def _moment(round_number: int, turn: int) -> str:
    return _("Round {number}, turn {turn}", number=round_number, turn=turn)
