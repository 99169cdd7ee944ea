-- +goose Up

-- Tokens that let another home run the operator's verbs. Only their SHA-256 is kept.
CREATE TABLE operator_tokens (
    name TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL
);

-- What the faucet gave in the last day, and to which network address.
CREATE TABLE faucet_gifts (
    recipient TEXT PRIMARY KEY,
    caller TEXT NOT NULL,
    given BIGINT NOT NULL
);
