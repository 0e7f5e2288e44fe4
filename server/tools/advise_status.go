package tools

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/frames"
)

func init() {
	register(definition{
		Name: "status_report", Title: plan.Phrase{EN: "Report on status", FR: "Faire le point"}, Effect: reads, OpensView: true,
		Description: "Steering report: milestone trends, progress, late and next work, risks, costs, earned value, and causes of delay. Shows it, and links a PDF.",
	}, statusReport)
}

type statusInput struct {
	scheduleArg
	Reference string `json:"reference,omitempty" jsonschema:"version (default: latest), rank or date"`
	Milestone string `json:"milestone,omitempty" jsonschema:"explain its slip"`
	AsOf      string `json:"as_of,omitempty" jsonschema:"default: the status date" as:"until"`
	Offset    int    `json:"offset,omitempty" jsonschema:"into each list"`
	moneyArg

	Commentary string `json:"commentary,omitempty" jsonschema:"heads the PDF: plain paragraphs, - lists"`
	Paper      string `json:"paper,omitempty" enum:"a4,a3,letter,slide"`
}

type statusOutput struct {
	advised
	AsOf           string      `json:"as_of"`
	PercentDone    int         `json:"percent_done"`
	PercentPlanned int         `json:"percent_planned"`
	Slip           slipEntry   `json:"slip"`
	Milestones     []string    `json:"milestones,omitempty"`
	Dropped        []string    `json:"dropped_milestones,omitempty"`
	LateCount      int         `json:"late_count,omitempty"`
	Late           []string    `json:"late,omitempty"`
	Next           []string    `json:"due_next,omitempty"`
	Risks          []string    `json:"risks,omitempty"`
	Money          *moneyEntry `json:"money,omitempty"`
	More           string      `json:"more,omitempty"`
	PDF            string      `json:"pdf_url"`
}

// Slips are in working days.
type trackEntry struct {
	ID        string   `json:"id,omitempty"`
	Label     string   `json:"label,omitempty"`
	Was       string   `json:"was,omitempty"`
	Now       string   `json:"now,omitempty"`
	New       bool     `json:"new,omitempty"`
	Days      float64  `json:"slip_days"`
	Direction string   `json:"trend"`
	Versions  []string `json:"at_versions,omitempty"`

	line, trend string
}

type slipEntry struct {
	trackEntry
	causeList
}

func statusReport(c *call, in statusInput) (*reply, error) {
	asOf, err := optionalDate("as_of", in.AsOf)
	if err != nil {
		return nil, err
	}
	state, reference, err := c.openWithReference(in.Schedule, in.Reference)
	if err != nil {
		return nil, err
	}
	request := advise.StatusRequest{DelayRequest: advise.DelayRequest{Milestone: in.Milestone}, Reference: reference, AsOf: asOf.Day}
	if plan.CleanText(in.Commentary) != "" {
		request.Commentary, err = c.planner.SaveCommentary(c.ctx, c.caller, state, "", in.Commentary)
		if err != nil {
			return nil, err
		}
	}
	answer, err := c.adviser.Status(c.ctx, c.caller, state, request)
	if err != nil {
		return nil, err
	}
	c.linkMoney = in.Money
	out := c.statusOutput(answer.Report, max(in.Offset, 0))
	out.PDF, err = c.signDownload(state, reportDownload{answer.Fixed, state.Rank, in.Paper}.spell())
	if err != nil {
		return nil, err
	}
	summary := c.sayLine(statusIs.With(mentionSchedule(state), answer.Headline()))
	if answer.Money != nil {
		summary += " " + c.say(answer.Money.Standing())
	}
	c.status = answer
	out.advised, err = c.showAdvice(state, "report", frames.StatusQuery(answer.Fixed), summary)
	if err != nil {
		return nil, err
	}
	return &reply{Text: c.statusText(out), Data: out, Meta: out.Meta}, nil
}

func (c *call) statusOutput(report *status.Report, offset int) statusOutput {
	blocks := func(ids []plan.ID) []string {
		return take(len(ids), offset, quota{20, 2_200}, func(i int) string {
			return plan.BlockRef(ids[i]).String() + " " + label(report.Now.Blocks[ids[i]].Label) + " | " + c.say(report.DescribeBlock(ids[i]))
		})
	}
	out := statusOutput{
		AsOf: report.AsOf.String(), PercentDone: report.Done.Percent(), PercentPlanned: report.Planned.Percent(),
		Slip:       c.slipEntry(report.Subject, offset, quota{25, 5_500}),
		Milestones: take(len(report.Milestones), offset, quota{30, 4_000}, func(i int) string { return c.trackEntry(report.Milestones[i]).line }),
		Dropped:    few(c, report.Dropped, func(id plan.ID) string { return oneLine(report.Reference.Blocks[id].Label, fields.MaxMention) }),
		LateCount:  len(report.Late), Late: blocks(report.Late), Next: blocks(report.Next), Risks: c.sayAll(report.Risks, offset, quota{15, 2_200}),
	}
	pages := []listPage{
		{len(report.Subject.Causes), len(out.Slip.Causes)},
		{len(report.Milestones), len(out.Milestones)},
		{len(report.Late), len(out.Late)}, {len(report.Next), len(out.Next)}, {len(report.Risks), len(out.Risks)},
	}
	out.Money = c.moneyEntry(report, offset)
	if out.Money != nil {
		pages = append(pages, out.Money.pages...)
	}
	out.More = c.moreOfLists("status_report", offset, pages...)
	out.Next = joinAlike(out.Next)
	if out.Slip.SamePath {
		out.Slip.PathAfter = nil // it is no news, and diff_versions and the panel name it
	}
	return out
}

// joinAlike makes one line of neighbours that end alike: "b1 Dig | starts on…" and "b2 Order | starts on…".
func joinAlike(lines []string) []string {
	var joined []string
	for _, line := range lines {
		ending := line[strings.LastIndex(line, " | "):]
		if last := len(joined) - 1; last >= 0 && strings.HasSuffix(joined[last], ending) {
			joined[last] = strings.TrimSuffix(joined[last], ending) + ", " + line
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}

// namedVersions is how many of the latest versions a track's line names.
const namedVersions = 3

func (w wording) trackEntry(track *status.Track) trackEntry {
	direction := track.Direction()
	latest := track.Trend[max(len(track.Trend)-namedVersions, 0):]
	e := trackEntry{
		Label: finishWord.In(w.lang), Was: track.Was.String(), Now: track.Now.String(), New: track.New(), Days: track.Days.Float(),
		Direction: status.DirectionNames[direction],
		Versions:  mapped(latest, func(p status.Point) string { return oneLine(p.Version, 30) + " " + p.Day.String() }),
	}
	if track.Target != delay.Finish {
		e.ID = plan.BlockRef(track.Target).String()
		e.Label = label(track.Label(track.Target))
	}
	dates := words(" → ", e.Was, e.Now)
	if e.Was == e.Now {
		dates = e.Now
	}
	e.trend = words(" | ", w.say(track.Days.Signed()), w.say(direction.Describe()), w.sayIf(&atVersions, strings.Join(e.Versions, ", ")))
	e.line = words(" | ", words(" ", e.ID, e.Label, w.sayWhen(e.New, &addedSince)), dates, e.trend)
	return e
}

func (c *call) slipEntry(track *status.Track, offset int, allowed quota) slipEntry {
	entry := slipEntry{c.trackEntry(track), c.causeList(track.Slip, offset, allowed)}
	if track.Target == delay.Finish { // the summary gives its dates
		entry.Label = ""
		entry.Was = ""
		entry.Now = ""
	}
	return entry
}

func (w wording) slipLines(slip slipEntry) []string {
	return append([]string{w.say(slipHeading.With(slip.line))}, w.causeLines(slip.causeList)...)
}

func (w wording) statusText(out statusOutput) string {
	text := w.prose()
	text.line(out.Summary)
	heading := trendHeading.With(out.Slip.trend) // the summary has the finish's dates
	if out.Slip.ID != "" {
		heading = trendHeading.With(out.Slip.line)
	}
	text.line(w.say(heading))
	text.line(w.causeLines(out.Slip.causeList)...)
	text.section(&milestonesHeading, bulleted(out.Milestones))
	text.line(w.sayIf(&droppedAre, strings.Join(out.Dropped, ", ")))
	text.section(&lateHeading, bulleted(out.Late))
	text.section(&nextHeading, bulleted(out.Next))
	text.section(&risksHeading, bulleted(out.Risks))
	w.writeMoney(text, out.Money)
	text.line(out.More, w.say(pdfLink.With(out.PDF)), w.linkLine(out.shown))
	return text.String()
}
