"""The daily deal: one hand and one phase, the same for everyone, played alone against par.

A *deal* is a hand, a phase and two cards for each turn. A *try* is one player's way through it. A
*puzzle* is a day's deal with the hard computer's try, whose length is par. It uses no table.

    service      the way in: begins a try, and makes and stores each move. Only views come out
    rules        a deal, a try and a move in, the next try out
    choosing     shuffles, from a secret in the database, until a deal suits the weekday
    computers    shows a deal to the computer players as if it were a game
    puzzles      stores each puzzle once, so that no restart or upgrade changes it or its par.
                 Once anyone has played, each is chosen before its date begins anywhere
    calendar     which day a person is on, and whether their streak is alive
    store        tries, each person's calendar, and each server's boards
    text         the words of each screen, and the refusals

`model` holds hidden cards, so only this package may import it; `build_view` leaves them out of
the `views`. `cogs.daily` has the command and the screens, and docs/daily.md the players' rules.
"""
