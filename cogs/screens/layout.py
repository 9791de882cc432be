"""A panel's parts, and the two ways to lay them out: for a phone's screen, or to be listened to."""

from collections.abc import Iterator, Sequence
from itertools import chain, product

from msgspec import Struct
from msgspec.structs import replace

from bot.text import names
from bot.text.lines import Line, Worth, joined
from cogs.buttons import Rows
from cogs.message import GOLD, INDIGO, Picture, Screen, Section
from cogs.screens import phone

_WORDS_BEFORE_THE_HAND = 28  # so that "Your cards" is within the first thirty

# A panel may be 700 pixels tall with up to five seats, and 30 more for each further seat.
_TALLEST, _AT_SEATS, _FOR_EACH_FURTHER_SEAT = 700, 5, 30
_SAFETY_MARGIN = 8  # since a height is only an estimate


class Panel(Struct, frozen=True, kw_only=True):
    """Everything that a panel could show, from the top down."""

    headline: str
    note: str = ""  # in small print
    table_title: str = ""
    news: Sequence[Line] = ()
    tables: Sequence[Picture] = ()  # one table at several heights, the tallest first
    brief_table: Picture | None = None  # for when there are none of those, or none fits
    title: str
    guidance: Sequence[Line]
    hand: Picture | None
    rows: Rows

    seats: int = 1
    to_move: bool = True
    is_ephemeral: bool = False
    # The lines of the pictures' alt text that a listener needs first. The hand is the last.
    key_facts: Sequence[str] = ()


def laid_out(panel: Panel, pictures: bool) -> Screen:
    return _for_a_phone(panel) if pictures else _for_listening(panel)


def _for_a_phone(panel: Panel) -> Screen:
    """Return as much of the panel as fits, with the tallest table that there is then room for.

    Filling the screen keeps Draw below where the cards' buttons will come. If no version fits, the
    barest is returned.
    """
    room = _TALLEST + _FOR_EACH_FURTHER_SEAT * max(0, panel.seats - _AT_SEATS) - _SAFETY_MARGIN
    room -= phone.AROUND_AN_EPHEMERAL if panel.is_ephemeral else 0
    for screen in _from_fullest_to_barest(panel):
        if phone.height(screen) <= room:
            break
    return screen


def _from_fullest_to_barest(panel: Panel) -> Iterator[Screen]:
    """Yield the ways to show a panel. The table shrinks before any line goes."""
    brief = [panel.brief_table] if panel.brief_table else []
    for tables, outranked_by in ((panel.tables, Worth.LATEST), (brief, Worth.CHOICE)):
        for shorter in _ever_shorter(panel, below=outranked_by):
            for table, title in product(tables, dict.fromkeys([panel.table_title, ""])):
                yield _screen(shorter, table, title)
    for shorter in _ever_shorter(panel, below=Worth.PERSONAL):
        yield _screen(shorter)


def _ever_shorter(panel: Panel, below: Worth) -> Iterator[Panel]:
    """Yield the panel, and then again without each line below this worth, the least first."""
    yield panel
    spare = (line for line in chain(panel.news, panel.guidance[::-1]) if line.worth < below)
    for dropped in sorted(spare, key=lambda line: line.worth):
        panel = replace(
            panel,
            news=[line for line in panel.news if line is not dropped],
            guidance=[line for line in panel.guidance if line is not dropped],
        )
        yield panel


def _screen(panel: Panel, table: Picture | None = None, table_title: str = "") -> Screen:
    """Return the panel with this table or, with none, its news in the hand's section."""
    content = f"{panel.headline}\n-# {panel.note}" if panel.note else panel.headline
    text = joined(panel.guidance if table else [*panel.news, *panel.guidance])
    sections = [Section(panel.title, text, panel.hand, GOLD if panel.to_move else INDIGO)]
    if table:
        sections.insert(0, Section(table_title, joined(panel.news), table))
    return Screen(content, sections, panel.rows)


def _for_listening(panel: Panel) -> Screen:
    """Return all of the panel in words: what changed, the discard and the hand; the table last."""
    told = [*panel.news, *panel.guidance]
    changes = [line for line in told if line.worth in (Worth.LATEST, Worth.PERSONAL)]
    lead = _lead(panel, changes)
    too_long_to_lead = joined(line for line in changes if line.text not in lead)
    said = {*lead, *(line.text for line in changes)}

    def unsaid(texts: Iterator[str]) -> str:
        return "\n".join(text for text in texts if text not in said)

    hand = (line for line in _alt(panel.hand) if panel.title.casefold() not in line.casefold())
    paragraphs = (
        unsaid(chain((line.text for line in panel.guidance), hand)),
        unsaid(line.text for line in panel.news),
        unsaid(_alt(panel.tables[0] if panel.tables else panel.brief_table)),
        panel.note and f"-# {panel.note}",
    )
    rest = Section(panel.title, "\n\n".join(filter(None, paragraphs)))
    return Screen(
        "\n".join([panel.headline, *lead]), [Section(text=too_long_to_lead), rest], panel.rows
    )


def _lead(panel: Panel, changes: Sequence[Line]) -> list[str]:
    """Return the hand, after as much of what has changed as leaves it within the first words."""
    facts = [names.escape(fact) for fact in panel.key_facts]
    by_worth = [line.text for line in sorted(changes, key=lambda line: line.worth)]
    chosen, room = facts[-1:], _WORDS_BEFORE_THE_HAND - len(panel.headline.split())
    for text in reversed(by_worth + facts[:-1]):
        if (words := len(text.split())) <= room:
            chosen, room = [*chosen, text], room - words
    return [text for text in [*(line.text for line in changes), *facts] if text in chosen]


def _alt(picture: Picture | None) -> Iterator[str]:
    return map(names.escape, picture.alt if picture else ())
