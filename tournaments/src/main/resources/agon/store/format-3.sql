-- What format 3 changes in format 2.

-- What decides the play of each entrant, and the rules of the game: see Fingerprint.
CREATE TABLE fingerprints (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    entrant    INTEGER NOT NULL, -- its number, or -1 for the game
    part       TEXT    NOT NULL, -- a file's absolute path, a plug-in or Agon's build
    digest     TEXT,             -- null for a file that the program itself writes
    PRIMARY KEY (tournament, entrant, part)
) STRICT, WITHOUT ROWID;

-- Format 2 didn't say whose a file was. A spec has its whole path, or a command line has its name. The rest are the game's.
INSERT INTO fingerprints
SELECT files.tournament, coalesce(number, -1), path, digest
FROM files LEFT JOIN entrants ON entrants.tournament = files.tournament AND (
    instr(spec, path) OR (
        spec LIKE 'exec:%'
        AND instr(spec, substr(path, length(rtrim(path, replace(path, '/', ''))) + 1))
        AND (instr(path, rtrim(folder, '/') || '/') = 1 OR instr(spec, '../'))));

DROP TABLE files;

-- The parts of fingerprints that changed, and with which a tournament went on all the same.
CREATE TABLE changes (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    entrant    INTEGER NOT NULL,
    played     INTEGER NOT NULL, -- how many matches the tournament had by then
    part       TEXT    NOT NULL,
    PRIMARY KEY (tournament, entrant, played, part)
) STRICT, WITHOUT ROWID;

-- Files with the same values can mean different tournaments in different folders.
ALTER TABLE served_files RENAME TO old_served_files;

CREATE TABLE served_files (
    digest     TEXT    NOT NULL, -- of the file's values
    folder     TEXT    NOT NULL, -- the file's, or empty where format 2 didn't note it
    tournament INTEGER NOT NULL REFERENCES tournaments,
    PRIMARY KEY (digest, folder)
) STRICT, WITHOUT ROWID;

INSERT INTO served_files SELECT digest, '', tournament FROM old_served_files;

DROP TABLE old_served_files;

-- A link to a deleted tournament must never lead to another one, so its ID stays taken.
CREATE TABLE deleted_tournaments (id INTEGER PRIMARY KEY) STRICT;

-- An index of the results by player, which is built in batches when a page first needs it.
CREATE TABLE histories (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player     INTEGER NOT NULL,
    batch      INTEGER NOT NULL, -- the sequence number of the batch's last result
    matches    INTEGER NOT NULL,
    history    BLOB    NOT NULL, -- see PlayerHistory
    UNIQUE (tournament, player, batch)
) STRICT;

ALTER TABLE tournaments ADD COLUMN last_batch INTEGER NOT NULL DEFAULT 0;

CREATE INDEX entrants_by_name ON entrants (name);

CREATE INDEX unrated_matches ON matches (id) WHERE tournament IS NULL;

-- What a game of points says about its leaderboards: see PointsRules.
ALTER TABLE tournaments ADD COLUMN has_adversary INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN states_forfeits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN milestones TEXT NOT NULL DEFAULT ''; -- joined by spaces
ALTER TABLE tournaments ADD COLUMN goal INTEGER NOT NULL DEFAULT 0;

-- In format 2, only 2048 had any of these.
UPDATE tournaments
SET has_adversary = seats = 2, states_forfeits = 1, goal = 2048,
    milestones = '2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072'
WHERE game LIKE '2048:%';

-- How much of its quota for logs each entrant has used, in bytes.
CREATE TABLE log_quotas (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL, -- 0 for the matches outside any tournament
    player     TEXT    NOT NULL,
    logs       INTEGER NOT NULL DEFAULT 0,
    forfeits   INTEGER NOT NULL DEFAULT 0, -- the stderr that its forfeits keep in matches.record
    UNIQUE (tournament, player)
) STRICT;

-- What one seat wrote in one match. The oldest rows, which have the lowest IDs, make room for new ones.
CREATE TABLE logs (
    id    INTEGER PRIMARY KEY,
    quota INTEGER NOT NULL REFERENCES log_quotas,
    match INTEGER NOT NULL,
    seat  INTEGER NOT NULL,
    log   BLOB    NOT NULL -- see Logs
) STRICT;
CREATE INDEX logs_by_quota ON logs (quota);
CREATE INDEX logs_by_match ON logs (match);

-- The settings of an SPRT, of an adaptive schedule and of one with baselines, and the anchor of the ratings.
ALTER TABLE tournaments ADD COLUMN sprt_alpha REAL NOT NULL DEFAULT 0.05;
ALTER TABLE tournaments ADD COLUMN sprt_beta REAL NOT NULL DEFAULT 0.05;
ALTER TABLE tournaments ADD COLUMN most_matches INTEGER;
ALTER TABLE tournaments ADD COLUMN margin REAL;
ALTER TABLE tournaments ADD COLUMN baselines INTEGER; -- how many of the first entrants are baselines
ALTER TABLE tournaments ADD COLUMN anchor TEXT;
ALTER TABLE tournaments ADD COLUMN anchor_elo REAL;

-- JSON of the keys that give an entrant its time and nodes, or null where format 2 didn't note them.
ALTER TABLE tournaments ADD COLUMN budget TEXT;
ALTER TABLE tournaments ADD COLUMN seeds_by_players INTEGER NOT NULL DEFAULT 0;

-- Each time that a tournament was extended: its size until then, and the match IDs of its fixtures from then on.
CREATE TABLE extensions (
    tournament    INTEGER NOT NULL REFERENCES tournaments,
    entrants      INTEGER NOT NULL,
    rounds        INTEGER NOT NULL,
    matches       INTEGER NOT NULL,
    first_fixture INTEGER NOT NULL,
    first_match   INTEGER NOT NULL
) STRICT;
