"""Taps by which a person takes, keeps or gives up their own seat."""

from bot.model.people import HandDelivery
from bot.model.table import Handover
from cogs.taps.base import Count, GameTap, Id


class Join(GameTap, frozen=True):
    """Join a lobby or a game in play."""

    action = "join"


class TakeSeat(GameTap, frozen=True):
    """Take over a computer's seat or, if none is named, be dealt into a new one."""

    action = "take-seat"
    computer_seat: Count | None = None


class Leave(GameTap, frozen=True):
    """Leave the table, with a question first if that would end the game."""

    action = "leave"


class LeaveLobby(GameTap, frozen=True):
    """Leave the table, but only while it is still a lobby."""

    action = "leave-lobby"


class LeaveAndEnd(GameTap, frozen=True):
    """Leave the table even though that ends the game."""

    action = "leave-and-end"


class Stay(GameTap, frozen=True):
    """Keep the seat after all."""

    action = "stay"
    routine = True


class AskPlayForMe(GameTap, frozen=True):
    """Ask for how long a computer is to play for the caller."""

    action = "ask-play-for-me"
    routine = True


class PlayForMe(GameTap, frozen=True):
    """Hand the seat to a computer for this long. With no `handover`, keep it or take it back."""

    action = "play-for-me"
    routine = True
    handover: Handover | None = None
    round: Count | None = None  # the round in which the question was asked


class ChooseDelivery(GameTap, frozen=True):
    """Choose where the hand is sent."""

    action = "reach"
    delivery: HandDelivery


class WhichPartner(GameTap, frozen=True):
    """Ask whom the caller wants as a partner."""

    action = "which-partner"


class TeamUp(GameTap, frozen=True):
    """Play with this partner or, if none is named, alone."""

    action = "partner"
    partner_id: Id | None = None


class SwapIntoTeam(GameTap, frozen=True):
    """Play with this partner, changing places with the partner that they have."""

    action = "swap-into-team"
    partner_id: Id
