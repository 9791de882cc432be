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

-- With dice, high points are good, so they are never added to those from cards.
ALTER TABLE results ADD COLUMN dice INTEGER NOT NULL DEFAULT 0;

-- What /game new starts from, where a server has chosen.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    defaults TEXT NOT NULL  -- JSON
);
