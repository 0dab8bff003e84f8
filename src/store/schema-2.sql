-- The round of its tournament, from 1.
ALTER TABLE games ADD COLUMN round INTEGER;
-- `disposable` is now a weight: 0 for a game that is kept for good, and more for a long story.
UPDATE games SET disposable = 0 WHERE tournament IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN games_a_round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN by_wins INTEGER NOT NULL DEFAULT 0;
-- running, finished or stopped
ALTER TABLE tournaments ADD COLUMN state TEXT NOT NULL DEFAULT 'finished';
UPDATE tournaments SET state = 'stopped' WHERE played < rounds;

-- None in the standings of format 1, which kept too little to work them out.
ALTER TABLE standings ADD COLUMN score REAL;
ALTER TABLE standings ADD COLUMN low REAL;
ALTER TABLE standings ADD COLUMN high REAL;
ALTER TABLE standings ADD COLUMN missed INTEGER;

-- Each player's attempts at each kind of exercise, and the best of them.
CREATE TABLE exercises (
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    name        TEXT NOT NULL,
    attempts    INTEGER NOT NULL,
    passes      INTEGER NOT NULL,
    best        INTEGER NOT NULL,
    out_of      INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,  -- of the best
    PRIMARY KEY (player, game, variant)
) STRICT, WITHOUT ROWID;

-- The lesson that is under way, in lines that the server writes and reads back after a restart.
CREATE TABLE journal (
    id    INTEGER PRIMARY KEY,
    epoch INTEGER NOT NULL,
    lines TEXT NOT NULL
) STRICT;
