"""`/review`: the ways into it, its summary and the costliest decisions."""

from zoneinfo import ZoneInfo

from bot.engine import planning
from bot.engine.moves import Discard, Draw, Hit, Lay, Save
from bot.engine.rules import Advancing
from bot.review.views import (
    Critique,
    Finding,
    Mistake,
    MistakeKind,
    Review,
    ReviewableGame,
    sorted_hand,
)
from bot.text import hints, house, server, variants, words
from bot.text.formats import listed
from bot.text.groups import laid_groups
from bot.text.language import Message, _, description, ngettext, pgettext
from bot.text.panel import your_cards
from bot.text.words import CardInSentence
from bot.views.advice import Outlook
from bot.views.table import CardTable

COMMAND = description("Look back on a finished game: your costliest moves, your luck, and a replay")
WHICH_GAME = description("Its number in /history (your latest game unless you choose)")

# Translators: a button.
REVIEW_MY_GAME = Message("Review my game")
# Translators: the prompt in a menu of past games.
REVIEW_A_GAME = Message("Review a game that you played in")

SUMMARY = Message("Summary", "of a review")
# Translators: a button that opens the replay, with all cards face up.
OPEN_HANDS = Message("See every hand")


def option(number: int) -> str:
    # Translators: a choice in a menu. "Review" is a verb.
    return _("Review game {number}", number=number)


def suggestion(game: ReviewableGame, zone: ZoneInfo) -> str:
    # Translators: a finished game's name.
    number = _("Game {number}", number=game.number)
    edition = house.title(game.setup.edition, game.setup.rules)
    return f"{number} · {edition} · {server.day(game.finished_at, zone)}"


def title(review: Review) -> str:
    # Translators: parts of a review's title.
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
    # Translators: fills {turns} in the sentences that begin "In your {turns}".
    turns = ngettext("{count} turn", "{count} turns", critique.judged)
    if critique.faulty:
        # Translators: {turns} is "12 turns", and {count} is how many of those.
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
        # Translators: "them" is the turns that had a better move.
        sentences.append(_("Here are {count} of them.", count=len(critique.findings)))

    sentences.append(_("I judge only your own moves, by what you could know then."))
    if critique.judged < critique.turns:
        sentences.append(_("The game was too long for me to judge your later turns."))
    return sentences


def decision_button(rank: int) -> str:
    return pgettext("one of a review’s costliest moves", "Move {number}", number=rank)


def decision_title(rank: int, finding: Finding) -> str:
    round_number = finding.mistake.view.board.round
    # Translators: the heading of one move in a review.
    when = _("Round {number}, turn {turn}", number=round_number, turn=finding.turn)
    return f"{rank}. {when}"


def decision(review: Review, finding: Finding) -> str:
    """Return what the player did, the better move, and the numbers."""
    mistake = finding.mistake
    table = review.tables_then[finding.last_move]
    # Translators: {advice} is an instruction, such as "Discard red 7".
    better = _("Better: **{advice}**.", advice=_better_move(table, mistake))
    return " ".join([*_lays_and_hits(mistake), _move_made(mistake), better, _why_better(mistake)])


def _lays_and_hits(mistake: Mistake) -> list[str]:
    """Say what the player put on the table first, since that may be where they went wrong."""
    moves = mistake.made.moves
    lays = (laid_groups(move.groups) for move in moves if isinstance(move, Lay))
    # Translators: {groups} is "four 6s and a run from 9 to 12"; {cards} is "red 7 and a Wild".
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
        return ". ".join(steps)
    if mistake.kind is MistakeKind.MISSED_HIT and len(moves) > 1:
        return hints.hit_all(moves)
    return hints.what_to_do(table, view, moves[0])


def _why_better(mistake: Mistake) -> str:
    made, better = mistake.made.outlook, mistake.better.outlook
    rules = mistake.view.board.rules
    # Translators: "this" is the better move. {cards} is "3 cards", {points} is "15 points", and
    # {fewer} and {more} are bare numbers.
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
    # Translators: about a card that the player did not take. {cards} is "3 cards".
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
    # Translators: "this" is the better move. {cards} is "3 cards", and {fewer} a bare number.
    short = words.card_count(made.short)
    if not better.short:
        return _("Your move left you {cards} short; this leaves your phase ready.", cards=short)
    return _(
        "Your move left you {cards} short; this leaves {fewer}.", cards=short, fewer=better.short
    )


def _deck_odds(outlook: Outlook) -> str:
    # Translators: {unseen} is the number of cards that the player had not seen.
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
    cards = your_cards(sorted_hand(view.hand, view.me))
    return [f"{hand_title(mistake)}.", cards, *variants.saved_alt(view)]
