"""Finished games, made up quickly but stored by the bot's own code."""

from msgspec.structs import replace

from bot.engine.results import RoundResult, SeatResult
from bot.model.people import Name
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from tests.support.positions import position


async def finished(store, guild_id, places, *, at, edition="classic", points=None, rounds=()):
    """`places` is by person or team: `{1: 1, (2, 3): 2}`. A person is their Discord id.

    `points` are each seat's in one round. `rounds` gives the first seat's (phase, laid, points).
    """
    occupants = []
    for seat, people in enumerate(places):
        for who in people if isinstance(people, tuple) else [people]:
            name = store.players.name(who, guild_id)
            name = Name(f"P{who}", f"p{who}") if name.display == "Former player" else name
            player = await store.players.remember(who, guild_id, name)
            occupants.append(Occupant(seat, player, has_moved=True))
    costs = points or [0] * len(places)
    results = tuple(
        RoundResult(n, None if cost else 0, False, (SeatResult(0, phase, laid, (), cost, 0),))
        for n, (phase, laid, cost) in enumerate(rounds, 1)
    ) or (
        RoundResult(
            1, None, False, tuple(SeatResult(s, 1, True, (), c, c) for s, c in enumerate(costs))
        ),
    )
    game = position(others=[""] * (len(places) - 1))
    host = occupants[0].player.key
    before = Table(0, guild_id, 1, Setup.of(edition), host, tuple(occupants), game=SealedGame(game))
    before = await store.games.create(before)
    game = replace(game, results=results, places=tuple(places.values()))
    await store.games.save(
        before, replace(before, game=SealedGame(game), status=Status.FINISHED, changed_at=at), []
    )
