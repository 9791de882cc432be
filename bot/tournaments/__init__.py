"""Tournaments: several tables at once, game after game, until there is a champion.

A *stage* is one of the tournament's games, as played at all of its tables. Those are ordinary
tables, which know nothing of tournaments: each is given a `Policy` (`Tournament.policy_in`), which
is lifted as the tournament closes. Points are never stored, but worked out from the games' results.

    desk            what people ask for: to open, edit, join, leave, start or end
    agenda          what is due next, from the stored tournament and the time. Pure
    director        does what is due, and asks again
    draw, scoring   who sits where; points and tie-breaks. Pure
    editing         when it may start, what may be changed, and until when. Pure

`cogs.tournaments.writer` keeps its one message and opens its threads. A reminder, a move, an early
end or a hold is entered in the ledger, with whom to mention, by the transaction that calls for it.
`cogs.tournaments.notices` words it, and `cogs.delivery.announcer` posts it, 50 mentions at a time.

A stage's tables are stored in one transaction, and then opened one by one as the pacer has room.
Discord cannot be asked to make a thread only once, so the director first looks for an active thread
of that name, and for a game dealt in it. One made just before a crash is missed only if it has been
archived or renamed, or the server's language changed. That leaves an empty thread, never two games.
"""
