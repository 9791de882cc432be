-- A lobby has rules of its own, since the host can change them. Left out, a rule is Classic's.
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '{}';  -- JSON
UPDATE games SET rules = '{"advancing": "always", "phases": [
    [["set", 3], ["set", 3]], [["set", 3], ["run", 4]], [["set", 4], ["run", 4]],
    [["run", 7]], [["run", 8]]
]}' WHERE edition = 'quick';

-- A snapshot says which game it is of, and a card game may have several discard piles.
UPDATE games SET snapshot = json_remove(
    json_set(
        snapshot,
        '$.type', 'cards',
        '$.piles', json_array(json(json_extract(snapshot, '$.discards')))
    ),
    '$.discards'
) WHERE json_valid(snapshot);

-- A round now opens twice: with any choices, and with its deal.
UPDATE posts SET round = 2 * round;

CREATE INDEX games_by_guild ON games (guild_id);

CREATE TABLE servers (
    guild_id     INTEGER PRIMARY KEY,
    defaults     TEXT NOT NULL DEFAULT '{}',  -- JSON: what /game new starts from
    unrated_from INTEGER,  -- the number of the first game whose ratings are out of date
    removed_at   INTEGER   -- when the bot was found to be gone from it
);

-- A phase's number means another phase in another list. NULL where no one phase was being tried.
ALTER TABLE rounds ADD COLUMN goal TEXT;
UPDATE rounds SET goal = json_extract(
    '["set 3 + set 3", "set 3 + run 4", "set 4 + run 4", "run 7", "run 8",
      "run 9", "set 4 + set 4", "color 7", "set 5 + set 2", "set 5 + set 3"]',
    '$[' || (phase - 1) || ']'
);

-- One row for each person in a finished game. A server's rows lie together, in order.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    guild_id    INTEGER NOT NULL,
    number      INTEGER NOT NULL,  -- of the game, counting the server's as they finish
    player_id   INTEGER NOT NULL REFERENCES players,
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    finished_at INTEGER NOT NULL,
    edition     TEXT NOT NULL,
    dice        INTEGER NOT NULL,  -- high points are good, and are never added to those from cards
    against     TEXT NOT NULL,     -- people or computers
    seat        INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    part        TEXT NOT NULL,     -- played, absent, guest or left
    first_round INTEGER NOT NULL,
    rounds      INTEGER NOT NULL,  -- the scored rounds that they sat through; the next four are of those
    points      INTEGER NOT NULL,
    went_out    INTEGER NOT NULL,
    least       INTEGER,           -- points in one round
    most        INTEGER,
    void        INTEGER NOT NULL DEFAULT 0,
    mu          REAL,              -- their skill after it, if it is rated
    sigma       REAL,
    PRIMARY KEY (guild_id, number, player_id),
    UNIQUE (game_id, player_id)    -- which counts a game only once
) WITHOUT ROWID;

INSERT INTO results
SELECT r.guild_id,
       dense_rank() OVER (PARTITION BY r.guild_id ORDER BY finished_at, r.game_id),
       r.player_id, r.game_id, finished_at, edition, 0, against, r.seat, place, won,
       iif(left_round IS NULL, 'played', 'left'), first_round, r.rounds, r.points,
       coalesce(sum(went_out), 0), min(d.points), max(d.points), 0, NULL, NULL
FROM old_results r
JOIN games g ON g.id = r.game_id
JOIN occupants o ON o.game_id = r.game_id AND o.player_id = r.player_id
LEFT JOIN rounds d ON d.game_id = r.game_id AND d.seat = r.seat
                  AND d.round >= first_round AND d.round < first_round + r.rounds
GROUP BY r.game_id, r.player_id;
DROP TABLE old_results;
INSERT INTO servers (guild_id, unrated_from) SELECT DISTINCT guild_id, 1 FROM results WHERE guild_id;

CREATE INDEX results_to_rank ON results (
    guild_id, against, player_id, dice, won, rounds, points, finished_at, edition, void
) WHERE NOT void;
CREATE INDEX results_by_player ON results (player_id, guild_id, number);
CREATE INDEX ratings ON results (guild_id, dice, player_id, number, mu, sigma) WHERE mu IS NOT NULL;
