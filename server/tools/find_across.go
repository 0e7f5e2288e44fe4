package tools

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// pageAcross is the lines of what was found, from a call's offset on.
type pageAcross struct {
	portfolio.Coverage
	total int
	lines []string
}

// maxLinesAcross is more than a result has room for.
const maxLinesAcross = 1_000

func findAcross(c *call, in findInput) (*reply, error) {
	in.Offset = min(max(in.Offset, 0), math.MaxInt32)
	in.Limit = min(in.Limit, maxLinesAcross)
	find := c.itemsAcross
	if in.Kind == "" || in.Kind == "blocks" {
		find = c.blocksAcross
	}
	page, err := find(in)
	if err != nil {
		return nil, err
	}
	out := struct {
		Summary string   `json:"summary"`
		Covered int      `json:"schedules_covered"`
		Total   int      `json:"total"`
		Items   []string `json:"items"`
		More    string   `json:"more,omitempty"`
	}{Covered: page.Covered, Total: page.total}
	out.Items = take(len(page.lines), 0, quota{in.Limit, pageSize}, func(i int) string { return page.lines[i] })
	out.Summary = c.withNotes(c.say(foundAcross.With(page.total, page.Covered)), page.Notes)
	out.More = c.moreFrom("find_items", page.total, in.Offset, len(out.Items))
	text := c.prose()
	text.line(out.Summary)
	text.line(bulleted(out.Items)...)
	text.line(out.More)
	return &reply{Text: text.String(), Data: out}, nil
}

func (c *call) blocksAcross(in findInput) (pageAcross, error) {
	found, err := c.portfolio.Find(c.ctx, c.caller, in.Filter, in.Offset+in.Limit)
	if err != nil {
		return pageAcross{}, err
	}
	tasks := found.Tasks[min(in.Offset, len(found.Tasks)):]
	return pageAcross{found.Coverage, found.Total, mapped(tasks, c.taskLine)}, nil
}

func (w wording) taskLine(task portfolio.Task) string {
	percent := task.Progress.Percent()
	if task.Status == plan.Done {
		percent = 100
	}
	marks := words(", ",
		w.sayWhen(task.Milestone, &milestoneWord), percentDone(percent), w.sayWhen(task.Overdue, &overdueWord),
		w.sayIf(&deadlineOn, task.Deadline.String()), w.sayWhen(task.MissesDeadline, &missesItsDeadline), w.sayWhen(task.Inactive, &inactiveTask),
	)
	return words(" | ",
		scheduleLabel(task.Schedule), plan.BlockRef(task.Block).String()+" "+label(task.Label), fields.DateRange(texts(task.Start, task.End)),
		marks, oneLine(task.Members, 200), w.sayIf(&insideOf, label(task.Group)),
	)
}

// itemsAcross lists items that are no blocks, schedule by schedule.
func (c *call) itemsAcross(in findInput) (page pageAcross, err error) {
	page.Coverage, err = c.portfolio.Search(c.ctx, c.caller, in.Filter, func(state *planner.State, filter string) error {
		items, err := c.items(state, in.Kind, filter)
		if err != nil {
			return err
		}
		schedule := scheduleLabel(portfolio.Schedule{ID: state.ID, Name: state.Settings.Name})
		for i := max(in.Offset-page.total, 0); i < items.count && len(page.lines) < in.Limit; i++ {
			page.lines = append(page.lines, schedule+" | "+items.at(i).line(c))
		}
		page.total += items.count
		return nil
	})
	return page, err
}
