package planner

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Limits on share links. Lengths are in characters.
const (
	MaxShareDays     = 90
	DefaultShareDays = 30
	maxShares        = 25 // of one schedule
	maxShareName     = 80
	maxShareFilter   = 500
)

// Access is who may open a schedule.
type Access struct {
	Holders []store.Holder
	Shares  []store.Share
}

// Access is for owners alone.
func (p *Planner) Access(ctx context.Context, state *State) (access Access, err error) {
	if state.Role < Owner || state.sight.throughLink {
		return access, plan.Refuse(plan.Forbidden, ownersOnly.With())
	}
	access.Holders, err = p.store.Holders(ctx, state.ID)
	if err == nil {
		access.Shares, err = p.store.Shares(ctx, state.ID, p.instant())
	}
	return access, err
}

// Account finds the account with an e-mail address, however it is typed.
func (p *Planner) Account(ctx context.Context, email string) (store.User, error) {
	user, err := p.store.UserByEmail(ctx, FoldEmail(email))
	return user, orRefusal(err, plan.NotFound, noSuchAccount.With(plan.Quoted(email)))
}

// FoldEmail gives an address as it is stored.
func FoldEmail(email string) string { return strings.ToLower(strings.TrimSpace(email)) }

// changeAccess runs an owner's change outside the journal. Such changes take turns, so that two owners cannot remove each other.
func (p *Planner) changeAccess(ctx context.Context, caller Caller, w Write, prepare func(*State) (accessChange, error)) (*Outcome, error) {
	return p.once(ctx, caller, w.Request, func() (*Outcome, error) {
		listing, err := p.authorize(ctx, caller, w.Schedule, Owner, false)
		if err != nil {
			return nil, err
		}
		state, err := p.openLatest(ctx, caller, listing)
		if err != nil {
			return nil, err
		}
		change, err := prepare(state)
		if err != nil {
			return nil, err
		}
		outcome := &Outcome{Before: state, After: state}
		outcome.Unchanged = change.unchanged
		return outcome, p.commit(ctx, caller, w.Request, outcome, func(tx store.Tx) error {
			holders, err := lockAsOwner(tx, caller, state.ID)
			if err != nil {
				return err
			}
			return change.write(tx, holders)
		})
	})
}

// accessChange is a change of who may open a schedule, ready to be written.
type accessChange struct {
	write     func(tx store.Tx, holders []store.Holder) error
	unchanged bool // access is already as asked
}

// lockAsOwner gives who has access to a schedule, which stays so until the transaction ends, and refuses a caller who is not an owner.
func lockAsOwner(tx store.Tx, caller Caller, schedule string) ([]store.Holder, error) {
	holders, err := tx.LockHolders(schedule)
	if err != nil {
		return nil, err
	}
	if roleAmong(holders, caller.User) < Owner {
		return nil, plan.Refuse(plan.Forbidden, ownersOnly.With())
	}
	return holders, nil
}

// IsLastOwner reports whether a user is the only owner among those who have access.
func IsLastOwner(holders []store.Holder, user string) bool {
	isAnotherOwner := func(h store.Holder) bool { return h.Role == Owner && h.User != user }
	return roleAmong(holders, user) == Owner && !slices.ContainsFunc(holders, isAnotherOwner)
}

// roleAmong gives a user's role, or 0 for none.
func roleAmong(holders []store.Holder, user string) Role {
	for _, holder := range holders {
		if holder.User == user {
			return holder.Role
		}
	}
	return 0
}

// SetRole gives an account a role on a schedule, or takes it away for 0. Whoever stops being an owner loses their share links.
func (p *Planner) SetRole(ctx context.Context, caller Caller, w Write, email string, role Role) (*Outcome, error) {
	return p.setRole(ctx, caller, w, email, nil, role)
}

// ErrRoleChanged says that someone no longer has the role that a change was decided on.
var ErrRoleChanged = errors.New("planner: the role has changed")

// ReplaceRole is SetRole for an account that still has the role that the caller saw, 0 being none. Otherwise it returns ErrRoleChanged.
func (p *Planner) ReplaceRole(ctx context.Context, caller Caller, w Write, email string, seen, role Role) (*Outcome, error) {
	return p.setRole(ctx, caller, w, email, &seen, role)
}

func (p *Planner) setRole(ctx context.Context, caller Caller, w Write, email string, seen *Role, role Role) (*Outcome, error) {
	return p.changeAccess(ctx, caller, w, func(state *State) (accessChange, error) {
		user, err := p.Account(ctx, email)
		if err != nil {
			return accessChange{}, plan.InField("email", err)
		}
		write := func(tx store.Tx, holders []store.Holder) error {
			if seen != nil && roleAmong(holders, user.ID) != *seen {
				return ErrRoleChanged
			}
			if role < Owner {
				if IsLastOwner(holders, user.ID) {
					return plan.Refuse(plan.Conflict, lastOwner.With())
				}
				if err := tx.RemoveShares(user.ID, state.ID); err != nil {
					return err
				}
			}
			if role == 0 {
				return tx.Deny(state.ID, user.ID)
			}
			return tx.Grant(state.ID, user.ID, role, store.NewStamp())
		}
		holders, err := p.store.Holders(ctx, state.ID)
		return accessChange{write: write, unchanged: roleAmong(holders, user.ID) == role}, err
	})
}

// ShareSpec describes a new share link.
type ShareSpec struct {
	Name, Filter string
	Fields       []string // the custom fields that it shows
	Days         int
}

// DraftShare gives the link that AddShare would make, less its ID, maker and end. It refuses what AddShare would whatever other links there are.
func (p *Planner) DraftShare(ctx context.Context, state *State, spec ShareSpec) (store.Share, error) {
	share := store.Share{Schedule: state.ID, Name: spec.Name, Filter: spec.Filter}
	switch {
	case spec.Name == "" || utf8.RuneCountInString(spec.Name) > maxShareName:
		return share, plan.InField("link", plan.Refuse(plan.Invalid, badShareName.With(maxShareName)))
	case spec.Days < 1 || spec.Days > MaxShareDays:
		return share, plan.InField("days", plan.Refuse(plan.Invalid, badShareDays.With(MaxShareDays)))
	case utf8.RuneCountInString(spec.Filter) > maxShareFilter:
		return share, plan.InField("filter", plan.Refuse(plan.TooLarge, textTooLong.With(maxShareFilter)))
	}
	scope, err := p.scopeOfFilter(ctx, state, spec.Filter)
	if err != nil {
		return share, plan.InField("filter", err)
	}
	scope.Fields, err = findSharedFields(state, spec.Fields)
	if err != nil {
		return share, plan.InField("fields", err)
	}
	encoded, err := json.Marshal(scope)
	share.Scope = string(encoded)
	return share, err
}

// SharePreview is what a share link shows now.
type SharePreview struct {
	Shown     []plan.ID // the blocks, from top to bottom
	Total     int       // how many blocks the schedule has
	Unmatched []string  // the terms that match no block, as they were written: such a term shows nothing or, negated, hides nothing
	Fields    []string  // the custom fields
}

// PreviewShare tells what a link shows, since a mistyped filter keeps more or less than was meant. An empty filter shows all.
func (p *Planner) PreviewShare(ctx context.Context, state *State, share store.Share) (SharePreview, error) {
	scope, err := scopeOf(share)
	if err != nil {
		return SharePreview{}, err
	}
	kept, err := p.sharedBlocks(ctx, state, filterOf(share), scope)
	if err != nil {
		return SharePreview{}, plan.InField("filter", err)
	}
	preview := SharePreview{Total: plan.Live(state.Blocks)}
	preview.Shown = slices.DeleteFunc(state.Outline().BlocksIn(0), func(id plan.ID) bool { return !kept[id] })
	for _, term := range layout.Terms(filterOf(share)) {
		if term.Operator != "" {
			continue
		}
		matched, err := p.sharedBlocks(ctx, state, strings.TrimPrefix(term.Text, "-"), shareScope{Reference: scope.Reference})
		if err == nil && !slices.Contains(matched, true) {
			preview.Unmatched = append(preview.Unmatched, term.Text)
		}
	}
	for _, field := range state.Settings.Fields {
		if scope.shows(field) {
			preview.Fields = append(preview.Fields, field.Name)
		}
	}
	return preview, nil
}

// AddShare makes a share link.
func (p *Planner) AddShare(ctx context.Context, caller Caller, w Write, spec ShareSpec) (*Outcome, error) {
	spec.Name = strings.Join(strings.Fields(plan.CleanText(spec.Name)), " ")
	spec.Filter = plan.CleanText(spec.Filter)
	return p.changeAccess(ctx, caller, w, func(state *State) (accessChange, error) {
		share, refusal := p.DraftShare(ctx, state, spec)
		write := func(tx store.Tx, _ []store.Holder) error {
			shares, err := tx.Shares(state.ID, p.instant())
			switch {
			case err != nil:
				return err
			case FindShare(shares, spec.Name) >= 0:
				return plan.InField("link", plan.Refuse(plan.Conflict, shareExists.With(plan.Quoted(spec.Name))))
			case len(shares) >= maxShares:
				return plan.Refuse(plan.TooLarge, tooManyShares.With(maxShares))
			}
			share.ID = store.NewID("h")
			share.User = caller.User
			share.ExpiresAt = store.InstantOf(p.now().Add(time.Duration(spec.Days) * 24 * time.Hour))
			return tx.AddShare(share, p.instant())
		}
		return accessChange{write: write}, refusal
	})
}

// RevokeShare ends the share link with a name.
func (p *Planner) RevokeShare(ctx context.Context, caller Caller, w Write, name string) (*Outcome, error) {
	return p.changeAccess(ctx, caller, w, func(state *State) (accessChange, error) {
		write := func(tx store.Tx, _ []store.Holder) error {
			shares, err := tx.Shares(state.ID, p.instant())
			if err != nil {
				return err
			}
			if i := FindShare(shares, name); i >= 0 {
				return tx.RemoveShare(shares[i].ID)
			}
			return plan.InField("revoke", plan.Refuse(plan.NotFound, noSuchShare.With(plan.Quoted(name))))
		}
		return accessChange{write: write}, nil
	})
}

// FindShare gives the index of the share link with a name, but for case, accents and spacing, or else -1.
func FindShare(shares []store.Share, name string) int {
	name = layout.Fold(plan.CleanText(name))
	return slices.IndexFunc(shares, func(share store.Share) bool { return layout.Fold(plan.CleanText(share.Name)) == name })
}

// Admit reports whether a link's holder may still come in: its user can still see the schedule, and nothing that it
// rests on has ended. That is a share link's own record, or else the token that asked for it and the stamp of its role.
func (p *Planner) Admit(ctx context.Context, caller Caller) (bool, error) {
	if caller.HasScope() {
		return p.admitToScope(ctx, caller)
	}
	listing, err := p.store.Listing(ctx, caller.User, caller.Schedule)
	switch {
	case err != nil:
	case caller.Share != "":
		_, err = p.store.Share(ctx, caller.Share, p.instant())
	case caller.Stamp != listing.Stamp:
		return false, nil
	case caller.Token != "":
		_, err = p.store.Token(ctx, caller.Token, p.instant())
	}
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil && caller.sees(&listing, false), err
}

// Stamp gives the stamp of a user's role on a schedule, which is empty if they have none.
func (p *Planner) Stamp(ctx context.Context, user, schedule string) (string, error) {
	listing, err := p.store.Listing(ctx, user, schedule)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return listing.Stamp, err
}
