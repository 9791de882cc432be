"""Looking back on a finished game: its mistakes, its luck, and its rounds with open hands.

Nothing is stored. A review is worked out from the game's seed and log, in a thread that no table
waits on, and the latest 32 are kept in memory.

    service       the way in: decides who may look, and is the only part that unseals a game
    turns         replays the log, and cuts it into rounds and turns
    critique      picks out a person's own decisions, and keeps the costliest mistakes
    judge         judges one decision from the seat's view alone, so that it has no hindsight
    pricing       estimates the turns that a move adds
    luck          compares each seat's Wilds and deals with a fair deck's
    open_hands    one turn of the replay, with every hand face up
    as_it_stood   who sat and who moved at an earlier turn

Only `service`, `turns`, `luck` and `open_hands` may import the types that hold hidden cards.
The advice and its numbers come from `bot.computer.advising` and `outlook`, as a hint's do;
`bot.tables.requests.hinted` makes the request that follows a hint. `cogs.review` has the command
and the screens, and docs/review.md the players' rules.
"""
