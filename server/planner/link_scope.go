package planner

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// A link across schedules is signed for the ID of a scope, where any other link has a schedule's.
// So its holder is limited to a schedule that does not exist, and opens nothing until Widen is called for them.

const (
	// scopePrefix starts the ID of a scope, and that of no schedule.
	scopePrefix = "x"
	// scopeSpare is how long a scope is kept beyond its link, so that showing the same schedules again writes nothing.
	scopeSpare = 12 * time.Hour
	// scopeDigestBytes leaves no chance that two roles, or two scopes, share a digest.
	scopeDigestBytes = 10
)

// linkScope holds the digests of the roles that a link was made under.
type linkScope struct{ roles map[string]bool }

// holds is true of every listing for a caller who has no scope.
func (s *linkScope) holds(listing *store.Listing) bool {
	return s == nil || s.roles[roleDigest(listing)]
}

// roleDigest changes with a role's stamp, so a scope loses a schedule whenever a link to that schedule alone would end.
func roleDigest(listing *store.Listing) string { return scopeDigest(listing.ID + " " + listing.Stamp) }

func scopeDigest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:scopeDigestBytes])
}

// HasScope reports whether the caller holds a link across schedules.
func (c Caller) HasScope() bool { return c.Link && IsScope(c.Schedule) }

// IsScope tells the ID of a scope from a schedule's.
func IsScope(id string) bool { return strings.HasPrefix(id, scopePrefix) }

// KeepScope records some of the caller's listings until a link to them ends, and gives the ID to sign that link for.
func (p *Planner) KeepScope(ctx context.Context, caller Caller, listings []store.Listing, until time.Time) (string, error) {
	digests := make([]string, len(listings))
	for i := range listings {
		digests[i] = roleDigest(&listings[i])
	}
	slices.Sort(digests)
	scope := store.LinkScope{User: caller.User, Roles: strings.Join(digests, " "), ExpiresAt: store.InstantOf(until.Add(scopeSpare))}
	scope.ID = scopePrefix + scopeDigest(scope.User+" "+scope.Roles)
	_, err := p.store.LinkScope(ctx, scope.User, scope.ID, store.InstantOf(until))
	if errors.Is(err, store.ErrNotFound) {
		err = p.store.Write(ctx, func(tx store.Tx) error { return tx.PutLinkScope(scope, p.instant()) })
	}
	return scope.ID, err
}

// Widen lets the holder of a link across schedules read those that it was made for, and that its maker can still read.
// They read as a viewer, who gets baselines and no money, so only the link's own panel may be made with the result.
func (p *Planner) Widen(ctx context.Context, caller Caller) (Caller, error) {
	widened, err := p.widen(ctx, caller)
	if err != nil {
		return Caller{}, orRefusal(err, plan.NotFound, shareEnded.With())
	}
	return widened, nil
}

func (p *Planner) widen(ctx context.Context, caller Caller) (Caller, error) {
	stored, err := p.store.LinkScope(ctx, caller.User, caller.Schedule, p.instant())
	caller.Schedule = ""
	caller.Link = false
	caller.Limit = Viewer
	caller.scope = &linkScope{roles: map[string]bool{}}
	for _, digest := range strings.Fields(stored.Roles) {
		caller.scope.roles[digest] = true
	}
	return caller, err
}

// admitToScope is Admit for a link across schedules. It ends with its token, or with the last of its schedules.
func (p *Planner) admitToScope(ctx context.Context, caller Caller) (bool, error) {
	widened, err := p.widen(ctx, caller)
	if err == nil && caller.Token != "" {
		_, err = p.store.Token(ctx, caller.Token, p.instant())
	}
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	listings, err := p.List(ctx, widened, false)
	return len(listings) > 0 || len(widened.scope.roles) == 0, err
}
