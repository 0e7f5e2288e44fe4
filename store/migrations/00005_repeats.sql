-- +goose Up
-- A hash of the network address whose refresh replaced a pass.
ALTER TABLE passes ADD COLUMN spent_from TEXT NOT NULL DEFAULT '';

-- What became of a proposal: accepted, rejected, or replaced by another. It is empty while undecided.
ALTER TABLE proposals ADD COLUMN verdict TEXT NOT NULL DEFAULT '';
ALTER TABLE proposals ADD COLUMN replaced_by TEXT NOT NULL DEFAULT '';

-- The forms that the screen has carried out. Both values are encrypted, and are NULL while the work goes on.
CREATE TABLE submissions (
    id         TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL,
    answer     BYTEA,
    report     BYTEA
);

-- What a share link's names meant when it was made, and the custom fields that it shows, as JSON.
ALTER TABLE shares ADD COLUMN scope TEXT NOT NULL DEFAULT '';

-- Names the file that a change comes from. It is empty for commands.
ALTER TABLE proposals ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE journal ADD COLUMN source TEXT NOT NULL DEFAULT '';

-- The version's name, or else the rank, that a change restores. It is empty for any other change.
ALTER TABLE proposals ADD COLUMN restored TEXT NOT NULL DEFAULT '';
ALTER TABLE journal ADD COLUMN restored TEXT NOT NULL DEFAULT '';

-- How the file that a change comes from was read, as JSON. It is empty for commands.
ALTER TABLE proposals ADD COLUMN report TEXT NOT NULL DEFAULT '';
ALTER TABLE journal ADD COLUMN report TEXT NOT NULL DEFAULT '';
