package tools

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/checks"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "check_schedule", Title: plan.Phrase{EN: "Check the schedule", FR: "Contrôler le planning"}, Effect: reads,
		Description: "Health check: the DCMA 14 points, overloads, absences, violated links and deadlines. Each finding names its blocks and a fix.",
	}, checkSchedule)
}

type checkInput struct {
	scheduleArg
	Reference string `json:"reference,omitempty" jsonschema:"the baseline; default: the latest version"`
	Check     string `json:"check,omitempty" jsonschema:"list all of one check's findings"`
	Offset    int    `json:"offset,omitempty"`
}

type checkOutput struct {
	receipt
	Checks []string `json:"checks"` // each with a line for each finding
}

func checkSchedule(c *call, in checkInput) (*reply, error) {
	if in.Check != "" && !slices.Contains(checks.Names(), in.Check) {
		return nil, invalid("check", unknownName(in.Check, checks.Names(), &unknownChoice))
	}
	state, reference, err := c.openWithReference(in.Schedule, in.Reference)
	if err != nil {
		return nil, err
	}
	checked, err := c.adviser.Checks(c.ctx, state, advise.ChecksRequest{Reference: reference})
	if err != nil {
		return nil, err
	}
	results := checked.Results
	var verdicts [len(checks.VerdictNames)]int
	withFindings := 0
	for _, result := range results {
		verdicts[result.Verdict]++
		if len(result.Findings) > 0 {
			withFindings++
		}
	}
	summary := c.say(checksAre.With(mentionSchedule(state), verdicts[checks.Fail], verdicts[checks.Pass], verdicts[checks.NotApplicable]))
	if checked.Baseline != nil {
		summary += " " + c.sayLine(baselineIs.With(*checked.Baseline))
	}
	out := checkOutput{receipt: newReceipt(state, summary)}

	allowed := quota{8, 11_000 / max(withFindings, 1)}
	offset := 0
	if in.Check != "" {
		results = slices.DeleteFunc(results, func(result checks.Result) bool { return result.Name != in.Check })
		allowed = quota{200, pageSize}
		offset = max(in.Offset, 0)
	}
	order := map[checks.Verdict]int{checks.Fail: 0, checks.Pass: 1, checks.NotApplicable: 2}
	slices.SortStableFunc(results, func(a, b checks.Result) int { return order[a.Verdict] - order[b.Verdict] })
	out.Checks = mapped(results, func(result checks.Result) string { return c.checkText(state, result, offset, allowed) })
	text := c.prose()
	text.line(out.Summary)
	text.line(out.Checks...)
	return &reply{Text: text.String(), Data: out}, nil
}

func (c *call) checkText(state *planner.State, result checks.Result, offset int, allowed quota) string {
	findings := take(len(result.Findings), offset, allowed, func(i int) string {
		finding := result.Findings[i]
		message := c.say(finding.Text())
		if result.Name == "overloads" {
			message += " | " + strings.Join(few(c, finding.Blocks, func(ref plan.Ref) string { return idAndName(state, ref) }), ", ")
		}
		return oneLine(message, max(allowed.bytes/6, 200))
	})
	name := result.Name
	if result.Point != 0 {
		name += ", DCMA " + strconv.Itoa(result.Point)
	}
	text := c.prose()
	text.line(words(" | ", verdictWords[result.Verdict].In(c.lang), c.say(result.Title)+" ("+name+")", oneLine(c.say(result.Measure), 200), c.say(result.Fix)))
	text.line(bulleted(findings)...)
	text.line(c.moreFrom("check_schedule check="+result.Name, len(result.Findings), offset, len(findings)))
	return text.String()
}
