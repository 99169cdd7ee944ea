-- +goose Up

-- beating is 1 while the key's silence would cancel its wallet's orders.
CREATE TABLE api_keys (
    api_key TEXT PRIMARY KEY,
    wallet TEXT NOT NULL,
    nonce BIGINT NOT NULL,
    secret TEXT NOT NULL,
    passphrase TEXT NOT NULL,
    beating BIGINT NOT NULL DEFAULT 0,
    UNIQUE (wallet, nonce)
);

-- Every order that the venue took, so that none is taken twice, and every quote of the house's that filled.
-- Placing an order costs one row here, so hashes and addresses are bytes, and there are few indexes.
-- seq is its time priority. owner is the wallet whose API key placed it, and maker the one that pays.
-- expiration is a GTD order's as it was sent, and ends is when any order stops matching, or 0.
-- withdrawn is 1 if it was cancelled while a fill of it had yet to settle. signed is the signed order in RLP.
CREATE TABLE orders (
    seq BIGINT NOT NULL,
    id BYTEA NOT NULL UNIQUE,
    owner BYTEA NOT NULL,
    maker BYTEA NOT NULL,
    condition_id TEXT NOT NULL,
    outcome BIGINT NOT NULL,
    side BIGINT NOT NULL,
    price BIGINT NOT NULL,
    size BIGINT NOT NULL,
    matched BIGINT NOT NULL,
    order_type TEXT NOT NULL,
    status TEXT NOT NULL,
    created BIGINT NOT NULL,
    signed_at BIGINT NOT NULL,
    expiration BIGINT NOT NULL,
    ends BIGINT NOT NULL,
    withdrawn BIGINT NOT NULL DEFAULT 0,
    signed BYTEA NOT NULL,
    PRIMARY KEY (seq)
);
CREATE INDEX orders_live ON orders (seq) WHERE status = 'LIVE';

-- A taker's match. The trades of a basket share a settlement, which is one transaction at each attempt.
-- given_before is no less than what the taker's order gave in earlier trades. last_price is in prices of Yes.
CREATE TABLE trades (
    seq BIGINT PRIMARY KEY,
    settlement BIGINT NOT NULL,
    attempt BIGINT NOT NULL,
    condition_id TEXT NOT NULL REFERENCES markets (condition_id),
    last_price BIGINT NOT NULL,
    given_before BIGINT NOT NULL,
    status TEXT NOT NULL,
    tx TEXT NOT NULL,
    matched_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX trades_market ON trades (condition_id, seq);
CREATE INDEX trades_unsettled ON trades (seq) WHERE status = 'MATCHED';

-- Each order's part in a trade. Part 0 is the taker's, and alone has a fee.
CREATE TABLE fills (
    trade BIGINT NOT NULL REFERENCES trades (seq),
    part BIGINT NOT NULL,
    order_seq BIGINT NOT NULL REFERENCES orders (seq),
    owner BYTEA NOT NULL,
    maker BYTEA NOT NULL,
    outcome BIGINT NOT NULL,
    side BIGINT NOT NULL,
    shares BIGINT NOT NULL,
    cash BIGINT NOT NULL,
    fee BIGINT NOT NULL,
    PRIMARY KEY (trade, part)
);
CREATE INDEX fills_order ON fills (order_seq);
CREATE INDEX fills_owner ON fills (owner, trade);
CREATE INDEX fills_maker ON fills (maker);

-- What makers have cancelled on chain: one order, or with a zero order_id, all that were signed through a time.
CREATE TABLE chain_cancellations (
    maker BYTEA NOT NULL,
    order_id BYTEA NOT NULL,
    through BIGINT NOT NULL,
    PRIMARY KEY (maker, order_id)
);

-- Cancellations have been copied from the chain up to this block. It has one row.
CREATE TABLE cancellations_read (block BIGINT NOT NULL);
INSERT INTO cancellations_read (block) VALUES (0);
