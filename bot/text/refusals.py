"""Why not, and what to do instead."""

from enum import Enum

from bot.engine.cards import Card
from bot.engine.finder import Attempt
from bot.engine.phases import Shape
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.text import names, words
from bot.views.people import Name
from bot.views.reasons import TableReason

_CARDS_LIKE = "Write cards like `R7`, `blue 12`, `wild` or `skip`."
_PHASES_LIKE = "Give a number from 1 to 10, or groups such as `set 3 + run 4` or `2 sets of 3`."

SENTENCES: dict[Enum, str] = {
    Reason.GAME_OVER: "That game is over. Start another with `/game new`.",
    Reason.NOT_YOUR_TURN: "It isn’t your turn. I’ll tell you when it is; `/hand` shows your cards.",
    Reason.SITTING_OUT: "You aren’t in the tie-break. Watch it with `/table`.",
    Reason.DRAW_FIRST: "Draw a card first, with the button or `/draw`.",
    Reason.ALREADY_DREW: "You have already drawn. Discard a card to end your turn.",
    Reason.SKIP_NOT_TAKEN: "A Skip can never be taken. Draw from the deck instead.",
    Reason.NOT_IN_HAND: "You don’t have {card}. `/hand` shows your cards.",
    Reason.TOO_FEW_COPIES: "You named {card} {wanted} times but hold {held}. Check `/hand`.",
    Reason.ALREADY_LAID: "Your phase is already down. Add cards to any group with `/hit`.",
    Reason.PHASE_NOT_HELD: "You can’t lay {phase} yet: you need {attempt}. Discard instead.",
    Reason.NOT_THE_PHASE: (
        "Those cards don’t make exactly your phase, {phase}. Put a comma between the groups, "
        "or leave `cards` out and I’ll arrange them."
    ),
    Reason.NOT_THE_GROUP: (
        "{cards} isn’t a group of this phase: I was looking for **{shape}**, with at least one "
        "number card. Leave `cards` out and I’ll arrange them."
    ),
    Reason.LAY_FIRST: "You can hit only once your own phase is down. Lay it first, or discard.",
    Reason.DOES_NOT_FIT: "You can’t hit {card} there. Leave `onto` out and I’ll find a place.",
    Reason.FITS_NOWHERE: "No group on the table takes {card}. Hit another card, or discard.",
    Reason.NOTHING_FITS: "None of your cards fits. Discard to end your turn.",
    Reason.CANNOT_GO_OUT: "You can’t empty your hand this turn. Hit what you can, then discard.",
    Reason.NOTHING_TO_UNDO: "Only this turn’s lays and hits can be undone, not draws or discards.",
    Reason.NO_NEXT_ROUND: "This is the game’s last round. Join the next game instead.",
    Reason.ONLY_SKIPS_TARGET: "Only a Skip names a player. Discard that card without a `target`.",
    Reason.BAD_TARGET: "A Skip names another player in this round, or nobody. Pick from the list.",
    Reason.ALREADY_SKIPPED: "They already have a Skip waiting. Name someone else, or nobody.",
    Unreadable.TOO_LONG: "That is more than {limit} characters. Try again with fewer.",
    Unreadable.NO_CARDS: f"I see no cards there. {_CARDS_LIKE}",
    Unreadable.CARD: f"I can’t read “{{typed}}” as a card. {_CARDS_LIKE}",
    Unreadable.CARD_NUMBER: "There is no {number} in this deck. Cards go from 1 to {highest}.",
    Unreadable.HALF_A_CARD: f"“{{typed}}” needs both a color and a number. {_CARDS_LIKE}",
    Unreadable.SPAN: "“{typed}” could be two cards or a whole run. Write out each card.",
    Unreadable.ONE_CARD: "That is more than one card. Name just one.",
    Unreadable.TOO_MANY_CARDS: "That is more than {limit} cards. Try again with fewer.",
    Unreadable.PHASE: f"I can’t read “{{typed}}” as a phase. {_PHASES_LIKE}",
    Unreadable.PHASE_NUMBER: "The phases go from 1 to {last}. `/rules` shows them.",
    Unreadable.PHASE_TOO_BIG: "A phase has at most {groups} groups and {limit} cards. Try fewer.",
    Unreadable.GROUP_SIZE: (
        "“{typed}” can’t be made: a group holds 1 to 20 cards, and a run at most {highest}."
    ),
    Unreadable.PLAYER: "Nobody at this table is called “{typed}”. Pick a name from the list.",
    Unreadable.PLACE: "No group on the table matches “{typed}”. Pick one from the list.",
    TableReason.SERVERS_ONLY: "To join a game, run this in its channel.",
    TableReason.MISSING_PERMISSIONS: (
        "I can’t run a game here without **{permissions}**. Ask a moderator to allow that for me "
        "in this channel, or try another one."
    ),
    TableReason.CHANNEL_TAKEN: (
        "This channel already has a game: see it with `/table`. For a second one, use another "
        "channel or a thread."
    ),
    TableReason.NO_GAME_HERE: "There is no game in this channel. Open one with `/game new`.",
    TableReason.NO_GAME_OF_YOURS: "You aren’t in a game. Start one with `/game new`.",
    TableReason.NO_GAME_WAITS: "None of your games is waiting on you. I’ll tell you when one is.",
    TableReason.NO_SERVER_YET: "Leaderboards belong to a server. Run this in one of its channels.",
    TableReason.NOT_STARTED: "The game hasn’t started. The host deals with `/game start`.",
    TableReason.ALREADY_STARTED: "This game has already started. `/game join` gets you a seat.",
    TableReason.ALREADY_SEATED: "You already have a seat in this game.",
    TableReason.NOT_SEATED: (
        "You don’t have a seat in this game. Take one with `/game join`, or watch with `/table`."
    ),
    TableReason.NOT_YOUR_BUTTON: "That button belongs to another player. `/hand` shows your own.",
    TableReason.HOST_ONLY: "Only the host, {host}, or a moderator can do that. Ask one of them.",
    TableReason.TABLE_FULL: "All {limit} seats are taken. Open a second table in a thread.",
    TableReason.TOO_FEW_SEATS: "A game needs two players. Wait for a friend, or add a computer.",
    TableReason.HOST_FOR_NOW: (
        "Only the host, {host}, or a moderator can do that for now. After {minutes} minutes in "
        "which nothing happens, any player can."
    ),
    TableReason.SEAT_TAKEN: "Someone else has just taken that seat. Try `/game join` again.",
    TableReason.NO_WAY_BACK: "Your seat in this game is gone. You can join the next one.",
    TableReason.NOT_AT_THE_TABLE: "They aren’t in this game. `/table` shows who is.",
    TableReason.KICKING_YOURSELF: "To give up your own seat, use `/game leave`.",
    TableReason.PAUSED: "The game is paused. Any player can go on with `/game resume`.",
    TableReason.EVERYONE_AWAY: "Every player is away. The game goes on when one comes back.",
    TableReason.HINTS_OFF: "The host has turned hints off. `/check` still tries cards on a phase.",
    TableReason.SOLO_UNDER_WAY: "You already have a solo game. Use `/hand`, or `/game end`.",
    TableReason.STALE: "The game moved on before that arrived. `/hand` shows where it stands.",
    TableReason.UNKNOWN_BUTTON: "That button no longer works. `/table` shows this channel’s game.",
}

PERMISSIONS = {
    "read_messages": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}

_QUOTED_LENGTH = 40


def explain(refusal: Refusal) -> str:
    facts = {name: _in_words(fact) for name, fact in refusal.facts.items()}
    return SENTENCES[refusal.reason].format(**facts)


def fault(reference: str) -> str:
    return (
        "Something went wrong on my side. Check `/hand` and try again. If it keeps happening, "
        f"give whoever hosts this bot the reference `{reference}`."
    )


def _in_words(fact: object) -> object:
    match fact:
        case Card():
            return words.a_card(fact)
        case str():
            cut = fact if len(fact) <= _QUOTED_LENGTH else f"{fact[:_QUOTED_LENGTH]}…"
            return names.escape(cut)
        case Name():
            return names.bold(fact)
        case Shape():
            return words.shape(fact)
        case Attempt():
            return words.lacks(fact)
        case tuple() if isinstance(fact[0], Shape):
            return words.phase(fact)
        case tuple():
            return words.spread(fact)
        case list():
            return words.listed(PERMISSIONS[permission] for permission in fact)
    return fact
