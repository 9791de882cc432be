"""The leaderboard."""

from babel.numbers import format_decimal

from bot.model.results import GAMES_FOR_A_SETTLED_RATING, Against
from bot.records.seasons import text as seasons
from bot.records.text import stats
from bot.records.views import ALL_EDITIONS, Leaderboard, LeaderboardRow, Measure, Period, Query
from bot.text import formats, house, names, words
from bot.text.language import Message, _, description, locale
from bot.text.words import MEDALS

ABOUT = description("See who is best in this server")
ABOUT_BY = description("What to rank by (wins unless you choose)")
ABOUT_EDITION = description("One edition only")
ABOUT_AGAINST = description("Games with other people, or against computers alone")
# Translators: a button.
LEADERBOARD = Message("Leaderboard")

WHICH_PERIOD = description("Which games to count")

# Translators: choices of which games the leaderboard counts.
BOARDS = {
    Against.PEOPLE: Message("Games with people"),
    Against.COMPUTERS: Message("Games against computers"),
}
# Translators: what the leaderboard ranks by, as a choice and as its heading.
MEASURES = {
    Measure.RATING: Message("Rating"),
    Measure.WINS: Message("Wins"),
    Measure.WIN_RATE: Message("Win rate"),
    Measure.PLACE: Message("Average place"),
    Measure.POINTS: Message("Points per round"),
    Measure.GAMES: Message("Games played"),
}
# Translators: which games the leaderboard counts, as a choice and under its heading.
PERIODS = {
    Period.WEEK: Message("This week"),
    Period.LAST_WEEK: Message("Last week"),
    Period.MONTH: Message("This month"),
    Period.LAST_MONTH: Message("Last month"),
    Period.YEAR: Message("This year"),
    Period.ALL: Message("All time"),
}
THIS_SEASON = Message("This season")
EDITIONS = {ALL_EDITIONS: Message("All editions")} | {
    key: wording.name for key, wording in house.EDITIONS.items()
}


def title(query: Query) -> str:
    # Translators: the leaderboard's title.
    if query.against is Against.COMPUTERS:
        return _("Leaderboard · against computers")
    return _("Leaderboard")


def filters(board: Leaderboard) -> str:
    query = board.query
    cards_only = query.by.keeps_dice_apart and query.edition == ALL_EDITIONS
    # Translators: under the leaderboard's heading: every edition but the one named Dice.
    edition = _("All but Dice") if cards_only else EDITIONS[query.edition]()
    period = seasons.name(board.season) if board.season else PERIODS[query.period]()
    return f"{period} · {edition}"


def body(board: Leaderboard, server: str | None) -> str:
    query = board.query
    notes = [filters(board), *_notes(board)]
    if board.pages > 1:
        # Translators: a note under the leaderboard's heading.
        notes.append(_("page {page} of {pages}", page=query.page + 1, pages=board.pages))

    lines = [stats.in_server(MEASURES[query.by](), server), f"*{' · '.join(notes)}*", ""]
    if not board.standings:
        return "\n".join([*lines, _why_empty(board)])
    lines += [_row(row, query) for row in board.standings]
    if not any(row.own for row in board.standings):
        lines += [
            "",
            _("You aren’t on this board.")
            if _is_over(board)
            else _("You aren’t on this board yet."),
        ]
    return "\n".join(lines)


def figure(row: LeaderboardRow, by: Measure) -> str:
    """Return the figure that the board is ranked by."""
    return {
        Measure.RATING: str(row.rating),
        Measure.WINS: str(row.wins),
        Measure.WIN_RATE: formats.percent(row.wins / row.games),
        Measure.PLACE: _hundredths(row.average_place or 0),
        Measure.POINTS: formats.tenths(row.points_per_round or 0),
        Measure.GAMES: str(row.games),
    }[by]


def caption(row: LeaderboardRow, by: Measure) -> str:
    """Return the caption beside a row's main figure, such as "3 of 5 won"."""
    if by is Measure.RATING and row.provisional:
        # Translators: beside a player's rating, which rests on few games so far.
        return _("provisional")
    # Translators: beside a player's figure: how many of their games they won.
    return _("{wins} of {games} won", wins=row.wins, games=row.games)


def alt(board: Leaderboard) -> list[str]:
    by = board.query.by
    rows = (
        words.labeled(
            str(row.place), f"{names.brief(row.name)}, {figure(row, by)}, {caption(row, by)}."
        )
        for row in board.standings
    )
    return [f"{MEASURES[by]()}.", *rows]


def _notes(board: Leaderboard) -> list[str]:
    by, notes = board.query.by, []
    if board.season:
        notes.append(seasons.dates(board.season, board.zone))
    if by.fewest_games > 1:
        # Translators: a note under the leaderboard's heading: what it takes to be listed.
        notes.append(_("at least {games} games", games=by.fewest_games))
    if by is Measure.POINTS:
        # Translators: a note under the leaderboard's heading, about points.
        notes.append(_("high is good") if board.query.dice else _("low is good"))
    if by is Measure.RATING and any(row.provisional for row in board.standings):
        # Translators: a note under the leaderboard's heading, about ratings.
        notes.append(_("provisional until {games} rated games", games=GAMES_FOR_A_SETTLED_RATING))
    return notes


def _is_over(board: Leaderboard) -> bool:
    if board.season:
        return board.season.ended_at is not None
    return board.query.period in (Period.LAST_WEEK, Period.LAST_MONTH)


def _why_empty(board: Leaderboard) -> str:
    query, fewest = board.query, board.query.by.fewest_games
    if query.by is Measure.RATING and query.against is Against.COMPUTERS:
        return _("Games against computers alone aren’t rated. Rank them by wins instead.")
    if _is_over(board):
        if fewest > 1:
            return _("Nobody finished {games} such games in that time.", games=fewest)
        return _("No such game finished in that time.")
    if fewest > 1:
        return _("Nobody has finished {games} such games yet. Keep playing!", games=fewest)
    if (query.period, query.edition) == (Period.SEASON, ALL_EDITIONS):
        return _("This season’s board is still empty. Get on it with `/game new`.")
    if (query.period, query.edition) != (Period.ALL, ALL_EDITIONS):
        return _("No such game has finished yet. Start one with `/game new`.")
    if query.against is Against.COMPUTERS:
        return _(
            "Nobody has finished a game against computers alone yet. Start one with `/game new`."
        )
    return _("No game between people has finished yet. Start one with `/game new`.")


def _row(row: LeaderboardRow, query: Query) -> str:
    by = query.by
    place = MEDALS[row.place] if row.has_a_medal(by) else f"`{row.place}.`"
    facts = [stats.wins(row.wins), stats.games(row.games)]
    if by is Measure.RATING and row.provisional:
        # Translators: figures after a player's name on the leaderboard.
        facts.insert(0, _("{rating} (provisional)", rating=row.rating))
    elif by in (Measure.RATING, Measure.WIN_RATE):
        facts.insert(0, figure(row, by))
    elif by in (Measure.WINS, Measure.PLACE):
        if row.average_place is not None:
            facts.append(_("average place {place}", place=_hundredths(row.average_place)))
    elif row.points_per_round is not None:
        facts.append(_("{points} points per round", points=formats.tenths(row.points_per_round)))
    line = f"{place} {names.bold(row.name)} · {' · '.join(facts)}"
    # Translators: marks the reader's own line on a board. {row} is a place, a name and figures.
    return _("{row} ◀ **you**", row=line) if row.own else line


def _hundredths(number: float) -> str:
    """Return `1.75`. With one decimal, too many who are ranked apart would look equal."""
    return format_decimal(number, "0.0#", locale=locale())
