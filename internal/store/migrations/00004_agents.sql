-- +goose Up

-- An agent is known by its wallet. A removed one keeps its row, so that its journal can still be read and checked.
CREATE TABLE agents (
    wallet TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    network TEXT NOT NULL,
    wallet_key TEXT NOT NULL,
    owner TEXT NOT NULL,
    owner_key TEXT NOT NULL,
    settings TEXT NOT NULL,
    running BIGINT NOT NULL DEFAULT 0,
    removed BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX agents_name ON agents (name) WHERE removed = 0;

-- Each journal's last row, and the agent's unfinished work. They change in the transaction that appends rows.
CREATE TABLE journals (
    agent TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    head TEXT NOT NULL,
    work TEXT NOT NULL
);

-- The body is the row, and the hash is the body's. The other columns repeat parts of it, to search by.
CREATE TABLE journal_rows (
    agent TEXT NOT NULL,
    seq BIGINT NOT NULL,
    hash TEXT NOT NULL,
    verdict TEXT NOT NULL,
    market TEXT NOT NULL,
    tick BIGINT NOT NULL,
    pnl BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (agent, seq)
);
CREATE INDEX journal_rows_verdict ON journal_rows (agent, verdict, seq);
CREATE INDEX journal_rows_pnl ON journal_rows (agent, pnl) WHERE pnl <> 0;

CREATE TABLE journal_trips (
    agent TEXT NOT NULL,
    trip BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    PRIMARY KEY (agent, trip, seq)
);
CREATE INDEX journal_trips_row ON journal_trips (agent, seq);

-- Books and evidence, which rows name by hash.
CREATE TABLE journal_blobs (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
);
