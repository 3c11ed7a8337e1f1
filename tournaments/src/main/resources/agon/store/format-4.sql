-- What format 4 adds to format 3. A match's record may also end in tagged fields: see MatchCodec.

-- The code that was handed in to a server. It belongs to its author and game, so later ladders and finals can enter it.
CREATE TABLE versions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder    INTEGER NOT NULL, -- where it was handed in, which may have been deleted since
    game      TEXT    NOT NULL, -- its spec, without paths
    key       TEXT    NOT NULL, -- its author's name, folded: see BotNames
    name      TEXT    NOT NULL,
    number    INTEGER NOT NULL,
    submitted INTEGER NOT NULL,
    uploaded  INTEGER NOT NULL, -- 0 if it came from the organiser's folder
    spec      TEXT    NOT NULL, -- see Submission
    bytes     INTEGER NOT NULL, -- of its files, unpacked
    state     TEXT    NOT NULL, -- see StoredVersion.State
    log       TEXT    NOT NULL DEFAULT '',
    test      INTEGER,          -- the ID of its first test match
    UNIQUE (game, key, number)
) STRICT;

-- In a table of its own, so that listing versions reads no code.
CREATE TABLE version_code (
    version INTEGER PRIMARY KEY REFERENCES versions,
    zip     BLOB    NOT NULL
) STRICT;

-- Which version an entrant is: see Version.
ALTER TABLE entrants ADD COLUMN version INTEGER;
ALTER TABLE entrants ADD COLUMN submitted INTEGER;
ALTER TABLE entrants ADD COLUMN version_id INTEGER;

-- The rows of the rosters that were imported: see RosterRows.
CREATE TABLE students (
    bot      TEXT NOT NULL, -- the key of an account, which the members of a team share
    identity TEXT NOT NULL,
    cells    BLOB NOT NULL  -- each title and its cell
) STRICT;

CREATE INDEX students_by_bot ON students (bot);
CREATE INDEX students_by_identity ON students (identity);

-- The matches that people played in a browser: see UnratedMatches.
CREATE INDEX matches_in_person ON matches (id) WHERE tournament IS NULL AND instr(record, CAST(' (in person)' AS BLOB));

-- The code of a tournament's submissions, but for those in version_code. See Submission.zip.
CREATE TABLE submission_code (
    tournament  INTEGER NOT NULL REFERENCES tournaments,
    fingerprint TEXT    NOT NULL,
    zip         BLOB    NOT NULL,
    UNIQUE (tournament, fingerprint)
) STRICT;

-- What a platform says of a submission, with a row for each of its students. See Receipt.
CREATE TABLE receipts (
    tournament   INTEGER NOT NULL REFERENCES tournaments,
    entrant      TEXT    NOT NULL, -- its name
    number       INTEGER NOT NULL,
    student      TEXT    NOT NULL,
    id           TEXT    NOT NULL,
    email        TEXT    NOT NULL,
    handed_in    INTEGER,
    late         INTEGER NOT NULL,
    last_changed INTEGER,
    PRIMARY KEY (tournament, entrant, number)
) STRICT, WITHOUT ROWID;

ALTER TABLE entrants ADD COLUMN detail TEXT; -- why it is broken
ALTER TABLE entrants ADD COLUMN peak_memory_mb INTEGER;

-- A ladder's standings after some of its results, in pieces. They can always be made again: see Snapshots.
CREATE TABLE snapshots (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    piece      INTEGER NOT NULL,
    build      TEXT    NOT NULL, -- of the Agon that made it
    checksum   INTEGER NOT NULL,
    numbers    BLOB    NOT NULL,
    PRIMARY KEY (tournament, piece)
) STRICT;
