package merge

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// addCustomFields defines the file's custom fields that the schedule lacks, unless they were deleted since the export.
func (m *merger) addCustomFields() error {
	settings := *m.current.Settings
	settings.Fields = slices.Clone(settings.Fields)
	last := settings.RetiredField
	for _, ours := range settings.Fields {
		last = max(last, ours.ID)
	}
	for _, theirs := range m.Fields {
		deleted := m.Base != nil && layout.FieldNamed(m.Base.Settings, theirs.Name) != nil
		if layout.FieldNamed(&settings, theirs.Name) == nil && !deleted {
			last++
			theirs.ID = last
			settings.Fields = append(settings.Fields, theirs)
		}
	}
	draft := m.current.Edit()
	if len(settings.Fields) > len(draft.Settings.Fields) {
		draft.Put(&settings)
		m.current = m.current.Next(draft.Done())
	}
	for _, theirs := range m.Fields {
		var row *fields.Field
		if ours := layout.FieldNamed(&settings, theirs.Name); ours != nil {
			row = fields.CustomRow(ours, plan.KindBlock)
		}
		m.customRows = append(m.customRows, row)
	}
	return draft.CheckItem(plan.SettingsRef)
}

// customFields makes a command set each custom field whose value is to be taken from the file.
func (r row) customFields(command edit.Command) {
	for i, ours := range r.customRows {
		if ours == nil {
			continue
		}
		theirs := r.Document.Fields[i]
		text := plan.FieldText(r.Fields, theirs.ID)
		if text != "" {
			var err error
			text, err = ours.Custom.Canonical(text)
			if err != nil {
				r.Count(&valuesUnfit, r.then.Name(r.ref)+": "+ours.Name)
				continue
			}
		}
		read := func(s *layout.Analysis) string { return plan.FieldText(plan.FieldValues(s.Get(r.ref)), ours.Custom.ID) }
		isWithdrawn := text == "" && theirs.Name == fields.StatedHours && r.Primavera // the activity's dates now hold its duration
		if r.changed(theirs.Name, text, read) || isWithdrawn && read(r.now) != "" {
			ours.Fill(command, fields.Value{Text: text})
		}
	}
}
