"""The words of a game of Dice, on the public table and on a player's panel."""

from functools import partial

from bot.engine.cards import WILD, Color
from bot.engine.dice.faces import DICE, HIGHEST, Face, Faces, in_order
from bot.engine.dice.turn import ROLLS, Turn
from bot.engine.dice.view import DiceBoard
from bot.engine.groups import form
from bot.engine.phases import Kind, Phase
from bot.engine.scoreboard import Standing
from bot.model.experience import Skill
from bot.model.people import Name
from bot.text import hints, laps, names, new_round, story, timing, venues, words
from bot.text import table as table_text
from bot.text.formats import listed
from bot.text.groups import examples, laid_groups
from bot.text.language import Agreeing, Counted, Message, _, ngettext, pgettext
from bot.text.lines import Line, Worth, rated
from bot.views.dice import Arrangement, arranged
from bot.views.panel import DicePanel
from bot.views.table import DiceTable

ROLL = Message("Roll", "button")
KEEP = Message("KEEP", "a tag on a die")
KEPT = Message("KEPT", "a tag on a die")

_AIM = Message("💡 You have 3 rolls to make your phase. High numbers score more.")
# Translators: about the other players. Where they made it, each name has its points after it.
_MADE = Agreeing("{names} made their phase.")
_MISSED = Agreeing("{names} missed their phase.")

# Translators: dice that someone has rolled, after a colon.
_OF_A_COLOR = {
    Color.RED: Counted("a red die", "{count} red dice"),
    Color.BLUE: Counted("a blue die", "{count} blue dice"),
    Color.GREEN: Counted("a green die", "{count} green dice"),
    Color.YELLOW: Counted("a yellow die", "{count} yellow dice"),
}

_MORE_OF_A_COLOR = {
    Color.RED: Counted("You need {count} more red die.", "You need {count} more red dice."),
    Color.BLUE: Counted("You need {count} more blue die.", "You need {count} more blue dice."),
    Color.GREEN: Counted("You need {count} more green die.", "You need {count} more green dice."),
    Color.YELLOW: Counted(
        "You need {count} more yellow die.", "You need {count} more yellow dice."
    ),
}

_TURNS_TOLD = 4


def on_button(face: Face) -> str:
    return str(face.number) if face.number else words.on_button(WILD)


def on_button_in_words(face: Face, kept: bool) -> str:
    """Return a die's label in Text only, where no color or symbol may speak for it."""
    return pgettext("a die’s button", "{die}, kept", die=_die(face)) if kept else _die(face)


def which_roll(board: DiceBoard) -> str:
    # Translators: which of a turn's three rolls this is. "Roll" is a noun.
    return _("Roll {number} of {rolls}", number=board.rolls, rolls=ROLLS)


def roll_again(kept: int) -> str:
    # Translators: a button. {count} is a number of dice.
    return ngettext("Roll {count} again", "Roll {count} again", len(DICE) - kept)


def stop_label(board: DiceBoard) -> str:
    if board.plan.missing:
        # Translators: a button.
        return _("End turn")

    return pgettext("button", "Score {points}", points=board.plan.points)


def status(board: DiceBoard, seat: Standing) -> str:
    """Return the phase that the seat is rolling for, or why it is not rolling."""
    if seat.playing:
        return words.phase(seat.goals[0].phase)
    if seat.joining:
        return table_text.JOINS()
    if seat.completed == len(board.rules.phases):
        return pgettext("a seat’s state", "finished")
    return pgettext("a seat’s state", "stopped")


def news(table: DiceTable, viewer: int | None = None, player: int = 0) -> list[Line]:
    """Return the latest turns, for the panel of one seat's player or else for the channel."""
    board = table.board
    is_first_round = board.round == board.first_round
    lines = [
        *rated(Worth.ESSENTIAL, [] if viewer is None else venues.links(table)),
        *rated(Worth.NEWS, story.highlight(table, viewer)),
        *story.state_of_play(table, viewer),
        *timing.time_left(table, with_the_plan=viewer is None or is_first_round),
    ]
    if board.finished_in:
        ending = _("🏁 **Someone has finished.** The others play on until they miss.")
        lines.append(Line(ending, Worth.ESSENTIAL))
    lines += rated(Worth.NEWS, new_round.opening_lines(table, viewer))
    lines += timing.absences(table, viewer)
    if board.rules.at_once and is_first_round and not board.rolls:
        lines.append(Line(laps.ALL_AT_THE_SAME_TIME(), Worth.LATEST))
    turns = _latest_turns(table, viewer, player)
    lines += rated(Worth.DETAIL, turns[:-1]) + rated(Worth.LATEST, turns[-1:])
    if viewer is None:
        lines += rated(Worth.NEWS, laps.who_has_finished(table))
    if viewer not in board.seats_to_play:
        lines += rated(Worth.ESSENTIAL, timing.turn_ends(table.timing))
    return lines


def _latest_turns(table: DiceTable, viewer: int | None, player: int) -> list[str]:
    """Return a sentence for each recent turn. In a lap, the others' turns are summed up."""
    board, lines = table.board, []
    in_full = board.turns[-_TURNS_TOLD:] if viewer is None else board.turns
    if board.rules.at_once:
        in_full = tuple(turn for turn in board.turns if turn.result.seat == viewer)
    for turn in in_full:
        seat = turn.result.seat
        credit = table.credits.at(seat, turn.round)
        if seat != viewer:
            lines.append(_turn_sentence(board, table.mover(credit, seat), turn))
        elif credit and not credit.is_by(player):
            lines.append(story.in_your_place(credit, partial(_turn_sentence, board, turn=turn)))
        else:
            lines.append(_own_turn_sentence(board, turn))
    if board.rules.at_once and viewer not in board.seats_done:
        lines += _others_last_lap(table, viewer)
    return lines


def _others_last_lap(table: DiceTable, viewer: int | None) -> list[str]:
    """Return a line for those who made their phase, with their points, and one for the rest."""
    board, made, missed = table.board, [], []
    for turn in board.turns:
        seat = turn.result.seat
        if seat != viewer and turn.round == board.results[-1].number:
            name = names.bold(table.mover(table.credits.at(seat, turn.round), seat))
            if turn.result.laid:
                made.append(f"{name} ({words.points(turn.result.points)})")
            else:
                missed.append(name)
    lines = ((_MADE, made), (_MISSED, missed))
    return [line(len(who), names=listed(who)) for line, who in lines if who]


def guidance(view: DicePanel) -> list[Line]:
    """Return what stands above the dice: how near the phase is, and any hint or tip."""
    board, me = view.own.board, view.own.board.seats[view.own.seat]
    if not me.playing:
        state = _("You’ll join in the next round.") if me.joining else _("Your game is over.")
        return [Line(state, Worth.ESSENTIAL)]
    has_rolled = view.own.my_turn and board.rolls
    lines = rated(Worth.ESSENTIAL, [_progress(view)] if has_rolled else [])
    if view.advice:
        lines.append(Line(hints.dice_sentence(view, view.advice), Worth.PERSONAL))
    elif not view.knows(Skill.DICE):
        lines += rated(Worth.CHOICE, _tips_on_a_roll(board) if has_rolled else [_AIM()])
    if view.to_move and not board.rolls:
        lines += rated(Worth.ESSENTIAL, timing.turn_ends(view.table.timing))
    return lines


def _tips_on_a_roll(board: DiceBoard) -> list[str]:
    if not board.rolls_left:
        return []
    if board.plan.missing:
        return [_("💡 I keep the dice that count. Tap a die to change that, then roll.")]
    # Translators: a tip. "It" is the phase that the dice make.
    return [f"💡 {_('Score it, or roll the spare dice for more.')}"]


def roll_alt(board: DiceBoard, kept: tuple[int, ...], were_kept: bool = False) -> list[str]:
    """Return the dice in words, and which of them will be kept or, with `were_kept`, were."""
    named = {die: _die(board.faces[die]) for die in in_order(board.faces)}
    lines = [f"{words.labeled(which_roll(board), ', '.join(named.values()))}."]
    if held := ", ".join(name for die, name in named.items() if die in kept):
        # Translators: alt text. {dice} lists those that were kept, or that are marked to be.
        lines.append(_("Kept: {dice}.", dice=held) if were_kept else _("Keep: {dice}.", dice=held))
    return lines


def alt(table: DiceTable, with_dice: bool) -> list[str]:
    board = table.board
    lines = [f"{table_text.round_name(table)}. {table_text.turn_status(table)}."]
    if with_dice and board.rolls:
        lines += roll_alt(board, board.kept, were_kept=True)
    for name, seat in zip(table.names, board.seats, strict=True):
        facts = [words.on_phase(seat), words.points(seat.score), status(board, seat)]
        lines.append(f"{words.labeled(names.brief(name), ', '.join(facts))}.")
    return lines


def _die(face: Face) -> str:
    if face.number:
        return words.card(face.card)
    return pgettext("a die", "{color} wild", color=words.color(face.color))


def _scoring_dice(faces: Faces, arrangement: Arrangement, phase: Phase) -> str:
    """Return the dice of a phase that is made, such as `three 8s and a run from 9 to 12`."""
    dice = [[faces[die] for die in each if isinstance(die, int)] for each in arrangement.groups]
    if phase[0].kind is Kind.COLOR:
        return _OF_A_COLOR[dice[0][0].color](len(dice[0]))
    cards = (tuple(face.card for face in each) for each in dice)
    return laid_groups(filter(None, map(partial(form, highest=HIGHEST), phase, cards)))


def _progress(view: DicePanel) -> str:
    board, arrangement = view.own.board, view.arrangement
    if not board.plan.missing:
        # Translators: the player's phase is made. {dice} is "three 8s and a run from 9 to 12".
        return ngettext(
            "**Made, for {count} point:** {dice}.",
            "**Made, for {count} points:** {dice}.",
            board.plan.points,
            dice=_scoring_dice(board.faces, arrangement, view.own.goal.phase),
        )
    if color := arrangement.lacks[0].color:
        needed = _MORE_OF_A_COLOR[color](board.plan.missing)
    else:
        needed = ngettext(
            "You need {count} more die, such as {examples}.",
            "You need {count} more dice, such as {examples}.",
            board.plan.missing,
            examples=examples(arrangement.lacks),
        )
    return needed if board.rolls_left else f"{needed} {_('That was your last roll.')}"


def _turn_sentence(board: DiceBoard, name: Name, turn: Turn) -> str:
    """Return the sentence for a turn. Dice has no teams, so the verb needs no plural."""
    facts = _turn_facts(board, turn) | {"name": names.bold(name)}
    # Translators: {points} is "45 points", and {dice} is "three 8s and a run from 9 to 12".
    if turn.result.laid and turn.bonus:
        return _(
            "{name} made phase {phase} for {points}, plus a bonus of {bonus}: {dice}.", **facts
        )
    if turn.result.laid:
        return _("{name} made phase {phase} for {points}: {dice}.", **facts)
    if turn.result.points:
        return _("{name} missed phase {phase} and lost {points}.", **facts)
    return _("{name} missed phase {phase}.", **facts)


def _own_turn_sentence(board: DiceBoard, turn: Turn) -> str:
    facts = _turn_facts(board, turn)
    # Translators: {points} is "45 points", and {dice} is "three 8s and a run from 9 to 12".
    if turn.result.laid and turn.bonus:
        return _(
            "**You** made phase {phase} for {points}, plus a bonus of {bonus}: {dice}.", **facts
        )
    if turn.result.laid:
        return _("**You** made phase {phase} for {points}: {dice}.", **facts)
    if turn.result.points:
        return _("**You** missed phase {phase} and lost {points}.", **facts)
    return _("**You** missed phase {phase}.", **facts)


def _turn_facts(board: DiceBoard, turn: Turn) -> dict[str, object]:
    points, dice = words.points(abs(turn.result.points - turn.bonus)), ""
    if turn.result.laid:
        phase = board.rules.phases[turn.result.phase - 1]
        dice = _scoring_dice(turn.used, arranged(turn.used, range(len(turn.used)), phase), phase)
    return {"phase": turn.result.phase, "points": points, "bonus": turn.bonus, "dice": dice}
