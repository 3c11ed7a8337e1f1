-- Format version 1. Times are in nanoseconds, and moments in milliseconds since 1970.

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL,
    game          TEXT    NOT NULL,
    seats         INTEGER NOT NULL,
    scoring       TEXT    NOT NULL,
    schedule      TEXT    NOT NULL,
    rounds        INTEGER NOT NULL,
    seed          INTEGER NOT NULL,
    opening_plies INTEGER NOT NULL,
    sprt_elo0     REAL,
    sprt_elo1     REAL,
    concurrency   INTEGER,
    patience      INTEGER NOT NULL,
    until         INTEGER,
    owner         TEXT    NOT NULL, -- what started it, and so what may resume it
    created       INTEGER NOT NULL,
    first_match   INTEGER NOT NULL, -- fixture N is stored as match first_match + N
    played        INTEGER NOT NULL DEFAULT 0,
    finished      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number     INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    spec       TEXT    NOT NULL,
    folder     TEXT,
    time_mode  TEXT    NOT NULL,
    time       INTEGER NOT NULL,
    increment  INTEGER NOT NULL,
    grace      INTEGER NOT NULL,
    lag        INTEGER NOT NULL,
    departure  TEXT,
    command    TEXT, -- what a program's spec resolved to when it was entered
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- Only those from a file. Random openings follow from the seed.
CREATE TABLE openings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number     INTEGER NOT NULL,
    position   TEXT,
    moves      TEXT    NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER REFERENCES tournaments, -- null for a match that is not rated
    finished   INTEGER NOT NULL,
    record     BLOB    NOT NULL                -- see MatchCodec
) STRICT;

-- Each rated match again without its moves, side by side, so that a report reads little.
CREATE TABLE results (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    sequence   INTEGER NOT NULL, -- from 1 in the order of storing, so that a reader can ask for what is new
    match      INTEGER NOT NULL,
    result     BLOB    NOT NULL, -- see ResultCodec
    PRIMARY KEY (tournament, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE bots (
    key      TEXT    PRIMARY KEY,    -- the name, folded: see BotNames
    name     TEXT    NOT NULL,
    admin    INTEGER NOT NULL,
    token    TEXT    UNIQUE,         -- its SHA-256, or null once it is revoked
    created  INTEGER NOT NULL,
    revision INTEGER NOT NULL UNIQUE -- rises with each change, so that a server can ask for what is new
) STRICT, WITHOUT ROWID;

-- The entries that a guest has played from, whose results must not pass to a bot that registers its name.
CREATE TABLE guest_entries (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number     INTEGER NOT NULL,
    key        TEXT    NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE ladders (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    terms      TEXT    NOT NULL -- JSON: see Terms
) STRICT;

-- The tournament that each file given to serve began, by a hash of the file's values.
CREATE TABLE served_files (
    digest     TEXT    PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments
) STRICT, WITHOUT ROWID;

-- Bots are told a match's ID when it starts, so IDs are reserved before the matches exist.
CREATE TABLE match_ids (next INTEGER NOT NULL) STRICT;

INSERT INTO match_ids VALUES (1);

-- What a tournament whose schedule is TUNING searches for. Its budget is in matches or in time.
CREATE TABLE tunings (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    template   TEXT    NOT NULL, -- a spec with free weights
    method     TEXT    NOT NULL,
    matches    INTEGER NOT NULL,
    time       INTEGER,
    source     INTEGER REFERENCES tournaments -- whose matches regression starts from
) STRICT;

-- A tuning's fixtures go out in waves. Their sizes may depend on the clock, so each is noted before it is played.
CREATE TABLE waves (
    tournament INTEGER NOT NULL REFERENCES tunings,
    fixture    INTEGER NOT NULL, -- the number of its first
    meetings   INTEGER NOT NULL,
    confirms   INTEGER NOT NULL,
    elapsed    INTEGER NOT NULL,
    weights    TEXT    NOT NULL, -- the best so far
    PRIMARY KEY (tournament, fixture)
) STRICT, WITHOUT ROWID;
