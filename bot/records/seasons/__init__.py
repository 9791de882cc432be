"""A server's seasons. Each is a range of its games' numbers, and the leaderboard filters by that.

A season *turns* when it ends and the next begins, which is one transaction in `store`:

- A monthly one turns in `Seasons.turn_month`. `cogs.records.seasons.keeper` calls that from an
  alarm at the server's midnight or, if the bot was down then, once it is back.
- A moderator turns or stops one with `Seasons.end`, from `cogs.records.seasons.commands`.

Either way, `store._end` records who had left the server, awards the titles, and enters a `PODIUM`
in the ledger. `cogs.delivery.announcer` then has the keeper compose the podium, and posts it in the
season's channel or else where the server last played. If no channel takes it, it is tried daily,
and wherever `/leaderboard` or `/server season` is next used.

Voiding or restoring a past season's game calls `store.award_titles_afresh`, which posts nothing.
"""
