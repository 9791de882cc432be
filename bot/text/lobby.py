"""The lobby's words, and what a player is told on joining, leaving or asking for a rematch."""

from itertools import groupby

from bot.engine.rules import MAX_SEATS, SEATS_PER_DECK
from bot.model.people import HandDelivery, Level
from bot.model.setup import TURNS
from bot.model.timing import DAY, HOUR, LENGTHS, MINUTE, WEEK
from bot.text import commands, formats, house, invitations, names, setup, starts, words
from bot.text import table as table_text
from bot.text.language import Message, _, ngettext, pgettext
from bot.text.venues import link
from bot.views.lobby import LobbySeat, LobbyView
from bot.views.table import AnyTable

# Translators: buttons in the lobby. "Remove one" removes a computer.
JOIN = Message("Join")
LEAVE = Message("Leave")
START = Message("Start")
ADD_COMPUTER = Message("Add computer")
REMOVE_COMPUTER = Message("Remove one")
# Translators: buttons that set the pace: minutes a turn, or hours.
PLAY_LIVE = Message("Play live")
PLAY_OVER_DAYS = Message("Play over days")
FULL_OVER_DAYS = Message("📅 Full game, over days")
# Translators: a button for joining a game that is under way.
DEAL_ME_IN = Message("Deal me in next round")

MORE = Message("More…", "the lobby’s other controls")
HOW_LONG = Message("How long should the game be?")
# Translators: buttons in the lobby. "On my own" is without a partner.
PLAY_IN_TEAMS = Message("Play in teams")
NO_TEAMS = Message("No teams")
PICK_A_PARTNER = Message("Pick a partner")
ON_MY_OWN = Message("On my own")
# Translators: a button for someone who has left the game.
COME_BACK = Message("Come back")
# Translators: the host's button.
CLOSE = Message("Close lobby")
# Translators: buttons that choose where the player's hand is shown.
PLAY_BY = {HandDelivery.DM: Message("Play by DM"), HandDelivery.CHANNEL: Message("Play in channel")}

LEVELS = {
    Level.EASY: Message("easy", "a computer’s level"),
    Level.NORMAL: Message("normal", "a computer’s level"),
    Level.HARD: Message("hard", "a computer’s level"),
}
# Translators: buttons in the lobby. "Them" is the computers.
MAKE_THEM = {
    Level.EASY: Message("Make them easy"),
    Level.NORMAL: Message("Make them normal"),
    Level.HARD: Message("Make them hard"),
}

WHICH_PARTNER = Message(
    "**Who is your partner?** If they already have one, you and that partner change places."
)
TEAM_CHANGED = Message("You’ve changed teams.")
CLOSED = Message("The lobby was closed. Open another with `/game new`.")
EXPIRED = Message(
    "The lobby was closed because nobody started the game. Open another with `/game new`."
)
WHICH_SEAT = Message(
    "**The game is under way.** Join at the next deal, on the table’s lowest phase and worst "
    "score, or take over a computer’s seat now. To win with that seat, you must play at least "
    "half of its moves."
)
NEXT_DEAL = Message(
    "You’ll be dealt into the next round, on the table’s lowest phase and worst score."
)
STAYED = Message("You’re still in the game.")
# Translators: "Those" are house rules. "It" is the lobby, which has a button below.
LOBBY_RULES_TOO = Message(
    "Those are for your solo games. To change a lobby’s rules, choose it below."
)

COMPUTER_ADDED = Message("A computer has taken a seat.")
STARTED = Message("The game has begun.")
ENDED = Message("The game has ended. It doesn’t count on the leaderboard.")
SEATED = {
    HandDelivery.DM: Message("You’re playing by DM: I’ll send your hand there at each turn."),
    HandDelivery.CHANNEL: Message(
        "You’re playing in the channel: I’ll mention you there when it’s your turn."
    ),
    HandDelivery.DMS_CLOSED: Message(
        "I can’t DM you, so you’re playing in the channel: I’ll mention you there when it’s your "
        "turn. To play by DM, allow DMs in this server’s privacy settings and tap **Play by DM** "
        "under **More**."
    ),
    HandDelivery.DM_PENDING: Message(
        "I can’t open your DM just yet. Until I can, you’re playing in the channel, and I’ll "
        "mention you there when it’s your turn."
    ),
}

# Translators: {in_turn} and {at_once} are lengths of time, such as "45 minutes".
_A_FULL_GAME = Message("A full game takes about {in_turn} in turn, or {at_once} all at once.")
_THE_REST = Message("The rest of the game takes about {in_turn} in turn, or {at_once} all at once.")
_FAR_OVER = 4 / 3  # times a game's length, beyond which the lobby does not promise that length
# From each length of time up, the step that an estimate is rounded to.
_ROUNDINGS = (
    (3 * WEEK, WEEK),
    (2 * DAY, DAY),
    (DAY, 6 * HOUR),
    (HOUR, 15 * MINUTE),
    (0, 5 * MINUTE),
)

_NOT_BY_DM = {
    HandDelivery.CHANNEL: Message("in the channel", "after a name in the lobby"),
    HandDelivery.DMS_CLOSED: Message(
        "DMs closed, plays in the channel", "after a name in the lobby"
    ),
    HandDelivery.DM_PENDING: Message("in the channel for now", "after a name in the lobby"),
}


def title(view: LobbyView) -> str:
    return f"Phase 10 · {house.title(view.setup.edition, view.setup.rules)}"


def body(view: LobbyView) -> str:
    lines = [*setup.summary(view.setup), "", *_how_long(view), "", *_seats(view), ""]
    lines += starts.in_the_lobby(view)
    if view.taken > SEATS_PER_DECK and not view.setup.rules.dice:
        lines.append(_("This many players use two decks."))
    if view.suggests_at_once:
        # Translators: tips in the lobby. "That" is the game's estimated length.
        lines += [_("💡 Over days, **All at once** gives everyone far more turns."), ""]
    if view.suggests_quick and view.timing.is_slow:
        lines += [_("💡 That is long at this pace. **Quick** is five rounds."), ""]
    elif view.suggests_quick:
        lines += [_("💡 That is long at a table this size. **Quick** is five rounds."), ""]

    if view.in_teams:
        lines += [_("🤝 You pair up as you join. To change that, tap **Pick a partner**."), ""]
    if view.invite_only:
        lines += [invitations.INVITE_ONLY(), invitations.HOST_STARTS()]
    else:
        lines.append(_("**Join** and I’ll DM you your hand. The host taps **Start**."))
    closes = formats.relative(view.timing.deadline)
    lines.append(_("If nothing happens, this lobby closes {when}.", when=closes))
    return "\n".join(lines)


def menu_body(view: LobbyView, hosts: bool) -> str:
    """Return the text above the lobby's other controls. A host also sees the length and seats."""
    delivery = _("**Play in channel** shows your hand here, where only you can see it.")
    if not hosts:
        return delivery
    lines = [*_how_long(view), "", *_seats(view), ""]
    if view.invite_only:
        lines.append(invitations.INVITE_ONLY())
    return "\n".join([*lines, delivery])


def edition_label(key: str, view: LobbyView) -> str:
    """Return an edition's name, with a tick if it is the lobby's."""
    name = house.EDITIONS[key].name()
    return f"✓ {name}" if key == view.setup.edition else name


def turns_label(key: str, view: LobbyView) -> str:
    """Return `In turn` or `All at once`, with a tick if it is the lobby's way."""
    said = house.VALUES[TURNS][key]
    name = formats.capital(said.name())
    return f"✓ {name}" if said is house.wording(TURNS, view.setup.rules) else name


def length_label(key: str) -> str:
    return f"{'📅' if LENGTHS[key] >= DAY else '🏁'} {commands.length(key)}"


def take_over_label(table: AnyTable, seat: int) -> str:
    them = table.board.seats[seat]
    return " · ".join(
        [
            names.plain(table.names[seat]),
            words.on_phase(them),
            table_text.points_briefly(them.score),
        ]
    )


def solo_welcome(table: AnyTable) -> str:
    edition = house.title(table.edition, table.board.rules)
    if rivals := [names.bold(name) for name in table.names if name.computer]:
        return _(
            "A game of {edition} against {names}.", edition=edition, names=formats.listed(rivals)
        )
    return _("A game of {edition} on your own.", edition=edition)


def rematch(channel_id: int, dealt: bool, solo: bool) -> str:
    channel = link(channel_id)
    if not dealt:
        return _(
            "A lobby for the rematch is open in {channel}. Start it when ready.", channel=channel
        )
    return STARTED() if solo else _("The rematch is dealt in {channel}.", channel=channel)


def next_game_has_you(channel_id: int) -> str:
    return _("A game is already open in {channel}, and you have a seat.", channel=link(channel_id))


def next_game_is_on(channel_id: int) -> str:
    return _("A game is already open in {channel}. Join it there.", channel=link(channel_id))


def not_installed(invite_link: str) -> str:
    # Translators: {link} is a web address.
    return _(
        "This server has my commands but not me, so I can’t post a table. Someone with "
        "**Manage Server** can add me with this link:\n{link}",
        link=f"<{invite_link}>",
    )


def welcome(channel_id: int) -> str:
    return _(
        "You have a seat at Phase 10 in {channel}. I’ll send your hand here.",
        channel=link(channel_id),
    )


def not_started_yet(channel_id: int, hosts: bool) -> str:
    if hosts:
        return _(
            "You’re the host in {channel}. Tap **Start** there once everyone has joined.",
            channel=link(channel_id),
        )
    return _(
        "You have a seat in {channel}. There is nothing to do until the host taps **Start** there.",
        channel=link(channel_id),
    )


def channel_lost(channel_id: int) -> str:
    return _(
        "⚠️ I can’t post in {channel}, so the game carries on here. A moderator can unlock it, or "
        "give me back View Channel, Send Messages and Embed Links, then run `/table` there.",
        channel=link(channel_id),
    )


def left(guild_id: int, channel_id: int, may_return: bool = False) -> str:
    if not guild_id:
        return _("You are no longer playing in your solo game.")
    sentences = [_("You are no longer playing in {channel}.", channel=link(channel_id))]
    if may_return:
        sentences.append(_("You can come back with `/game join` while your seat is free."))
    return " ".join(sentences)


def _pace(view: LobbyView) -> str:
    if not view.timing.timer:
        return _("No turn timer.")
    timer = formats.duration(view.timing.timer)
    # Translators: the game's pace. {timer} is a length of time, such as "5 minutes".
    if view.timing.is_slow:
        return _("Over days: {timer} a turn, not counting your night.", timer=timer)
    return _("Live: {timer} a turn.", timer=timer)


def _how_long(view: LobbyView) -> list[str]:
    """Return the lines on pace and length: the host's time limit, or else an estimate."""
    timing = view.timing
    if not timing.time_allowed:
        lines = [f"{_pace(view)} {_estimated_length(view)}", *_in_turn_or_at_once(view)]
        if timing.length:
            length = formats.duration(timing.length)
            lines.append(_("Over days, a limit of {length} doesn’t apply.", length=length))
        return lines
    limit = _(
        "🏁 **Up to about {length}.** I’ll announce the last round, and whoever leads after it "
        "wins.",
        length=formats.duration(timing.time_allowed),
    )
    if timing.is_slow and view.estimate.shortest > _FAR_OVER * timing.time_allowed:
        limit = _(
            "🏁 **Two rounds**, the shortest game, which take about {length} at this pace.",
            length=_rough_duration(view.estimate.shortest),
        )
    return [limit, _pace(view), *_in_turn_or_at_once(view)]


def _estimated_length(view: LobbyView) -> str:
    estimate = view.estimate
    seconds = estimate.seconds_at_once if view.setup.rules.at_once else estimate.seconds_in_turn
    assert seconds
    # Translators: how long the game will take. {length} is "45 minutes".
    return ngettext(
        "About {length} with {count} seat.",
        "About {length} with {count} seats.",
        estimate.seats,
        length=_rough_duration(seconds),
    )


def _in_turn_or_at_once(view: LobbyView) -> list[str]:
    """Return a line that compares taking turns with playing all at once, if both are possible."""
    in_turn, at_once = view.estimate.seconds_in_turn, view.estimate.seconds_at_once
    if at_once is None or view.estimate.seats == 1:
        return []
    if view.timing.time_allowed:
        line = (_THE_REST if view.continues_after else _A_FULL_GAME)(
            in_turn=_rough_duration(in_turn),
            at_once=_rough_duration(at_once),
        )
    elif view.setup.rules.at_once:
        # Translators: "it" is the game, and {length} is "45 minutes".
        line = _("**In turn**, it would take about {length}.", length=_rough_duration(in_turn))
    else:
        line = _("**All at once**, nobody waits: about {length}.", length=_rough_duration(at_once))
    return [line]


def _rough_duration(seconds: int) -> str:
    step = next(step for least, step in _ROUNDINGS if seconds >= least)
    return formats.duration(max(1, round(seconds / step)) * step)


def _seats(view: LobbyView) -> list[str]:
    lines = [_("**Seats: {taken} of {seats}**", taken=view.taken, seats=MAX_SEATS)]
    for number, group in groupby(view.seats, lambda seat: seat.number):
        partners = list(group)
        line = f"{number + 1}. {' & '.join(map(_seat, partners))}"
        if view.continues_after or partners[0].start.completed:
            line += " · " + starts.standing(view.setup.rules, partners[0].start)
        if len(partners) < view.setup.rules.per_seat and not partners[0].name.computer:
            line += " · " + pgettext("after a name in the lobby", "no partner yet")
        lines.append(line)
    return lines


def _seat(seat: LobbySeat) -> str:
    parts = [names.bold(seat.name)]
    if seat.name.computer:
        return f"{parts[0]} · {LEVELS[seat.level]()}"
    # Pictures may have to use the username, so here is where people see whose it is.
    if not seat.name.display.isascii():
        parts[0] += f" ({names.escape(seat.name.username)})"
    if seat.host:
        parts.append(pgettext("after a name in the lobby", "host"))
    if seat.reach in _NOT_BY_DM:
        parts.append(_NOT_BY_DM[seat.reach]())
    return " · ".join(parts)
