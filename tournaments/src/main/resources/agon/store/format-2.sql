-- What format 2 adds to format 1.

-- The weights, books, trees and programs that a tournament's specs name.
CREATE TABLE files (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    path       TEXT    NOT NULL,
    digest     TEXT    NOT NULL, -- the SHA-256 of its content
    PRIMARY KEY (tournament, path)
) STRICT, WITHOUT ROWID;
