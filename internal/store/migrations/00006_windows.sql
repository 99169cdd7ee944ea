-- +goose Up

-- The feeds that this home publishes, and where their prices come from. A URL may hold a secret.
CREATE TABLE feeds (
    address TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    url TEXT NOT NULL,
    -- The Chainlink feed's address, or the path to the price in a JSON document.
    locator TEXT NOT NULL,
    -- The source's round that was copied last.
    copied TEXT NOT NULL
);

-- The terms on which the venue lists a series' windows. A row is written before its series has a number.
CREATE TABLE series (
    feed TEXT NOT NULL,
    name TEXT NOT NULL,
    liquidity BIGINT NOT NULL,
    fee_rate BIGINT NOT NULL,
    PRIMARY KEY (feed, name)
);
