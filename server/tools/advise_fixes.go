package tools

import (
	"encoding/json"
	"net/url"
	"reflect"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "propose_fixes", Title: plan.Phrase{EN: "Propose fixes", FR: "Proposer des corrections"}, Effect: reads, OpensView: true,
		Description: "Up to three verified proposals to remove overloads (levelling), work around absences, repair violated links or meet a date; " +
			"or else what blocks it and the best date. It never takes back a recorded delay. Writes nothing: accept one as after what_if.",
	}, proposeFixes)
}

type fixesOutput struct {
	receipt
	Goal      string     `json:"goal"`
	Problems  int        `json:"problems"`
	Proposal  string     `json:"proposal,omitempty"` // the one in the view
	Proposals []fixEntry `json:"proposals"`
	Blockers  []string   `json:"blockers,omitempty"`
	BestDate  string     `json:"best_date,omitempty"`
	shown
}

type fixEntry struct {
	Approach   string `json:"approach"`
	Title      string `json:"title"`
	Checked    string `json:"checked"`
	Left       int    `json:"problems_left"`
	Iterations int    `json:"iterations,omitempty"`
	*report
}

func proposeFixes(c *call, in fixesInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	request, err := c.fixesRequest(state, in)
	if err != nil {
		return nil, err
	}
	request.Report = c.searchProgress(request.Time)
	outcome, err := fixes.Propose(c.ctx, state.Analysis, request)
	if err != nil {
		return nil, err
	}
	out := fixesOutput{
		receipt: receipt{state.ID, state.Rank, state.Finish().String(), c.fixesSummary(state, request, outcome)},
		Goal:    in.Goal, Problems: outcome.Problems, Proposals: []fixEntry{}, BestDate: outcome.Best.String(),
		Blockers: c.sayAll(outcome.Blockers, 0, quota{12, 3_000}),
	}
	if rest := len(outcome.Blockers) - len(out.Blockers); rest > 0 {
		out.Blockers = append(out.Blockers, c.more(rest, 0, "check_schedule"))
	}
	query := url.Values{"critical_path": {"true"}, "editable": {"false"}}
	for i, fix := range outcome.Proposals {
		entry, err := c.fixEntry(state, request, fix, len(outcome.Proposals))
		if err != nil {
			return nil, err
		}
		if out.Proposals = append(out.Proposals, entry); i == 0 {
			out.Proposal, out.Finish, query = entry.Proposal, entry.Finish, url.Values{"proposal": {entry.Proposal}}
		}
	}
	if out.shown, err = c.show(state, query); err != nil {
		return nil, err
	}
	text := c.prose()
	text.line(out.Summary)
	text.section(map[bool]*plan.Phrase{true: &blockersHeading, false: &leftHeading}[out.Proposal == ""], bulleted(out.Blockers))
	for i, entry := range out.Proposals {
		text.line(c.say(fixHeading.With(i+1, entry.Title, entry.Proposal)), entry.Checked, c.reportText(entry.report))
		if i > 0 {
			text.line(c.linkLine(*entry.shown))
		}
	}
	// A view that lost its first frame opens the last link of the text.
	text.line(words(" ", c.sayWhen(len(out.Proposals) > 1, &forTheFirst), c.linkLine(out.shown)))
	return &reply{Text: text.String(), Data: out, Meta: out.Meta}, nil
}

// progressEvery spaces out progress notifications.
const progressEvery = 250 * time.Millisecond

func (c *call) searchProgress(budget time.Duration) func(iterations int) {
	if c.progress == nil {
		return nil
	}
	began, next := time.Now(), time.Duration(0)
	return func(iterations int) {
		if elapsed := time.Since(began); elapsed >= next {
			next = elapsed + progressEvery
			c.progress(elapsed.Seconds(), max(budget, elapsed).Seconds(), c.say(ordersTried.With(iterations)))
		}
	}
}

func (c *call) fixesSummary(state *planner.State, request fixes.Request, outcome *fixes.Outcome) string {
	problems := problemCounts[request.Goal].With(outcome.Problems)
	if request.Goal == fixes.Date {
		subject := theFinishWord.With()
		if request.Target != plan.SettingsRef {
			subject = state.Mention(request.Target)
		}
		if problems = endsFor.With(subject, request.End(state.Analysis), request.By); request.End(state.Analysis).Day == 0 {
			problems = holdsNoBlock.With(subject)
		}
	}
	verdict := fixesFound.With(len(outcome.Proposals))
	switch {
	case outcome.Problems == 0:
		verdict = nothingToFix.With()
	case outcome.Proposals == nil:
		verdict = noFix.With()
	}
	var levers string
	if outcome.Problems > 0 && outcome.Proposals == nil && request.Shorten == nil {
		levers = tryLevers.In(c.lang)
	}
	if outcome.Untried > 0 {
		levers = c.say(approachesUntried.With(outcome.Untried))
	}
	var stale string
	if outcome.Overdue > 0 {
		stale = c.say(datedInThePast.With(outcome.Overdue))
	}
	return words(" ", c.sayLine(statusIs.With(mentionSchedule(state), sentence.With(problems))), c.say(verdict), c.sayIf(&bestDate, outcome.Best.String()), levers, stale)
}

// fixEntry stores a proposal and tells what it changes, in its share of the result.
func (c *call) fixEntry(state *planner.State, request fixes.Request, fix *fixes.Proposal, among int) (fixEntry, error) {
	source, err := patchJSON(fix.Commands)
	if err != nil {
		return fixEntry{}, err
	}
	proposal, err := c.planner.Propose(c.ctx, c.caller, state, fix.After, source)
	if err != nil {
		return fixEntry{}, err
	}
	quotas := listQuotas{moves: quota{60 / among, 6_000 / among}, changes: quota{24 / among, 3_000 / among}, risks: quota{12 / among, 1_500 / among}}
	r := c.report(state, proposal.After, planner.Details{}, reportQuotas{quotas, "proposal=" + proposal.ID})
	r.Proposal, r.Summary = proposal.ID, r.Summary+" "+c.say(howToAccept.With(proposal.ID))
	linker := *c
	linker.hasView = false
	view, err := linker.show(state, url.Values{"proposal": {proposal.ID}})
	r.shown = &view

	left := problemCounts[request.Goal].With(fix.Left)
	if request.Goal == fixes.Date {
		left = endsOnDate.With(request.End(fix.After))
	}
	checked := c.say(fixChecked.With(left))
	if fix.MoreOverload > 0 {
		checked += " " + c.say(overloadsGrow.With(panel.Number(workload.Hours(fix.MoreOverload), c.lang)))
	}
	if fix.Hurried {
		checked += " " + hurriedCuts.In(c.lang)
	} else if fix.Iterations > 0 {
		checked += " " + c.say(toRepeat.With(fix.Iterations, int(request.Seed)))
	}
	return fixEntry{fixes.ApproachNames[fix.Approach], c.say(fix.Approach.Describe()), checked, fix.Left, fix.Iterations, r}, err
}

// patchJSON writes commands as apply_patch takes them.
func patchJSON(commands []edit.Command) (json.RawMessage, error) {
	specs, patch := edit.Catalogue(), make([]json.RawMessage, len(commands))
	types := mapped(specs, func(spec edit.Spec) reflect.Type { return reflect.TypeOf(spec.New()).Elem() })
	for i, command := range commands {
		arguments, err := json.Marshal(command)
		if err != nil {
			return nil, err
		}
		patch[i] = slices.Concat([]byte(`{"op":"`+specs[slices.Index(types, reflect.TypeOf(command))].Op+`",`), arguments[1:])
	}
	return json.Marshal(patch)
}
