"""The lobby, and comings and goings."""

from bot.engine.rules import MAX_SEATS, SEATS_PER_DECK
from bot.text import names, words
from bot.views.lobby import LobbySeat, LobbyView
from bot.views.people import Reach

JOIN = "Join"
LEAVE = "Leave"
START = "Start"
ADD_COMPUTER = "Add computer"
REMOVE_COMPUTER = "Remove computer"
CLOSE = "Close lobby"
PLAY_BY = {Reach.DM: "Play by DM", Reach.CHANNEL: "Play in channel"}

CLOSED = "The lobby was closed. Open another with `/game new`."
COMPUTER_ADDED = "A computer has taken a seat."
STARTED = "The cards are dealt."
ENDED = "The game is ended. It doesn’t count on the leaderboard."

SEATED = {
    Reach.DM: "You’re playing by DM: I’ll send your hand there at each turn.",
    Reach.CHANNEL: "You’re playing in the channel: I’ll mention you there when it’s your turn.",
    Reach.DMS_CLOSED: (
        "I can’t DM you, so you’re playing in the channel: I’ll mention you there when it’s your "
        "turn. To play by DM, allow DMs in this server’s privacy settings and tap **Play by DM**."
    ),
}

_REACH = {
    Reach.DM: [],
    Reach.CHANNEL: ["in the channel"],
    Reach.DMS_CLOSED: ["DMs closed, plays in the channel"],
}


def title(view: LobbyView) -> str:
    return f"Phase 10 · {words.EDITIONS[view.edition]}"


def body(view: LobbyView) -> str:
    lines = [
        f"{words.capital(words.EDITION_SUMMARIES[view.edition])}.",
        "",
        f"**Seats: {len(view.seats)} of {MAX_SEATS}**",
        *(f"{number}. {_seat(seat)}" for number, seat in enumerate(view.seats, 1)),
        "",
    ]
    if len(view.seats) > SEATS_PER_DECK:
        lines.append("This many players use two decks.")
    if view.suggests_quick:
        lines.append("💡 Classic takes hours at a table this size. **Quick** is five rounds.\n")
    lines.append(
        "**Join** and I’ll DM you your hand, or choose **Play in channel** to see it here, "
        "where only you can. The host taps **Start**."
    )
    return "\n".join(lines)


def switch_to(edition: str) -> str:
    return f"Switch to {words.EDITIONS[edition]}"


def welcome(channel_id: int) -> str:
    return f"You have a seat at Phase 10 in <#{channel_id}>. I’ll send your hand here."


def channel_lost(channel_id: int) -> str:
    return (
        f"⚠️ I can’t post in <#{channel_id}>, so the game carries on here. A moderator can unlock "
        "it, or give me back View Channel, "
        "Send Messages and Embed Links, then run `/table` there."
    )


def left(channel_id: int) -> str:
    return f"You have left the game in <#{channel_id}>."


def _seat(seat: LobbySeat) -> str:
    # Pictures may have to use the username, so here is where people see whose it is.
    also = "" if seat.name.display.isascii() else f" ({names.escape(seat.name.username)})"
    return " · ".join([names.bold(seat.name) + also, *["host"] * seat.host, *_REACH[seat.reach]])
