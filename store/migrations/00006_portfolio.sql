-- +goose Up
-- The installation's people.


-- What a schedule follows outside itself.


-- What answers across schedules need of each one.


-- Private calendar feeds.
