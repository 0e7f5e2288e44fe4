package align

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Tasks gives, by position, the block or group that each of a file's tasks stands for. It is zero for a new task.
func Tasks(ours *layout.Analysis, doc *intake.Document) []plan.Ref {
	theirs := make([]Entry, len(doc.Tasks))
	for i := range doc.Tasks {
		task := &doc.Tasks[i]
		theirs[i] = Entry{
			Name: layout.Fold(task.Name), Key: task.Key, OwnID: task.Key, Code: codeAmong(task.Tags),
			Group: task.Group, Parent: int(task.Parent), Days: [2]plan.Day{task.Start.Day, task.End.Day},
		}
	}
	entries, ourRefs := outlineOf(ours)
	refs := make([]plan.Ref, len(theirs)+1)
	for i, place := range Match(entries, theirs, false) {
		refs[i+1] = ourRefs[place]
	}
	return refs
}

// codeAmong gives the first tag, which is where an activity's ID is kept.
func codeAmong(tags []string) string {
	if len(tags) == 0 {
		return ""
	}
	return tags[0]
}

// outlineOf lists groups and blocks from top to bottom, and gives their references by place.
func outlineOf(a *layout.Analysis) (entries []Entry, refs []plan.Ref) {
	refs = []plan.Ref{{}}
	groupPlaces := make([]int, a.NextID(plan.KindGroup))
	add := func(ref plan.Ref, entry Entry) {
		entry.Name = layout.Fold(a.Name(ref))
		entry.OwnID = ref.String()
		entries = append(entries, entry)
		refs = append(refs, ref)
	}
	for _, row := range a.Outline().Rows {
		if row.Ref.Kind == plan.KindGroup {
			group := a.Groups[row.Ref.ID]
			add(row.Ref, Entry{Key: group.SourceID, Group: true, Parent: groupPlaces[group.Parent]})
			groupPlaces[group.ID] = len(entries)
			continue
		}
		for _, id := range a.Outline().BlocksOn(row.Ref.ID) {
			block := a.Blocks[id]
			start, end := a.Moments(id)
			add(plan.BlockRef(id), Entry{
				Key: block.SourceID, Code: codeAmong(block.Tags), Parent: groupPlaces[a.GroupOf(block)], Days: [2]plan.Day{start.Day, end.Day},
			})
		}
	}
	return entries, refs
}

// membersOf lists members, and gives their references by place.
func membersOf(a *layout.Analysis) (entries []Entry, refs []plan.Ref) {
	refs = []plan.Ref{{}}
	for _, member := range a.Members {
		if member != nil {
			entries = append(entries, Entry{Name: layout.Fold(member.Name), Key: member.SourceID})
			refs = append(refs, plan.RefOf(member))
		}
	}
	return entries, refs
}
