-- Times are Unix seconds. Seats count from 0; rounds, phases and places from 1.

-- A person's Discord ids and names are in these two tables and nowhere else.
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    discord_id    INTEGER UNIQUE,
    username      TEXT,
    dm_channel_id INTEGER,
    preferences   TEXT NOT NULL DEFAULT '{}'  -- JSON
);

CREATE TABLE nicknames (
    player_id INTEGER NOT NULL REFERENCES players,
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id     INTEGER NOT NULL,  -- 0 for a solo game, whose channel is its DM
    channel_id   INTEGER NOT NULL,
    edition      TEXT NOT NULL,
    host_id      INTEGER NOT NULL REFERENCES players,
    status       TEXT NOT NULL,  -- lobby, playing, finished or abandoned
    version      INTEGER NOT NULL DEFAULT 0,
    channel_lost INTEGER NOT NULL DEFAULT 0,
    hints        INTEGER NOT NULL DEFAULT 1,
    timing       TEXT NOT NULL,  -- JSON: the timer, the deadline and any pause
    opened_at    INTEGER NOT NULL,
    changed_at   INTEGER NOT NULL,
    closed_at    INTEGER,
    snapshot     TEXT  -- JSON; NULL until the first deal
);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE closed_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id);

-- Everyone who has held a seat. A computer has no player_id.
CREATE TABLE occupants (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    player_id   INTEGER REFERENCES players,
    reach       TEXT NOT NULL,  -- dm, channel or dms-closed
    first_round INTEGER NOT NULL,
    left_round  INTEGER,  -- NULL while they hold the seat
    kicked      INTEGER NOT NULL,
    level       TEXT NOT NULL,    -- easy, normal or hard
    timeouts    INTEGER NOT NULL  -- in a row; at 2 the player is away
);
CREATE INDEX occupants_by_game ON occupants (game_id);
CREATE INDEX occupants_by_player ON occupants (player_id, game_id);

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    made_by   TEXT NOT NULL,  -- person, computer or timeout
    player_id INTEGER REFERENCES players,
    move      TEXT NOT NULL,  -- JSON
    made_at   INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

CREATE TABLE rounds (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    tie_break INTEGER NOT NULL,
    phase     INTEGER NOT NULL,
    laid      INTEGER NOT NULL,
    went_out  INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    score     INTEGER NOT NULL,  -- the running total
    PRIMARY KEY (game_id, round, seat)
) WITHOUT ROWID;

-- One row for each person in a finished game. The key is what counts a game only once.
CREATE TABLE results (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL REFERENCES players,
    guild_id    INTEGER NOT NULL,
    against     TEXT NOT NULL,  -- people or computers
    seat        INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    rounds      INTEGER NOT NULL,  -- the scored rounds that they sat through
    points      INTEGER NOT NULL,  -- in those rounds
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild_id, against, player_id, won, rounds, points);

-- The messages that the bot keeps up to date, and how far each has got.
CREATE TABLE posts (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    slot       TEXT NOT NULL,     -- table, mention or panel
    player_id  INTEGER NOT NULL,  -- 0 for a public message
    message_id INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    call       INTEGER NOT NULL,
    deadline   INTEGER NOT NULL,
    summaries  INTEGER NOT NULL,
    PRIMARY KEY (game_id, slot, player_id)
) WITHOUT ROWID;

-- When the bot last stopped in an orderly way.
CREATE TABLE uptime (stopped_at INTEGER NOT NULL);
INSERT INTO uptime VALUES (0);
