"""Why typed text could not be read."""

from enum import Enum

from bot.engine.refusal import Unreadable
from bot.text.language import Message

SENTENCES: dict[Enum, Message] = {
    Unreadable.DICE: Message(
        "I can’t read “{typed}” as dice. Write `9 9 R5 W`, `9s`, `reds` or `none`."
    ),
    Unreadable.COUNT_OR_DIE: Message(
        "“{typed}” could start with a count or with a die. Write the count as a word, or put a "
        "comma after the die."
    ),
    Unreadable.GROUP_OF_ONE: Message(
        "A group needs at least 2 cards. Make it larger, or leave it out."
    ),
    # Translators: {refusal} is whole sentences on what is wrong with a line of a typed list.
    Unreadable.LINE: Message("**Line {line}:** {refusal}"),
    # Translators: why what a player typed could not be read.
    Unreadable.LIST_LENGTH: Message(
        "A list has 1 to {limit} phases, one a line. That one has {listed}."
    ),
    Unreadable.PHASES_RUN_TOGETHER: Message(
        "I can’t tell where one group or phase ends in “{typed}”. Put `+` between groups and `/` "
        "between phases, or tap **Fix my list** and give one phase a line in the form."
    ),
    Unreadable.GROUP_OR_PHASE: Message(
        "“{typed}” could be a new phase or part of the one before. Give it a number of its own, or "
        "put it on that phase’s line after a `+`."
    ),
    Unreadable.NUMBER_ALONE: Message(
        "“{typed}” could be a Classic phase or the number of a line. Write `1. run of 5` for one "
        "phase, or `1 / run of 5` for two."
    ),
    Unreadable.COUNT_OR_NUMBERING: Message(
        "“{typed}” could start with a count or with its line’s number. Number the lines `1.`, `2.` "
        "and so on, and put any count after that."
    ),
    Unreadable.BACKWARD_SPAN: Message(
        "“{typed}” counts down. Write out each phase, as in `3, 2, 1`."
    ),
    Unreadable.TABLE: Message(
        "I can’t tell which cell of “{typed}” is the phase. Give each row a number and a phase, as "
        "in `| 1 | set 3 + run 4 |`."
    ),
    Unreadable.TOO_LONG: Message("That is more than {limit} characters. Try again with fewer."),
    Unreadable.NO_CARDS: Message(
        "I see no cards there. Write cards like `R7`, `blue 12`, `wild` or `skip`."
    ),
    Unreadable.CARD: Message(
        "I can’t read “{typed}” as a card. Write cards like `R7`, `blue 12`, `wild` or `skip`."
    ),
    Unreadable.CARD_NUMBER: Message(
        "There is no {number} in this deck. Cards go from 1 to {highest}."
    ),
    Unreadable.HALF_A_CARD: Message(
        "“{typed}” needs both a color and a number. Write cards like `R7`, `blue 12`, `wild` or "
        "`skip`."
    ),
    Unreadable.SPAN: Message("“{typed}” could be two cards or a whole run. Write out each card."),
    Unreadable.ONE_CARD: Message("That is more than one card. Name just one."),
    Unreadable.TOO_MANY_CARDS: Message("That is more than {limit} cards. Try again with fewer."),
    Unreadable.PHASE: Message(
        "I can’t read “{typed}” as a phase. It needs one group or more, each with its kind and its "
        "size, such as `set 3 + run 4` or `2 sets of 3`."
    ),
    Unreadable.PHASE_WORD: Message(
        "I can’t read “{typed}”, because I don’t know “{word}”. A group can be a `set of 3`, a "
        "`run of 4`, `7 of one color`, `5 even or odd`, a `run of 4 in one color` or `5 even or "
        "odd in one color`."
    ),
    Unreadable.KIND: Message(
        "“{typed}” is not a kind of group that I know. A group can be a `set of 3`, a `run of 4`, "
        "`7 of one color`, `5 even or odd`, a `run of 4 in one color` or `5 even or odd in one "
        "color`."
    ),
    Unreadable.COUNT_AND_SIZE: Message(
        "“{typed}” needs both how many groups and how many cards in each, as in `2 sets of 3`."
    ),
    Unreadable.ONE_COLOR_OR_ANY: Message(
        "“{typed}” could mean one color or a mix. Write `in one color`, or leave the color out."
    ),
    Unreadable.WHICH_GROUPS: Message(
        "“{typed}” could be about one group or all of them. Put it with each group that it is "
        "about, with no comma, as in `set of 3 + run of 4 in one color`."
    ),
    Unreadable.BRACKETS: Message(
        "The bracket in “{typed}” reaches beyond its group. Write each group without brackets."
    ),
    Unreadable.GROUPS_RUN_TOGETHER: Message(
        "“{typed}” has more numbers or kinds than one group takes. Give each group one size, and "
        "put `+` between groups."
    ),
    Unreadable.PHASE_NUMBER: Message("The phases go from 1 to {last}. `/rules` shows them."),
    Unreadable.PHASE_TOO_BIG: Message(
        "A phase has at most {groups} groups and {limit} cards. Try fewer."
    ),
    Unreadable.GROUP_SIZE: Message(
        "“{typed}” can’t be made: a group can’t be empty, and holds at most 20 cards, or "
        "{highest} in a run."
    ),
    Unreadable.PLAYER: Message(
        "Nobody at this table is called “{typed}”. Pick a name from the list."
    ),
    Unreadable.PLACE: Message("No group on the table matches “{typed}”. Pick one from the list."),
}
