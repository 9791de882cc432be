"""What the slash-command picker says."""

from bot.text import words

GAME = "Open, join and run a game of Phase 10"
NEW = "Open a lobby in this channel"
NEW_EDITION = "Which game to play (Classic unless you choose)"
JOIN = "Take a seat in this channel’s lobby; I’ll DM you your hand"
LEAVE = "Give up your seat; in play, a computer takes it"
START = "Deal the first round (host)"
ADD_COMPUTER = "Seat a computer player (host)"
END = "End the game without a result (host or moderator)"

DRAW = "Draw a card to start your turn"
DRAW_SOURCE = "The deck, unless you choose the discard pile"
LAY = "Lay your phase"
LAY_CARDS = "Such as R5 B5 W, G7 Y8 R9 W. Leave out for the best arrangement"
HIT = "Add cards to the groups on the table"
HIT_CARD = "The card to hit. Leave out to hit everything that fits"
HIT_ONTO = "The group to add to"
DISCARD = "Discard a card to end your turn"
DISCARD_CARD = "Such as R7, blue 12, wild or skip"
DISCARD_TARGET = "For a Skip: who loses a turn"
HAND = "See your cards; only you can"

TABLE = "See the table"
SCORES = "See this game’s scores, round by round"
LEADERBOARD = "See who has won most in this server"
LEADERBOARD_AGAINST = "Games with other people, or against computers alone"

CHECK = "Do these cards make this phase?"
CHECK_PHASE = "A number from 1 to 10, or groups such as set 3 + run 4"
CHECK_CARDS = "Up to 20, such as R5 B5 W G7 Y8 R9"
RULES = "See the phases and the full rules"
HELP = "Learn Phase 10 in a minute"


def edition(key: str) -> str:
    return f"{words.EDITIONS[key]}: {words.EDITION_SUMMARIES[key]}"
