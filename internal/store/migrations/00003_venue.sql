-- +goose Up

CREATE TABLE api_keys (
    api_key TEXT PRIMARY KEY,
    wallet TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    secret TEXT NOT NULL,
    passphrase TEXT NOT NULL,
    UNIQUE (wallet, nonce)
);

-- Every order that the venue took, so that none is taken twice. seq is its time priority.
CREATE TABLE orders (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    trader TEXT NOT NULL,
    condition_id TEXT NOT NULL REFERENCES markets (condition_id),
    outcome BIGINT NOT NULL,
    side BIGINT NOT NULL,
    price BIGINT NOT NULL,
    size BIGINT NOT NULL,
    matched BIGINT NOT NULL,
    order_type TEXT NOT NULL,
    status TEXT NOT NULL,
    created BIGINT NOT NULL,
    signed TEXT NOT NULL
);
CREATE INDEX orders_live_market ON orders (condition_id, seq) WHERE status = 'LIVE';
CREATE INDEX orders_live_trader ON orders (trader) WHERE status = 'LIVE';

-- A taker's match, and the call that settles it. seq is the taker order's.
CREATE TABLE trades (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL UNIQUE,
    condition_id TEXT NOT NULL REFERENCES markets (condition_id),
    last_price BIGINT NOT NULL,
    calldata TEXT NOT NULL,
    status TEXT NOT NULL,
    tx TEXT NOT NULL DEFAULT '',
    matched_at BIGINT NOT NULL
);
CREATE INDEX trades_market ON trades (condition_id, seq);
CREATE INDEX trades_unsettled ON trades (seq) WHERE status = 'MATCHED';

-- Each order's part in a trade. Part 0 is the taker's. The market maker's quotes appear only here.
CREATE TABLE fills (
    trade TEXT NOT NULL REFERENCES trades (id),
    part BIGINT NOT NULL,
    order_id TEXT NOT NULL,
    trader TEXT NOT NULL,
    outcome BIGINT NOT NULL,
    side BIGINT NOT NULL,
    price BIGINT NOT NULL,
    shares BIGINT NOT NULL,
    cash BIGINT NOT NULL,
    PRIMARY KEY (trade, part)
);
CREATE INDEX fills_order ON fills (order_id);
CREATE INDEX fills_trader ON fills (trader);
