-- Every finished game that is still kept. `story` is its setup and inputs, as JSON.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    finished_at INTEGER NOT NULL,  -- seconds since 1970, UTC
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    table_name  TEXT NOT NULL,
    options     TEXT NOT NULL,     -- as one would type them after JOIN
    practice    INTEGER NOT NULL,
    private     INTEGER NOT NULL,
    disposable  INTEGER NOT NULL,  -- practice, or without a named person
    tournament  INTEGER,
    story       TEXT
) STRICT;
CREATE INDEX disposable_games ON games (id) WHERE disposable;

CREATE TABLE seats (
    game_id  INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    player   TEXT,                 -- the name, with case and look-alikes folded; none for guests and house bots
    kind     TEXT NOT NULL,        -- person, bot or house
    team     TEXT,
    result   TEXT NOT NULL,        -- win, draw or loss
    place    INTEGER NOT NULL,
    score    INTEGER,
    -- What the game added to the totals, so that erasing it can take that back.
    amount   REAL,                 -- tries charged, or rating gained; none if unranked
    mu_gain  REAL NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, game_id) WHERE player IS NOT NULL;

-- Kept for good, whatever becomes of the games.
CREATE TABLE totals (
    game         TEXT NOT NULL,
    variant      TEXT NOT NULL,
    kind         TEXT NOT NULL,
    player       TEXT NOT NULL,
    name         TEXT NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    draws        INTEGER NOT NULL,
    ranked_games INTEGER NOT NULL,
    ranked_wins  INTEGER NOT NULL,
    amount       REAL NOT NULL,
    mu           REAL NOT NULL,
    sigma        REAL NOT NULL,
    -- The sums of this player's slices.
    day_games    INTEGER NOT NULL,
    day_wins     INTEGER NOT NULL,
    day_amount   REAL NOT NULL,
    PRIMARY KEY (game, variant, kind, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_player ON totals (player);

-- The ranked games of the last 24 hours, in slots of ten minutes.
CREATE TABLE slices (
    slot    INTEGER NOT NULL,
    game    TEXT NOT NULL,
    variant TEXT NOT NULL,
    kind    TEXT NOT NULL,
    player  TEXT NOT NULL,
    games   INTEGER NOT NULL,
    wins    INTEGER NOT NULL,
    amount  REAL NOT NULL,
    PRIMARY KEY (slot, game, variant, kind, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE tries (
    player  TEXT NOT NULL,
    game    TEXT NOT NULL,
    variant TEXT NOT NULL,
    tries   INTEGER NOT NULL,
    games   INTEGER NOT NULL,
    PRIMARY KEY (player, game, variant, tries)
) STRICT, WITHOUT ROWID;

CREATE TABLE claims (
    player   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    key_hash BLOB NOT NULL         -- SHA-256
) STRICT, WITHOUT ROWID;

CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY,
    started_at INTEGER NOT NULL,
    game       TEXT NOT NULL,
    kind       TEXT NOT NULL,
    rounds     INTEGER NOT NULL,
    played     INTEGER NOT NULL
) STRICT;

CREATE TABLE standings (
    tournament INTEGER NOT NULL,
    row        INTEGER NOT NULL,
    rank       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    full_name  TEXT NOT NULL,      -- from the roster, or empty
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    points     REAL NOT NULL,
    PRIMARY KEY (tournament, row)
) STRICT, WITHOUT ROWID;
