"""The public table, in its message and in its picture."""

from collections.abc import Sequence

from bot.engine.sight import PublicSeat
from bot.text import names, story, timing, words
from bot.views.table import TableView

MY_HAND = "My hand"
SCORES = "Scores"
RULES = "Rules"

DECK = "Deck"
DISCARD = "Discard"
SKIPPED = "SKIP"


def round_name(table: TableView) -> str:
    return "Tie-break" if table.game.tie_break else f"Round {table.game.round}"


def title(table: TableView) -> str:
    return f"{round_name(table)} · {words.EDITIONS[table.edition]}"


def to_play(name: str) -> str:
    return f"{name}’s turn"


def headline(table: TableView) -> str:
    if table.timing.pause:
        return timing.paused(table)
    return to_play(names.bold(table.names[table.game.to_play]))


def body(table: TableView) -> str:
    return "\n".join(
        story.state_of_play(table)
        + timing.absences(table)
        + story.latest(table, turns=4)
        + timing.turn_ends(table.timing)
    )


def mention(table: TableView, discord_ids: Sequence[int]) -> str:
    who = " ".join(f"<@{discord_id}>" for discord_id in discord_ids)
    if table.timing.pause:
        return f"{timing.paused(table)} {who}"
    if table.timing.warned:
        return f"Your turn, {who}. Time is running out ⏰"
    return f"Your turn, {who}."


def not_playing(seat: PublicSeat) -> str:
    return "joins next round" if seat.joining else "not in the tie-break"


def points(score: int) -> str:
    return f"{score} pts"


def phase_line(number: int, score: int) -> str:
    return f"Phase {number} · {points(score)}"


def phase_mark(number: int) -> str:
    return f"P{number}"


def alt(table: TableView) -> list[str]:
    game = table.game
    discard = words.card(game.discard) if game.discard else "empty"
    now = "paused" if table.timing.pause else to_play(names.brief(table.names[game.to_play]))
    lines = [f"{round_name(table)}, {now}. Discard pile: {discard}. Deck: {game.deck}."]
    for number, (name, seat) in enumerate(zip(table.names, game.seats, strict=True)):
        facts = [f"phase {seat.phase_number}", points(seat.score)]
        facts.append(words.count(seat.cards, "card") if seat.playing else not_playing(seat))
        facts += [f"laid {words.groups(seat.groups)}"] * bool(seat.groups)
        facts += ["Skip waiting"] * seat.skipped + ["away"] * (number in table.away)
        lines.append(f"{names.brief(name)}: {', '.join(facts)}.")
    return lines
