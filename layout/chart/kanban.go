package chart

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Kanban lists the actions of the kept blocks by status, in the order of the outline. Nil keeps every block.
func Kanban(a *layout.Analysis, kept []bool) (columns [len(plan.StatusNames)][]*plan.Action) {
	for _, block := range a.Outline().BlocksIn(0) {
		if kept != nil && !kept[block] {
			continue
		}
		for _, id := range a.ActionsOf(block) {
			action := a.Actions[id]
			columns[action.Status] = append(columns[action.Status], action)
		}
	}
	return columns
}
