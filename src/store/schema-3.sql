-- Everyone who has been on a class list here, so that each keeps their name and key.
CREATE TABLE pupils (
    player     TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    first_name TEXT NOT NULL,
    surname    TEXT NOT NULL,
    list       INTEGER NOT NULL,   -- the latest that they were on, counted from 1
    place      INTEGER NOT NULL,   -- in that list
    is_kept    INTEGER NOT NULL    -- whether it is the one that the desk keeps
) STRICT, WITHOUT ROWID;

-- The word list that the desk keeps.
CREATE TABLE class_words (
    place  INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    clues  TEXT NOT NULL           -- with spaces between them
) STRICT;
