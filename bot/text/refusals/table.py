"""Why a table, or the bot itself, turned a request down."""

from enum import Enum

from bot.model.reasons import TableReason
from bot.text.language import Message

SENTENCES: dict[Enum, Message] = {
    TableReason.SERVERS_ONLY: Message(
        "To join a game, run this in its channel. `/game new` here is solo."
    ),
    TableReason.MISSING_PERMISSIONS: Message(
        "I can’t run a game here without **{permissions}**. Ask a moderator to allow that for me "
        "in this channel, or try another one."
    ),
    TableReason.NOT_A_CHANNEL_TO_PLAY_IN: Message(
        "This channel isn’t for playing. Run `/game new` in one where you can write."
    ),
    TableReason.NOT_IN_THREAD: Message(
        "This thread is private, and I’m not in it. Mention me here to add me, then try again."
    ),
    TableReason.LEFT_THE_SERVER: Message(
        "You are no longer in that game’s server, so you can’t play there. `/game new` here starts "
        "a game against computers."
    ),
    TableReason.MEMBERSHIP_UNKNOWN: Message(
        "I can’t reach that game’s server just now. Try again, or do this in its channel."
    ),
    TableReason.CHANNEL_TAKEN: Message(
        "This channel already has a game: see it with `/table`. For a second one, use another "
        "channel or a thread."
    ),
    TableReason.PRIVATE_THREAD_TAKEN: Message(
        "This thread already has a game: see it with `/table`. For a second private one, make "
        "another private thread and run `/game new` there."
    ),
    TableReason.LOBBY_WAITING: Message(
        "Your lobby in <#{channel}> is still waiting for players. Use that one, or close it with "
        "`/game end` there first."
    ),
    TableReason.POST_TAKEN: Message(
        "This post already has a game: see it with `/table`. For a second one, start a new post "
        "and run `/game new` there."
    ),
    TableReason.VOICE_CHAT_TAKEN: Message(
        "This chat already has a game: see it with `/table`. A voice chat can’t hold threads, so "
        "run `/game new` in a text channel. You can stay in the call."
    ),
    TableReason.NO_THREAD_PERMISSIONS: Message(
        "This channel already has a game: see it with `/table`. For a second one, use another "
        "channel or a thread. I could open the thread myself if a moderator allowed me "
        "**{permissions}** here."
    ),
    TableReason.THREAD_REFUSED: Message(
        "There is a game here already, and Discord refused me a thread for another. The server "
        "may have as many as it can hold. Close an old thread, or run `/game new` in another "
        "channel."
    ),
    TableReason.THREAD_HELD_BACK: Message(
        "This channel has a game, and Discord won’t let me open a thread for another just yet. "
        "Try again <t:{moment}:R>, or use another channel."
    ),
    TableReason.THREAD_FAILED: Message(
        "There is a game here already, and Discord didn’t answer when I asked for a thread. No "
        "lobby was opened. Try `/game new` again."
    ),
    TableReason.OUT_OF_SIGHT: Message(
        "That game is in a channel that you can’t see. `/games` lists those that you can."
    ),
    TableReason.NOT_EVERYONE: Message(
        "I never mention everyone. Choose a role that people take if they want to play."
    ),
    TableReason.NO_GAME_HERE: Message(
        "There is no game in this channel. Open one with `/game new`."
    ),
    TableReason.NO_GAME_HERE_BUT_ELSEWHERE: Message(
        "There is no game in this channel. Yours is in <#{channel}>."
    ),
    TableReason.NO_GAME_OF_YOURS: Message("You aren’t in a game. Start one with `/game new`."),
    TableReason.NO_GAME_WAITS: Message(
        "None of your games is waiting on you. I’ll tell you when one is."
    ),
    TableReason.NOT_A_MEMBER: Message(
        "Only that server’s members can see its results. Try `/history`."
    ),
    TableReason.NOT_STARTED: Message("The game hasn’t started. The host deals with `/game start`."),
    TableReason.ALREADY_STARTED: Message(
        "This game has already started. `/game join` gets you a seat."
    ),
    TableReason.ALREADY_SEATED: Message("You already have a seat in this game."),
    TableReason.NOT_SEATED: Message(
        "You don’t have a seat in this game. Take one with `/game join`, or watch with `/table`."
    ),
    TableReason.NOT_YOUR_BUTTON: Message(
        "That button belongs to another player. `/hand` shows your own."
    ),
    TableReason.HOST_ONLY: Message(
        "Only the host, {host}, or a moderator can do that. Ask one of them."
    ),
    TableReason.MODERATED_TABLE: Message(
        "This is a tournament table, so only a moderator can do that. "
        "To give up your own seat, use `/tournament leave`."
    ),
    TableReason.NO_REMATCH: Message(
        "The tournament deals the next game, once every table has finished. "
        "The standings are in <#{channel}>."
    ),
    TableReason.SEATS_ARE_DRAWN: Message(
        "This is a tournament table, and its seats are drawn. "
        "To play in the next game, use `/tournament join`."
    ),
    TableReason.TABLE_FULL: Message(
        "All {limit} seats are taken. Open a second table in a thread."
    ),
    TableReason.NOT_ITS_PLAYER: Message(
        "Only someone who was in that game at its end can do that. `/game join` seats you in the "
        "next one, and `/game new` opens your own."
    ),
    TableReason.TOO_FEW_SEATS: Message(
        "A game needs two seats. Wait for a friend, or add a computer."
    ),
    TableReason.HOST_FOR_NOW: Message(
        "Only the host, {host}, or a moderator can do that for now. After {minutes} minutes in "
        "which nothing happens, any player can."
    ),
    TableReason.SEAT_TAKEN: Message(
        "Someone else has just taken that seat. Try `/game join` again."
    ),
    TableReason.INVITE_ONLY: Message(
        "This table is invite-only. Its host can invite you with `/game invite`."
    ),
    TableReason.INVITE_IN_CHANNEL: Message("To invite someone, run this in the game’s channel."),
    TableReason.ALREADY_INVITED: Message(
        "They are invited already, and can sit down with `/game join`."
    ),
    TableReason.TOO_MANY_INVITATIONS: Message(
        "A table can have {limit} invitations waiting. Take one back with `/game kick`."
    ),
    TableReason.INVITEE_IS_SEATED: Message("They already have a seat in this game."),
    TableReason.INVITEE_CANNOT_RETURN: Message(
        "Their seat in this game is gone. You can invite them to the next one."
    ),
    TableReason.INVITEE_IS_A_BOT: Message(
        "Bots can’t play. `/game add-computer` seats one of my computers."
    ),
    TableReason.INVITEE_CANNOT_SEE: Message(
        "They can’t see this channel. Ask a moderator to let them in, then try again."
    ),
    TableReason.NO_WAY_BACK: Message("Your seat in this game is gone. You can join the next one."),
    TableReason.NOT_AT_THE_TABLE: Message("They aren’t in this game. `/table` shows who is."),
    TableReason.KICKING_YOURSELF: Message("To give up your own seat, use `/game leave`."),
    TableReason.PAUSED: Message("The game is paused. Any player can go on with `/game resume`."),
    TableReason.EVERYONE_AWAY: Message(
        "Every player is away. The game goes on when one comes back."
    ),
    TableReason.HINTS_OFF: Message(
        "The host has turned hints off. `/check` still tries cards on a phase."
    ),
    TableReason.SOLO_UNDER_WAY: Message(
        "You already have a solo game. Use `/hand`, or `/game end`."
    ),
    TableReason.HOST_SETS_TIMER: Message(
        "Only the host, {host}, or a moderator can do that. After {minutes} minutes of waiting for "
        "someone else, any player can set a timer of {minutes} minutes or more."
    ),
    TableReason.PAUSED_ONCE: Message(
        "This turn has been paused once already. You can pause the next one."
    ),
    TableReason.NO_TEAMS: Message(
        "This table has no teams. The host can turn them on with `/game rules`."
    ),
    TableReason.TEAM_FULL: Message("They have no room for a partner now. Try `/game team` again."),
    TableReason.MANAGERS_ONLY: Message(
        "That needs **Manage Server**. Ask someone who has that permission."
    ),
    TableReason.MODERATORS_ONLY: Message("That needs **Manage Messages**. Ask a moderator."),
    TableReason.NOT_STORED: Message(
        "I couldn’t save that, so nothing has changed. Try again in a moment. If it keeps "
        "happening, ask whoever hosts this bot to check its disk."
    ),
    TableReason.TOO_FAST: Message(
        "That is more than {limit} taps in {seconds} seconds. Wait a moment."
    ),
    TableReason.TOO_MANY_REACTIONS: Message(
        "You can react {limit} times in {seconds} seconds. Try again in a moment."
    ),
    TableReason.UNKNOWN_ZONE: Message(
        "I don’t know a time zone called “{typed}”. Try your country or its largest city, such as "
        "`Berlin` or `New York`, and pick from the list."
    ),
    TableReason.SEVERAL_ZONES: Message(
        "“{typed}” has more than one time zone. Name a large city that shares your clock, or pick "
        "from the list as you type."
    ),
    TableReason.TOO_MANY_FILES: Message(
        "You can download {limit} files in {minutes} minutes. Try later."
    ),
    TableReason.TOO_MANY_GAMES: Message(
        "One person can open {limit} games in {minutes} minutes, and host {hosted} at once. Wait, "
        "or close one with `/game end`."
    ),
    TableReason.RESTARTING: Message(
        "I’m restarting, and your game is safe. Try again in a minute."
    ),
    TableReason.NOTHING_TO_CONTINUE: Message(
        "That game was played out. `/game new` starts another."
    ),
    TableReason.ALREADY_CONTINUED: Message(
        "You have continued that game already, in <#{channel}>. If that sitting was cut short too, "
        "tap **Continue** under its ending."
    ),
    TableReason.CONTINUE_ELSEWHERE: Message(
        "Another game is open where that one was played. Tap **Continue last game** in a lobby of "
        "your own, which `/game new` opens."
    ),
    TableReason.RULES_ARE_CARRIED_ON: Message(
        "A continued game keeps its rules. For others, close this lobby and use `/game new`."
    ),
    TableReason.NO_HEAD_STARTS: Message("This game has no head starts."),
    TableReason.BEING_ERASED: Message("I’m deleting your data, so that wasn’t done."),
    TableReason.STALE: Message(
        "The game moved on before that arrived. `/hand` shows where it stands."
    ),
    TableReason.UNKNOWN_BUTTON: Message("That button no longer works."),
}
