"""`/help`, `/rules` and `/check`."""

from bot.engine.finder import Attempt
from bot.engine.phases import Phase
from bot.engine.rules import Advancing, Rules
from bot.text import words

HOW_TO_PLAY = "How to play"
FULL_RULES = "Phases and full rules"

HELP_TITLE = "Phase 10 in a minute"
HELP = """\
**The goal.** Be first through ten *phases*, one a round. A phase is a pattern of cards: a \
**set** is one number (7 7 7), a **run** is numbers in a row (3 4 5 6). A **Wild** can be anything.

**Your turn**
1. **Draw** from the deck, or take the top discard.
2. **Lay** your phase if you hold all of it.
3. Once it’s down, **hit**: add cards to anyone’s groups.
4. **Discard** one card. A **Skip** costs someone a turn.

**The round ends** when someone has no cards. If you laid your phase you move on; if not, you \
try it again. Cards left in your hand cost points, and low is good. In a **Quick** game everyone \
moves on, and the lowest score after five rounds wins.

**To play**, run `/game new` in a channel. Your hand comes with buttons for every move, or use \
`/draw`, `/lay`, `/hit` and `/discard`.

Stuck? Try `/hint`. There is also `/undo`, `/scores`, `/leaderboard` and `/settings`."""

PHASES_TITLE = "The phases"

_PLAY = """\
**Cards.** 1 to 12, twice each in four colors, with 8 Wilds and 4 Skips. Seven or more players \
use two decks. The highest card drawn deals first, and everyone gets {hand_size}.

**Groups.** A set is one number; a run is numbers in a row, with no wrap from 12 to 1; a color \
group is one color. Each needs at least one number card, and none takes a Skip.

**A turn.** Draw from the deck or take the top discard, but never a Skip. You may lay your whole \
phase, with extra cards that extend its groups. Once it is down you may hit on anyone’s groups; \
a laid Wild keeps its value. Then discard.

**Skips.** Name any other player, or nobody: they lose their next turn. A player can have only one \
waiting. One turned up at the deal skips the first player.

**Scoring.** You go out by emptying your hand in any way. The others score 5 for each 1 to 9, 10 \
for each 10 to 12, 15 for a Skip and 25 for a Wild.

**Stalemate** †. When the deck runs out, the discards are shuffled. The third time, or when there \
is nothing to shuffle, or after five circuits in which everyone takes the discard, the round \
ends and everyone counts their hand.

{winning}

**The clock** †. When a turn runs out it is played for you. After two in a row a computer holds \
your seat until you tap anything. If you leave, one takes it and you place last.

**Computers** don’t cheat: they, and hints, know only their own cards and what everyone has seen.

† This bot’s own ruling."""

_WINNING = {
    Advancing.WHEN_LAID: (
        "**Winning.** Lay your phase and you move on next round. The game ends with the round in "
        "which someone lays the last one. If several do, the lowest score wins; if that ties, they "
        "replay it and the first out wins."
    ),
    Advancing.ALWAYS: (
        "**Winning.** Everyone moves on each round, laid or not. After the last phase the lowest "
        "score wins, and a tie is shared †."
    ),
}


def rules_title(edition: str) -> str:
    return f"Rules · {words.EDITIONS[edition]}"


def rules_body(rules: Rules) -> str:
    return _PLAY.format(hand_size=rules.hand_size, winning=_WINNING[rules.advancing])


def phases_alt(phases: tuple[Phase, ...]) -> list[str]:
    return [f"{number}: {words.phase(phase)}." for number, phase in enumerate(phases, 1)]


def verdict(phase: Phase, attempt: Attempt) -> str:
    if attempt.lacks:
        heading = f"❌ Not **{words.phase(phase)}**: that needs {words.lacks(attempt)}."
    else:
        heading = f"✅ Those cards make **{words.phase(phase)}**."
    groups = zip(phase, attempt.groups, strict=True)
    lines = (f"{words.capital(words.shape(s))}: {words.spread(cards)}" for s, cards in groups)
    return "\n".join([heading, *lines])
