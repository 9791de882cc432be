"""The summary of a round: who went out and how, and what it cost the others."""

from collections.abc import Sequence

from bot.engine import course
from bot.engine.results import SeatResult
from bot.engine.rules import PhaseOrder, Rules
from bot.model.people import Name
from bot.text import names, words
from bot.text.formats import capital, listed
from bot.text.groups import laid_groups
from bot.text.language import Agreeing, Message, _, ngettext, pgettext
from bot.views.table import RoundView

TOTAL = Message("Total", "a column")
CARDS_LEFT = Message("Cards left", "a column")
ROUND = Message("Round", "a column")
PAWN = Message("Pawn", "a column")
OUT_TOGETHER = Message("Went out together!", "under several names")

_WENT_OUT = Agreeing("{name} went out.")
# Translators: under the name of whoever went out, in a picture.
_OUT = Agreeing("Went out!")
_OUT_ON_FIRST_TURN = Agreeing("Went out on the very first turn!")
_OUT_IN_ONE_TURN = Agreeing("Laid and went out in one turn!")
_OUT_ALONE = Agreeing("Went out before anyone else laid!")
_OUT_ON_TURN = Agreeing("Went out on turn {number}!")
# Translators: lines in a round's summary. {space} and {spaces} are bare numbers, on Twist's track.
_HAD_MERCY = Agreeing("🕊️ Mercy moves {name} on to phase {number}.")
_FINISHED_TRACK = Agreeing("{name} finished the track.")
_STAYED = Agreeing("{name} stayed on space {space}.")
_MOVED = Agreeing("{name} moved forward {spaces}, to space {space}.")
_WENT_BACK = Agreeing("{name} went back {spaces} to space {space}.")
_MOST_HANDS_IN_WORDS = 5  # that fit in alt text; at a larger table, cards are written as codes
_LONGEST_LIST_IN_A_TITLE = 40  # characters, which keeps it to two lines on a phone


def round_title(view: RoundView) -> str:
    result = view.result
    # Translators: the title of a round's summary. {name} may be several names, or "4 of you".
    if not view.out and result.tie_break:
        return _("The tie-break is over")
    if not view.out:
        return _("Round {number} is over", number=result.number)
    who = listed(names.escape(names.plain(name)) for name in view.names_out)
    facts = {"name": how_many_out(view) if _overflows_title(view) else who, "number": result.number}
    if result.tie_break:
        return _("🎉 The tie-break goes to {name}", **facts)
    if rounds := course.fixed_rounds(view.rules):
        return _("🎉 Round {number} of {rounds} goes to {name}", rounds=rounds, **facts)
    return _("🎉 Round {number} goes to {name}", **facts)


def round_body(view: RoundView) -> str:
    pawns = [_pawn_move(view, seat) for seat in view.result.seats] if moves_pawns(view) else []
    sentences = _who_laid(view)
    if not view.out:
        sentences.insert(0, _("Stalemate: play had stalled, so nobody went out."))
    elif _overflows_title(view):
        sentences.insert(0, went_out(view.names_out))
    return "\n".join([" ".join(sentences), *_mercies(view), *pawns])


def how_many_out(view: RoundView) -> str:
    """Return `4 of you`, for where the names of those who went out do not all fit."""
    people = sum(map(names.people, view.names_out))
    return pgettext("in place of several names", "{number} of you", number=people)


def how_out(view: RoundView, out: SeatResult) -> str:
    """Return the most striking thing about how the seat went out, for under its name."""
    people, others = names.people(view.names[out.seat]), set(view.result.seats) - {out}
    if course.out_in_one_turn(view.result, out):
        is_first = out.tally is not None and out.tally.turns == 1
        return _OUT_ON_FIRST_TURN(people) if is_first else _OUT_IN_ONE_TURN(people)
    if len(others) > 1 and not any(seat.laid for seat in others):
        return _OUT_ALONE(people)
    return _OUT_ON_TURN(people, number=out.tally.turns) if out.tally else _OUT(people)


def out_facts(view: RoundView, out: SeatResult) -> str:
    """Return `Laid phase 3 · total 35`, for the foot of the banner."""
    # Translators: follows "Laid phase 3 ·" in a picture: the player's score so far.
    facts = [capital(laid_or_missed(view.rules, out)), _("total {total}", total=out.score)]
    if moves_pawns(view):
        facts.append(words.labeled(PAWN(), f"{view.spaces_moved(out):+} {pawn_caption(view, out)}"))
    return " · ".join(facts)


def went_out(who: Sequence[Name]) -> str:
    """Return `**Ann** and **Bob** went out.`"""
    return _WENT_OUT(sum(map(names.people, who)), name=listed(map(names.bold, who)))


def laid_or_missed(rules: Rules, seat: SeatResult) -> str:
    """Return `laid phase 3`, `missed a Twist card` or, in free order, `laid no phase`."""
    if not had_a_phase(rules, seat):
        return pgettext("how a seat’s round went", "laid no phase")
    if seat.phase and seat.laid:
        return pgettext("how a seat’s round went", "laid phase {number}", number=seat.phase)
    if seat.phase:
        return pgettext("how a seat’s round went", "missed phase {number}", number=seat.phase)
    if seat.laid:
        return pgettext("how a seat’s round went", "laid a Twist card")
    return pgettext("how a seat’s round went", "missed a Twist card")


def had_a_phase(rules: Rules, seat: SeatResult) -> bool:
    """Whether the seat was on one phase. In free order, only laying settles on one."""
    return seat.laid or rules.order is not PhaseOrder.FREE


def moves_pawns(view: RoundView) -> bool:
    return bool(view.rules.track) and not view.result.tie_break


def pawn_caption(view: RoundView, seat: SeatResult) -> str:
    """Return where a pawn is now, such as `to 4`, to go under how far it moved."""
    space = course.completed(seat) + 1
    if space > len(view.rules.track):
        return pgettext("where a pawn is now", "finish")
    if view.spaces_moved(seat):
        return pgettext("where a pawn is now", "to {space}", space=space)
    return pgettext("where a pawn is now", "on {space}", space=space)


def round_alt(view: RoundView) -> list[str]:
    """Return the summary's picture in words, without the pawns, which the message's text gives."""
    is_crowded = len(view.result.seats) > _MOST_HANDS_IN_WORDS
    write = " ".join if is_crowded else words.cards

    def line(seat: SeatResult) -> str:
        # Translators: alt text. {outcome} is "laid phase 3", and {points} is "15 points".
        scored = _(
            "{name}: {outcome}, {points}, {total} in all.",
            name=names.brief(view.names[seat.seat]),
            outcome=laid_or_missed(view.rules, seat),
            points=words.points(seat.points),
            total=seat.score,
        )
        if seat not in view.out:
            # Translators: alt text: the cards that were left in that player's hand.
            return " ".join([scored, _("Left: {cards}.", cards=write(seat.left))])
        if is_crowded and len(view.out) > 1:
            return " ".join([scored, _OUT(names.people(view.names[seat.seat]))])
        shown = [f"{capital(laid_groups(view.result.groups))}."] if view.result.groups else []
        return " ".join([scored, how_out(view, seat), *shown])

    return list(map(line, sorted(view.result.seats, key=lambda seat: seat.points)))


def _overflows_title(view: RoundView) -> bool:
    """Whether so many went out, or with such long names, that the body has to name them."""
    length = len(", ".join(map(names.plain, view.names_out)))
    return len(view.out) > 1 and length > _LONGEST_LIST_IN_A_TITLE


def _mercies(view: RoundView) -> list[str]:
    """Return a line for each seat that Mercy moved on."""
    lines = []
    for seat in view.result.seats:
        if course.had_mercy(view.rules, seat):
            name, phase = view.names[seat.seat], seat.phase + 1
            lines.append(_HAD_MERCY(names.people(name), name=names.bold(name), number=phase))
    return lines


def _who_laid(view: RoundView) -> list[str]:
    result, any_phase = view.result, view.rules.order is PhaseOrder.FREE
    laid = [seat for seat in result.seats if seat.laid]
    if result.tie_break or not laid:
        return []
    if len(laid) == len(result.seats):
        return [_("Everyone laid a phase.") if any_phase else _("Everyone laid their phase.")]
    if len(laid) == len(view.out):
        return [_("Nobody else laid a phase.") if any_phase else _("Nobody else laid their phase.")]
    just_named = view.out if _overflows_title(view) else []
    to_name = [view.names[seat.seat] for seat in laid if seat not in just_named]
    people, who = sum(map(names.people, to_name)), listed(map(names.bold, to_name))
    if any_phase:
        return [ngettext("{names} laid a phase.", "{names} laid a phase.", people, names=who)]
    return [ngettext("{names} laid their phase.", "{names} laid their phase.", people, names=who)]


def _pawn_move(view: RoundView, seat: SeatResult) -> str:
    name = view.names[seat.seat]
    moved, space = view.spaces_moved(seat), course.completed(seat) + 1
    if space > len(view.rules.track):
        sentence = _FINISHED_TRACK
    elif moved:
        sentence = _MOVED if moved > 0 else _WENT_BACK
    else:
        sentence = _STAYED
    return sentence(names.people(name), name=names.bold(name), spaces=abs(moved), space=space)
