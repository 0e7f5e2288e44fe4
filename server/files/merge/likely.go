package merge

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// HasOurIDs reports whether most of a sheet's rows are a schedule's items under their own IDs, as in its export.
func HasOurIDs(a *layout.Analysis, doc *intake.Document) bool {
	ours := 0
	for i := range doc.Tasks {
		task := &doc.Tasks[i]
		if ref, own := ownRef(a, task.Key); own && (task.Name == "" || task.Name == a.Name(ref)) {
			ours++
		}
	}
	return 2*ours > len(doc.Tasks)
}

// Likeness counts the cells of a sheet that match an earlier state, less those that match the current one.
// The state that it was exported from has the highest.
func Likeness(doc *intake.Document, earlier, current *layout.Analysis) int {
	likeness := 0
	for i := range doc.Tasks {
		task := &doc.Tasks[i]
		ref, own := ownRef(earlier, task.Key)
		dates := plan.Ref{Kind: plan.KindDates, ID: ref.ID}
		if own && (earlier.Get(ref) != current.Get(ref) || ref.Kind == plan.KindBlock && earlier.Get(dates) != current.Get(dates)) {
			likeness += cellsAlike(task, earlier, ref) - cellsAlike(task, current, ref)
		}
	}
	return likeness
}

func cellsAlike(task *intake.Task, s *layout.Analysis, ref plan.Ref) int {
	item := s.Get(ref)
	if item == nil {
		return 0
	}
	alike := []bool{task.Name == s.Name(ref)}
	for _, field := range fields.Columns(ref.Kind) {
		theirs := task.Value(field)
		alike = append(alike, !theirs.Empty() && theirs.Text == field.Read(s, item).Text)
	}
	if block, isBlock := item.(*plan.Block); isBlock {
		start, end := s.Moments(block.ID)
		alike = append(alike, task.Start.Day == start.Day, task.End.Day == end.Day, task.Progress > 0 && task.Progress.Percent() == block.Progress.Percent())
	}
	count := 0
	for _, same := range alike {
		if same {
			count++
		}
	}
	return count
}
