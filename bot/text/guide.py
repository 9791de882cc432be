"""The welcome, and the answers to `/help`, to `/check` and to a DM that is no command."""

from collections.abc import Iterable, Sequence

from bot.engine.cards import Card
from bot.engine.finder import Attempt
from bot.engine.groups import Want
from bot.engine.phases import Phase
from bot.engine.rules import Advancing, PhaseOrder, Rules
from bot.engine.variants.advancing import ANTI_PHASE_ROUNDS
from bot.text import house, rulebook, words
from bot.text.formats import capital, listed
from bot.text.groups import cards_lacking
from bot.text.language import Message, _, ngettext, pgettext

START_A_GAME = Message("Start a game", "button")
WELCOME = Message(
    "👋 **Let’s play Phase 10!** It’s a card game for 2 to 10 people, played with buttons. If it’s "
    "new to you, you can learn it here in two minutes.\nIn a game, I’ll DM you your "
    "hand. `/help` has the rest."
)
# Translators: buttons.
HOW_TO_PLAY = Message("How to play")
FULL_RULES = Message("Phases and full rules")
# Translators: the title of `/help`.
HELP_TITLE = Message("Phase 10 in a minute")

NO_EMBEDS = Message("Can’t see the text or pictures? Choose **Text only** in `/settings`.")
# Translators: a heading over the list of phases.
PHASES_TITLE = Message("The phases")

SIGNPOST = Message(
    "I don’t read messages, but I do play Phase 10. `/game new` starts a game: here against "
    "computers, or in a server with friends. `/help` shows how to play."
)

# Translators: {commands} is a list of commands. Each other placeholder is whole sentences.
_CARDS_HELP = Message("""\
**The goal.** {goal} A *phase* is a pattern of cards: a **set** is one number (7 7 7), a **run** \
is numbers in a row (3 4 5 6). A **Wild** can be anything.

**Your turn**
1. {drawing}
2. {laying}
3. {once_laid}
4. **Discard** one card. A **Skip** costs someone a turn.

**The round ends** when someone has no cards. {moving_on} Cards left in your hand cost points, \
and low is good. `/rules` has all of your table’s rules.

**To play**, run `/game new` in a channel. Your hand comes with buttons for every move, or use \
`/draw`, `/lay`, `/hit` and `/discard`.
Stuck? Try `/hint`. There is also {commands}.""")
_DRAWING = Message("**Draw** from the deck, or take a top discard.")
_DRAWING_AT_ONCE = Message("**Draw** from the deck, or take the card on offer.")
_LAYING = {
    PhaseOrder.FIXED: Message("**Lay** your phase if you hold all of it."),
    PhaseOrder.FREE: Message("**Lay** any unfinished phase if you hold all of it."),
    PhaseOrder.DECLARED: Message(
        "**Lay** the phase that you named after the deal if you hold all of it."
    ),
}
# Translators: steps of a turn in `/help`. "It" is the player's phase.
_HITTING = Message("Once it’s down, **hit**: add cards to anyone’s groups.")
_NO_HITTING = Message("Once it’s down you draw no more, and there are no hits.")
# Translators: how to play the Dice edition, in `/help`.
_DICE_HELP = Message("""\
**The goal.** Score the most over ten *phases*. A phase is a pattern of dice: a **set** is one \
number (7 7 7), a **run** is numbers in a row (3 4 5 6). A **Wild** can be any number.

**Your turn**
1. **Roll** all ten dice.
2. Keep those you like and roll the rest, up to twice. I mark the ones that count.
3. **Score** your phase: the sum of its dice. If you missed it, you try it again next turn.

**The game ends** once someone has finished phase 10 and the others have missed or finished too.

Use the buttons, or `/roll` and `/stop`. Stuck? Try `/hint`.""")

_ROOM_IN_ALT_TEXT = 900  # characters, of Discord's 1,024


def summary(rules: Rules, more_commands: Sequence[str]) -> str:
    """Return how to play by these rules, in a minute's reading, and which commands to try."""
    usual = _DICE_HELP() if rules.dice else _cards_summary(rules, more_commands)
    return f"{rulebook.all_at_once(rules)}\n\n{usual}" if rules.at_once else usual


def _cards_summary(rules: Rules, more_commands: Sequence[str]) -> str:
    return _CARDS_HELP(
        goal=_goal(rules),
        drawing=_DRAWING_AT_ONCE() if rules.at_once else _DRAWING(),
        laying=_LAYING[rules.order](),
        once_laid=_HITTING() if rules.hitting else _NO_HITTING(),
        moving_on=house.moving_on(rules),
        commands=listed(f"`/{name}`" for name in ("undo", "scores", *more_commands)),
    )


def _goal(rules: Rules) -> str:
    if rules.track:
        return _("Be first along the track, and lay the phase on its last space.")
    if rules.advancing is Advancing.ALWAYS:
        return ngettext(
            "Have the fewest points after {count} round.",
            "Have the fewest points after {count} rounds.",
            len(rules.phases),
        )
    if rules.advancing is Advancing.ANTI_PHASE:
        return _("Be on the highest phase after {rounds} rounds.", rounds=ANTI_PHASE_ROUNDS)
    return ngettext(
        "Be first through {count} phase, one a round.",
        "Be first through {count} phases, one a round.",
        len(rules.phases),
    )


def your_data(policy_url: str | None) -> str:
    commands = _("`/privacy export` gets your data, and `/privacy delete` erases it.")
    # Translators: the text of a link.
    policy = _("Privacy policy and contact")
    return f"{commands} [{policy}]({policy_url})" if policy_url else commands


def phases_alt(phases: tuple[Phase, ...], marks: tuple[str, ...]) -> list[str]:
    fits = sum(len(words.phase(phase)) for phase in phases) < _ROOM_IN_ALT_TEXT
    say = words.phase if fits else words.phase_shorthand
    return [
        f"{words.labeled(mark, say(phase))}." for mark, phase in zip(marks, phases, strict=True)
    ]


def check_answer(phase: Phase, attempt: Attempt) -> str:
    """Return the answer to `/check`, which begins with ✅ or ❌ in every language."""
    wanted = words.phase(phase)
    if attempt.lacks:
        lacks = cards_lacking(attempt)
        # Translators: {phase} is "2 sets of 3", and {lacks} is "2 more cards, such as a 7 and a 5".
        heading = "❌ " + _("Not **{phase}**: that needs {lacks}.", phase=wanted, lacks=lacks)
    else:
        heading = "✅ " + _("Those cards make **{phase}**.", phase=wanted)
    groups = zip(phase, attempt.groups, strict=True)
    lines = (words.labeled(capital(words.shape(s)), _cards_and_gaps(cards)) for s, cards in groups)
    return "\n".join([heading, *lines])


def _cards_and_gaps(group: Iterable[Card | Want]) -> str:
    gap = pgettext("in place of a card in a list", "(missing)")
    return ", ".join(gap if isinstance(each, Want) else words.card(each) for each in group)
