// Package files reads schedules from other tools' files and writes them out again. Each format has a package of its own.
package files

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/server/informal"
)

// File is a file's name and content.
type File struct {
	Name string
	Data []byte

	local bool // it comes from the user's own disk, and was not sent to a server
}

// Options settle what a file leaves open, in the words that users type. All but Today may be left out.
type Options struct {
	Today    plan.Day
	Name     string
	Start    string // a date
	Holidays string // a country code
	Dates    string // dmy, mdy or ymd
	Mode     string
	Encoding string
	Sheet    string
	Columns  []string // each as field=heading

	Context context.Context // reading stops once it ends, with its error; may be nil

	facts *intake.Facts // filled in as the file is read
}

func (o Options) context() context.Context {
	if o.Context == nil {
		return context.Background()
	}
	return o.Context
}

// Read turns a file into a schedule. The format is told from the content. A refusal carries what intake.FactsIn gives.
func Read(file File, options Options) (*intake.Imported, error) {
	options.facts = &intake.Facts{}
	imported, err := read(file, options)
	if stopped := options.context().Err(); stopped != nil { // a reader that was cut short may have blamed the file
		return nil, stopped
	}
	if err == nil {
		imported.Facts = *options.facts
	}
	return imported, options.facts.AttachTo(file.nameInRefusal(err))
}

// nameInRefusal says which file a refusal is about.
func (f File) nameInRefusal(err error) error { return intake.Within(err, &inFile, plan.Quoted(f.Name)) }

func read(file File, options Options) (*intake.Imported, error) {
	setting, err := options.setting()
	if err != nil {
		return nil, err
	}
	source, err := identify(file, options)
	if err != nil {
		return nil, err
	}
	var imported *intake.Imported
	if source.format == formatBackup {
		imported, err = source.restore(file, options, setting)
	} else {
		imported, err = source.build(file, options, setting)
	}
	if err != nil {
		return nil, err
	}
	return imported, options.override(imported)
}

func (s source) restore(file File, options Options, setting intake.Setting) (*intake.Imported, error) {
	imported, err := backup.Read(options.context(), s.data, file.local)
	if err != nil {
		return nil, err
	}
	imported.Reading = []plan.Message{s.describe(options)}
	if setting.Country != "" || options.Start != "" {
		imported.Warnings = append(imported.Warnings, backupKeepsItsOwn.With())
	}
	return imported, nil
}

func (s source) build(file File, options Options, setting intake.Setting) (*intake.Imported, error) {
	doc, err := s.document(options, setting, false)
	if err != nil {
		return nil, err
	}
	doc.Name = cmp.Or(strings.TrimSpace(doc.Name), file.stem())
	return doc.Build(setting)
}

// override gives the current plan the name and mode that were asked for.
func (o Options) override(imported *intake.Imported) error {
	draft := imported.Current.Edit()
	settings := *imported.Current.Settings
	settings.Name = cmp.Or(plan.CleanName(o.Name), settings.Name)
	if o.Mode != "" {
		mode, err := intake.Choice(o.Mode, plan.ModeNames[:])
		if err != nil {
			return plan.InField("mode", err)
		}
		settings.Mode = plan.Mode(mode)
	}
	draft.Put(&settings)
	imported.Current = imported.Current.Next(draft.Done())
	return plan.InField("name", draft.CheckItem(plan.SettingsRef))
}

func (f File) stem() string {
	return cmp.Or(strings.TrimSpace(strings.TrimSuffix(f.Name, filepath.Ext(f.Name))), "Plan")
}

func (o Options) setting() (setting intake.Setting, err error) {
	setting = intake.Setting{Today: o.Today, Country: strings.ToUpper(strings.TrimSpace(o.Holidays)), Holidays: holidays.Of, Context: o.Context}
	if o.Start != "" {
		setting.Start, err = plan.ParseMoment(o.Start)
	}
	return setting, plan.InField("start", err)
}

func (o Options) table(setting intake.Setting, partial bool) (table.Options, error) {
	options := table.Options{Setting: setting, Facts: o.facts, Columns: map[string][]string{}, Sheet: o.Sheet, Partial: partial, Context: o.context()}
	for _, pair := range o.Columns {
		field, heading, paired := strings.Cut(pair, "=")
		options.Columns[field] = append(options.Columns[field], strings.TrimSpace(heading))
		if !paired {
			return options, plan.InField("columns", intake.Invalid(&notAMapping, plan.Quoted(pair)))
		}
	}
	if o.Dates == "" {
		return options, nil
	}
	order, err := intake.Choice(o.Dates, []string{"dmy", "mdy", "ymd"})
	options.Order = informal.DayFirst + informal.DateOrder(order)
	return options, plan.InField("dates", err)
}
