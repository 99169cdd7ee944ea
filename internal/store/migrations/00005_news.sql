-- +goose Up

-- News items, which are never edited or deleted. The id is a hash of the content; times are Unix seconds.
CREATE TABLE news (
    id TEXT PRIMARY KEY,
    market TEXT NOT NULL,
    headline TEXT NOT NULL,
    body TEXT NOT NULL,
    source TEXT NOT NULL,
    url TEXT NOT NULL,
    published BIGINT NOT NULL
);
CREATE INDEX news_by_market ON news (market, published);
CREATE INDEX news_by_time ON news (published, market);

-- What a model replied to a prompt, usable or not, so that it is asked once.
CREATE TABLE model_replies (
    url TEXT NOT NULL,
    model TEXT NOT NULL,
    prompt_hash TEXT NOT NULL,
    reply TEXT NOT NULL,
    unfinished TEXT NOT NULL,
    PRIMARY KEY (url, model, prompt_hash)
);
