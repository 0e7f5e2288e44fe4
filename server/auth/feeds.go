package auth

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// CreateFeed draws the secret of a user's calendar feed, which ends their earlier one. Only its hash is stored.
func (a *Auth) CreateFeed(ctx context.Context, user string, lang plan.Lang) (string, error) {
	secret := newSecret("")
	feed := store.Feed{User: user, Lang: lang.Tag(), CreatedAt: a.now()}
	return secret, a.store.Write(ctx, func(tx store.Tx) error { return tx.PutFeed(feed, hash(secret)) })
}

// RevokeFeed ends a user's feed, if they have one.
func (a *Auth) RevokeFeed(ctx context.Context, user string) error {
	return a.store.Write(ctx, func(tx store.Tx) error { return tx.RemoveFeed(user) })
}

// FeedMadeAt tells when a user made their feed, which is never if they have none.
func (a *Auth) FeedMadeAt(ctx context.Context, user string) (store.Instant, error) {
	feed, err := a.store.FeedOf(ctx, user)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return feed.CreatedAt, err
}

// Subscriber is whoever asks for a feed.
type Subscriber struct {
	Caller planner.Caller // reads what the feed's user can read now, as a viewer, and so gets no money
	Lang   plan.Lang
}

// Subscriber returns store.ErrNotFound for a secret that is no feed's.
func (a *Auth) Subscriber(ctx context.Context, secret string) (Subscriber, error) {
	feed, err := a.store.FeedByHash(ctx, hash(secret))
	if err != nil {
		return Subscriber{}, err
	}
	return Subscriber{Caller: planner.Caller{User: feed.User, Via: planner.ViaScreen, Limit: planner.Viewer}, Lang: plan.LangOf(feed.Lang)}, nil
}
