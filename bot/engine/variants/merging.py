"""Putting the turns of a lap, each played on a seat's own copy, together on one table."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from bot.engine.events import Drew, Event, HitCard, Took
from bot.engine.extras import Offer
from bot.engine.game import Game
from bot.engine.groups import End


def merged(opened: Game, copies: Sequence[Game]) -> Game:
    """Return the table as the lap `opened` it, with the turn on each copy added.

    The copies are in order from the dealer's left. The discards are not yet offered to anyone,
    and their Skips have not struck.
    """
    turns = [copy.events[len(opened.events) :] for copy in copies]
    game, old = _with_hits(opened, turns), len(opened.groups)
    for copy, turn in zip(copies, turns, strict=True):
        seat, own = copy.to_play, copy.seats[copy.to_play]
        game = replace(
            game.with_seat(seat, hand=own.hand, extras=own.extras),
            groups=game.groups + copy.groups[old:],
            owners=game.owners + copy.owners[old:],
            events=(*game.events, *(_renumbered(event, old, len(game.groups)) for event in turn)),
        )
        if isinstance(turn[0], Took):
            game = game.with_extra(seat, Offer(None))
    drawn = [place for place, turn in enumerate(turns) if isinstance(turn[0], Drew)]
    top_first = (card for place, card in enumerate(opened.deck[::-1]) if place not in drawn)
    return replace(game, deck=tuple(top_first)[::-1])


def _with_hits(game: Game, turns: Sequence[Sequence[Event]]) -> Game:
    """Add the hits on groups that were there when the lap opened.

    At each end of a run the longest extension stands, or the first of the longest. The others'
    cards lie under it.
    """
    hits = [[event for event in turn if isinstance(event, HitCard)] for turn in turns]
    for onto, end in product(range(len(game.groups)), End) if any(hits) else ():
        added = [[hit.card for hit in own if (hit.onto, hit.end) == (onto, end)] for own in hits]
        if game.groups[onto].kind.is_run:
            longest, *others = sorted(added, key=len, reverse=True)
            under = tuple(card for cards in others for card in cards)
            game, added = replace(game, surplus=game.surplus + under), [longest]
        for card in (card for cards in added for card in cards):
            game = game.with_group(onto, game.groups[onto].plus(card, end))
    return game


def _renumbered(event: Event, on_the_copy: int, on_the_table: int) -> Event:
    """Return the event, with a hit on the seat's new lay pointing at where that group is now.

    The two numbers are the index of the lay's first group, before and after the merge.
    """
    if isinstance(event, HitCard) and event.onto >= on_the_copy:
        return replace(event, onto=event.onto - on_the_copy + on_the_table)
    return event
