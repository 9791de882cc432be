"""The one highlighted line that tells of a moment."""

from bot.highlights.moments import Kind, moment_to_tell
from bot.text import names, words
from bot.text.language import Agreeing, Message
from bot.views.table import AnyTable

_SYMBOLS = {
    Kind.PAYBACK: "😈",
    Kind.SKIPPED_AGAIN: "⏭️",
    Kind.SKIPPED: "⏭️",
    Kind.LAST_PHASE_DOWN: "🏁",
    Kind.AT_LAST: "🎉",
    Kind.DRY_SPELL_OVER: "🎉",
    Kind.OFF_THE_DEAL: "⚡",
    Kind.ONE_CARD: "☝️",
    Kind.MERCY: "🕊️",
    Kind.CAN_WIN: "🏆",
    Kind.SEVERAL_CAN_WIN: "🏆",
    Kind.LEADS_INTO_LAST_ROUND: "🏁",
    Kind.NEW_LEADER: "👑",
    Kind.OUT_IN_ONE_TURN: "💥",
    Kind.STUCK: "🍀",
    Kind.IN_A_DRY_SPELL: "🍀",
}

# A verb agrees with {by} where a line has it, and otherwise with {name}. No {number} is under 2.
# Translators: a remark to the table. The verb agrees with {by}, who played the Skip, or else with
# {name}. {number} counts Skips, tries or rounds, and {points} is "15 points".
_TO_THE_TABLE = {
    Kind.PAYBACK: (
        Agreeing("Payback! {by} skipped {name} right back."),
        Agreeing("{by} settled a score: a Skip for {name}."),
    ),
    Kind.SKIPPED_AGAIN: (
        Agreeing("{by} skipped {name}. That’s {number} this round!"),
        Agreeing("Not again! Skip number {number} this round for {name}."),
    ),
    Kind.LAST_PHASE_DOWN: (
        Agreeing("{name} made the last phase!"),
        Agreeing("The last phase is done for {name}!"),
    ),
    Kind.AT_LAST: (
        Agreeing("At last! {name} made phase {phase} on try {number}."),
        Agreeing("{name} cracked phase {phase} after {number} tries!"),
        Agreeing("Try {number} did it: phase {phase} for {name}!"),
    ),
    Kind.DRY_SPELL_OVER: (
        Agreeing("A phase for {name}, after {number} rounds without!"),
        Agreeing("{name} ended a dry spell of {number} rounds!"),
    ),
    Kind.OFF_THE_DEAL: (
        Agreeing("{name} laid straight off the deal!"),
        Agreeing("First turn, phase down. What a start for {name}!"),
        Agreeing("{name} needed just one turn to lay!"),
    ),
    Kind.ONE_CARD: (
        Agreeing("One card left for {name}!"),
        Agreeing("Watch out for {name}: one card to go."),
        Agreeing("Just one card between {name} and going out."),
    ),
    Kind.MERCY: (Agreeing("Mercy moved {name} on from phase {phase}."),),
    Kind.CAN_WIN: (
        Agreeing("{name} can win the game this round!"),
        Agreeing("One phase to go: {name} could win it now."),
    ),
    Kind.LEADS_INTO_LAST_ROUND: (Agreeing("{name} took a lead of {points} into the last round."),),
    Kind.NEW_LEADER: (
        Agreeing("{name} took the lead!"),
        Agreeing("All change at the top: {name} moved in front."),
        Agreeing("First place has a new name: {name}."),
    ),
    Kind.OUT_IN_ONE_TURN: (
        Agreeing("A whole hand gone in one turn. Hats off to {name}!"),
        Agreeing("One turn to lay and go out. Can {name} do it again?"),
    ),
    Kind.STUCK: (
        Agreeing("Fingers crossed for {name}: try {number} at phase {phase}."),
        Agreeing("Phase {phase} owes {name} one. This is try {number}."),
        Agreeing("A cheer for {name}, still fighting phase {phase}!"),
    ),
}

# Translators: a remark to the player whom it is about. {by} played the Skip. {number} counts Skips,
# tries or rounds, and {points} is "15 points".
_TO_ITS_OWN_SEAT = {
    Kind.PAYBACK: (Agreeing("Payback! {by} skipped you right back."),),
    Kind.SKIPPED_AGAIN: (Agreeing("{by} skipped you. That’s {number} this round!"),),
    Kind.SKIPPED: (
        Agreeing("{by} skipped you. Remember that."),
        Agreeing("{by} skipped you. Take it as a compliment."),
        Agreeing("That Skip came with love from {by}."),
    ),
    Kind.LAST_PHASE_DOWN: (Agreeing("You made the last phase!"),),
    Kind.AT_LAST: (
        Agreeing("At last! You made phase {phase} on try {number}."),
        Agreeing("You cracked phase {phase}. Worth all {number} tries!"),
    ),
    Kind.DRY_SPELL_OVER: (Agreeing("Your dry spell is over, after {number} rounds!"),),
    Kind.OFF_THE_DEAL: (
        Agreeing("You laid straight off the deal!"),
        Agreeing("First turn, phase down. What a start!"),
    ),
    Kind.MERCY: (Agreeing("Mercy moved you on. Goodbye, phase {phase}!"),),
    Kind.CAN_WIN: (
        Agreeing("You can win the game this round!"),
        Agreeing("One phase to go: you could win it now."),
    ),
    Kind.LEADS_INTO_LAST_ROUND: (Agreeing("You took a lead of {points} into the last round."),),
    Kind.NEW_LEADER: (Agreeing("You took the lead!"), Agreeing("First place is yours, for now!")),
    Kind.OUT_IN_ONE_TURN: (Agreeing("You laid and went out in one turn. Again?"),),
    Kind.STUCK: (
        Agreeing("Phase {phase} is being stubborn. Here’s to try {number}!"),
        Agreeing("Fresh round, fresh luck. Phase {phase} owes you one."),
        Agreeing("Hang in there. One good turn can crack phase {phase}."),
    ),
    Kind.IN_A_DRY_SPELL: (
        Agreeing("A rough few rounds. This one is a fresh start."),
        Agreeing("Hang in there. The cards owe you a good round."),
    ),
}

# Translators: {number} counts players.
_SEVERAL_CAN_WIN = Message("What a finish: {number} at this table can win this round!")


def highlight(table: AnyTable, viewer: int | None) -> str | None:
    """Return what is most worth remarking on now, for this seat or, with None, for everyone."""
    moment = moment_to_tell(table, viewer)
    if moment is None:
        return None
    if moment.kind is Kind.SEVERAL_CAN_WIN:
        return f"{_SYMBOLS[moment.kind]} {_SEVERAL_CAN_WIN(number=moment.count)}"
    wordings = (_TO_ITS_OWN_SEAT if moment.seat == viewer else _TO_THE_TABLE)[moment.kind]
    # Chosen by numbers that do not change during a round, so that a redraw says the same.
    wording = wordings[(table.game_id + table.board.round + moment.seat) % len(wordings)]
    name = table.names[moment.seat]
    doer = name if moment.by is None else table.names[moment.by]
    line = wording(
        names.people(doer),
        name=names.bold(name),
        by=names.bold(doer),
        phase=moment.phase,
        number=moment.count,
        points=words.points(moment.count),
    )
    return f"{_SYMBOLS[moment.kind]} {line}"
