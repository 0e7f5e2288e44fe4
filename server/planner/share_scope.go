package planner

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// shareScope is what a share link's words meant when it was made, so that no later change of names makes it show more.
type shareScope struct {
	Fields    []sharedField `json:"fields,omitempty"`
	Meanings  []string      `json:"meanings,omitempty"`  // see layout.Analysis.Meanings
	Reference int           `json:"reference,omitempty"` // the rank that is:slipped compares with
}

// sharedField is a custom field that a link shows for as long as it has both this ID and this name.
type sharedField struct {
	ID   plan.ID `json:"id"`
	Name string  `json:"name"`
}

// scopeOf reads a link's scope. One with none shows no custom field.
func scopeOf(share store.Share) (scope shareScope, err error) {
	if share.Scope != "" {
		err = json.Unmarshal([]byte(share.Scope), &scope)
	}
	return scope, err
}

func (s shareScope) shows(field plan.CustomField) bool {
	return !field.Money && slices.Contains(s.Fields, sharedField{field.ID, field.Name})
}

// withOthersAsMoney marks as money the fields that a link does not show, so that the one projection hides both.
func (s shareScope) withOthersAsMoney(settings *plan.Settings) *plan.Settings {
	marked := *settings
	marked.Fields = slices.Clone(settings.Fields)
	for i, field := range marked.Fields {
		marked.Fields[i].Money = !s.shows(field)
	}
	return &marked
}

// ShareableFields lists the names of the custom fields that a share link may show.
func ShareableFields(state *State) []string {
	var names []string
	for _, field := range state.Settings.Fields {
		if !field.Money {
			names = append(names, field.Name)
		}
	}
	return names
}

func findSharedFields(state *State, names []string) ([]sharedField, error) {
	var shared []sharedField
	for _, name := range names {
		field := layout.FieldNamed(state.Settings, name)
		switch {
		case field == nil && ShareableFields(state) == nil:
			return nil, plan.Refuse(plan.NotFound, noShareFields.With())
		case field == nil:
			return nil, plan.Refuse(plan.NotFound, unknownShareField.With(plan.Quoted(name), ShareableFields(state)))
		case field.Money:
			return nil, plan.Refuse(plan.Invalid, moneyShareField.With(plan.Quoted(field.Name)))
		}
		if found := (sharedField{field.ID, field.Name}); !slices.Contains(shared, found) {
			shared = append(shared, found)
		}
	}
	return shared, nil
}

// scopeOfFilter checks a new link's filter, and records what it means now.
func (p *Planner) scopeOfFilter(ctx context.Context, state *State, text string) (scope shareScope, err error) {
	filter, err := layout.ParseFilter(text)
	if err != nil {
		return scope, err
	}
	if text != "" && len(filter) == 0 {
		return scope, plan.Refuse(plan.Invalid, emptyShareFilter.With(plan.Quoted(text)))
	}
	if term := purseOf(nil).FirstTest(text, state.Settings.Fields); term != "" { // what it keeps would tell of the amounts
		return scope, plan.Refuse(plan.Invalid, moneyShareFilter.With(plan.Quoted(term)))
	}
	if loose := state.LooseName(filter); loose != "" {
		return scope, plan.Refuse(plan.Invalid, looseShareFilter.With(plan.Quoted(loose)))
	}
	if _, err := state.Select(filter, layout.Facts{Today: p.Today(), Outside: p.Outside(ctx, state, nil)}); err != nil {
		return scope, err
	}
	scope.Meanings = state.Meanings(filter)
	if layout.AsksForSlips(text) {
		scope.Reference, err = p.latestVersionRank(ctx, state)
	}
	return scope, err
}

// plainTerm matches a term of a filter that has no operators: its sign, its key if it has one, and its value.
var plainTerm = regexp.MustCompile(`(-?)([^\s:"]+:)?("[^"]*"?|\S+)`)

// filterOf gives a link's filter. Release 0.1.0 stored no scope: its filters have no operators, and their words are in labels alone.
func filterOf(share store.Share) string {
	if share.Scope != "" {
		return share.Filter
	}
	var terms []string
	for _, parts := range plainTerm.FindAllStringSubmatch(share.Filter, -1) {
		term, sign, key, value := parts[0], parts[1], parts[2], parts[3]
		switch {
		case key != "":
			terms = append(terms, term)
		case term != "-" && layout.Fold(strings.Trim(value, `"`)) != "":
			terms = append(terms, sign+"label:"+value)
		}
	}
	return strings.Join(terms, " ")
}

// sharedBlocks marks, by ID, those that a share link's filter keeps of a whole state. If the filter has lost its meaning, that is none.
func (p *Planner) sharedBlocks(ctx context.Context, whole *State, text string, scope shareScope) ([]bool, error) {
	filter, err := layout.ParseFilter(text)
	if err != nil {
		return nil, err
	}
	// Once its "Client 1" is renamed or gone, a filter would settle for "Client 10", or stop hiding it.
	meanings := whole.Meanings(filter)
	isLost := func(meaning string) bool { return !slices.Contains(meanings, meaning) }
	testsMoney := purseOf(nil).FirstTest(text, whole.Settings.Fields) != ""
	if testsMoney || whole.LooseName(filter) != "" || slices.ContainsFunc(scope.Meanings, isLost) || scope.Reference > whole.Rank {
		return make([]bool, len(whole.Blocks)), nil
	}
	var reference *State
	if scope.Reference != 0 {
		reference, err = p.At(ctx, whole, scope.Reference)
		if err != nil {
			return nil, err
		}
	}
	kept, _ := whole.Select(filter, layout.Facts{Today: p.Today(), Outside: p.Outside(ctx, whole, reference)}) // a refusal keeps none
	return kept, nil
}
