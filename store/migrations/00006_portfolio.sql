-- +goose Up
-- The commentaries of status reports. The one that a user wrote last has their highest turn.
CREATE TABLE commentaries (
    id          TEXT   NOT NULL PRIMARY KEY,
    schedule_id TEXT   NOT NULL REFERENCES schedules (id),
    user_id     TEXT   NOT NULL REFERENCES users (id),
    turn        BIGINT NOT NULL,
    body        TEXT   NOT NULL
);
CREATE INDEX commentaries_by_author ON commentaries (schedule_id, user_id, turn);

-- The installation's people.
CREATE TABLE people (
    id           TEXT PRIMARY KEY,
    name         TEXT   NOT NULL,
    name_key     TEXT   NOT NULL UNIQUE, -- the name, folded
    account      TEXT   NOT NULL,        -- the user who is this person; empty for none
    keeper       TEXT   NOT NULL,        -- the user who added them
    is_open      INTEGER NOT NULL,       -- every account may see them
    serial       BIGINT NOT NULL,
    working_time TEXT   NOT NULL,        -- capacity, week and absences, as JSON
    merged_into  TEXT   NOT NULL         -- a row that has this holds nothing else, and only forwards an ID
);
CREATE UNIQUE INDEX people_account ON people (account) WHERE account <> '';

-- The schedules in which one of a person's managers put them. Whoever edits them all may change that person's time.
CREATE TABLE person_homes (
    schedule_id TEXT NOT NULL REFERENCES schedules (id),
    person_id   TEXT NOT NULL,
    PRIMARY KEY (schedule_id, person_id)
);

-- What an entry did to a person's time by joining a member to them, so that an undo can take it back.
CREATE TABLE poolings (
    schedule_id TEXT NOT NULL REFERENCES schedules (id),
    entry_id    TEXT NOT NULL,
    person_id   TEXT NOT NULL,
    was         TEXT NOT NULL,
    became      TEXT NOT NULL,
    PRIMARY KEY (schedule_id, entry_id, person_id)
);

-- The serials of the people that a proposal rests on, as JSON. It is empty for none.
ALTER TABLE proposals ADD COLUMN people TEXT NOT NULL DEFAULT '';


-- What a schedule follows outside itself.
CREATE TABLE ties (
    schedule_id TEXT    NOT NULL REFERENCES schedules (id),
    item        TEXT    NOT NULL,
    source      TEXT    NOT NULL, -- a person or a schedule, which may be gone
    source_item TEXT    NOT NULL,
    maker_id    TEXT    NOT NULL,
    removed     INTEGER NOT NULL,
    stands_at   BIGINT  NOT NULL,
    frozen      INTEGER NOT NULL,
    PRIMARY KEY (schedule_id, item)
);
CREATE INDEX ties_source ON ties (source);

CREATE TABLE marks (
    schedule_id TEXT    NOT NULL, -- no foreign key: a write must not fail because a follower is being purged
    id          TEXT    NOT NULL,
    hops        INTEGER NOT NULL,
    undoes      INTEGER NOT NULL,
    PRIMARY KEY (schedule_id, id)
);

CREATE TABLE tie_lock (
    id     INTEGER PRIMARY KEY,
    serial BIGINT NOT NULL
);
INSERT INTO tie_lock (id, serial) VALUES (1, 0);

ALTER TABLE schedules ADD COLUMN followed INTEGER NOT NULL DEFAULT 0;


-- What answers across schedules need of each one.
CREATE TABLE digests (
    schedule_id TEXT    PRIMARY KEY REFERENCES schedules (id),
    rank        BIGINT  NOT NULL,
    entry_id    TEXT    NOT NULL,
    versions    INTEGER NOT NULL, -- how many there were, since a new one is a new baseline
    format      INTEGER NOT NULL,
    money       BYTEA   NOT NULL,
    roster      BYTEA   NOT NULL,
    summary     BYTEA   NOT NULL
);

CREATE TABLE member_digests (
    schedule_id TEXT    NOT NULL REFERENCES schedules (id),
    member      INTEGER NOT NULL,
    commitment  BYTEA   NOT NULL,
    agenda      BYTEA   NOT NULL,
    PRIMARY KEY (schedule_id, member)
);


-- Private calendar feeds.
-- A user has at most one. The hash is that of the secret in its address.
CREATE TABLE feeds (
    user_id    TEXT PRIMARY KEY REFERENCES users (id),
    hash       TEXT NOT NULL UNIQUE,
    lang       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- The schedules that a one-hour link across schedules was made for, as a digest of each of its maker's roles.
CREATE TABLE link_scopes (
    id         TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL REFERENCES users (id),
    roles      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
