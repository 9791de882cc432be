"""`/stats`."""

from collections.abc import Sequence

from bot.model.people import Level, Name
from bot.model.results import Against
from bot.records.model import Contest, Title
from bot.records.views import GAMES_FOR_PHASES, GameCategory, HeadToHead, PhaseRecord, Stats
from bot.text import formats, names, words
from bot.text.language import Message, _, description, ngettext, pgettext

ABOUT = description("See a player’s rating, streaks and hardest phase")
ABOUT_PLAYER = description("Whose stats (yours unless you choose)")
ABOUT_VERSUS = description("A second player, for head to head")
# Translators: the titles of charts.
RATING = Message("Rating, game by game")
TRIES = Message("Tries to make each phase")

SOLO_INSTEAD = Message(
    "Solo games are on no leaderboard. Here are your own, and `/history` lists them."
)

_PHASES_SHOWN = 10
_TITLES_SHOWN = 6
_RATINGS_IN_ALT_TEXT = 30

# Translators: kinds of game, on buttons and in the title of a player's stats.
_CATEGORIES = {
    GameCategory(Against.PEOPLE, dice=False): Message("Cards with people"),
    GameCategory(Against.COMPUTERS, dice=False): Message("Cards against computers"),
    GameCategory(Against.PEOPLE, dice=True): Message("Dice with people"),
    GameCategory(Against.COMPUTERS, dice=True): Message("Dice against computers"),
    GameCategory(Against.NOBODY, dice=True): Message("Solitaire Dice"),
}

_TITLES = {
    (Contest.SEASON, 1): Message("🏆 Champion of season {number}"),
    (Contest.SEASON, 2): Message("🥈 Second in season {number}"),
    (Contest.SEASON, 3): Message("🥉 Third in season {number}"),
    (Contest.TOURNAMENT, 1): Message("🏆 Champion of tournament {number}"),
    (Contest.TOURNAMENT, 2): Message("🥈 Second in tournament {number}"),
    (Contest.TOURNAMENT, 3): Message("🥉 Third in tournament {number}"),
}
_LEVELS = {
    Level.EASY: Message("**Against easy computers:** {wins} of {games} won"),
    Level.NORMAL: Message("**Against normal computers:** {wins} of {games} won"),
    Level.HARD: Message("**Against hard computers:** {wins} of {games} won"),
}


def category_name(category: GameCategory) -> str:
    return _CATEGORIES[category]()


def games(count: int) -> str:
    # Translators: a figure after a player's name.
    return ngettext("{count} game", "{count} games", count)


def wins(count: int) -> str:
    # Translators: a figure after a player's name.
    return ngettext("{count} win", "{count} wins", count)


def no_games(name: Name, server: str | None) -> str:
    if not server:
        return _(
            "{name} hasn’t finished a game yet. `/game new` starts one.", name=names.bold(name)
        )
    return _(
        "{name} hasn’t finished a game in **{server}** yet. `/game new` starts one.",
        name=names.bold(name),
        server=names.escape(server),
    )


def in_server(heading: str, server: str | None) -> str:
    if not server:
        return heading
    return pgettext(
        "a heading", "{what} in **{server}**", what=heading, server=names.escape(server)
    )


def title(stats: Stats) -> str:
    # Translators: a title. {category} is a kind of game, such as "Cards with people".
    return _("Stats · {category}", category=category_name(stats.category))


def body(stats: Stats, server: str | None) -> str:
    lines = [in_server(names.bold(stats.name), server), ""]
    if stats.titles:
        lines += [*title_lines(stats.titles), ""]
    if stats.ratings:
        lines.append(_rating(stats))
    lines += _scores(stats) if stats.category.against is Against.NOBODY else _wins(stats)
    if stats.rounds:
        lines += _rounds(stats)
    if nemesis := stats.nemesis:
        # Translators: {phase} is "2 sets of 3".
        hardest = _("**Hardest phase:** {phase}.", phase=words.phase(nemesis.phase))
        lines.append(f"{hardest} {_times_made(nemesis)}")
    if stats.versus:
        lines += ["", _versus(stats, stats.versus)]
    return "\n".join(lines)


def title_lines(titles: Sequence[Title]) -> list[str]:
    listed = [
        _TITLES[each.contest, each.place](number=each.number) for each in titles[:_TITLES_SHOWN]
    ]
    if more := len(titles) - len(listed):
        # Translators: the last line in a list of a player's titles, such as "Champion of season 2".
        listed.append(ngettext("and {count} more title", "and {count} more titles", more))
    # Translators: a heading over the seasons and tournaments in which a player made the podium.
    return [_("**Titles**"), *listed]


def phases_note(stats: Stats) -> str:
    if stats.games <= GAMES_FOR_PHASES:
        return ""
    # Translators: a note on the chart of one player's phases.
    return _("Over their latest {games} games.", games=GAMES_FOR_PHASES)


def shown_phases(stats: Stats) -> list[PhaseRecord]:
    """Return the first few phases, and the nemesis wherever it comes."""
    first = list(stats.phases[:_PHASES_SHOWN])
    if stats.nemesis and stats.nemesis not in first:
        first[-1] = stats.nemesis
    return first


def tries(record: PhaseRecord) -> str:
    """Return the average tries that a phase took, as `1.5`, or `4+` if it was never made."""
    return formats.tenths(record.tries_each) if record.laid else f"{record.tries_each:.0f}+"


def rating_alt(stats: Stats) -> list[str]:
    ratings = ", ".join(map(str, stats.ratings[-_RATINGS_IN_ALT_TEXT:]))
    return [_("Rating after each game, oldest first: {ratings}.", ratings=ratings)]


def phases_alt(stats: Stats) -> list[str]:
    rows = (
        words.labeled(formats.capital(words.phase(each.phase)), _times_made(each))
        for each in shown_phases(stats)
    )
    return [f"{TRIES()}.", *rows]


def _rating(stats: Stats) -> str:
    if stats.games_to_settle:
        return ngettext(
            "**Rating:** {now} (provisional for {count} more game)",
            "**Rating:** {now} (provisional for {count} more games)",
            stats.games_to_settle,
            now=stats.ratings[-1],
        )
    return _("**Rating:** {now} (best {best})", now=stats.ratings[-1], best=max(stats.ratings))


def _scores(stats: Stats) -> list[str]:
    return [
        ngettext(
            "**Best score:** {best} in {count} game",
            "**Best score:** {best} in {count} games",
            stats.games,
            best=max(stats.scores),
        ),
        _(
            "**Latest:** {latest} · **average:** {average}",
            latest=stats.scores[-1],
            average=round(stats.points / stats.games),
        ),
    ]


def _wins(stats: Stats) -> list[str]:
    lines = [
        ngettext(
            "**Wins:** {wins} of {count} game ({share})",
            "**Wins:** {wins} of {count} games ({share})",
            stats.games,
            wins=stats.wins,
            share=formats.percent(stats.wins / stats.games),
        ),
        *(_LEVELS[each.level](wins=each.wins, games=each.games) for each in stats.levels),
        _("**Winning streak:** {now} (best {best})", now=stats.streak, best=stats.best_streak),
    ]
    if stats.average_place:
        lines.append(_("**Average place:** {place}", place=formats.tenths(stats.average_place)))
    return lines


def _rounds(stats: Stats) -> list[str]:
    lines = [
        _("**Points per round:** {points}", points=formats.tenths(stats.points / stats.rounds)),
        _(
            "**Best round:** {best} · **worst:** {worst}",
            best=stats.best_round,
            worst=stats.worst_round,
        ),
    ]
    if not stats.category.dice:
        went_out = ngettext(
            "**Went out:** {times} of {count} round ({share})",
            "**Went out:** {times} of {count} rounds ({share})",
            stats.rounds,
            times=stats.went_out,
            share=formats.percent(stats.went_out / stats.rounds),
        )
        lines.append(went_out)
    return lines


def _times_made(record: PhaseRecord) -> str:
    # Translators: fills {tries} in "Made once in {tries}." and "Not made in {tries}."
    attempts = ngettext("{count} try", "{count} tries", record.tries)
    if not record.laid:
        # Translators: about a phase. {tries} is "3 tries".
        return _("Not made in {tries}.", tries=attempts)
    # Translators: about a phase. {tries} is "3 tries".
    return ngettext(
        "Made once in {tries}.", "Made {count} times in {tries}.", record.laid, tries=attempts
    )


def _versus(stats: Stats, record: HeadToHead) -> str:
    facts = {"name": names.bold(stats.name), "rival": names.bold(record.rival)}
    if record.ahead or record.behind or record.level:
        score = " ".join(_who_finished_ahead(record, **facts))
    elif stats.category.dice:
        score = _("{name} and {rival} haven’t been rivals in a game of Dice yet.", **facts)
    else:
        score = _("{name} and {rival} haven’t been rivals in a card game yet.", **facts)
    sentences = [_("**Head to head:**"), score]
    if record.as_partners:
        sentences.append(
            ngettext(
                "They were partners in {count} game.",
                "They were partners in {count} games.",
                record.as_partners,
            )
        )
    return " ".join(sentences)


def _who_finished_ahead(record: HeadToHead, name: str, rival: str) -> list[str]:
    sentences = [
        ngettext(
            "{name} finished ahead once.", "{name} finished ahead {count} times.", count, name=who
        )
        for who, count in ((name, record.ahead), (rival, record.behind))
        if count
    ]
    if record.level:
        sentences.append(ngettext("They tied once.", "They tied {count} times.", record.level))
    return sentences
