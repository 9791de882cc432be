"""Why not, and what to do instead."""

from enum import Enum

from bot.engine.cards import Card
from bot.engine.finder import Attempt
from bot.engine.phases import Goal, Shape
from bot.engine.refusal import Clash, Reason, Refusal, Unreadable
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
    Reason.NEVER_TAKEN: "You can never take {card}. Draw from the deck instead.",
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
    Reason.ONLY_SKIPS_TARGET: "That card names no player. Discard it without a `target`.",
    Reason.BAD_TARGET: "Name another player in this round, or nobody. Pick from the list.",
    Reason.ALREADY_SKIPPED: "They already have a Skip waiting. Name someone else, or nobody.",
    Reason.EMPTY_PILE: "That discard pile is empty. Draw from the deck instead.",
    Reason.NO_SUCH_PILE: "This game has no pile {number}. Leave `pile` out.",
    Reason.NOT_YOUR_PHASE: "You can’t lay phase {number} now. `/hand` shows what you can.",
    Reason.NOT_IN_THIS_GAME: "This game has no such move. `/rules` shows what it has.",
    Reason.SKIPS_NEXT: "Here a Skip always falls on the next player. Leave `target` out.",
    Reason.SKIPS_NOT_NEXT: "Here a Skip can’t name the next player. Name someone else, or nobody.",
    Reason.KEEP_A_DISCARD: "Here you go out by discarding, so keep a card for that.",
    Reason.NO_HITTING: "Hitting is off at this table, and so is swapping. Discard instead.",
    Reason.ONLY_DISCARD: "With hitting off, you draw no more once you have laid. Just discard.",
    Reason.NO_SWAP: "No Wild on the table stands for {card}. Try another card, or discard.",
    Reason.NOTHING_TO_SWAP: "No Wild on the table stands for a card of yours. Hit, or discard.",
    Reason.DRAW_TWO_WAITING: "They already have a Draw Two waiting. Name someone else, or nobody.",
    Reason.DRAWS_NO_MORE: "They have laid, and so draw no more. Name someone else, or nobody.",
    Reason.CHOOSE_FIRST: "Choose your phase first, with the buttons or `/declare`.",
    Reason.NOTHING_TO_CHOOSE: "You have no phase to choose now. `/hand` shows yours.",
    Reason.NOT_A_CHOICE: "That isn’t one of your choices, or you have finished it. See `/hand`.",
    Reason.NOT_ON_OFFER: "You can’t take {card}. `/hand` shows what you can.",
    Reason.NOTHING_SAVED: "You have no saved card. Draw from the deck instead.",
    Reason.ALREADY_SAVED: "You have already saved a card this round. Discard instead.",
    Reason.SAVES_FULL: "You already have {limit} saved cards. Discard instead.",
    Reason.REFILL_PILE: "You emptied pile {number}, so your discard goes there. Leave `pile` out.",
    Reason.DICE_ONLY: "This game is played with dice. Use `/roll` and `/stop`.",
    Reason.ROLL_FIRST: "Roll the dice first, with the button or `/roll`.",
    Reason.NO_ROLLS_LEFT: "You have had your three rolls. End your turn with `/stop`.",
    Reason.NOT_ROLLED: "Your dice don’t show “{typed}”, or not that often. Check `/hand`.",
    Reason.ALL_KEPT: "That keeps every die. To end your turn, use `/stop`.",
    Clash.DICE: "House rules are for the card games. Choose another edition first.",
    Clash.ANTI_PHASE_ORDER: "**Anti-phase** needs **fixed order**. Change one of the two first.",
    Clash.MASTERS_ORDER: (
        "**Masters** needs **declared order** and **moving on when laid**. Choose another edition "
        "to change those."
    ),
    Clash.TWIST_ORDER: (
        "**Twist** needs **fixed order** and **moving on when laid**, since its track decides "
        "both. Choose another edition to change those."
    ),
    Clash.TWIST_PHASES: (
        "**Twist**’s track needs {needed} phases, and that **phase list** has {listed}. Choose "
        "another list or edition."
    ),
    Clash.HAND_TOO_SMALL: (
        "{goal} takes {size} cards, too many for a **hand of {hand}** and a draw. Change the "
        "phases or the hand. In a typed list, each phase needs a line of its own, or a `/`."
    ),
    Clash.NO_CARD_TO_DISCARD: (
        "{goal} takes {size} cards, so with a **hand of {hand}** nothing is left for **going out "
        "by discard**. Change one of them."
    ),
    Clash.DECK_TOO_SMALL: "{goal} can’t be made from this deck. Change that phase.",
    Unreadable.DICE: "I can’t read “{typed}” as dice. Write `9 9 R5 W`, `9s`, `reds` or `none`.",
    Unreadable.COUNT_OR_DIE: (
        "“{typed}” could start with a count or with a die. Write the count as a word, or put a "
        "comma after the die."
    ),
    Unreadable.GROUP_OF_ONE: "A group needs at least 2 cards. Make it larger, or leave it out.",
    Unreadable.LINE: "**Line {line}:** {refusal}",
    Unreadable.LIST_LENGTH: "A list has 1 to {limit} phases, one a line. That one has {listed}.",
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
    TableReason.NOT_A_MEMBER: "Only that server’s members can see its results. Try `/history`.",
    TableReason.NOT_STARTED: "The game hasn’t started. The host deals with `/game start`.",
    TableReason.ALREADY_STARTED: "This game has already started. `/game join` gets you a seat.",
    TableReason.ALREADY_SEATED: "You already have a seat in this game.",
    TableReason.NOT_SEATED: (
        "You don’t have a seat in this game. Take one with `/game join`, or watch with `/table`."
    ),
    TableReason.NOT_YOUR_BUTTON: "That button belongs to another player. `/hand` shows your own.",
    TableReason.HOST_ONLY: "Only the host, {host}, or a moderator can do that. Ask one of them.",
    TableReason.TABLE_FULL: "All {limit} seats are taken. Open a second table in a thread.",
    TableReason.TOO_FEW_SEATS: "A game needs two seats. Wait for a friend, or add a computer.",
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
    TableReason.GUEST_TIMER: (
        "Only the host, {host}, or a moderator can do that. After {minutes} minutes of waiting for "
        "someone else, any player can set a timer of {minutes} minutes or more."
    ),
    TableReason.PAUSED_ONCE: "This turn has been paused once already. You can pause the next one.",
    TableReason.NO_TEAMS: "This table has no teams. The host can turn them on with `/game rules`.",
    TableReason.TEAM_FULL: "They have no room for a partner now. Try `/game team` again.",
    TableReason.MANAGERS_ONLY: "That needs **Manage Server**. Ask someone who has that permission.",
    TableReason.MODERATORS_ONLY: "That needs **Manage Messages**. Ask a moderator.",
    TableReason.NO_SUCH_GAME: "This server has no game “{typed}”. `/history` shows their numbers.",
    TableReason.SAME_PLAYER: "Head to head takes two different players. Name another as `versus`.",
    TableReason.NOT_STORED: (
        "I couldn’t save that, so nothing has changed. Try again in a moment. If it keeps "
        "happening, ask whoever hosts this bot to check its disk."
    ),
    TableReason.TOO_FAST: "That is more than {limit} taps in {seconds} seconds. Wait a moment.",
    TableReason.TOO_MANY_FILES: "You can download {limit} files in {minutes} minutes. Try later.",
    TableReason.TOO_MANY_GAMES: (
        "One person can open {limit} games in {minutes} minutes, and host {hosted} at once. Wait, "
        "or close one with `/game end`."
    ),
    TableReason.RESTARTING: "I’m restarting, and your game is safe. Try again in a minute.",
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
        case Goal():
            return f"**{words.capital(words.phase_name(fact.number))}** ({words.phase(fact.phase)})"
        case Refusal():
            return explain(fact)
        case Attempt():
            return words.lacks(fact)
        case tuple() if isinstance(fact[0], Shape):
            return words.phase(fact)
        case tuple():
            return words.spread(fact)
        case list():
            return words.listed(PERMISSIONS[permission] for permission in fact)
    return fact
