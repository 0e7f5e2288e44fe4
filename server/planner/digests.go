package planner

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"log/slog"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// DigestMaker makes the digests that answers across schedules read.
type DigestMaker struct {
	Format int // a stored digest of another format is made again

	// Make is given no baseline if there is none to show, and no version for the first plan.
	Make func(now, baseline *layout.Analysis, version string) *store.Digest
}

// DigestScope narrows the caller's schedules. The zero value is all of them, as they are now.
type DigestScope struct {
	Except string         // the ID of one to leave out
	Ranks  map[string]int // if not nil, the only ones to take, by ScopeKey, each at a rank
}

// ScopeKey stands for a schedule's ID in a link to another, whose holder must not learn it.
func ScopeKey(schedule string) string {
	sum := sha256.Sum256([]byte(schedule))
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}

func (s DigestScope) rankOf(listing store.Listing) (rank int, isTaken bool) {
	if listing.ID == s.Except || s.Ranks == nil {
		return listing.Rank, listing.ID != s.Except
	}
	rank, isTaken = s.Ranks[ScopeKey(listing.ID)]
	return rank, isTaken && rank >= 1 && rank <= listing.Rank // a restored database may have lost that rank
}

// Digested is one part of a schedule's digest, as a caller may read it.
type Digested struct {
	store.Listing        // with the position that it holds for
	Data          []byte // nil if the schedule is too damaged to open
	Money         []byte // nil for a caller who may not see money

	made *store.Digest // if it was not read from the store
}

// Digests gives one part of the digest of each of a caller's schedules, last changed first.
// One that is not stored for the schedule's very position is made again, so none is ever stale.
func (p *Planner) Digests(ctx context.Context, caller Caller, maker DigestMaker, part store.DigestPart, scope DigestScope) ([]*Digested, error) {
	listings, err := p.List(ctx, caller, false)
	if err != nil {
		return nil, err
	}
	var stored map[string]store.StoredPart
	var all []*Digested
	for _, listing := range listings {
		rank, isTaken := scope.rankOf(listing)
		if !isTaken {
			continue
		}
		if stored == nil && !caller.Link { // a link may open less than a stored digest holds
			stored, err = p.store.Digests(ctx, caller.User, maker.Format, part)
			if err != nil {
				return nil, err
			}
		}
		one := &Digested{Listing: listing}
		found, isStored := stored[listing.ID]
		isStored = isStored && len(found.Data) > 0 // no part is empty
		if isStored && found.Position == listing.Position() && rank == listing.Rank {
			one.Data = found.Data
			one.Money = found.Money
		} else if err := p.makeDigest(ctx, caller, maker, part, one, rank); err != nil {
			return nil, err
		}
		if listing.Role < Editor {
			one.Money = nil
		}
		all = append(all, one)
	}
	return all, nil
}

// makeDigest leaves the digest of a damaged schedule empty, so that the others still get their answer.
func (p *Planner) makeDigest(ctx context.Context, caller Caller, maker DigestMaker, part store.DigestPart, one *Digested, rank int) error {
	state, err := p.openLatest(ctx, caller, one.Listing)
	isEarlier := rank != one.Rank
	if err == nil && isEarlier {
		state, err = p.At(ctx, state, rank)
	}
	if err == nil {
		one.made, err = p.digestOf(ctx, maker, state, !caller.Link && !isEarlier)
	}
	if isDamage(err) && !isEarlier {
		slog.Warn("leaving a schedule out of an answer across schedules", "schedule", one.ID, "error", err)
		return nil
	}
	if err != nil {
		return err
	}
	one.Rank = state.Rank
	one.LastEntry = state.Entry
	one.Name = state.Settings.Name
	one.Data = one.made.Part(part, 0)
	one.Money = one.made.Money
	return ctx.Err()
}

// isDamage tells a fault of one schedule from one of the database.
func isDamage(err error) bool {
	_, refused := errors.AsType[*plan.Refusal](err)
	return errors.Is(err, store.ErrDamaged) || refused && !store.IsUnavailable(err)
}

// digestOf makes a state's digest. One that is to be stored serves every reader, so it has the money and the baseline.
func (p *Planner) digestOf(ctx context.Context, maker DigestMaker, state *State, toStore bool) (*store.Digest, error) {
	if !toStore {
		return maker.Make(state.Analysis, nil, ""), nil
	}
	whole := &State{ID: state.ID, Rank: state.Rank, Entry: state.Entry, Role: Owner, Analysis: state.stored()}
	versions, err := p.Versions(ctx, whole)
	if err != nil {
		return nil, err
	}
	var against *layout.Analysis
	baseline, version, err := p.baselineAmong(ctx, whole, versions)
	if err == nil {
		against = baseline.Analysis
	} else if !isDamage(err) {
		return nil, err
	}
	made := maker.Make(whole.Analysis, against, version)
	if against == nil {
		return made, nil
	}
	err = p.store.Write(ctx, func(tx store.Tx) error {
		return tx.PutDigest(whole.ID, whole.Position(), len(versions), maker.Format, made)
	})
	if err != nil && !errors.Is(err, store.ErrStale) { // the answer does not depend on it
		slog.Warn("storing a digest", "schedule", whole.ID, "error", err)
	}
	return made, nil
}

// RemakeDigest replaces a digest that Digests gave, when some of its stored bytes turn out to be unreadable.
func (p *Planner) RemakeDigest(ctx context.Context, maker DigestMaker, part store.DigestPart, one *Digested) error {
	slog.Warn("making an unreadable digest again", "schedule", one.ID)
	analysis, err := p.load(ctx, one.ID, one.Position())
	if err != nil {
		return err
	}
	one.made, err = p.digestOf(ctx, maker, &State{ID: one.ID, Rank: one.Rank, Entry: one.LastEntry, Analysis: analysis}, true)
	if err != nil {
		return err
	}
	one.Data = one.made.Part(part, 0)
	if one.Role >= Editor {
		one.Money = one.made.Money
	}
	return nil
}

// DigestedMember names a member of a schedule that Digests gave.
type DigestedMember struct {
	Schedule *Digested
	Member   plan.ID
}

// MemberDigests gives one part of each of some members' digests, at the position that their schedule was digested at.
func (p *Planner) MemberDigests(ctx context.Context, maker DigestMaker, part store.DigestPart, members []DigestedMember) ([][]byte, error) {
	var toRead []store.MemberOf
	for _, member := range members {
		if member.Schedule.made == nil {
			toRead = append(toRead, store.MemberOf{Schedule: member.Schedule.ID, Member: member.Member})
		}
	}
	stored, err := p.store.MemberDigests(ctx, toRead, maker.Format, part)
	if err != nil {
		return nil, err
	}
	parts := make([][]byte, len(members))
	for i, member := range members {
		schedule := member.Schedule
		found, isStored := stored[store.MemberOf{Schedule: schedule.ID, Member: member.Member}]
		if isStored && found.Position == schedule.Position() {
			parts[i] = found.Data
			continue
		}
		if schedule.made == nil { // a later write has replaced it meanwhile
			then, err := p.load(ctx, schedule.ID, schedule.Position())
			if err != nil {
				return nil, err
			}
			schedule.made = maker.Make(then, nil, "")
		}
		parts[i] = schedule.made.Part(part, member.Member)
	}
	return parts, nil
}

// RemakeMemberDigest gives a part anew, when the one that MemberDigests gave turns out to be unreadable.
func (p *Planner) RemakeMemberDigest(ctx context.Context, maker DigestMaker, part store.DigestPart, member DigestedMember) ([]byte, error) {
	schedule := member.Schedule
	if schedule.made == nil {
		if err := p.RemakeDigest(ctx, maker, store.RosterPart, schedule); err != nil {
			return nil, err
		}
	}
	return schedule.made.Part(part, member.Member), nil
}
