-- Only types and syntax that SQLite and PostgreSQL share. Instants are Unix seconds; 0 means never.

-- +goose Up
CREATE TABLE users (
    id    TEXT PRIMARY KEY,
    name  TEXT NOT NULL,
    email TEXT UNIQUE
);
INSERT INTO users (id, name) VALUES ('local', 'local');

CREATE TABLE schedules (
    id         TEXT PRIMARY KEY,
    name       TEXT   NOT NULL, -- name and finish repeat the state, so that a list loads no schedule
    finish     TEXT   NOT NULL,
    rank       BIGINT NOT NULL,
    backlog    BIGINT NOT NULL, -- bytes journalled since the last snapshot
    updated_at BIGINT NOT NULL,
    deleted_at BIGINT NOT NULL
);

CREATE TABLE access (
    user_id     TEXT    NOT NULL REFERENCES users (id),
    schedule_id TEXT    NOT NULL REFERENCES schedules (id),
    role        INTEGER NOT NULL,
    PRIMARY KEY (user_id, schedule_id)
);

CREATE TABLE journal (
    schedule_id TEXT   NOT NULL REFERENCES schedules (id),
    rank        BIGINT NOT NULL,
    written_at  BIGINT NOT NULL,
    user_id     TEXT   NOT NULL REFERENCES users (id),
    via         TEXT   NOT NULL,
    kind        TEXT   NOT NULL,
    reverts     BIGINT NOT NULL,
    reason      TEXT   NOT NULL,
    moves       TEXT   NOT NULL,
    items       TEXT   NOT NULL,
    PRIMARY KEY (schedule_id, rank)
);
CREATE UNIQUE INDEX journal_reverts ON journal (schedule_id, reverts) WHERE reverts > 0;

CREATE TABLE requests (
    user_id     TEXT NOT NULL REFERENCES users (id),
    id          TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    receipt     TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);

CREATE TABLE snapshots (
    schedule_id TEXT    NOT NULL REFERENCES schedules (id),
    slot        BIGINT  NOT NULL,
    serial      BIGINT  NOT NULL,
    rank        BIGINT  NOT NULL,
    codec       INTEGER NOT NULL,
    data        BYTEA   NOT NULL,
    PRIMARY KEY (schedule_id, slot)
);

CREATE TABLE versions (
    schedule_id TEXT   NOT NULL REFERENCES schedules (id),
    name_key    TEXT   NOT NULL,
    name        TEXT   NOT NULL,
    rank        BIGINT NOT NULL,
    saved_at    BIGINT NOT NULL,
    PRIMARY KEY (schedule_id, name_key)
);

CREATE TABLE proposals (
    id          TEXT PRIMARY KEY,
    schedule_id TEXT   NOT NULL REFERENCES schedules (id),
    rank        BIGINT NOT NULL,
    user_id     TEXT   NOT NULL REFERENCES users (id),
    expires_at  BIGINT NOT NULL,
    commands    TEXT   NOT NULL,
    moves       TEXT   NOT NULL,
    items       TEXT   NOT NULL
);
CREATE INDEX proposals_expiry ON proposals (expires_at);

CREATE TABLE private (
    schedule_id TEXT NOT NULL REFERENCES schedules (id),
    item        TEXT NOT NULL,
    value       TEXT NOT NULL,
    PRIMARY KEY (schedule_id, item)
);

CREATE TABLE tokens (
    id          TEXT PRIMARY KEY,
    hash        TEXT    NOT NULL UNIQUE,
    user_id     TEXT    NOT NULL REFERENCES users (id),
    name        TEXT    NOT NULL,
    role        INTEGER NOT NULL,
    schedule_id TEXT    NOT NULL, -- empty for all of the user's
    created_at  BIGINT  NOT NULL
);

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BYTEA NOT NULL
);
