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

-- JSON: a finished game's verdict, as each seat's place and who played it. Earlier games keep the
-- places and the wins that they were recorded with.
ALTER TABLE games ADD COLUMN placings TEXT NOT NULL DEFAULT '[]';
CREATE TEMP VIEW recorded_places AS
    SELECT g.id AS game_id, p.key AS seat, p.value AS place
    FROM games g, json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.places') p
    WHERE json_extract(snapshot, '$.seats[' || p.key || '].joining') IS NOT 1
    UNION SELECT game_id, seat, place FROM results WHERE part != 'left';
UPDATE games SET placings = found.placings FROM (
    SELECT game_id, json_group_array(json_object('seat', seat, 'place', place, 'played_by', coalesce(
        (SELECT CASE part WHEN 'played' THEN 'player' WHEN 'absent' THEN 'stand-in' ELSE part END
         FROM results r WHERE (r.game_id, r.seat) = (p.game_id, p.seat) AND part != 'left'
         ORDER BY won DESC),
        (SELECT 'deserted' FROM occupants o
         WHERE (o.game_id, o.seat) = (p.game_id, p.seat) AND player_id AND left_round IS NULL),
        'computer'
    ))) AS placings
    FROM (SELECT game_id, seat, min(place) AS place FROM recorded_places
          GROUP BY game_id, seat ORDER BY game_id, place, seat) p
    GROUP BY game_id
) found WHERE id = found.game_id;
DROP VIEW recorded_places;
-- JSON: the rounds that they sat through but mostly did not play. The totals leave those out.
ALTER TABLE results ADD COLUMN rounds_of_others TEXT NOT NULL DEFAULT '[]';

-- Each person's solo games are numbered from 1. By way of the negatives, no two ever share a key.
UPDATE results SET number = -own.number FROM (
    SELECT game_id, row_number() OVER (PARTITION BY player_id ORDER BY number) AS number
    FROM results WHERE guild_id = 0
) own WHERE results.game_id = own.game_id;
UPDATE results SET number = -number WHERE guild_id = 0;

-- Those who had left the server when a season ended, and so are not on its board or its podium.
CREATE TABLE season_leavers (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (guild_id, number, player_id),
    FOREIGN KEY (guild_id, number) REFERENCES seasons ON DELETE CASCADE
) WITHOUT ROWID;
-- For earlier seasons, that is whoever has no title and is either gone now or did well enough for
-- one. So each board agrees with the podium that was posted.
INSERT INTO season_leavers
WITH totals AS (
    SELECT s.guild_id, s.number, r.player_id, t.place IS NOT NULL AS titled,
           total(won AND NOT void AND against = 'people') AS wins,
           coalesce(avg(iif(NOT void AND against = 'people', counted_place, NULL)), 100) AS placing
    FROM seasons s
    JOIN results r ON r.guild_id = s.guild_id AND r.number BETWEEN first_game AND last_game
    LEFT JOIN titles t ON (t.guild_id, contest, t.number, t.player_id)
                          = (s.guild_id, 'season', s.number, r.player_id)
    GROUP BY s.guild_id, s.number, r.player_id
)
SELECT guild_id, number, player_id FROM totals own WHERE NOT titled AND (
    NOT EXISTS (SELECT 1 FROM nicknames n WHERE missed_at IS NULL
                AND (n.guild_id, n.player_id) = (own.guild_id, own.player_id))
    OR wins AND 3 > (SELECT count(*) FROM totals ahead WHERE titled
                     AND (ahead.guild_id, ahead.number) = (own.guild_id, own.number)
                     AND (-ahead.wins, ahead.placing) < (-own.wins, own.placing))
);

-- Whether they were no longer in the tournament when this table was called off without a deal.
ALTER TABLE tournament_seats ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
-- Whether they keep a draw that was scored by an earlier format, whose rules gave it to more people.
ALTER TABLE tournament_seats ADD COLUMN keeps_draw INTEGER NOT NULL DEFAULT 0;
UPDATE tournament_seats SET keeps_draw = 1 WHERE (table_id, player_id) IN (
    SELECT t.id, o.player_id
    FROM tournament_tables t JOIN games g ON g.id = t.game_id JOIN occupants o ON o.game_id = g.id
    WHERE g.closed_at IS NOT NULL AND left_round IS NULL AND timeouts < 2 AND iif(
        status = 'finished', has_moved AND g.id IN (SELECT game_id FROM results WHERE void), 1
    )
);
-- When its start was last changed. NULL if it never was.
ALTER TABLE tournaments ADD COLUMN moved_at INTEGER;

-- When `time_zone` last changed.
ALTER TABLE servers ADD COLUMN time_zone_since INTEGER NOT NULL DEFAULT 0;

-- From here on, a daily deal's day is a date in its player's time zone.
-- The earliest day whose streak a try carries on.
ALTER TABLE daily_tries ADD COLUMN follows TEXT NOT NULL DEFAULT '';
-- The midnight that its player was told of. NULL once the try is finished.
ALTER TABLE daily_tries ADD COLUMN due_at INTEGER;
UPDATE daily_tries SET
    follows = date(day, '-1 day'),
    due_at = iif(points IS NULL, strftime('%s', day, '+1 day'), NULL);

-- How things stood when each person began their latest try.
CREATE TABLE daily_calendars (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    -- Their home, whose zone they go by unless they have their own.
    guild_id  INTEGER REFERENCES servers ON DELETE SET NULL,
    day       TEXT NOT NULL,
    zone      TEXT NOT NULL,
    began_at  INTEGER NOT NULL,
    leapt_to  TEXT  -- the day on which their streak last passed over a date by going east
);
-- A try's moment was not kept, but one that was begun in a server was seen there.
INSERT INTO daily_calendars (player_id, guild_id, day, zone, began_at)
SELECT
    player_id,
    (SELECT guild_id FROM daily_members m JOIN servers USING (guild_id)
     WHERE m.player_id = t.player_id ORDER BY time_zone = 'UTC', seen_at DESC LIMIT 1),
    day,
    'UTC',
    coalesce(
        (SELECT max(seen_at) FROM daily_members m
         WHERE m.player_id = t.player_id AND date(seen_at, 'unixepoch') = day),
        strftime('%s', day, '+1 day', '-1 second')
    )
FROM (SELECT player_id, max(day) AS day FROM daily_tries GROUP BY player_id) t;

-- JSON: how a table is run, where that is not up to its host.
ALTER TABLE games ADD COLUMN policy TEXT NOT NULL DEFAULT '{}';
UPDATE games SET policy = json_object(
    'moderated', json('true'), 'seats_are_drawn', json('true'), 'waits_for_no_shows', json('false'),
    'next_game_in', iif(stage < stages, t.channel_id, 0)
) FROM tournament_tables b JOIN tournaments t ON t.id = b.tournament_id
WHERE b.game_id = games.id AND t.closed_at IS NULL;

-- What is still to be posted in a server's channels.
CREATE TABLE announcements (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: it is part of a nonce
    guild_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    topic      TEXT NOT NULL,
    subject    INTEGER NOT NULL,  -- such as a game's id or a season's number, as the topic says
    due_at     INTEGER NOT NULL DEFAULT 0,
    to_mention TEXT NOT NULL DEFAULT 'null',  -- JSON: the only players' keys, if it is limited
    UNIQUE (guild_id, topic, subject)
);
INSERT OR IGNORE INTO servers (guild_id) SELECT guild_id FROM games WHERE parent_channel_id;
INSERT INTO announcements (guild_id, topic, subject, due_at)
SELECT guild_id, 'side-table-result', id, 0 FROM games
WHERE parent_channel_id AND status = 'finished' AND NOT result_posted
UNION ALL
SELECT guild_id, 'podium', number, 0 FROM seasons WHERE last_game IS NOT NULL AND NOT announced
UNION ALL
SELECT guild_id, 'tournament-reminder', id, starts_at - 15 * 60 FROM tournaments
WHERE starts_at IS NOT NULL AND closed_at IS NULL AND NOT reminded
ORDER BY 1, 2, 3;
DROP INDEX results_to_post;
ALTER TABLE games DROP COLUMN result_posted;
ALTER TABLE seasons DROP COLUMN announced;
ALTER TABLE tournaments DROP COLUMN reminded;

-- Several seats can now be in mid-turn, so each request that Undo could take back names its seat.
UPDATE games SET recent = json_set(json_remove(recent, '$.request_sizes'), '$.requests', json((
    SELECT json_group_array(json_array(json_extract(snapshot, '$.to_play'), value))
    FROM json_each(recent, '$.request_sizes')
))) WHERE iif(json_valid(recent) AND json_valid(snapshot), json_type(recent, '$.request_sizes'), NULL)
          = 'array';

-- A mention now records the seats that it names. One that says "every seat" is only edited once.
UPDATE posts SET version = -1 WHERE slot = 'mention';

-- A length now sets the timer, unless someone has chosen one. Five minutes was the default, and
-- cannot be told from a choice.
UPDATE games SET timing = json_set(timing, '$.timer_is_chosen', json('true'))
WHERE iif(json_valid(timing), json_extract(timing, '$.timer'), 300) != 300;
UPDATE servers SET defaults = CASE
    WHEN json_extract(defaults, '$.timer') != 300
        THEN json_set(defaults, '$.timer_is_chosen', json('true'))
    WHEN json_extract(defaults, '$.length') THEN json_set(defaults, '$.timer', 60)
    ELSE defaults END
WHERE json_valid(defaults);

ALTER TABLE occupants ADD COLUMN handover TEXT;  -- for how long they asked to be played for
ALTER TABLE occupants ADD COLUMN turns_to_spare INTEGER;  -- counts down during a handover
ALTER TABLE occupants ADD COLUMN missed_from INTEGER NOT NULL DEFAULT 0;  -- a round, or 0
ALTER TABLE occupants ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0;  -- in phases

-- The game of which this is the next sitting.
ALTER TABLE games ADD COLUMN continues INTEGER REFERENCES games ON DELETE SET NULL;
CREATE INDEX next_sittings ON games (continues) WHERE continues IS NOT NULL;
ALTER TABLE games ADD COLUMN unequal_starts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN last_time TEXT NOT NULL DEFAULT '{}';  -- JSON: what a lobby offers

-- Tips stop once they are learned. Whoever has played to the end of a game has learned its moves.
UPDATE players SET preferences = json_set(preferences, '$.experience', json(experience))
FROM (
    SELECT player_id, json_object(
        'skills', json(CASE
            WHEN min(dice) THEN '["dice"]'
            WHEN max(dice) THEN '["draw", "discard", "lay", "hit", "dice"]'
            ELSE '["draw", "discard", "lay", "hit"]' END),
        'first_game', coalesce(min(iif(dice, NULL, game_id)), 0)
    ) AS experience
    FROM (SELECT player_id, game_id,
                 iif(json_valid(rules), json_extract(rules, '$.dice'), 0) IS 1 AS dice
          FROM occupants JOIN games ON id = game_id WHERE has_moved AND status = 'finished')
    GROUP BY player_id
)
WHERE id = player_id AND discord_id IS NOT NULL AND json_valid(preferences);
UPDATE players SET preferences = json_remove(preferences, '$.signposted') WHERE json_valid(preferences);

ALTER TABLE servers ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;

-- The language of whoever opened it. Until now, a server that had chosen none got English.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN threads_at INTEGER;  -- when Discord will allow another thread

-- Discord gives this name to a channel that the bot cannot see. With none, alerts use a link.
UPDATE games SET channel_name = '' WHERE channel_name = '___hidden___';
-- A DM is no longer opened unasked, and a solo game's channel is its player's DM.
UPDATE players SET dm_channel_id = (
    SELECT max(channel_id) FROM games WHERE guild_id = 0 AND host_id = players.id
) WHERE dm_channel_id IS NULL AND id IN (SELECT host_id FROM games WHERE guild_id = 0);
-- Joining now says that a DM will come. Those who joined earlier were not told.
ALTER TABLE entrants ADD COLUMN expects_a_dm INTEGER NOT NULL DEFAULT 0;

-- Which computer plays each seat of a continued game, as a JSON list.
ALTER TABLE games ADD COLUMN computer_numbers TEXT NOT NULL DEFAULT '[]';
