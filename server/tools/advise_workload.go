package tools

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "get_workload", Title: plan.Phrase{EN: "Show the workload", FR: "Afficher la charge"}, Effect: reads, OpensView: true,
		Description: "Each member's remaining work against capacity and absences, with overloads and their blocks. Shows a heat map.",
	}, getWorkload)
}

type workloadInput struct {
	anyScheduleArg
	By             string   `json:"by,omitempty" enum:"week,day"`
	From           string   `json:"from,omitempty" jsonschema:"first day; default: that of the work left" as:"first"`
	To             string   `json:"to,omitempty" jsonschema:"last day" as:"last"`
	Members        []string `json:"members,omitempty"`
	OtherSchedules *bool    `json:"other_schedules,omitempty" jsonschema:"people's work elsewhere counts; true adds namesakes', false none"`
}

type workloadOutput struct {
	advised
	workloadLists
}

type workloadLists struct {
	Legend        string   `json:"members_legend,omitempty"` // names the first day of each period
	OverloadCount int      `json:"overload_count"`
	AbsenceCount  int      `json:"absence_risk_count"`
	Busiest       string   `json:"busiest,omitempty"`
	Overloads     []string `json:"overloads,omitempty"`
	MoreOverloads string   `json:"more_overloads,omitempty"`
	Absences      []string `json:"absence_risks,omitempty"`
	MoreAbsences  string   `json:"more_absence_risks,omitempty"`
	Members       []string `json:"members"`
	More          []string `json:"more,omitempty"`
}

type memberLoad struct {
	ID        string
	Name      string
	Percent   int
	Load      []float64
	Capacity  []float64
	Excess    []float64 // needed while they are away or already full
	Elsewhere float64
}

// maxMembersNamed keeps a link usable.
const maxMembersNamed = 50

// request checks the arguments, and leaves out the members.
func (in workloadInput) request() (request advise.WorkloadRequest, err error) {
	request = advise.WorkloadRequest{Daily: in.By == "day", Others: othersOf(in.OtherSchedules)}
	request.From, err = optionalDate("from", in.From)
	if err != nil {
		return request, err
	}
	request.To, err = optionalDate("to", in.To)
	if err != nil {
		return request, err
	}
	if err := frames.Check(frames.WorkloadQuery(request)); err != nil {
		return request, err
	}
	if len(in.Members) > maxMembersNamed {
		return request, plan.InField("members", plan.Refuse(plan.TooLarge, tooManyNamed.With(maxMembersNamed)))
	}
	return request, nil
}

// requestIn names members by ID, so that the panel's link outlives a rename.
func (in workloadInput) requestIn(c *call, state *planner.State) (advise.WorkloadRequest, error) {
	request, err := in.request()
	if err != nil {
		return request, err
	}
	for _, name := range in.Members {
		member, err := c.planner.FindMember(c.ctx, state, name)
		if err != nil {
			return request, plan.InField("members", err)
		}
		request.Members = append(request.Members, member.String())
	}
	return request, nil
}

func getWorkload(c *call, in workloadInput) (*reply, error) {
	schedule, err := c.scheduleOrAll(in.anyScheduleArg)
	if err != nil {
		return nil, err
	}
	if schedule == "" {
		return workloadAcross(c, in)
	}
	state, err := c.open(schedule)
	if err != nil {
		return nil, err
	}
	request, err := in.requestIn(c, state)
	if err != nil {
		return nil, err
	}
	table, err := c.adviser.Workload(c.ctx, c.caller, state, request)
	if err != nil {
		return nil, err
	}
	out := workloadOutput{workloadLists: c.workloadLists(table.Table, state)}
	summary := c.say(panel.NoMembers.With())
	if len(table.Rows) > 0 {
		figures := workloadIs.With(mentionSchedule(state), table.Window.Start.Day(), table.Window.End.Day()-1, len(table.Rows), out.OverloadCount, out.AbsenceCount)
		summary = words(" ", c.say(figures), c.sayCounted(table.Counted, &othersCounted, request.Others))
	}
	out.advised, err = c.showAdvice(state, "workload", frames.WorkloadQuery(table.Fixed), summary)
	if err != nil {
		return nil, err
	}
	return &reply{Text: c.workloadText(out.Summary, out.workloadLists, out.shown), Data: out, Meta: out.Meta}, nil
}

func (c *call) workloadText(summary string, lists workloadLists, view shown) string {
	text := c.prose()
	text.line(summary, lists.Busiest)
	text.section(&overloadsHeading, bulleted(lists.Overloads))
	text.line(lists.MoreOverloads)
	text.section(&absencesHeading, bulleted(lists.Absences))
	text.line(lists.MoreAbsences)
	text.line(lists.Legend)
	text.line(bulleted(lists.Members)...)
	text.line(lists.More...)
	text.line(c.linkLine(view))
	return text.String()
}

// workloadLists words a table. The state is nil for one across schedules.
func (c *call) workloadLists(table *workload.Table, state *planner.State) workloadLists {
	overloads := table.Overloads()
	out := workloadLists{OverloadCount: len(overloads), AbsenceCount: table.AbsenceCount(), Busiest: c.busiest(table.Busiest())}
	out.Overloads = take(len(overloads), 0, quota{20, 6_000}, func(i int) string {
		o := overloads[i]
		blocks := few(c, o.Blocks, func(share workload.Share) string { return c.sayLine(table.Mention(share)) })
		return c.sayLine(table.Describe(o)) + " | " + strings.Join(blocks, ", ")
	})
	out.Absences = c.absenceLines(table, state)
	out.Members = take(len(table.Rows), 0, quota{100, 9_000}, func(i int) string {
		load := newMemberLoad(table.Rows[i])
		if state == nil { // an ID belongs to one schedule, and all of the work is elsewhere
			load.ID = ""
			load.Elsewhere = 0
		}
		return c.loadLine(load)
	})
	howForOverloads := "check_schedule check=overloads"
	howForAbsences := "check_schedule check=absences"
	if table.CountsOthers() { // which the checks do not
		howForOverloads = "get_workload members=[…] from=… to=…"
		howForAbsences = howForOverloads
	}
	out.MoreOverloads = c.more(out.OverloadCount, len(out.Overloads), howForOverloads)
	out.MoreAbsences = c.more(out.AbsenceCount, len(out.Absences), howForAbsences)
	for _, more := range []string{
		c.more(len(table.Rows), len(out.Members), "get_workload members=[…]"),
		c.sayIf(&laterPeriods, plan.Moment{Day: table.Next}.String()),
	} {
		if more != "" {
			out.More = append(out.More, more)
		}
	}
	if len(table.Rows) > 0 {
		out.Legend = c.say(loadLegend.With(mapped(table.Columns, plan.Day.String)))
	}
	return out
}

// absenceLines words the first blocks that lose time to an absence: the schedule's own, then those elsewhere.
func (c *call) absenceLines(table *workload.Table, state *planner.State) []string {
	allowed := quota{10, 2_500}
	var lines []string
	if state != nil {
		lines = c.riskMessages(state, table.AbsenceRisks(), allowed)
	}
	for _, row := range table.Rows {
		for _, share := range row.Missed[:min(len(row.Missed), allowed.entries-len(lines))] {
			lines = append(lines, c.sayLine(neededWhileAway.With(label(row.Member.Name), table.Mention(share))))
		}
	}
	return take(len(lines), 0, allowed, func(i int) string { return lines[i] })
}

// busiest gives each member's total, as far as there is room.
func (c *call) busiest(rows []workload.Row) string {
	if len(rows) == 0 {
		return ""
	}
	totals := take(len(rows), 0, quota{50, 1_500}, func(i int) string {
		return label(rows[i].Member.Name) + " " + panel.Number(workload.Hours(rows[i].Load), c.lang)
	})
	return words(" ", c.sayLine(busiestFirst.With(strings.Join(totals, " | "))), c.more(len(rows), len(totals), "get_workload members=[…]"))
}

func newMemberLoad(row workload.Row) memberLoad {
	m := memberLoad{ID: plan.RefOf(row.Member).String(), Name: label(row.Member.Name), Percent: int(row.Member.Capacity)}
	var elsewhere int64
	for _, cell := range row.Cells {
		m.Load = append(m.Load, workload.Hours(cell.Load))
		m.Capacity = append(m.Capacity, workload.Hours(cell.Capacity))
		if row.Excess > 0 {
			m.Excess = append(m.Excess, workload.Hours(cell.Excess))
		}
		for _, share := range cell.Shares {
			if share.Source > 0 { // 0 is this schedule
				elsewhere += share.Load
			}
		}
	}
	m.Elsewhere = workload.Hours(elsewhere)
	return m
}

func (w wording) loadLine(m memberLoad) string {
	cells := make([]string, len(m.Load))
	for i := range cells {
		cells[i] = panel.Number(m.Load[i], w.lang) + "/" + panel.Number(m.Capacity[i], w.lang)
		if m.Excess != nil && m.Excess[i] > 0 {
			cells[i] += "!" + panel.Number(m.Excess[i], w.lang)
		}
	}
	elsewhere := ""
	if m.Elsewhere > 0 {
		elsewhere = w.say(hoursElsewhere.With(panel.Number(m.Elsewhere, w.lang)))
	}
	return words(" | ", words(" ", m.ID, m.Name)+" ("+strconv.Itoa(m.Percent)+"%)", strings.Join(cells, " "), elsewhere)
}
