-- The times in which nobody could play. One ends before it began if the clock was set back.
CREATE TABLE outages (
    id    INTEGER PRIMARY KEY,
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL
);

-- One row, about the database itself and the bot that uses it.
CREATE TABLE installation (
    -- Tells this database's backups from those of another that has had the same path. It is empty
    -- in a database from an earlier format, whose backups are named after the path alone.
    identity       TEXT NOT NULL,
    application_id INTEGER,  -- Discord's; NULL until the bot has logged in
    last_up_at     INTEGER   -- when people could last play, as far as is known; NULL at first
);
INSERT INTO installation (identity, last_up_at) SELECT
    iif(EXISTS (SELECT 1 FROM players), '', lower(hex(randomblob(8)))),
    (SELECT nullif(max(moment), 0) FROM (
        SELECT stopped_at AS moment FROM uptime
        UNION ALL SELECT max(changed_at) FROM games
        UNION ALL SELECT max(seen_at) FROM daily_members
    ));
DROP TABLE uptime;

-- Whether they were erased with the last of their servers, and not at their own wish.
ALTER TABLE players ADD COLUMN erased_with_server INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN organizer_id INTEGER REFERENCES players;
-- When an outage put it on hold. NULL unless it is waiting to be started again.
ALTER TABLE tournaments ADD COLUMN held_at INTEGER;
-- When its latest stage was seated, or its latest hold ended. NULL during the sign-up.
ALTER TABLE tournaments ADD COLUMN running_since INTEGER;
UPDATE tournaments SET running_since = coalesce((SELECT last_up_at FROM installation), opened_at)
WHERE id IN (SELECT tournament_id FROM tournament_tables);
