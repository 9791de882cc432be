"""The lobby, and comings and goings."""

from bot.engine.rules import MAX_SEATS, SEATS_PER_DECK
from bot.text import names, timing, words
from bot.views.lobby import LobbySeat, LobbyView
from bot.views.people import Level, Reach
from bot.views.table import TableView

JOIN = "Join"
LEAVE = "Leave"
START = "Start"
ADD_COMPUTER = "Add computer"
REMOVE_COMPUTER = "Remove one"
PLAY_LIVE = "Play live"
PLAY_OVER_DAYS = "Play over days"
DEAL_ME_IN = "Deal me in next round"
CLOSE = "Close lobby"
PLAY_BY = {Reach.DM: "Play by DM", Reach.CHANNEL: "Play in channel"}

CLOSED = "The lobby was closed. Open another with `/game new`."
EXPIRED = "The lobby was closed because nobody started the game. Open another with `/game new`."
WHICH_SEAT = (
    "**The game is under way.** Join at the next deal, on the table’s lowest phase and highest "
    "score, or take over a computer’s seat now."
)
NEXT_DEAL = "You’ll be dealt into the next round, on the table’s lowest phase and highest score."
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
        _pace(view),
        "",
        f"**Seats: {len(view.seats)} of {MAX_SEATS}**",
        *(f"{number}. {_seat(seat)}" for number, seat in enumerate(view.seats, 1)),
        "",
    ]
    if len(view.seats) > SEATS_PER_DECK:
        lines.append("This many players use two decks.")
    if view.suggests_quick:
        long = "months at this pace" if view.timing.is_slow else "hours at a table this size"
        lines.append(f"💡 Classic would take {long}. **Quick** is five rounds.\n")
    lines.append(
        "**Join** and I’ll DM you your hand, or choose **Play in channel** to see it here, "
        "where only you can. The host taps **Start**.\n"
        f"-# If nothing happens, this lobby closes {timing.relative(view.timing.deadline)}."
    )
    return "\n".join(lines)


def switch_to(edition: str) -> str:
    return f"Switch to {words.EDITIONS[edition]}"


def make_them(level: Level) -> str:
    return f"Make them {level}"


def take_over(table: TableView, seat: int) -> str:
    them = table.game.seats[seat]
    return f"{names.plain(table.names[seat])} · phase {them.phase_number} · {them.score} pts"


def solo_welcome(table: TableView) -> str:
    rivals = words.listed(names.bold(name) for name in table.names if name.computer)
    return f"A game of {words.EDITIONS[table.edition]} against {rivals}. Here comes your hand."


def rematch(channel_id: int, dealt: bool, solo: bool) -> str:
    if dealt:
        return STARTED if solo else f"The rematch is dealt in <#{channel_id}>."
    return f"A lobby for the rematch is open in <#{channel_id}>. Start it when ready."


def welcome(channel_id: int) -> str:
    return f"You have a seat at Phase 10 in <#{channel_id}>. I’ll send your hand here."


def channel_lost(channel_id: int) -> str:
    return (
        f"⚠️ I can’t post in <#{channel_id}>, so the game carries on here. A moderator can unlock "
        "it, or give me back View Channel, "
        "Send Messages and Embed Links, then run `/table` there."
    )


def left(guild_id: int, channel_id: int) -> str:
    return f"You are no longer playing in {words.venue(guild_id, channel_id)}."


def _pace(view: LobbyView) -> str:
    if not view.timing.timer:
        return "No turn timer."
    pace = "Over days" if view.timing.is_slow else "Live"
    return f"{pace}: {timing.timer(view.timing.timer)} a turn."


def _seat(seat: LobbySeat) -> str:
    if seat.name.computer:
        return f"{names.bold(seat.name)} · {seat.level}"
    # Pictures may have to use the username, so here is where people see whose it is.
    also = "" if seat.name.display.isascii() else f" ({names.escape(seat.name.username)})"
    return " · ".join([names.bold(seat.name) + also, *["host"] * seat.host, *_REACH[seat.reach]])
