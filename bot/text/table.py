"""The public table, in its message and in its picture."""

from bot.text import names, story, words
from bot.views.table import TableView

MY_HAND = "My hand"
SCORES = "Scores"
RULES = "Rules"

DECK = "Deck"
DISCARD = "Discard"
SKIPPED = "SKIP"
SITTING_OUT = "not in the tie-break"


def round_name(table: TableView) -> str:
    return "Tie-break" if table.game.tie_break else f"Round {table.game.round}"


def title(table: TableView) -> str:
    return f"{round_name(table)} · {words.EDITIONS[table.edition]}"


def to_play(name: str) -> str:
    return f"{name}’s turn"


def headline(table: TableView) -> str:
    return to_play(names.bold(table.names[table.game.to_play]))


def body(table: TableView) -> str:
    return "\n".join(story.tie_break(table) + story.leavers(table) + story.latest(table, turns=4))


def mention(discord_id: int) -> str:
    return f"Your turn, <@{discord_id}>."


def points(score: int) -> str:
    return f"{score} pts"


def phase_line(number: int, score: int) -> str:
    return f"Phase {number} · {points(score)}"


def phase_mark(number: int) -> str:
    return f"P{number}"


def alt(table: TableView) -> list[str]:
    game = table.game
    discard = words.card(game.discard) if game.discard else "empty"
    lines = [
        f"{round_name(table)}, {to_play(names.brief(table.names[game.to_play]))}. "
        f"Discard pile: {discard}. Deck: {game.deck}."
    ]
    for name, seat in zip(table.names, game.seats, strict=True):
        facts = [f"phase {seat.phase_number}", points(seat.score)]
        facts.append(words.count(seat.cards, "card") if seat.playing else SITTING_OUT)
        facts += [f"laid {words.groups(seat.groups)}"] * bool(seat.groups)
        facts += ["Skip waiting"] * seat.skipped
        lines.append(f"{names.brief(name)}: {', '.join(facts)}.")
    return lines
