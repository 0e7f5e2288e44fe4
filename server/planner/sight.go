package planner

import (
	"context"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// sight is what the holder of a State may read. It travels with the state, and every way into the journal asks it.
// The zero value hides nothing.
type sight struct {
	throughLink bool   // no private value, nor the list of who has access
	todayOnly   bool   // no earlier state, entry, version or proposal, other than those of the link's own writes
	subject     string // the one panel or file for which todayOnly is lifted; see About
	mark        string // see Caller.Mark
	part        string // names the part that a filter keeps, if there is a filter

	noMoney bool           // every state and entry comes without amounts
	today   *plan.Settings // with noMoney: those of the state that was opened, where every custom field to hide is money
}

// project turns a whole state into what a caller gets. Every state that is opened for a caller comes from here.
func (p *Planner) project(ctx context.Context, caller Caller, whole *State) (*State, error) {
	state := *whole
	state.caller = caller
	if caller.Link {
		state.sight = sight{throughLink: true, todayOnly: true, subject: caller.Subject, mark: caller.Mark}
	}
	seesMoney, err := p.seesMoney(ctx, caller, whole)
	if err != nil {
		return nil, err
	}
	if !seesMoney {
		state = *state.hideMoney()
	}
	if caller.Share == "" {
		return &state, nil
	}
	share, err := p.store.Share(ctx, caller.Share, p.instant())
	if err != nil {
		return nil, orRefusal(err, plan.NotFound, shareEnded.With())
	}
	state.Notice = nil
	scope, err := scopeOf(share)
	if err != nil {
		return nil, err
	}
	state.sight.today = scope.withOthersAsMoney(whole.Settings)
	shared := state.at(whole.Position(), whole.Analysis)
	if share.Filter == "" {
		return shared, nil
	}
	return p.clipped(shared, share, func() ([]bool, error) { return p.sharedBlocks(ctx, whole, filterOf(share), scope) })
}

// clipped gives what a filter keeps of a state as a schedule of its own, so that nothing drawn or counted from it can depend on the rest.
func (p *Planner) clipped(whole *State, share store.Share, keep func() ([]bool, error)) (*State, error) {
	today := p.Today()
	name := " " + today.String() + " " + share.Filter + "\n" + share.Scope // a filter such as is:late depends on the day
	analysis := p.cache.at(whole.ID+name, whole.Position())
	if analysis == nil {
		kept, err := keep()
		if err != nil {
			return nil, err
		}
		analysis = layout.Analyze(clip(whole.Analysis, kept, today))
		p.cache.putAt(whole.ID+name, whole.Position(), analysis)
	}
	state := new(*whole)
	state.Analysis = analysis
	state.Clipped = true
	state.sight.part = name
	return state, nil
}

// About gives the state from which to make one panel or file. If a link was signed for that very subject, its past is open.
// The subject must name all that decides which earlier states are read, and nothing else may be made from the result.
func (s *State) About(subject string) *State {
	if subject == "" || subject != s.sight.subject {
		return s
	}
	opened := *s
	opened.sight.todayOnly = false
	return &opened
}

// WithoutSubject takes back what About opened.
func (s *State) WithoutSubject() *State {
	closed := *s
	closed.sight.todayOnly = s.sight.throughLink
	return &closed
}

// HasPast reports whether the state's holder may read its history.
func (s *State) HasPast() bool { return !s.sight.todayOnly }

// Key names what a state holds, for caches. It differs after a restore, and between callers who get different things.
func (s *State) Key() string {
	key := s.ID + "@" + tokenOf(s.Position()) + s.sight.part
	if s.sight.noMoney && s.stored() != s.Analysis {
		key += string(moneylessKey(s.sight.hiddenFields(s.stored())))
	}
	return key
}

// pastHidden is the refusal of what only a state with a past can give.
func (s *State) pastHidden() error {
	if s.Clipped {
		return OnlyTheClip()
	}
	return plan.Refuse(plan.Forbidden, onlyToday.With())
}

// made reports whether an entry's or a proposal's ID is that of one made through this link.
func (s sight) made(id string) bool { return s.mark != "" && strings.HasSuffix(id, s.mark) }

// requireOwn refuses a state with no past, unless its link wrote the entry of one of some ranks.
func (p *Planner) requireOwn(ctx context.Context, state *State, ranks ...int) error {
	if state.HasPast() {
		return nil
	}
	for _, rank := range ranks {
		if state.sight.mark == "" || rank < 1 || rank > state.Rank {
			continue
		}
		position, err := p.store.PositionAt(ctx, state.ID, rank)
		if err != nil {
			return orRefusal(err, plan.Conflict, rankDamaged.With(rank))
		}
		if state.sight.made(position.Entry) {
			return nil
		}
	}
	return state.pastHidden()
}
