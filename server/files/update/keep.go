package update

import (
	"cmp"
	"iter"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// A file from Project or Primavera speaks of everything, even by leaving it empty, except for what only we have.
// Any other file speaks only of what it has a column for, or uses somewhere.

// onlyOurs names the fields that Project and Primavera have no place for.
var onlyOurs = map[plan.Kind][]string{
	plan.KindSettings: {"notes", "views"},
	plan.KindGroup:    {"color"},
	plan.KindLine:     {"name", "member"},
	plan.KindBlock:    {"locked", "estimate", "color", "tags"},
	plan.KindAction:   {"member", "due"},
}

// inEveryFile names the fields whose empty value any file can mean.
var inEveryFile = []string{"duration", "parent", "group", "calendar"}

// sheetColumns gives the columns that have another name than their field.
var sheetColumns = map[string]string{"percent": "progress", "members": "assignees"}

// kindsWithFields are those whose items keep the fields that a file has no place for.
var kindsWithFields = []plan.Kind{plan.KindSettings, plan.KindMember, plan.KindGroup, plan.KindLine, plan.KindBlock, plan.KindAction}

// itemsOf visits the items of one kind.
func itemsOf(s *plan.Schedule, kind plan.Kind) iter.Seq2[plan.Ref, plan.Item] {
	return func(yield func(plan.Ref, plan.Item) bool) {
		for id := range s.NextID(kind) {
			ref := plan.Ref{Kind: kind, ID: id}
			if item := s.Get(ref); item != nil && !yield(ref, item) {
				return
			}
		}
	}
}

func (u *updater) speaksOfEverything() bool { return u.Doc.StatesRules && !u.Fill }

func (u *updater) fileHoldsLines() bool {
	return u.Doc.Columns["line"] || slices.ContainsFunc(u.Doc.Tasks, func(t intake.Task) bool { return t.Line != "" })
}

// fileHolds reports whether the file has a say on a field.
func (u *updater) fileHolds(kind plan.Kind, field *fields.Field) bool {
	holdsTheModelTogether := field.Change == fields.Untold || field.Change == fields.Reordered
	switch {
	case holdsTheModelTogether || slices.Contains(inEveryFile, field.Name):
		return true
	case u.speaksOfEverything() && !slices.Contains(onlyOurs[kind], field.Name):
		return true
	case kind == plan.KindMember && u.Doc.Columns != nil: // a sheet only names people
		return false
	case kind == plan.KindLine && field.Name == "name":
		return u.fileHoldsLines()
	case kind == plan.KindBlock && field.Name == "tags" && u.Doc.StatesRules:
		return u.Doc.Primavera // a Project file's only tags are those that we give it
	case (kind == plan.KindBlock || kind == plan.KindGroup) && u.Doc.Columns[cmp.Or(sheetColumns[field.Name], field.Name)]:
		return true
	}
	for _, item := range itemsOf(u.theirs.Schedule, kind) {
		if field.IsSet(item) {
			return true
		}
	}
	return false
}

// keepFields gives the items that both have the values that the file has no say on.
func (u *updater) keepFields() {
	for _, kind := range kindsWithFields {
		for _, field := range fields.Of(kind) {
			if len(field.Model) > 0 && !u.fileHolds(kind, field) {
				u.keepField(kind, field)
			}
		}
	}
	settings := *u.Settings
	if !u.Fill || u.theirs.Settings.Mode == plan.Push {
		settings.Mode = u.ours.Settings.Mode
	}
	u.Put(&settings)
}

func (u *updater) keepField(kind plan.Kind, field *fields.Field) {
	keptAny := false
	for ref, ours := range itemsOf(u.ours.Schedule, kind) {
		theirs := u.Get(ref)
		if theirs == nil || !field.Differs(ours, theirs) {
			continue
		}
		kept := field.CopyInto(theirs, ours)
		if block, isBlock := kept.(*plan.Block); isBlock && !u.fitsItsDates(field, block) {
			continue
		}
		u.Put(kept)
		keptAny = keptAny || field.Differs(kept, theirs)
	}
	if keptAny && field.Change != fields.Counted {
		u.noteKept(field.Label.With())
	}
}

// fitsItsDates reports whether a field that was just given back to a block still holds with the file's dates and progress.
// It mends the block where the field has to share with what the file says.
func (u *updater) fitsItsDates(field *fields.Field, block *plan.Block) bool {
	ours := u.ours.Blocks[block.ID]
	before := u.ours.Dates[block.ID]
	after := u.Dates[block.ID]
	switch field.Name {
	case "actual_start":
		return before.Start == after.Start && (block.Progress > 0 || ours.Progress == 0)
	case "actual_end":
		return before.End == after.End && block.Progress == ours.Progress
	case "remaining", "pauses":
		if before != after || block.Progress != ours.Progress {
			return false
		}
		block.Duration = ours.Duration // the dates hold the idle time too
	case "tags":
		block.Tags = slices.DeleteFunc(slices.Clone(block.Tags), isReadersTag)
		for _, tag := range u.Blocks[block.ID].Tags {
			if !slices.Contains(block.Tags, tag) {
				block.Tags = append(block.Tags, tag)
			}
		}
	}
	return true
}

// isReadersTag reports whether a tag is one that reading a file gives, to say what a task was.
func isReadersTag(tag string) bool { return tag == intake.UndatedTag || tag == "milestone" }

func (u *updater) noteKept(what plan.Message) {
	if !slices.ContainsFunc(u.kept, func(other plan.Message) bool { return other.In(plan.English) == what.In(plan.English) }) {
		u.kept = append(u.kept, what)
	}
}

// keepCustomFields keeps the custom fields that the file lacks, with their values. One that holds money goes on doing so.
func (u *updater) keepCustomFields() {
	settings := *u.Settings
	settings.Fields = slices.Clone(settings.Fields)
	lacked := map[plan.ID]bool{}
	for _, ours := range u.ours.Settings.Fields {
		at := slices.IndexFunc(settings.Fields, func(theirs plan.CustomField) bool { return theirs.ID == ours.ID })
		if at >= 0 {
			settings.Fields[at].Money = settings.Fields[at].Money || ours.Money
			continue
		}
		lacked[ours.ID] = true
		settings.Fields = append(settings.Fields, ours)
		u.noteKept(customField.With(plan.Quoted(ours.Name)))
	}
	slices.SortFunc(settings.Fields, func(a, b plan.CustomField) int { return cmp.Compare(a.ID, b.ID) })
	u.Put(&settings)

	withLacked := func(theirs, ours []plan.FieldValue) []plan.FieldValue {
		values := slices.DeleteFunc(slices.Clone(ours), func(value plan.FieldValue) bool { return !lacked[value.Field] })
		values = append(values, theirs...)
		slices.SortFunc(values, func(a, b plan.FieldValue) int { return cmp.Compare(a.Field, b.Field) })
		return values
	}
	for _, ours := range u.ours.Blocks {
		if ours != nil && len(ours.Fields) > 0 && u.Block(ours.ID) != nil {
			block := *u.Blocks[ours.ID]
			block.Fields = withLacked(block.Fields, ours.Fields)
			u.Put(&block)
		}
	}
	for _, ours := range u.ours.Groups {
		if ours != nil && len(ours.Fields) > 0 && u.Group(ours.ID) != nil {
			group := *u.Groups[ours.ID]
			group.Fields = withLacked(group.Fields, ours.Fields)
			u.Put(&group)
		}
	}
}
