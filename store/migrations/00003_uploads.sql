-- +goose Up
CREATE TABLE upload_chunks (
    user_id    TEXT   NOT NULL REFERENCES users (id),
    upload     TEXT   NOT NULL,
    first_byte BIGINT NOT NULL,
    size       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    data       BYTEA  NOT NULL,
    PRIMARY KEY (user_id, upload, first_byte)
);
