package files

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/project"
	"github.com/palmaplan/palmaplan/server/files/table"
)

// ForPeople words a remark or a refusal for someone who has a dialog, and knows no option, tool or ID.
func ForPeople(message plan.Message) plan.Message {
	for _, swaps := range []plan.Rewording{forPeople, intake.ForPeople, merge.ForPeople, mermaid.ForPeople, project.ForPeople, table.ForPeople} {
		message = message.Reworded(swaps)
	}
	return message.WithoutIDs()
}
