package merge

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// work takes a sheet's cells of work through commands, which give the block the dates that its people then need.
func (r row) work(command *edit.UpdateBlock) {
	if r.carriesFigures(r.position) {
		return
	}
	command.Work = r.take("work", inHours(int64(r.Work)), func(s *layout.Analysis) string {
		block := r.block(s)
		if block.Work == 0 && block.Planning == plan.ByWork { // an export gives the sum of its assignments
			return inHours(s.WorkOf(block).Work)
		}
		return inHours(int64(block.Work))
	})
	planning := func(s *layout.Analysis) string { return byWork(r.block(s).Planning) }
	if r.Work != 0 && r.changed("planned_by", byWork(r.Planning), planning) {
		command.PlannedBy = plan.PlanningNames[r.Planning]
	}
	spent := inHours(int64(r.ActualWork))
	if spent != "" && r.changed("actual_work", spent, func(s *layout.Analysis) string { return inHours(int64(r.block(s).ActualWork)) }) {
		r.do(r.position, edit.UpdateProgress{Block: r.ref.String(), ActualWork: spent})
	}
}

// byWork is a sheet's cell planned_by, which is empty for any block that is not planned by work.
func byWork(planning plan.Planning) string {
	if planning != plan.ByWork {
		return ""
	}
	return plan.PlanningNames[planning]
}

func (r row) priority(command *edit.UpdateBlock) {
	cell := func(priority int32) string {
		if priority == 0 {
			return ""
		}
		return strconv.Itoa(int(priority))
	}
	ours := func(s *layout.Analysis) string { return cell(r.block(s).Priority) }
	if !r.carriesFigures(r.position) && r.changed("priority", cell(r.Priority), ours) {
		command.Priority = new(int(r.Priority))
	}
}

func (r row) costs(command *edit.UpdateBlock) {
	r.cost(command, "fixed_cost", r.FixedCost)
	report := edit.UpdateProgress{Block: r.ref.String()}
	r.cost(&report, "actual_cost", r.ActualCost)
	if report.ActualCost != nil {
		r.do(r.position, report)
	}
}

// cost makes a command set an amount, if it is to be taken from the file.
func (r row) cost(command edit.Command, name string, amount plan.Money) {
	field := fields.Find(r.ref.Kind, name)
	theirs := fields.MoneyValue(amount, r.now.Settings.Currency)
	read := func(s *layout.Analysis) string { return field.Read(s, s.Get(r.ref)).Text }
	if !r.carriesFigures(r.position) && r.changed(name, theirs.Text, read) {
		field.Fill(command, theirs)
	}
}

// inHours is empty for no work.
func inHours(minutes int64) string {
	if minutes == 0 {
		return ""
	}
	if minutes%60 != 0 {
		return strconv.FormatInt(minutes, 10) + "min"
	}
	return strconv.FormatInt(minutes/60, 10) + "h"
}
