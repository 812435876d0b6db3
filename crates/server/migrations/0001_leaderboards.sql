-- One schema serves SQLite and PostgreSQL, so every column is BIGINT or TEXT. Times are Unix seconds.

-- One row. Every write begins by updating it, which orders all writers and hands out ids.
CREATE TABLE clock (
    id BIGINT PRIMARY KEY,
    last_id BIGINT NOT NULL,
    -- Makes one database's ghost IDs mean nothing to another.
    salt BIGINT NOT NULL
);
INSERT INTO clock VALUES (1, 0, 0);

CREATE TABLE boards (
    id BIGINT PRIMARY KEY,
    level TEXT NOT NULL,
    level_hash TEXT NOT NULL,
    rules BIGINT NOT NULL
);
CREATE INDEX boards_by_level ON boards (level);
CREATE INDEX boards_by_hash ON boards (level_hash);

-- The boards that aren't the campaign's. One with no author is a daily race.
CREATE TABLE levels (
    board BIGINT PRIMARY KEY,
    author BIGINT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    -- How many have ever finished it.
    players BIGINT NOT NULL,
    removed BIGINT NOT NULL,
    published_at BIGINT NOT NULL,
    file TEXT NOT NULL
);
CREATE INDEX levels_by_players ON levels (players, board);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    token_hash TEXT NOT NULL UNIQUE,
    bot BIGINT NOT NULL,
    banned BIGINT NOT NULL,
    joined_at BIGINT NOT NULL
);

CREATE TABLE removed_names (name_key TEXT PRIMARY KEY);

CREATE TABLE runs (
    id BIGINT PRIMARY KEY,
    board BIGINT NOT NULL,
    player BIGINT NOT NULL,
    time_ms BIGINT NOT NULL,
    -- A fingerprint of the path flown.
    flight BIGINT NOT NULL,
    presses BIGINT NOT NULL,
    removed BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    inputs TEXT NOT NULL
);
CREATE INDEX runs_by_flight ON runs (flight);

-- The log that every server follows to keep its standings. With no board, the player's row has
-- changed. With a board, `run` is now the player's best on it, or they no longer have one.
CREATE TABLE changes (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    board BIGINT,
    run BIGINT,
    time_ms BIGINT
);
