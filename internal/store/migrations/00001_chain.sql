-- +goose Up

-- The network that these records describe. It has one row.
CREATE TABLE network (genesis TEXT PRIMARY KEY);

-- Every transaction, stored before it is sent. The intent makes sending idempotent.
CREATE TABLE transactions (
    intent TEXT PRIMARY KEY,
    sender TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    -- The most that its newest version can cost, in millionths of a coin, and that version's Unix time.
    cost BIGINT NOT NULL,
    signed_at BIGINT NOT NULL,
    -- No block up to this one used the nonce.
    searched BIGINT NOT NULL,
    finished BIGINT NOT NULL DEFAULT 0,
    UNIQUE (sender, nonce)
);
CREATE INDEX transactions_unfinished ON transactions (sender, nonce) WHERE finished = 0;

-- A transaction's signed bytes, once for each fee that it has offered. Any one of them may be mined.
CREATE TABLE transaction_versions (
    sender TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    version BIGINT NOT NULL,
    raw TEXT NOT NULL,
    PRIMARY KEY (sender, nonce, version),
    FOREIGN KEY (sender, nonce) REFERENCES transactions (sender, nonce) ON DELETE CASCADE
);
