-- +goose Up

-- The network that these records describe. It has one row.
CREATE TABLE network (genesis TEXT PRIMARY KEY);

-- Every transaction, signed and stored before it is sent. The intent makes sending idempotent.
CREATE TABLE transactions (
    intent TEXT PRIMARY KEY,
    sender TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    raw TEXT NOT NULL,
    finished BIGINT NOT NULL DEFAULT 0,
    UNIQUE (sender, nonce)
);
CREATE INDEX transactions_unfinished ON transactions (sender, nonce) WHERE finished = 0;
