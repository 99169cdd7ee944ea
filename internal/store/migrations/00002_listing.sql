-- +goose Up

-- The venue's markets. Prices, sizes and amounts are millionths, here and in every table; times are Unix seconds.
CREATE TABLE markets (
    seq BIGINT PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    slug TEXT NOT NULL UNIQUE,
    condition_id TEXT NOT NULL UNIQUE,
    question TEXT NOT NULL,
    rules TEXT NOT NULL,
    yes_name TEXT NOT NULL,
    no_name TEXT NOT NULL,
    yes_token TEXT NOT NULL,
    no_token TEXT NOT NULL,
    tick BIGINT NOT NULL,
    min_size BIGINT NOT NULL,
    closes BIGINT NOT NULL,
    opening BIGINT NOT NULL,
    liquidity BIGINT NOT NULL,
    fee_rate BIGINT NOT NULL,
    created BIGINT NOT NULL,
    oracle TEXT NOT NULL,
    group_id TEXT NOT NULL,
    group_question TEXT NOT NULL,
    group_outcome TEXT NOT NULL,
    implies TEXT NOT NULL,
    result TEXT NOT NULL DEFAULT ''
);

-- Results have been copied from the chain up to this block. It has one row.
CREATE TABLE results_read (block BIGINT NOT NULL);
INSERT INTO results_read (block) VALUES (0);
