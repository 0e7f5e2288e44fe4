package tools

import (
	"net/url"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "propose_fixes", Title: plan.Phrase{EN: "Propose fixes", FR: "Proposer des corrections"}, Effect: reads, OpensView: true,
		Description: "Up to three verified proposals to remove overloads (levelling), work around absences, repair violated links or meet a date; " +
			"or else the closest plan, what blocks it and what must shorten. It never takes back a recorded delay. Writes nothing: accept one as after what_if.",
	}, proposeFixes)
}

type fixesOutput struct {
	receipt
	Proposal  string      `json:"proposal,omitempty"` // the one in the view
	Proposals []fixEntry  `json:"proposals"`
	Blockers  []string    `json:"blockers,omitempty"`
	BestDate  string      `json:"best_date,omitempty"`
	Cuts      *neededCuts `json:"must_shorten,omitempty"`
	shown
}

// neededCuts are what it would take to meet a date that no proposal does.
type neededCuts struct {
	Blocks   []cutEntry `json:"blocks"`
	End      string     `json:"end"`
	Proposal string     `json:"proposal"` // the plan with those cuts
	More     string     `json:"more,omitempty"`
}

type cutEntry struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	By    string `json:"by"`
	From  string `json:"from"`
	To    string `json:"to"`
}

type fixEntry struct {
	Approach   string `json:"approach"`
	Title      string `json:"title"`
	Checked    string `json:"checked"`
	Left       int    `json:"problems_left"`
	Iterations int    `json:"iterations,omitempty"`
	Proposal   string `json:"proposal"`
	Finish     string `json:"finish"`
	Report     string `json:"report"`        // what it changes
	URL        string `json:"url,omitempty"` // the first one's is the result's own
}

func proposeFixes(c *call, in fixesInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	request, err := in.request()
	if err != nil {
		return nil, err
	}
	request.Progress = c.searchProgress(request.Time)
	outcome, err := c.adviser.Fixes(c.ctx, c.caller, state, request)
	if err != nil {
		return nil, err
	}
	counted := c.sayCounted(outcome.Counted, &othersHeldFixed, request.Others)
	out := fixesOutput{
		receipt:   newReceipt(state, words(" ", c.fixesSummary(state, outcome.Resolved, outcome.Outcome), counted)),
		Proposals: []fixEntry{}, BestDate: outcome.Best.String(),
		Blockers: c.sayAll(outcome.Blockers, 0, quota{12, 3_000}),
	}
	if rest := len(outcome.Blockers) - len(out.Blockers); rest > 0 {
		out.Blockers = append(out.Blockers, c.more(rest, 0, "check_schedule"))
	}
	out.Cuts = c.neededCuts(state, outcome)
	query := url.Values{"critical_path": {"true"}, "editable": {"false"}}
	for i := range outcome.Proposals {
		entry, err := c.fixEntry(state, outcome, i)
		if err != nil {
			return nil, err
		}
		out.Proposals = append(out.Proposals, entry)
	}
	obstaclesHeading := &blockersHeading
	if len(out.Proposals) > 0 {
		first := out.Proposals[0]
		out.Proposal = first.Proposal
		out.Finish = first.Finish
		query = url.Values{"proposal": {first.Proposal}}
	}
	if len(out.Proposals) > 0 && out.BestDate == "" {
		obstaclesHeading = &leftHeading
	}
	out.shown, err = c.show(state, query)
	if err != nil {
		return nil, err
	}
	text := c.prose()
	text.line(out.Summary)
	text.section(obstaclesHeading, bulleted(out.Blockers))
	text.line(c.cutLines(out.Cuts)...)
	for i, entry := range out.Proposals {
		text.line(c.say(fixHeading.With(i+1, entry.Title, entry.Proposal)), entry.Checked, entry.Report, c.sayIf(&readOnlyLink, entry.URL))
	}
	text.line(words(" ", c.sayWhen(len(out.Proposals) > 1, &forTheFirst), c.linkLine(out.shown)))
	return &reply{Text: text.String(), Data: out, Meta: out.Meta}, nil
}

func (w wording) neededCuts(state *planner.State, outcome *advise.Fixes) *neededCuts {
	if outcome.Shortened == nil {
		return nil
	}
	cuts := outcome.Shortened.Cuts()
	needed := &neededCuts{End: outcome.Resolved.End(outcome.Shortened.After).String(), Proposal: outcome.StoredShortened.ID}
	needed.Blocks = take(len(cuts), 0, quota{20, 2_500}, func(i int) cutEntry {
		b := state.Blocks[cuts[i].Block]
		clock := state.ClockOf(b)
		to := outcome.Shortened.After.Blocks[b.ID].Duration
		return cutEntry{plan.BlockRef(b.ID).String(), label(b.Label), clock.Text(max(b.Duration-to, 0)), clock.Text(b.Duration), clock.Text(to)}
	})
	needed.More = words(" ", w.more(len(cuts), len(needed.Blocks), "diff_versions proposal="+needed.Proposal), w.say(outcome.Shortened.WorkRemoved(state.Analysis)))
	if outcome.Shortened.Hurried {
		needed.More = words(" ", needed.More, hurriedCuts.In(w.lang))
	}
	return needed
}

func (w wording) cutLines(needed *neededCuts) []string {
	if needed == nil {
		return nil
	}
	lines := []string{w.say(cutsHeading.With(needed.End, needed.Proposal))}
	for _, cut := range needed.Blocks {
		lines = append(lines, "- "+w.say(cutLine.With(cut.ID, cut.Label, cut.By, cut.From, cut.To)))
	}
	return append(lines, needed.More)
}

// progressEvery spaces out progress notifications.
const progressEvery = 250 * time.Millisecond

func (c *call) searchProgress(budget time.Duration) func(iterations int) {
	if c.progress == nil {
		return nil
	}
	began := time.Now()
	next := time.Duration(0)
	return func(iterations int) {
		if elapsed := time.Since(began); elapsed >= next {
			next = elapsed + progressEvery
			c.progress(elapsed.Seconds(), max(budget, elapsed).Seconds(), c.say(ordersTried.With(iterations)))
		}
	}
}

func (w wording) fixesSummary(state *planner.State, request fixes.Request, outcome *fixes.Outcome) string {
	problems := problemCounts[request.Goal].With(outcome.Problems)
	if request.Goal == fixes.Date {
		subject := theFinishWord.With()
		if request.Target != plan.SettingsRef {
			subject = state.Mention(request.Target)
		}
		problems = endsFor.With(subject, request.End(state.Analysis), request.By)
		if request.End(state.Analysis).Day == 0 {
			problems = holdsNoBlock.With(subject)
		}
	}
	verdict := fixesFound.With(len(outcome.Proposals))
	switch {
	case outcome.Problems == 0:
		verdict = nothingToFix.With()
	case outcome.Proposals == nil:
		verdict = noFix.With()
	case outcome.Best.Day != 0:
		verdict = closestOnly.With()
	}
	var suggestion string
	if outcome.Problems > 0 && outcome.Proposals == nil && request.Shorten == nil {
		suggestion = tryLevers.In(w.lang)
	}
	if outcome.Shortened != nil {
		suggestion = w.say(cutsWouldDo.With(len(outcome.Shortened.Cuts())))
	}
	if outcome.Untried > 0 {
		suggestion = w.say(approachesUntried.With(outcome.Untried))
	}
	var stale string
	if outcome.Overdue > 0 {
		stale = w.say(datedInThePast.With(outcome.Overdue))
	}
	return words(" ", w.sayLine(statusIs.With(mentionSchedule(state), sentence.With(problems))), w.say(verdict), w.sayIf(&bestDate, outcome.Best.String()), suggestion, stale)
}

// fixEntry tells what one of the proposals changes, in its share of the result.
func (c *call) fixEntry(state *planner.State, outcome *advise.Fixes, index int) (fixEntry, error) {
	request := outcome.Resolved
	fix := outcome.Proposals[index]
	proposal := outcome.Stored[index]
	among := len(outcome.Proposals)
	quotas := listQuotas{moves: quota{60 / among, 6_000 / among}, changes: quota{24 / among, 3_000 / among}, risks: quota{12 / among, 1_500 / among}}
	r := c.report(state, proposal.After, planner.Details{}, reportQuotas{quotas, "proposal=" + proposal.ID})
	r.Summary = r.Summary + " " + c.say(howToAccept.With(proposal.ID))

	left := problemCounts[request.Goal].With(fix.Left)
	if request.Goal == fixes.Date {
		left = endsOnDate.With(request.End(fix.After))
	}
	checked := words(" ", c.say(fixChecked.With(left)), c.say(fix.WorkRemoved(state.Analysis)))
	if fix.MoreOverload > 0 {
		checked += " " + c.say(overloadsGrow.With(panel.Number(workload.Hours(fix.MoreOverload), c.lang)))
	}
	if fix.Hurried {
		checked += " " + hurriedCuts.In(c.lang)
	} else if fix.Iterations > 0 {
		checked += " " + c.say(toRepeat.With(fix.Iterations, int(request.Seed)))
	}
	entry := fixEntry{
		Approach: fixes.ApproachNames[fix.Approach], Title: c.say(fix.Approach.Describe()), Checked: checked, Left: fix.Left, Iterations: fix.Iterations,
		Proposal: proposal.ID, Finish: r.Finish, Report: c.reportText(r),
	}
	if index == 0 {
		return entry, nil
	}
	withoutView := *c
	withoutView.hasView = false
	view, err := withoutView.show(state, url.Values{"proposal": {proposal.ID}})
	entry.URL = view.URL
	return entry, err
}
