"""A server's records: its leaderboards, seasons, titles, stats and history.

The transaction that finishes a game writes a row of `results` for each person, and rates it
(`bot.store.results`, `bot.store.ratings`). Every figure here is added up from those rows when it
is asked for. Server 0 stands for a person's solo games.

    store.leaderboards   ranks a server's players for one `views.Query`
    store.stats          adds up one player's results
    store.history        lists, searches and exports games, and voids or restores one
    store.titles         the podiums of seasons and tournaments, which are stored
    seasons              cuts the history into seasons
    text                 the sentences of each screen, and the CSV

`cogs.records` has the commands and screens. Its `boards` asks Discord who has left before a
leaderboard is shown. docs/results.md has the players' rules.
"""
