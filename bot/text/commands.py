"""The descriptions and choices that Discord's slash-command picker shows."""

from bot.model.timing import LENGTHS
from bot.text import house, words
from bot.text.formats import duration
from bot.text.language import Message, _, description

GAME = description("Open, join and run a game of Phase 10")
NEW = description("Open a lobby here; I’ll DM you your hand. In a DM, play against computers")
NEW_EDITION = description("Which game to play (the server’s default unless you choose)")
NEW_TIMER = description("How long each turn may take")
NEW_LENGTH = description("About how long the game should last")
NEW_TURNS = description("Take turns one by one, or all at once so that nobody waits")
NEW_COMPUTERS = description("How many computers to seat (in a DM, two unless you choose)")
LEVEL = description("How well the computer plays (normal unless you choose)")
JOIN = description("Take a seat, even after the start; I’ll DM you your hand")
LEAVE = description("Give up your seat; in play, a computer takes it")
START = description("Deal the first round (host)")
ADD_COMPUTER = description("Seat a computer player (host)")
HOUSE_RULES = description("Choose the edition and the house rules")
HOUSE_RULES_PHASES = description(
    "Your own list, such as: 2 sets of 3 / set 3 + run 4 / 7 cards of one color"
)
TEAM = description("In a lobby with teams, choose your partner")
OPTIONS = description("See and change this game’s timer and hints")
TIMER = description("Change the turn timer (host)")
KICK = description("Remove a player (host or moderator)")
KICK_PLAYER = description("Who should leave")
PAUSE = description("Pause the game, for up to 30 days")
RESUME = description("Go on with a paused game")
END = description("End the game, after this round or now (host or moderator)")

SERVER = description("This server’s defaults and results, for those who run it")
SERVER_RULES = description("Choose the edition and house rules that new games start from")
SERVER_DEFAULTS = description(
    "See or change the timer, hints, length and turns that new games start with"
)
SERVER_HINTS = description("Whether players may ask for hints")
SERVER_LANGUAGE = description("Choose the language of the bot’s public messages here")
SERVER_LANGUAGE_CHOICE = description("Each player’s private messages stay in their own language")
SERVER_RESET = description("Go back to Classic, five minutes a turn, with hints")

DRAW = description("Draw a card to start your turn")
DRAW_SOURCE = description(
    "The deck, unless you choose the discard pile or, in Masters, a saved card"
)
DRAW_CARD = description("Which card to take, where there is a choice")
LAY = description("Lay your phase")
LAY_CARDS = description("Such as R5 B5 W, G7 Y8 R9 W. Leave out for the best arrangement")
LAY_PHASE = description("With a free order: which phase")
HIT = description("Add cards to the groups on the table")
HIT_CARD = description("The card to hit. Leave out to hit everything that fits")
HIT_ONTO = description("The group to add to")
DISCARD = description("Discard a card to end your turn")
DISCARD_CARD = description("Such as R7, blue 12, wild or skip")
DISCARD_TARGET = description("For a Skip or a Draw Two: who gets it")
DISCARD_PILE = description("In Twist: which pile")
DECLARE = description("Choose your phase for this round (Masters and Twist)")
DECLARE_PHASE = description("Its number or, on a Twist space, twist")
SAVE = description("Save a card instead of discarding (Masters)")
SAVE_CARD = description("The card to keep for later")
SWAP = description("Trade a card for the laid Wild that stands for it (Wild swap)")
SWAP_CARD = description("The card to give")
ROLL = description("Roll the dice (Dice)")
ROLL_KEEP = description("Such as 9 9 R5 W, or 9s, or none. Leave out to keep those that count")
STOP = description("End your turn, scoring your phase if you made it (Dice)")
UNDO = description("Take back a lay or a hit from this turn")
HINT = description("What would the strongest computer do, and why?")
SETTINGS = description("Choose where your hand goes, reminders, sorting, pictures and time zone")
HAND = description("See your cards; only you can")

TABLE = description("See the table")
SCORES = description("See this game’s scores, round by round")

PRIVACY = description("Get or delete the data that this bot keeps about you")
PRIVACY_EXPORT = description("Get a file of everything kept about you")
PRIVACY_DELETE = description("Erase your id and your names; asks first")

CHECK = description("Do these cards make this phase?")
CHECK_PHASE = description("A number from 1 to 10, or groups such as set 3 + run 4")
CHECK_CARDS = description("Up to 20, such as R5 B5 W G7 Y8 R9")
RULES = description("See the phases and the full rules")
HELP = description("Learn Phase 10 in a minute")

TIMER_OFF = Message("off", "a command’s choice")
SOURCE_DECK = Message("deck", "a command’s choice")
SOURCE_DISCARD = Message("discard", "a command’s choice")
SOURCE_SAVED = Message("saved", "a command’s choice")


def length(key: str) -> str:
    # Translators: a choice of a game's length: no time limit.
    return duration(LENGTHS[key]) if LENGTHS[key] else _("Full game")


def timer(key: str) -> str:
    return TIMER_OFF() if key == "off" else key


def edition(key: str) -> str:
    return words.labeled(house.EDITIONS[key].name(), house.EDITIONS[key].gist())
