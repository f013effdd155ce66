-- +goose Up
CREATE TABLE designs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    name_key   TEXT UNIQUE,          -- the name with case and accent spelling folded; null in the bin
    body       TEXT NOT NULL,        -- the design as a .keep file
    revision   INTEGER NOT NULL,     -- goes up with each save, so a stale writer is caught
    updated_at INTEGER NOT NULL      -- Unix milliseconds
) STRICT;

CREATE TABLE estimates (
    design_id    INTEGER PRIMARY KEY REFERENCES designs ON DELETE CASCADE,
    total_gp     INTEGER NOT NULL,
    coin         TEXT NOT NULL,
    working_days INTEGER NOT NULL,
    complete     INTEGER NOT NULL,
    body         TEXT NOT NULL
) STRICT;

CREATE TABLE revisions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    design_id    INTEGER NOT NULL REFERENCES designs ON DELETE CASCADE,
    name         TEXT NOT NULL,    -- empty for one kept automatically
    body         TEXT NOT NULL,
    total_gp     INTEGER NOT NULL,
    coin         TEXT NOT NULL,
    working_days INTEGER NOT NULL,
    complete     INTEGER NOT NULL,
    updated_at   INTEGER NOT NULL, -- when the design became so
    kept_at      INTEGER NOT NULL
) STRICT;

CREATE INDEX revisions_by_design ON revisions (design_id);

CREATE TABLE parts (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL -- a .keep file
) STRICT;

-- Lengths below are in 1/12,000 of a foot, and prices and rates in millionths.
CREATE TABLE price_books (
    id      INTEGER PRIMARY KEY AUTOINCREMENT, -- 1 is the built-in book
    name    TEXT NOT NULL,
    coin    TEXT NOT NULL,
    digest  TEXT NOT NULL, -- of the data file that the built-in book was seeded from
    figures TEXT NOT NULL
) STRICT;

CREATE TABLE materials (
    book_id  INTEGER NOT NULL REFERENCES price_books ON DELETE CASCADE,
    id       TEXT NOT NULL,
    hardness INTEGER NOT NULL,
    wooden   INTEGER NOT NULL,
    PRIMARY KEY (book_id, id)
) STRICT;

CREATE TABLE wall_prices (
    book_id   INTEGER NOT NULL,
    material  TEXT NOT NULL,
    thickness INTEGER NOT NULL,
    gp        INTEGER NOT NULL,
    PRIMARY KEY (book_id, material, thickness),
    FOREIGN KEY (book_id, material) REFERENCES materials ON DELETE CASCADE
) STRICT;

CREATE TABLE height_limits (
    book_id   INTEGER NOT NULL REFERENCES price_books ON DELETE CASCADE,
    thickness INTEGER NOT NULL,
    height    INTEGER NOT NULL,
    PRIMARY KEY (book_id, thickness)
) STRICT;

CREATE TABLE rates (
    book_id INTEGER NOT NULL REFERENCES price_books ON DELETE CASCADE,
    list    TEXT NOT NULL,
    id      TEXT NOT NULL,
    value   INTEGER NOT NULL,
    PRIMARY KEY (book_id, list, id)
) STRICT;

CREATE TABLE followers (
    book_id INTEGER NOT NULL REFERENCES price_books ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    class   TEXT NOT NULL,
    dice    INTEGER NOT NULL,
    sides   INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE sieges (
    design_id INTEGER PRIMARY KEY REFERENCES designs ON DELETE CASCADE,
    design    TEXT NOT NULL, -- the stronghold as it stood when the siege began, as a .keep file
    steps     TEXT NOT NULL  -- the log, as JSON
) STRICT;
