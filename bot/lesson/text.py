"""What the learner is told at each stage of the lesson."""

from bot.lesson.views import Stage
from bot.text.language import Message, _

LEARN = Message("Learn to play", "a button, and the lesson’s name")
NOT_THIS_TIME = Message("Not that one, this time. In a real game, the choice is yours.")
ABOUT_MORE = Message("In a real game, **More** has a hint, the scores and the rules.")
WELL_DONE = Message("🎓 **That’s all there is to it!**")
WHAT_NEXT = Message(
    "Cards left in a hand cost points, and low is good. Whoever has laid their phase moves on to "
    "the next, and the others try theirs again.\n"
    "Phase 2 asks for a *run*, which is numbers in a row. The first through all ten phases wins."
)

# Translators: the lesson's steps. {button} is the label of the button to tap, and Bolt a computer.
_INSTRUCTIONS = {
    Stage.DRAW: Message(
        "Collect the cards for your *phase*. This one takes two *sets*, each of three cards with "
        "the same number.\nEvery turn starts with a new card. Tap **{button}**."
    ),
    Stage.DISCARD: Message(
        "Another 5, which can join the others.\nEvery turn ends with a discard. You have "
        "no use for the 12, so tap **{button}**."
    ),
    Stage.TAKE: Message(
        "Instead of drawing, you may take the last discard. That 2 goes with yours.\n"
        "Tap **{button}**."
    ),
    Stage.LAY: Message(
        "A *Wild* stands in for any card, so it can be your third 2. That makes your phase!\n"
        "Tap **{button}**."
    ),
    Stage.HIT: Message(
        "Now get rid of the rest. To *hit* is to add cards to anyone’s groups, and your 3 and 11 "
        "fit Bolt’s.\nTap **{button}**."
    ),
    Stage.SKIP: Message("Discard your *Skip*, and Bolt loses a turn.\nTap **{button}**."),
    Stage.DRAW_AGAIN: Message("So it’s your turn again, with one card to go.\nTap **{button}**."),
    Stage.GO_OUT: Message(
        "You can hit the 2 and discard the 9. Emptying your hand ends the round.\nTap **{button}**."
    ),
}


def headline(stage: Stage) -> str:
    # Translators: follows "Learn to play ·" in the lesson's heading.
    step = _("step {number} of {steps}", number=stage + 1, steps=len(_INSTRUCTIONS))
    return f"🎓 {LEARN()} · {step}"


def instruction(stage: Stage, button: str) -> str:
    return _INSTRUCTIONS[stage](button=button)
