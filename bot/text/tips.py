"""One line of teaching on a panel.

A tip that says what to tap stays until the player has once done that. The others come only in the
first few turns of their first game.
"""

from bot.engine import planning
from bot.engine.cards import SKIP, WILD
from bot.engine.moves import Stage
from bot.engine.phases import Kind
from bot.model.experience import Skill
from bot.text.language import _
from bot.views.panel import CardPanel

_BEGINNER_MOVES = 6  # about three turns


def tip(view: CardPanel) -> str | None:
    own = view.own
    if (
        view.away
        or view.table.timing.pause
        or not own.me.playing
        or own.board.stage is Stage.CHOOSE
    ):
        return None
    return _after_the_draw(view) if own.stage is Stage.PLAY else _before_the_draw(view)


def _before_the_draw(view: CardPanel) -> str | None:
    own, sentences = view.own, []
    is_beginner = view.is_first_game and own.moves < _BEGINNER_MOVES and not own.me.groups
    plain = all(each.kind in (Kind.SET, Kind.RUN) for each in planning.nearest_goal(own).phase)
    if is_beginner and plain and own.moves <= 2:
        sentences.append(_("A set is cards of one number; a run is numbers in a row."))
    if own.my_turn and not view.knows(Skill.DRAW):
        sentences.append(_("Start with **Draw**, or take the face-up card."))
    if sentences or not is_beginner:
        return " ".join(sentences) or None
    if WILD in own.hand:
        return _("A Wild stands in for any number or color.")
    return _("Stuck? **Hint** is under **More**.") if view.table.hints and own.my_turn else None


def _after_the_draw(view: CardPanel) -> str | None:
    own = view.own
    has_gone_out = any(own.seat in result.went_out for result in own.board.results)
    if view.is_first_game and not has_gone_out and planning.going_out(own):
        return _("**Go out** plays all your cards and ends the round.")
    if not view.knows(Skill.LAY) and planning.lays(own):
        # Translators: "it" is the player's phase.
        return _("Tap **Lay phase** to put it down.")

    if not view.knows(Skill.HIT) and planning.all_hits(own):
        return _("To hit is to add cards to anyone’s groups.")
    if not view.knows(Skill.DISCARD):
        return _("Tap a card’s button below to discard it.")
    if view.is_first_game and own.moves < _BEGINNER_MOVES and SKIP in own.hand:
        return _("Discard a Skip and someone loses a turn.")
    return None
