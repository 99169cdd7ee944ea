-- +goose Up

-- Every order that a person signed in this home, stored before it is sent. The contract cancels an order only if
-- it is given the whole of it, and the venue may not give it back.
CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    maker TEXT NOT NULL,
    -- The id of the first order that was sent with it, and its place among those.
    first_id TEXT NOT NULL,
    leg BIGINT NOT NULL,
    -- What was asked for, so that a repeated command finds an order that got no answer.
    request TEXT NOT NULL,
    -- Its place among the maker's requests, and the timestamp that it signs, in milliseconds.
    seq BIGINT NOT NULL,
    stamp BIGINT NOT NULL,
    type TEXT NOT NULL,
    placement TEXT NOT NULL,
    -- The last that the venue said of it.
    status TEXT NOT NULL
);

CREATE INDEX tickets_by_maker ON tickets (maker, seq);
