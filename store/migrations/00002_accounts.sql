-- +goose Up
ALTER TABLE users ADD COLUMN password TEXT NOT NULL DEFAULT '';

-- One-hour links carry their role's stamp, and die when it is drawn again.
ALTER TABLE access ADD COLUMN stamp TEXT NOT NULL DEFAULT '';
CREATE INDEX access_schedule ON access (schedule_id);

ALTER TABLE tokens ADD COLUMN kind TEXT NOT NULL DEFAULT 'named';
ALTER TABLE tokens ADD COLUMN expires_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN client TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN redirect TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN challenge TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN audience TEXT NOT NULL DEFAULT '';
CREATE INDEX tokens_user ON tokens (user_id);

CREATE TABLE passes (
    hash       TEXT PRIMARY KEY,
    token_id   TEXT   NOT NULL REFERENCES tokens (id) ON DELETE CASCADE,
    kind       TEXT   NOT NULL,
    expires_at BIGINT NOT NULL,
    spent_at   BIGINT NOT NULL
);
CREATE INDEX passes_token ON passes (token_id);

CREATE TABLE invitations (
    hash       TEXT PRIMARY KEY,
    user_id    TEXT   NOT NULL REFERENCES users (id),
    expires_at BIGINT NOT NULL
);

CREATE TABLE attempts (
    subject    TEXT PRIMARY KEY,
    tries      INTEGER NOT NULL,
    expires_at BIGINT  NOT NULL
);

CREATE TABLE shares (
    id          TEXT PRIMARY KEY,
    schedule_id TEXT   NOT NULL REFERENCES schedules (id),
    user_id     TEXT   NOT NULL REFERENCES users (id),
    name        TEXT   NOT NULL,
    filter_text TEXT   NOT NULL,
    expires_at  BIGINT NOT NULL
);
CREATE INDEX shares_schedule ON shares (schedule_id);
