// Package checks assesses a schedule's health: the DCMA 14 points, then members' load and the core's risks.
package checks

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// Verdict is a check's outcome.
type Verdict uint8

// The verdicts.
const (
	Pass Verdict = iota
	Fail
	NotApplicable
)

// VerdictNames spells each Verdict.
var VerdictNames = [...]string{"pass", "fail", "not_applicable"}

// Result is what one check found. It may pass with a few findings, within its threshold.
type Result struct {
	Name     string
	Point    int // its DCMA number, or 0
	Title    plan.Message
	Verdict  Verdict
	Measure  plan.Message // against its threshold, or why the check does not apply
	Fix      plan.Message
	Findings []Finding
}

// Finding is one thing to look at.
type Finding struct {
	Blocks []plan.Ref          // a link's ends may be groups
	Text   func() plan.Message // worded on demand, since only a page of a large plan's findings is read
}

// Options give what a schedule does not hold itself.
type Options struct {
	Today    plan.Day
	Baseline *layout.Analysis // may be nil
}

type assessment struct {
	*layout.Analysis
	baseline *layout.Analysis
	today    plan.Day
	status   plan.Time     // progress is reported up to here
	counted  []*plan.Block // all but the passive ones, whose dates are not the plan's logic
	open     []*plan.Block // those of them that are unfinished
	work     []*plan.Block // those of them that take time
	links    []*plan.Link  // into unfinished work
}

type check struct {
	name       string
	title, fix plan.Phrase
	run        func(a *assessment) Result
}

// dcmaPoints is how many of the checks, from the first, are DCMA's, in its order.
const dcmaPoints = 14

// Names lists the checks.
func Names() []string {
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].name
	}
	return names
}

// Run makes every check.
func Run(analysis *layout.Analysis, options Options) []Result {
	a := &assessment{Analysis: analysis, baseline: options.Baseline, today: options.Today, status: analysis.Settings.StatusDate}
	if a.status == 0 {
		a.status = options.Today.Midnight()
	}
	for _, b := range a.Blocks {
		if b == nil || b.Passive() {
			continue
		}
		a.counted = append(a.counted, b)
		if !b.Finished() {
			a.open = append(a.open, b)
			if !b.Milestone() {
				a.work = append(a.work, b)
			}
		}
	}
	for _, link := range a.Links {
		if link != nil && !a.PassiveLink(link) && a.unfinished(link.To) {
			a.links = append(a.links, link)
		}
	}
	results := make([]Result, len(all))
	for i := range all {
		r := all[i].run(a)
		r.Name = all[i].name
		r.Title = all[i].title.With()
		if i < dcmaPoints {
			r.Point = i + 1
		}
		if len(r.Findings) > 0 {
			r.Fix = all[i].fix.With()
		}
		results[i] = r
	}
	return results
}

// unfinished reports whether a block or a group has work left.
func (a *assessment) unfinished(ref plan.Ref) bool {
	if ref.Kind == plan.KindGroup {
		return a.Progress(ref.ID) < plan.Whole
	}
	return !a.Blocks[ref.ID].Finished()
}

func isPerson(m *plan.Member) bool { return m != nil && m.Kind == plan.Person }

func (a *assessment) hasPeople() bool { return slices.ContainsFunc(a.Members, isPerson) }

func verdict(passes bool) Verdict {
	if passes {
		return Pass
	}
	return Fail
}

func notApplicable(reason *plan.Phrase) Result {
	return Result{Verdict: NotApplicable, Measure: reason.With()}
}

// share passes if the findings are at most mostPercent of the total that was looked at.
func share(findings []Finding, total int, noun plan.Kind, mostPercent int) Result {
	if total == 0 {
		return notApplicable(&nothingToCheck)
	}
	// Rounded up, so that a share beyond the limit never reads as the limit.
	percent := (100*len(findings) + total - 1) / total
	return Result{Verdict: verdict(percent <= mostPercent), Measure: shareOf.With(len(findings), total, noun.Noun(total), percent, mostPercent), Findings: findings}
}

func (a *assessment) finding(id plan.ID, detail plan.Message) Finding {
	ref := plan.BlockRef(id)
	return Finding{[]plan.Ref{ref}, func() plan.Message { return detailed.With(a.Mention(ref), detail) }}
}

// eachBlock rates the blocks for which a test has something to say.
func (a *assessment) eachBlock(blocks []*plan.Block, most int, test func(b *plan.Block) plan.Message) Result {
	var findings []Finding
	for _, b := range blocks {
		if detail := test(b); detail.Phrase != nil {
			findings = append(findings, a.finding(b.ID, detail))
		}
	}
	return share(findings, len(blocks), plan.KindBlock, most)
}

func (a *assessment) eachLink(most int, faulty func(link *plan.Link) bool) Result {
	var links []*plan.Link
	for _, link := range a.links {
		if faulty(link) {
			links = append(links, link)
		}
	}
	findings := slices.Grow([]Finding(nil), len(links))
	for _, link := range links {
		text := func() plan.Message { return detailed.With(a.Mention(plan.RefOf(link)), a.SpellLink(link)) }
		findings = append(findings, Finding{[]plan.Ref{link.From, link.To}, text})
	}
	return share(findings, len(a.links), plan.KindLink, most)
}

func counted(findings []Finding) Result {
	return Result{Verdict: verdict(findings == nil), Measure: countOf.With(len(findings)), Findings: findings}
}

func (a *assessment) overloads() Result {
	var findings []Finding
	overloads := workload.Overloads(a.Analysis)
	for i, overload := range overloads {
		finding := Finding{make([]plan.Ref, 0, len(overload.Blocks)), func() plan.Message { return overloads[i].Describe(a.Analysis) }}
		for _, share := range overload.Blocks {
			finding.Blocks = append(finding.Blocks, plan.BlockRef(share.Block))
		}
		findings = append(findings, finding)
	}
	if !a.hasPeople() {
		return notApplicable(&noMembers)
	}
	return counted(findings)
}

func risksOf(kind layout.RiskKind) func(a *assessment) Result {
	return func(a *assessment) Result {
		var findings []Finding
		for _, risk := range a.Risks() {
			if risk.Kind != kind {
				continue
			}
			blocks := []plan.Ref{risk.Ref}
			switch risk.Ref.Kind {
			case plan.KindLink:
				blocks = []plan.Ref{a.Links[risk.Ref.ID].From, a.Links[risk.Ref.ID].To}
			case plan.KindSettings:
				blocks[0] = plan.BlockRef(a.Extent().Last)
			}
			findings = append(findings, Finding{blocks, func() plan.Message { return a.DescribeRisk(risk) }})
		}
		return counted(findings)
	}
}

func (a *assessment) overdueActions() Result {
	var findings []Finding
	for _, action := range a.OverdueActions(a.today) {
		findings = append(findings, Finding{[]plan.Ref{plan.BlockRef(action.Block)}, func() plan.Message { return a.DescribeOverdue(action) }})
	}
	return counted(findings)
}
