package planner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/store"
)

// Whoever may not see money gets states and entries that hold none, so nothing that is drawn, sorted or exported
// from them can depend on an amount. Their commands run on the stored state, so the amounts stay as they are.

// seesMoney reports whether a caller, who has a role within their limit, gets a schedule's amounts.
func (p *Planner) seesMoney(ctx context.Context, caller Caller, state *State) (bool, error) {
	switch {
	case !caller.Link:
		return state.Role >= Editor, nil
	case !caller.Money || caller.Share != "":
		return false, nil
	}
	listing, err := p.store.Listing(ctx, caller.User, state.ID) // a link that only reads hides its maker's own role
	return listing.Role >= Editor, err
}

// SeesMoney reports whether the state holds the schedule's amounts.
func (s *State) SeesMoney() bool { return !s.sight.noMoney }

// HoldsMoney reports whether the state has anything that its copy without money lacks.
func (s *State) HoldsMoney() bool {
	return s.SeesMoney() && withoutMoney(s.Analysis, moneyFields(s.Settings)) != s.Analysis
}

// stored is the state as the journal holds it, money included. It never leaves this package.
func (s *State) stored() *layout.Analysis {
	if s.withMoney != nil {
		return s.withMoney
	}
	return s.Analysis
}

// hideMoney gives a state, and all that are reached from it, to someone who may not see money.
func (s *State) hideMoney() *State {
	hidden := *s
	hidden.sight.noMoney = true
	hidden.sight.today = s.Settings
	return hidden.at(s.Position(), s.Analysis)
}

// moneyFields lists the custom fields that any of some settings mark as money.
func moneyFields(all ...*plan.Settings) []plan.ID {
	var ids []plan.ID
	for _, settings := range all {
		for _, field := range settings.Fields {
			if field.Money {
				ids = append(ids, field.ID)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func purseOf(ids []plan.ID) fields.Purse {
	return fields.Purse{IsMoney: func(id plan.ID) bool { return slices.Contains(ids, id) }}
}

// moneyless names a state's copy without money, by the custom fields that it leaves out.
type moneyless string

func moneylessKey(ids []plan.ID) moneyless { return moneyless(fmt.Sprint(" without money ", ids)) }

// hiddenFields are those that are money in a state or are so today, since marking a field hides its past too.
func (s sight) hiddenFields(stored *layout.Analysis) []plan.ID {
	return moneyFields(s.today, stored.Settings)
}

// withoutMoney gives a state's copy without money, which is the state itself if it holds none.
func withoutMoney(stored *layout.Analysis, hidden []plan.ID) *layout.Analysis {
	if known, found := stored.Attached(moneylessKey(hidden)).(*layout.Analysis); found {
		return known
	}
	return stored.Attach(moneylessKey(hidden), emptied(stored, purseOf(hidden))).(*layout.Analysis)
}

func emptied(stored *layout.Analysis, purse fields.Purse) *layout.Analysis {
	draft := stored.Edit()
	for _, kind := range fields.KindsWithMoney() {
		end := stored.NextID(kind)
		for id := plan.ID(1); id < end; id++ {
			if item := stored.Get(plan.Ref{Kind: kind, ID: id}); purse.Holds(item) {
				draft.Put(purse.Without(item))
			}
		}
	}
	if draft.SameBut(stored.Schedule) {
		return stored
	}
	return cost.Withhold(stored.Next(draft.Done()))
}

// carry gives the state that some changes make what the one before it knows of money, so that neither is read whole.
func carry(before, after *layout.Analysis, changes []plan.Change) {
	cost.Carry(before, after, changes)
	hidden := moneyFields(after.Settings)
	shown, found := before.Attached(moneylessKey(hidden)).(*layout.Analysis)
	if !found {
		return
	}
	purse := purseOf(hidden)
	if shown == before && !slices.ContainsFunc(changes, func(c plan.Change) bool { return purse.Holds(c.After) }) {
		after.Attach(moneylessKey(hidden), after)
		return
	}
	draft := shown.Edit()
	for _, change := range changes {
		if change.Ref.Kind != plan.KindDates {
			draft.Set(change.Ref, purse.Without(change.After))
		}
	}
	draft.SetAllDates(after.Dates)
	after.Attach(moneylessKey(hidden), cost.Withhold(shown.Next(draft.Done())))
}

// shownChanges takes the money out of changes, for a state that holds none. A change does not say what a custom
// field was in its day, so values are kept only for those that today's state shows, and that were not money then.
func (s *State) shownChanges(changes []plan.Change, moneyThen ...plan.ID) []plan.Change {
	if s.SeesMoney() {
		return changes
	}
	purse := fields.Purse{IsMoney: func(id plan.ID) bool {
		shownToday := slices.ContainsFunc(s.sight.today.Fields, func(field plan.CustomField) bool { return field.ID == id && !field.Money })
		return !shownToday || slices.Contains(moneyThen, id)
	}}
	shown := make([]plan.Change, len(changes))
	for i, change := range changes {
		shown[i] = plan.Change{Ref: change.Ref, Before: purse.Without(change.Before), After: purse.Without(change.After)}
	}
	return shown
}

// entryReader visits the entries of a schedule after one rank, up to another.
type entryReader func(ctx context.Context, schedule string, after, last int, visit func(store.Entry)) error

// visitShown visits entries as a caller may read them.
func (p *Planner) visitShown(ctx context.Context, caller Caller, state *State, read entryReader, after, last int, visit func(store.Entry)) error {
	moneyThen, err := p.moneyFieldsDuring(ctx, state, read, after, last)
	if err != nil {
		return err
	}
	return read(ctx, state.ID, after, last, func(entry store.Entry) {
		visit(caller.view(state.shownEntry(entry, moneyThen...)))
	})
}

// shownEntry is an entry as the state's holder may see it. An import's report quotes the file's cells, which may be amounts.
func (s *State) shownEntry(entry store.Entry, moneyThen ...plan.ID) store.Entry {
	entry.Changes = s.shownChanges(entry.Changes, moneyThen...)
	if !s.SeesMoney() {
		entry.Report = ""
	}
	return entry
}

// moneyFieldsDuring lists the custom fields that were money at any of some ranks. A deleted one may have left its ID to one of today's.
func (p *Planner) moneyFieldsDuring(ctx context.Context, state *State, read entryReader, after, last int) ([]plan.ID, error) {
	if state.SeesMoney() || len(state.sight.today.Fields) == 0 {
		return nil, nil
	}
	end, err := p.readAt(ctx, state, last)
	if err != nil {
		return nil, err
	}
	all := []*plan.Settings{end.stored().Settings}
	err = read(ctx, state.ID, after, last, func(entry store.Entry) {
		for _, change := range entry.Changes {
			if settings, isSettings := change.Before.(*plan.Settings); isSettings {
				all = append(all, settings)
			}
		}
	})
	return moneyFields(all...), err
}

// resolveOnStored runs commands on the stored state. If that has hidden fields, they also run without them,
// and must come to the same. So no refusal names such a field, and no command reaches one by its name.
func (s *State) resolveOnStored(commands []edit.Command, env edit.Env) (*edit.Result, error) {
	env.HidesMoney = !s.SeesMoney()
	if !env.HidesMoney || len(moneyFields(s.stored().Settings)) == 0 {
		return edit.Resolve(s.stored(), commands, env)
	}
	asSeen, err := edit.Resolve(s.Analysis, commands, env)
	if err != nil {
		return nil, err
	}
	result, err := edit.Resolve(s.stored(), commands, env)
	if _, refused := errors.AsType[*plan.Refusal](err); refused {
		return nil, edit.MoneyHidden()
	}
	if err == nil && countShownFields(result.After.Settings) != countShownFields(asSeen.After.Settings) {
		return nil, edit.MoneyHidden()
	}
	return result, err
}

func countShownFields(settings *plan.Settings) int {
	return len(settings.Fields) - len(moneyFields(settings))
}

// checkMoney refuses a write that alters amounts unseen, or whose costs overflow.
func (s *State) checkMoney(result *edit.Result) error {
	if err := s.keepsMoney(result.Changes); err != nil {
		return err
	}
	carry(s.stored(), result.After, result.Changes)
	return cost.Check(result.After)
}

// withStoredMoney puts back the amounts in a state that was worked out from one without them.
func (s *State) withStoredMoney(after *layout.Analysis) (*layout.Analysis, error) {
	if s.SeesMoney() {
		return after, nil
	}
	stored := s.stored()
	purse := purseOf(moneyFields(stored.Settings))
	for _, field := range after.Settings.Fields {
		if namesake := layout.FieldNamed(stored.Settings, field.Name); namesake != nil && namesake.Money {
			return nil, edit.MoneyHidden()
		}
	}
	draft := stored.Edit()
	for _, change := range plan.Diff(s.Schedule, after.Schedule) {
		if purse.Holds(change.After) {
			return nil, edit.MoneyHidden()
		}
		if old := stored.Get(change.Ref); change.After != nil && purse.Holds(old) {
			change.After = purse.With(change.After, old)
		}
		draft.Set(change.Ref, change.After)
	}
	return stored.Next(draft.Done()), nil
}

// keepsMoney refuses changes that alter the amounts of an item, from someone who does not see them.
// Deleting or copying a whole item takes its amounts along.
func (s *State) keepsMoney(changes []plan.Change) error {
	if s.SeesMoney() {
		return nil
	}
	purse := purseOf(moneyFields(s.stored().Settings))
	for _, change := range changes {
		old := s.stored().Get(change.Ref)
		if old == nil || change.After == nil || !purse.Holds(old) && !purse.Holds(change.After) {
			continue
		}
		if !plan.Equal(purse.With(change.After, old), change.After) || dropsAnExpense(old, change.After) {
			return edit.MoneyHidden()
		}
	}
	return nil
}

func dropsAnExpense(before, after plan.Item) bool {
	return slices.ContainsFunc(assignmentsOf(before), func(expense plan.Assignment) bool {
		stays := func(assignment plan.Assignment) bool { return assignment.Member == expense.Member }
		return expense.Amount != 0 && !slices.ContainsFunc(assignmentsOf(after), stays)
	})
}

func assignmentsOf(item plan.Item) []plan.Assignment {
	switch item := item.(type) {
	case *plan.Block:
		return item.Assignments
	case *plan.Group:
		return item.Assignments
	}
	return nil
}

// checkRevertedUnit refuses an undo that would leave amounts in the minor units of two currencies.
// Changing the number of decimals stores every amount anew, so that needs one that was added or removed in between.
func (p *Planner) checkRevertedUnit(ctx context.Context, state *State, entry store.Entry, result *edit.Result) error {
	decimals := money.Decimals(result.After.Settings.Currency)
	reverted := map[plan.Ref]bool{}
	bringsBack := false
	for _, change := range result.Changes {
		if edit.HoldsAmounts(change.After) {
			reverted[change.Ref] = true
			bringsBack = bringsBack || !edit.HoldsAmounts(change.Before)
		}
	}
	mixed := plan.Refuse(plan.Conflict, currencyChangedSince.With())
	if decimals != money.Decimals(state.stored().Settings.Currency) {
		for _, kind := range fields.KindsWithMoney() {
			for id := plan.ID(1); id < result.After.NextID(kind); id++ {
				if ref := (plan.Ref{Kind: kind, ID: id}); !reverted[ref] && edit.HoldsAmounts(result.After.Get(ref)) {
					return mixed
				}
			}
		}
		return nil
	}
	if !bringsBack {
		return nil
	}
	then, err := p.readAt(ctx, state, entry.Rank)
	if err == nil && money.Decimals(then.stored().Settings.Currency) != decimals {
		return mixed
	}
	return err
}
