"""Why the rules forbid a move, or cannot be combined."""

from enum import Enum

from bot.engine.refusal import Clash, Reason
from bot.text.language import Message

SENTENCES: dict[Enum, Message] = {
    Reason.GAME_OVER: Message("That game is over. Start another with `/game new`."),
    Reason.NOT_YOUR_TURN: Message(
        "It isn’t your turn. I’ll tell you when it is; `/hand` shows your cards."
    ),
    Reason.TURN_IS_OVER: Message(
        "You have played this turn. Your next begins when everyone has finished theirs."
    ),
    Reason.SITTING_OUT: Message("You aren’t in the tie-break. Watch it with `/table`."),
    Reason.DRAW_FIRST: Message("Draw a card first, with the button or `/draw`."),
    Reason.ALREADY_DREW: Message("You have already drawn. Discard a card to end your turn."),
    Reason.NEVER_TAKEN: Message("You can never take {card}. Draw from the deck instead."),
    Reason.NOT_IN_HAND: Message("You don’t have {card}. `/hand` shows your cards."),
    Reason.NUMBER_NOT_IN_HAND: Message("You have no {number}. `/hand` shows your cards."),
    Reason.WHICH_COLOR: Message("Which one: {cards}? Give its color too."),
    Reason.TOO_FEW_COPIES: Message(
        "You named {card} {wanted} times but hold {held}. Check `/hand`."
    ),
    Reason.ALREADY_LAID: Message("Your phase is already down. Add cards to any group with `/hit`."),
    # Translators: {phase} is "2 sets of 3", and {attempt} is "2 more cards, such as a 7 and a 5".
    Reason.PHASE_NOT_HELD: Message(
        "You can’t lay {phase} yet: you need {attempt}. Discard instead."
    ),
    # Translators: why a move is refused. {phase} and {shape} are wordings such as "run of 4".
    Reason.NOT_THE_PHASE: Message(
        "Those cards don’t make exactly your phase, {phase}. Put a comma between the groups, or "
        "leave `cards` out and I’ll arrange them."
    ),
    Reason.NOT_THE_GROUP: Message(
        "{cards} isn’t a group of this phase: I was looking for **{shape}**, with at least one "
        "number card. Leave `cards` out and I’ll arrange them."
    ),
    # Translators: why a move is refused.
    Reason.LAY_FIRST: Message(
        "You can hit only once your own phase is down. Lay it first, or discard."
    ),
    Reason.DOES_NOT_FIT: Message(
        "You can’t hit {card} there. Leave `onto` out and I’ll find a place."
    ),
    Reason.FITS_NOWHERE: Message(
        "No group on the table takes {card}. Hit another card, or discard."
    ),
    Reason.NOTHING_FITS: Message("None of your cards fits. Discard to end your turn."),
    Reason.CANNOT_GO_OUT: Message(
        "You can’t empty your hand this turn. Hit what you can, then discard."
    ),
    Reason.NOTHING_TO_UNDO: Message(
        "Only this turn’s lays and hits can be undone, not draws or discards."
    ),
    Reason.NO_NEXT_ROUND: Message("This is the game’s last round. Join the next game instead."),
    Reason.ONLY_SKIPS_TARGET: Message("That card names no player. Discard it without a `target`."),
    Reason.BAD_TARGET: Message("Name another player in this round, or nobody. Pick from the list."),
    Reason.ALREADY_SKIPPED: Message(
        "They already have a Skip waiting. Name someone else, or nobody."
    ),
    Reason.EMPTY_PILE: Message("There is no card there to take. Draw from the deck instead."),
    Reason.NO_SUCH_PILE: Message("This game has no pile {number}. Leave `pile` out."),
    Reason.NOT_YOUR_PHASE: Message("You can’t lay phase {number} now. `/hand` shows what you can."),
    Reason.NOT_IN_THIS_GAME: Message("This game has no such move. `/rules` shows what it has."),
    Reason.SKIPS_NEXT: Message("Here a Skip always falls on the next player. Leave `target` out."),
    Reason.SKIPS_NOT_NEXT: Message(
        "Here a Skip can’t name the next player. Name someone else, or nobody."
    ),
    Reason.KEEP_A_DISCARD: Message("Here you go out by discarding, so keep a card for that."),
    Reason.NO_HITTING: Message(
        "Hitting is off at this table, and so is swapping. Discard instead."
    ),
    Reason.ONLY_DISCARD: Message(
        "With hitting off, you draw no more once you have laid. Just discard."
    ),
    Reason.NO_SWAP: Message(
        "No Wild on the table stands for {card}. Try another card, or discard."
    ),
    Reason.NOTHING_TO_SWAP: Message(
        "No Wild on the table stands for a card of yours. Hit, or discard."
    ),
    Reason.DRAW_TWO_WAITING: Message(
        "They already have a Draw Two waiting. Name someone else, or nobody."
    ),
    Reason.DRAWS_NO_MORE: Message(
        "They have laid, and so draw no more. Name someone else, or nobody."
    ),
    Reason.CHOOSE_FIRST: Message("Choose your phase first, with the buttons or `/declare`."),
    Reason.NOTHING_TO_CHOOSE: Message("You have no phase to choose now. `/hand` shows yours."),
    Reason.NOT_A_CHOICE: Message(
        "That isn’t one of your choices, or you have finished it. See `/hand`."
    ),
    Reason.NOT_ON_OFFER: Message("You can’t take {card}. `/hand` shows what you can."),
    Reason.NOTHING_SAVED: Message("You have no saved card. Draw from the deck instead."),
    Reason.ALREADY_SAVED: Message("You have already saved a card this round. Discard instead."),
    Reason.SAVES_FULL: Message("You already have {limit} saved cards. Discard instead."),
    Reason.REFILL_PILE: Message(
        "You emptied pile {number}, so your discard goes there. Leave `pile` out."
    ),
    Reason.DICE_ONLY: Message("This game is played with dice. Use `/roll` and `/stop`."),
    Reason.ROLL_FIRST: Message("Roll the dice first, with the button or `/roll`."),
    Reason.NO_ROLLS_LEFT: Message("You have had your three rolls. End your turn with `/stop`."),
    Reason.NOT_ROLLED: Message("Your dice don’t show “{typed}”, or not that often. Check `/hand`."),
    Reason.ALL_KEPT: Message("That keeps every die. To end your turn, use `/stop`."),
    # Translators: why house rules can't be combined. The bold words name rules and their values.
    Clash.DICE: Message("House rules are for the card games. Choose another edition first."),
    Clash.ANTI_PHASE_ORDER: Message(
        "**Anti-phase** needs **fixed order**. Change one of the two first."
    ),
    Clash.MASTERS_ORDER: Message(
        "**Masters** needs **declared order** and **moving on when laid**. Choose another edition "
        "to change those."
    ),
    Clash.TWIST_ORDER: Message(
        "**Twist** needs **fixed order** and **moving on when laid**, since its track decides "
        "both. Choose another edition to change those."
    ),
    Clash.TWIST_PHASES: Message(
        "**Twist**’s track needs {needed} phases, and that **phase list** has {listed}. Choose "
        "another list or edition."
    ),
    Clash.MERCY: Message(
        "**Mercy** needs **fixed order** and **moving on when laid**, and is not for **Twist**. "
        "Change one of them first."
    ),
    Clash.TWIST_AT_ONCE: Message(
        "**Twist** can’t be played **all at once**, since everyone shares its three discard piles. "
        "Change one of the two first."
    ),
    Clash.WILD_SWAP_AT_ONCE: Message(
        "**Wild swap** can’t be played **all at once**, since two players could take the same "
        "Wild. Change one of the two first."
    ),
    # Translators: {goal} is "**Phase 3** (set of 4 + run of 4)". The other bold words name rules.
    Clash.HAND_TOO_SMALL: Message(
        "{goal} takes {size} cards, too many for a **hand of {hand}** and a draw. Change the "
        "phases or the hand. In a typed list, each phase needs a line of its own, or a `/`."
    ),
    Clash.NO_CARD_TO_DISCARD: Message(
        "{goal} takes {size} cards, so with a **hand of {hand}** nothing is left for **going out "
        "by discard**. Change one of them."
    ),
    Clash.DECK_TOO_SMALL: Message("{goal} can’t be made from this deck. Change that phase."),
}
