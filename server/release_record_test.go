package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// record is what a release says that its fixture holds.
type record struct {
	Credentials credentials
	Facts       facts
	Proposed    planState
}

// facts are stored values, by what they are about. Zeros are left out, so a field that a later release adds changes none.
type facts map[string]string

// planState has a fact for each item, and for each kind's next ID.
type planState = facts

func fact(value any) string { return factOf(reflect.ValueOf(value)) }

func factOf(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return factOf(v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0) {
				parts = append(parts, field.Name+":"+factOf(value))
			}
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, " ") + "}"
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			parts = append(parts, factOf(element))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case reflect.Invalid:
		return "none"
	}
	encoded, _ := json.Marshal(v.Interface()) // a number, a text or true
	return strings.ReplaceAll(string(encoded), `"`, `'`)
}

// kinds lists every kind of item.
func kinds() (all []plan.Kind) {
	for field := range reflect.TypeFor[plan.Schedule]().Fields() {
		if field.IsExported() { // a table
			all = append(all, plan.Kind(len(all)))
		}
	}
	return all
}

func nameOf(ref plan.Ref) string { return fmt.Sprintf("item %d.%d", ref.Kind, ref.ID) }

func stateOf(s *plan.Schedule) planState {
	state := planState{}
	for _, kind := range kinds() {
		if next := s.NextID(kind); next > 1 {
			state[fmt.Sprint("next of kind ", uint8(kind))] = fact(next)
		}
		for id := plan.ID(1); id < s.NextID(kind); id++ {
			if ref := (plan.Ref{Kind: kind, ID: id}); s.Get(ref) != nil {
				state[nameOf(ref)] = fact(s.Get(ref))
			}
		}
	}
	return state
}

// factsOf reads every account and schedule of the site's database.
func (s *site) factsOf() facts {
	db, err := store.Open(s.Context(), s.db)
	s.must(err)
	defer db.Close()
	all, now := facts{}, store.InstantOf(s.Planner.Now())
	note := func(key string) func(any, error) {
		return func(value any, err error) {
			s.must(err)
			all[key] = fact(value)
		}
	}
	note("accounts")(db.Users(s.Context()))
	note("tokens")(db.Tokens(s.Context(), "", now))
	listings, err := db.Listings(s.Context(), store.LocalUser)
	s.must(err)
	for _, listing := range listings {
		note(listing.ID)(listing, nil)
		note(listing.ID + " access")(db.Holders(s.Context(), listing.ID))
		note(listing.ID + " shares")(db.Shares(s.Context(), listing.ID, now))
		note(listing.ID + " versions")(db.Versions(s.Context(), listing.ID))
		private, err := db.Private(s.Context(), listing.ID)
		s.must(err)
		for ref, value := range private {
			all[listing.ID+" private "+nameOf(ref)] = value
		}
		s.noteHistory(db, listing, all)
	}
	return all
}

// noteHistory loads each rank afresh, and notes its entry and what differs from the rank before.
func (s *site) noteHistory(db *store.Store, listing store.Listing, all facts) {
	var entries []store.Entry
	s.must(db.Entries(s.Context(), listing.ID, 0, listing.Rank, func(entry store.Entry) { entries = append(entries, entry) }))
	before := planState{}
	for _, entry := range entries {
		key := fmt.Sprintf("%s rank %02d", listing.ID, entry.Rank)
		for _, change := range entry.Changes {
			if was, existed := before[nameOf(change.Ref)]; existed != (change.Before != nil) || existed && was != fact(change.Before) {
				s.Errorf("%s: an undo would make %s %s, not %s", key, nameOf(change.Ref), fact(change.Before), was)
			}
		}
		schedule, err := db.Load(s.Context(), listing.ID, entry.Rank, plan.Empty(), 0)
		s.must(err)
		s.must(schedule.Check())
		after := stateOf(schedule)
		for _, name := range differing(before, after) {
			all[key+" "+name] = after[name]
		}
		entry.Changes, before = nil, after
		all[key] = fact(entry)
	}
}

func differing(a, b facts) []string {
	keys := slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b)))
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool {
		first, inFirst := a[key]
		second, inSecond := b[key]
		return first == second && inFirst == inSecond
	})
}

func (s *site) wantSame(what string, got, want facts) {
	s.Helper()
	if keys := differing(got, want); len(keys) > 0 {
		s.Errorf("%s: %d facts differ. %s is\n%s, and was\n%s", what, len(keys), keys[0], got[keys[0]], want[keys[0]])
	}
}
