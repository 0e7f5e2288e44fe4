package store

import "context"

// Feed is a user's private calendar, less the secret in its address.
type Feed struct {
	User      string  `db:"user_id"`
	Lang      string  // the tag of the language that it is worded in
	CreatedAt Instant `db:"created_at"`
}

const selectFeeds = `SELECT user_id, lang, created_at FROM feeds `

// PutFeed stores a feed under the hash of its secret, in place of its user's earlier one.
func (t Tx) PutFeed(feed Feed, hash string) error {
	return t.exec(`INSERT INTO feeds (user_id, hash, lang, created_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id) DO UPDATE SET hash = excluded.hash, lang = excluded.lang, created_at = excluded.created_at`,
		feed.User, hash, feed.Lang, feed.CreatedAt)
}

// RemoveFeed revokes a user's feed, if they have one.
func (t Tx) RemoveFeed(user string) error {
	return t.exec(`DELETE FROM feeds WHERE user_id = $1`, user)
}

// FeedOf finds a user's feed.
func (s *Store) FeedOf(ctx context.Context, user string) (Feed, error) {
	var feed Feed
	err := s.get(ctx, &feed, selectFeeds+`WHERE user_id = $1`, user)
	return feed, err
}

// FeedByHash finds a feed by the hash of its secret.
func (s *Store) FeedByHash(ctx context.Context, hash string) (Feed, error) {
	var feed Feed
	err := s.get(ctx, &feed, selectFeeds+`WHERE hash = $1`, hash)
	return feed, err
}
